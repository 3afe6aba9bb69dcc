"""The batch command, with a real JDK and sandbox."""

import email
import email.policy
import io
import os
import re
import shutil
import sys
import zipfile
from dataclasses import replace
from datetime import datetime

import pexpect
import pytest
import yaml

from classroom import books
from classroom.books import BOOKS, cells, saved
from classroom.runs import NO_JAVA, batch, matching, results, uploaded
from dicegrade.classroom.decisions.file import append
from dicegrade.classroom.decisions.log import Decision
from dicegrade.classroom.export.publish import publish
from dicegrade.classroom.export.summary import MOODLE_BOX
from dicegrade.classroom.store.folder import DATA, load_class, lock
from dicegrade.cli.main import main
from dicegrade.rubric.load import load_rubric
from dicegrade.rubric.pack import packed
from dicegrade.run import pool
from dicegrade.run.sandbox import choice
from intake import layouts
from intake.layouts import LAYOUTS, TIDY, Handin, program, write, zipped
from java import RUN_FOR_IT, edited
from support import ROOT, require

ADA = Handin("Ada Example", 4711, "ada")
JOSE = Handin("José Núñez", 4712, "jose", {"lab.zip": zipped({"src/DiceGame.java": program("no-rules")})})
BO = Handin("Bo Sample", 4713, "bo", {"DiceGame.java": program("missing-semicolon")})
CY = Handin("=Cy Formula", 4714, "cy", {"lab.zip": b"PK broken"})
ABSENT = Handin("Dee Absent", 4715, "dee")
CLASS = [ADA, JOSE, BO, CY]


@pytest.fixture(scope="module")
def first_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    write(folder / "download.zip", layouts.moodle(CLASS) | {"Lost.java": TIDY})
    (folder / "book.csv").write_bytes(saved(books.moodle([*CLASS, ABSENT])))
    return folder, batch(folder, "--gradebook", "book.csv")


@pytest.fixture
def graded(first_run, tmp_path):
    """A copy of a class that has been graded once."""
    return shutil.copytree(first_run[0], tmp_path / "class")


def test_the_summary_accounts_for_everyone(first_run):
    _, said = first_run
    for words in (
        "Read a Moodle download: 4 submissions",
        "2 graded 0 to review 1 not compiled 1 with no source",
        "=Cy Formula: lab.zip is damaged",
        "Lost.java belongs to no student",
        "sent nothing: Dee Absent (4715)",
        "Kept out of the upload until settled: 1 grade",
        "dicegrade review graded",
    ):
        assert words in said
    assert MOODLE_BOX not in said


def test_results_and_grades_have_a_line_for_each_student(first_run):
    folder, _ = first_run
    assert [(name, one["student_id"], one["outcome"]) for name, one in results(folder).items()] == [
        (CY.name, "4714", "no_source"),
        (ADA.name, "4711", "graded"),
        (BO.name, "4713", "does_not_compile"),
        (JOSE.name, "4712", "graded"),
    ]
    data = (folder / "graded/grades.csv").read_bytes()
    header, cy, ada, _, jose = cells(data)
    assert data.startswith(b"\xef\xbb\xbf") and cy[0] == "'=Cy Formula"
    assert [(row[header.index("total")], row[header.index("rules")]) for row in (ada, jose)] == [
        ("15", "0.5"),
        ("14.5", "0"),
    ]


def test_moodle_gets_only_settled_grades_and_each_students_own_feedback(first_run):
    folder, _ = first_run
    assert uploaded(folder) == {"Participant 4711": "30", "Participant 4712": "29", "Participant 4714": "0"}
    with zipfile.ZipFile(folder / "graded/upload/feedback.zip") as archive:
        pages = {name: archive.read(name).decode() for name in archive.namelist()}
    owners = [CY, ADA, JOSE]
    assert list(pages) == [f"{one.name}_{one.number}_assignsubmission_file_/feedback.html" for one in owners]
    for owner, page in zip(owners, pages.values(), strict=True):
        assert [one for one in CLASS if one.name in page] == [owner]


def test_the_instructor_and_the_student_each_get_a_replay_command_for_their_own_files(graded):
    report, feedback = (
        (graded / f"graded/{kind}/jose-nunez-4712.html").read_text("utf-8")
        for kind in ("reports", "feedback")
    )
    assert "dicegrade replay graded jose-nunez-4712 --row rules" in report
    assert "dicegrade replay run-for-it DiceGame.java --row rules" in feedback


@pytest.mark.full
@pytest.mark.parametrize(
    ("layout", "lms"),
    [("canvas",) * 2, ("blackboard",) * 2, ("brightspace",) * 2, ("mbox", "canvas"), ("folders", "moodle")],
)
def test_every_source_gives_the_same_grades_to_the_right_rows(tmp_path, layout, lms):
    make, id_column, grade_column = BOOKS[lms]
    write(tmp_path / "download.zip", LAYOUTS[layout][1]([ADA, JOSE]))
    rows = make([JOSE, ABSENT, ADA])
    (tmp_path / "book.csv").write_bytes(saved(rows, ";"))
    batch(tmp_path, "--gradebook", "book.csv")
    jose, _, ada = [row[id_column] for row in rows[1:] if row[id_column]][:3]
    assert uploaded(tmp_path, id_column, grade_column) == {jose: "29", ada: "30"}


