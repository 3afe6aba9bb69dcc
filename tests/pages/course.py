"""A small class, really graded, and the review of it as an instructor starts it."""

import contextlib
import csv
import json
import signal
import subprocess
import sys
import zipfile
from dataclasses import dataclass
from pathlib import Path

import yaml
from playwright.sync_api import expect

from dicegrade.rubric.load import load_rubric
from dicegrade.rubric.pack import packed
from pages.made_up import HOSTILE
from support import PROGRAMS, run_cli

# Worth 2 more than the handout's 15, and open for everyone whose source can be read.
BY_A_PERSON = {"id": "design", "title": "The design is clear", "points": 2, "check": "manual"}
DESIGN = "?row=design"
ODD_NAME = "Ed <img src=x onerror=alert(1)> \u202eשלום"


def program(name):
    return (PROGRAMS / "run-for-it" / name / "DiceGame.java").read_text(encoding="utf-8")


def _printing_hostile_text(source):
    return source.replace("No sequence!", json.dumps(HOSTILE)[1:-1]) + f"// {HOSTILE}\n"


HANDINS = {
    "Ada Tidy": program("tidy"),
    "Bob First": program("first-sequence-only"),
    "Cy Semicolon": program("missing-semicolon"),
    "Di First": program("first-sequence-only") + "// Di\n",
    ODD_NAME: _printing_hostile_text(program("tidy")),
    "Flo Paper": None,
}


@dataclass(frozen=True)
class Course:
    root: Path

    @property
    def graded(self):
        return self.root / "graded"

    def prepare(self):
        (self.root / "lab.yaml").write_text(packed(load_rubric("run-for-it")), encoding="utf-8")
        self.edit_rubric(lambda rubric: rubric["rows"].append(BY_A_PERSON))
        lines = ["Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments"]
        lines += [f"Participant {number},{name},,17.00,-," for number, name in enumerate(HANDINS, 1)]
        (self.root / "Grades.csv").write_text("\n".join(lines), encoding="utf-8")
        self.grade()

    def edit_rubric(self, edit):
        path = self.root / "lab.yaml"
        rubric = yaml.safe_load(path.read_text(encoding="utf-8"))
        edit(rubric)
        path.write_text(yaml.safe_dump(rubric, sort_keys=False), encoding="utf-8")

    def grade(self, changed=None):
        with zipfile.ZipFile(self.root / "download.zip", "w") as download:
            for number, (name, source) in enumerate((HANDINS | (changed or {})).items(), 1):
                file = "DiceGame.java" if source else "DiceGame.pdf"
                download.writestr(f"{name}_{number}_assignsubmission_file/{file}", source or "%PDF-1.4")
        arguments = ["lab.yaml", "download.zip", "--out", "graded", "--gradebook", "Grades.csv"]
        run = run_cli("batch", *arguments, cwd=self.root)
        assert run.returncode == 0, run.stderr

    def result(self, first_name):
        results = json.loads((self.graded / "results.json").read_text(encoding="utf-8"))["submissions"]
        return next(result for result in results if result["student"].startswith(first_name))

    def uploaded(self, first_name, column="Grade"):
        """The student's cell in the filled gradebook, which is empty if they are kept out of it."""
        with (self.graded / "upload" / "Grades.csv").open(encoding="utf-8-sig", newline="") as file:
            lines = [line for line in csv.DictReader(file) if line["Full name"].startswith(first_name)]
        cell = lines[0][column] if lines else ""
        return float(cell) if cell and column == "Grade" else cell

    def address(self, link, first_name, query=""):
        return f"{link}student/{self.result(first_name)['key']}{query}"

    @contextlib.contextmanager
    def review(self, name="Grace", env=None, stop=signal.SIGINT):
        """The link that `dicegrade review` prints."""
        command = [sys.executable, "-m", "dicegrade", "review", self.graded, "--name", name]
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=env) as process:
            try:
                yield process.stdout.readline().strip()
            finally:
                process.send_signal(stop)
        assert process.returncode == (0 if stop == signal.SIGINT else -stop)


def press(page, *keys):
    """Presses keys, of which the last leads to another page."""
    for key in keys[:-1]:
        page.keyboard.press(key)
    with page.expect_navigation():
        page.keyboard.press(keys[-1])


def choose(page, button):
    with page.expect_navigation():
        page.get_by_role("button", name=button).first.press("Enter")


def published(page):
    expect(page.locator("#published")).to_contain_text("up to date")