def test_mail_gets_reply_drafts_for_settled_grades(tmp_path):
    write(tmp_path / "mail", layouts.emails([JOSE, BO]))
    batch(tmp_path, source="mail")
    (draft,) = (tmp_path / "graded/upload/replies").iterdir()
    reply = email.message_from_binary_file(io.BytesIO(draft.read_bytes()), policy=email.policy.default)
    assert [reply[header] for header in ("To", "Subject", "In-Reply-To", "X-Unsent")] == [
        "José Núñez <jose@example.edu>",
        "Re: Lab 1",
        "<4712.021315@example.edu>",
        "1",
    ]
    assert "14.5 / 15" in reply.get_body(("plain",)).get_content()
    assert [part.get_filename() for part in reply.iter_attachments()] == ["feedback.html"]


def test_a_second_run_needs_no_jdk_and_changes_nothing(graded):
    before = results(graded), uploaded(graded)
    said = batch(graded, env=NO_JAVA)
    assert "0 to grade, 4 unchanged" in said and "moved" not in said
    assert (results(graded), uploaded(graded)) == before


def test_a_second_run_grades_only_what_changed_and_says_what_moved(graded):
    write(graded / "download.zip", layouts.moodle([ADA, replace(JOSE, files=ADA.files), BO, ABSENT]))
    said = batch(graded)
    assert "2 to grade, 3 unchanged" in said
    assert "José Núñez: 14.5 → 15 (other files count)" in said
    assert "Dee Absent: none → 15 (a new submission)" in said
    assert "not in this one: 1 student." in said and results(graded)[CY.name]["score"] == 0
    assert MOODLE_BOX in said


def test_a_change_of_points_replays_nothing(graded):
    path, rubric = graded / "mine.yaml", yaml.safe_load(packed(load_rubric("run-for-it")))
    rubric["rows"][0]["points"] = 2
    path.write_text(yaml.safe_dump(rubric), encoding="utf-8")
    assert "Ada Example: 15 → 16.5 (the rubric's points changed)" in batch(
        graded, assignment=path, env=NO_JAVA
    )


def test_a_due_time_uses_the_worksheets_times_and_is_remembered(graded):
    (graded / "book.csv").write_bytes(
        saved(books.moodle([replace(ADA, time=datetime(2026, 3, 4, 9)), JOSE, BO, CY]))
    )
    said = batch(graded, "--gradebook", "book.csv", "--due", "2026-03-02", env=NO_JAVA)
    assert "Ada Example: Handed in 1 day and 9 hours late." in said
    with (graded / "graded/exceptions.yaml").open("a", encoding="utf-8") as file:
        file.write("penalty_per_day: 10%\n")
    assert "Ada Example: 15 → 12 (the late penalty changed)" in batch(graded, env=NO_JAVA)
    assert [entry.result.score for entry in load_class(graded / "graded").entries][1] == 12
    assert uploaded(graded)["Participant 4711"] == "24"


@pytest.mark.full
def test_an_unsettled_grade_is_exported_only_when_the_instructor_says_so(graded):
    batch(graded, "--export-unsettled", env=NO_JAVA)
    assert float(uploaded(graded)["Participant 4713"]) == 2 * results(graded)[BO.name]["score"]
    batch(graded, env=NO_JAVA)
    assert "Participant 4713" not in uploaded(graded)


@pytest.mark.full
def test_grades_that_the_lms_has_are_replaced_openly_and_only_on_evidence(graded):
    rows = books.moodle(CLASS)
    for row in rows[1:]:
        row[4], row[9] = "20.00", "Marked on paper."
    rows[2][6] = "No"
    (graded / "book.csv").write_bytes(saved(rows))
    said = batch(graded, "--gradebook", "book.csv", env=NO_JAVA)
    assert "replaces the grade that the LMS has for: Ada Example (4711), 20 → 30." in said
    assert "left alone: José Núñez (4712)." in said
    assert list(uploaded(graded).values()) == ["30", "20.00", "20.00", "20.00"]


@pytest.mark.full
def test_workers_that_start_afresh_as_on_windows_give_the_same_results(graded, monkeypatch):
    before = results(graded)
    for path in matching(graded, f"graded/{DATA}/*/jose-*"):
        path.unlink()
    monkeypatch.setattr(pool, "START_METHOD", "spawn")
    monkeypatch.chdir(graded)
    assert main(["batch", "run-for-it", "download.zip", "--out", "graded"]) == 0
    assert results(graded) == before


def test_a_decision_reaches_every_output(graded):
    bo, out = results(graded)[BO.name], graded / "graded"
    append(
        out,
        [
            Decision(
                bo["key"], "adjustment", "Dr T", "2026-03-04", bo["files_hash"], points=5, comment="Effort"
            )
        ],
    )
    with lock(out):
        publish(out)
    assert results(graded)[BO.name]["score"] == bo["score"] + 5
    assert float(uploaded(graded)["Participant 4713"]) == 2 * (bo["score"] + 5)
    assert "Effort" in (out / f"feedback/{bo['key']}.html").read_text("utf-8")


@pytest.mark.full
def test_damaged_or_deleted_files_are_made_again(graded):
    before = results(graded)
    for path in matching(graded, f"graded/{DATA}/*/ada-*"):
        path.write_bytes(path.read_bytes()[:50])
    shutil.rmtree(graded / "graded/reports")
    batch(graded)
    assert results(graded) == before and len(os.listdir(graded / "graded/reports")) == 4


@pytest.mark.full
def test_source_that_reaches_outside_is_pointed_out(tmp_path):
    source = TIDY.replace(
        b"displayRules();\n", b'displayRules();\n        new java.io.File("scores.txt").exists();\n'
    )
    write(tmp_path / "download.zip", {"ada.java": source})
    assert "ada: Flagged:" in batch(tmp_path)


def test_a_folder_that_is_not_ours_is_left_alone(graded, tmp_path):
    write(tmp_path, {"graded/grades.csv": "mine"})
    assert "did not write" in batch(tmp_path, source=graded / "download.zip", status=2)
    assert [path.read_text("utf-8") for path in (tmp_path / "graded").iterdir()] == ["mine"]


def test_one_assignment_does_not_overwrite_another(graded):
    write(graded, {"lab.yaml": packed(load_rubric("run-for-it")).replace("id: run-for-it", "id: lab")})
    assert "holds the grades for Run For It!" in batch(graded, assignment="lab.yaml", status=2)


@pytest.mark.full
def test_a_second_writer_is_turned_away(graded):
    with lock(graded / "graded"):
        assert "another dicegrade is at work" in batch(graded, status=2)


def test_a_bad_gradebook_is_refused_before_anything_is_written(tmp_path):
    write(tmp_path / "download.zip", layouts.moodle([ADA]))
    write(tmp_path, {"book.csv": "a,b\n1,2\n"})
    assert "cannot use the gradebook 'book.csv'" in batch(tmp_path, "--gradebook", "book.csv", status=2)
    assert not (tmp_path / "graded").exists()


@pytest.mark.full
def test_with_no_sandbox_a_class_is_graded_only_on_request(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(choice, "obstacle_to", lambda name: "it needs Linux")
    source = write(tmp_path / "download.zip", layouts.moodle([ADA]))
    words = ["batch", "run-for-it", str(source), "--out", str(tmp_path / "graded")]
    assert main([*words, "--sandbox", "auto"]) == 2
    said = capsys.readouterr().err
    assert "dicegrade doctor" in said and "--no-sandbox" in said and not (tmp_path / "graded").exists()
    batch(tmp_path, "--no-sandbox")
    assert (results(tmp_path)[ADA.name]["score"], results(tmp_path)[ADA.name]["sandbox"]) == (15, "none")


@pytest.mark.full
def test_a_terminal_shows_a_bar_with_the_time_left(tmp_path):
    require(os.name == "posix", "a pseudo-terminal")
    write(tmp_path / "download.zip", layouts.moodle([ADA, JOSE]))
    words = ["-m", "dicegrade", "batch", "run-for-it", "download.zip", "--out", "graded"]
    terminal = pexpect.spawn(
        sys.executable, words, cwd=tmp_path, env=os.environ | {"TERM": "xterm"}, timeout=600
    )
    screen = re.sub(r"\x1b\[[0-9;]*m", "", terminal.read().decode())  # the bar is written over in the end
    assert re.search(r"Grading \S+ +1/2 \S+ left", screen) and "2 graded" in screen


@pytest.mark.full
def test_the_output_folder_may_lie_inside_the_source(tmp_path):
    write(tmp_path, {"ada.java": TIDY})
    batch(tmp_path, source=".")
    batch(tmp_path, source=".", env=NO_JAVA)
    assert list(results(tmp_path)) == ["ada"]


@pytest.mark.full
def test_the_example_class_is_graded(tmp_path):
    example = ROOT / "examples/run-for-it"
    said = batch(tmp_path, "--gradebook", example / "worksheet.csv", source=example / "download")
    assert "8 graded 0 to review 1 not compiled 1 with no source" in said
    assert results(tmp_path)["Ada Example"]["score"] == 15


@pytest.mark.full
@pytest.mark.lines
def test_a_machine_that_cannot_grade_leaves_the_lines_for_a_later_run(tmp_path):
    (tmp_path / "class").mkdir()
    (tmp_path / "class/Ada.java").write_text(edited(RUN_FOR_IT, "displayRules();", ""), encoding="utf-8")
    batch(tmp_path, "--no-lines", source="class")
    told = batch(tmp_path, source="class", env=NO_JAVA)
    assert "Traceback" not in told
    assert "Looking for the lines" not in told
    assert "Looking for the lines" in batch(tmp_path, source="class")
