"""An instructor's own assignment, made as the manual says."""

import json
import re
import shlex
import shutil
import sys
import xml.etree.ElementTree as ElementTree

import pytest

import python
from dicegrade.rubric.load import load_rubric
from dicegrade.rubric.pack import packed
from intake.layouts import write
from java import PIG, edited, graded, not_passed, rewritten, row_of, submission
from support import ROOT, require, run_cli

GUESS = ROOT / "examples/guess-the-number"
MODEL = (GUESS / "model/Guess.java").read_text(encoding="utf-8")
AVERAGE = (ROOT / "examples/grade-average/model/GradeAverage.java").read_text(encoding="utf-8")


@pytest.fixture
def guess(tmp_path):
    assert run_cli("new", tmp_path / "guess", "--from", GUESS / "rubric.yaml").returncode == 0
    return tmp_path / "guess"


@pytest.mark.full
def test_pig_to_50_with_a_computer_that_holds_at_15(machine, tmp_path):
    run_cli("new", tmp_path / "short", "--from", "pig")
    rewritten(
        path := tmp_path / "short/rubric.yaml", "target: 100", "target: 50", "holds_at: 20", "holds_at: 15"
    )
    rubric, short = load_rubric(path), edited(PIG, "GOAL = 100", "GOAL = 50", "TARGET = 20", "TARGET = 15")
    assert not_passed(graded(machine, rubric, short)) == {}
    assert not_passed(graded(machine, rubric, PIG)) == {"computer_holds_at_20": "fail", "ends_at_100": "fail"}
    assert not_passed(graded(machine, rubric, edited(short, "= 15", "= 16"))) == {
        "computer_holds_at_20": "fail"
    }
    assert not_passed(graded(machine, rubric, edited(short, "= 50", "= 51"))) == {"ends_at_100": "fail"}
    assert "Your final score is 50" in run_cli("transcript", path, "--scenario", "player-wins-exactly").stdout


def test_new_overwrites_nothing(guess):
    assert run_cli("new", guess, "--from", "pig").returncode == 2
    assert load_rubric(guess).id == "guess-the-number"


@pytest.mark.full
def test_the_example_assignment_agrees_with_its_labels_and_each_row_is_proven():
    finished = run_cli("verify", GUESS / "rubric.yaml", GUESS / "programs")
    assert (finished.returncode, "No program fails" in finished.stdout) == (0, False)


def test_the_examples_transcripts_are_the_models(guess):
    assert run_cli("record", guess).stdout.count("unchanged") == 5


@pytest.mark.full
def test_the_ci_formats_work_on_the_example():
    def report(kind):
        return run_cli(
            "check",
            GUESS / "rubric.yaml",
            GUESS / "programs/eight-tries",
            "--format",
            kind,
            env={"GITHUB_STEP_SUMMARY": "", "GITHUB_OUTPUT": ""},
        ).stdout

    assert json.loads(report("gradescope"))["score"] == 10
    assert len(ElementTree.fromstring(report("junit")).findall(".//failure")) == 1
    assert "::error" in report("github")
    assert "asked for more input" in report("html")


@pytest.mark.sample(1)
@pytest.mark.parametrize(
    ("scenario", "message"),
    [
        ("keys: 5", "draws more than 0 values"),
        ("random: 5\nkeys: 5 6", "ended after 1 key"),
        ("random: 500\nkeys: 5", "new.txt:1: 500 is not from 1 to 100"),
        ("random: 5\nkyes: 5", "new.txt:2: 'kyes' is not a field of a scenario. Did you mean 'keys'?"),
        ("random: 5 6\nkeys: 5", "draws only 1 of the 2 random values"),
        ("random: 5@0..99\nkeys: 5", "draws values from 1 to 100, but the range is 0 to 99"),
        ("random: 5\nkeys: five", "crashed"),
    ],
)
def test_a_scenario_that_does_not_fit_the_model_is_refused(guess, scenario, message):
    (guess / "scenarios/new.txt").write_text(scenario, encoding="utf-8")
    finished = run_cli("record", guess)
    assert (finished.returncode, message in finished.stderr) == (2, True)


@pytest.mark.sample(1)
@pytest.mark.parametrize(
    ("words", "keys", "message"),
    [
        (["--random", 5], "", "--random goes with --play"),
        (["--play", "x", "--random", 5, 6], "5\n", "the game drew 1 value"),
        (["--play", "x"], "", "no key was typed"),
    ],
)
def test_record_refuses_what_it_cannot_honour(guess, words, keys, message):
    finished = run_cli("record", guess, *words, input=keys)
    assert (finished.returncode, message in finished.stderr) == (2, True)
    assert not (guess / "scenarios/x.txt").exists()


@pytest.mark.sample(1)
@pytest.mark.parametrize(
    ("source", "span", "rows"),
    [
        (
            edited(MODEL, "nextInt(HIGHEST) + 1", "nextInt(50) + 10"),
            (10, 59),
            "plays_right ends fair comments",
        ),
        (edited(MODEL, "Random()", "Random(7)"), (1, 100), "plays_right ends comments"),
        (AVERAGE, (1, 6), "plays_right ends comments"),
        (edited(MODEL, "tries < TRIES", "tries >= 0", "return;", ""), (1, 100), "played_by_hand comments"),
    ],
    ids=["its own range", "a constant seed", "no chance", "no end"],
)
def test_new_starts_from_rows_that_the_model_passes(machine, tmp_path, source, span, rows):
    name = re.search(r"class (\w+)", source)[1] + ".java"
    (tmp_path / name).write_text(source, encoding="utf-8")
    assert run_cli("new", tmp_path / "lab", "--model", tmp_path / name).returncode == 0
    rubric = load_rubric(tmp_path / "lab")
    assert (rubric.random, [row.id for row in rubric.rows]) == (span, rows.split())
    assert set(not_passed(graded(machine, rubric, submission(source, name)))) <= {"played_by_hand"}


def test_a_model_that_cannot_be_run_leaves_nothing_behind(tmp_path):
    (tmp_path / "Guess.java").write_text(edited(MODEL, "tries++;", "tries++"), encoding="utf-8")
    finished = run_cli("new", tmp_path / "lab", "--model", tmp_path / "Guess.java")
    assert (finished.returncode, "';' expected" in finished.stderr) == (2, True)
    assert not (tmp_path / "lab").exists()


def test_a_row_can_be_left_to_a_person_or_to_the_instructors_python(machine, guess):
    manual = (ROOT / "docs/assignments.md").read_text(encoding="utf-8")
    (guess / "checks.py").write_text(
        re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], encoding="utf-8"
    )
    rows = "  - {id: style, title: Style, points: 3, check: manual}\n"
    rows += (
        "  - {id: all, title: All, points: 1, check: custom.every_secret_can_be_found, with: {step: 33}}\n"
    )
    rewritten(guess / "rubric.yaml", "rows:\n", f"checks: checks.py\nrows:\n{rows}")
    (guess.parent / "packed.yaml").write_text(packed(load_rubric(guess)), encoding="utf-8")
    rubric = load_rubric(guess.parent / "packed.yaml")
    assert not_passed(graded(machine, rubric, submission(MODEL))) == {"style": "review"}
    faulty = graded(
        machine, rubric, submission(edited(MODEL, "guess == secret", "guess == secret && guess != 34"))
    )
    assert (row_of(faulty, "all").status, row_of(faulty, "all").proof.keys) == ("fail", ("34",))


@pytest.mark.parametrize("name", ["checks.py", "ours/lab 3.py"])
@pytest.mark.parametrize("is_packed", [False, True])
def test_a_fault_in_the_instructors_python_is_no_students_zero_and_names_its_line(tmp_path, name, is_packed):
    rows = "rows: [{id: x, title: X, points: 1, check: custom.broken}]"
    text = f"format: 1\nid: lab\ntitle: Lab\nlanguage: python\nchecks: {name}\n{rows}"
    write(tmp_path, {"rubric.yaml": text, name: "def broken(evidence):\n    return 1 / 0\n"})
    write(tmp_path, {"lab.yaml": packed(load_rubric(tmp_path))})
    result = python.graded(load_rubric(tmp_path / "lab.yaml" if is_packed else tmp_path), "input()")
    assert (result.outcome, result.score) == ("grader_error", None)
    assert f": {'lab.yaml (packed checks)' if is_packed else name}:2: the check" in result.problem


@pytest.mark.full
def test_the_tutorial_ends_in_a_graded_class(tmp_path):
    require(sys.platform == "linux", "a sandbox")
    shutil.copytree(GUESS, tmp_path / "examples/guess-the-number")
    manual = (ROOT / "docs/assignments.md").read_text(encoding="utf-8")
    tutorial = manual[manual.index("## A new assignment") : manual.index("## Rules that need code")]
    for kind, block in re.findall(r"```(\w+)\n(.*?)```", tutorial, re.DOTALL):
        if kind == "sh":
            for line in block.splitlines():
                finished = run_cli(*shlex.split(line)[1:], cwd=tmp_path, input="50\n25\n42\n")
                assert finished.returncode in ((0, 1) if " check " in line else (0,)), finished.stderr
        elif kind == "text":
            (tmp_path / "guess/scenarios/too-low.txt").write_text(block, encoding="utf-8")
        else:
            with (tmp_path / "guess/rubric.yaml").open("a", encoding="utf-8") as rubric:
                rubric.write(block)
    results = json.loads((tmp_path / "graded/results.json").read_text(encoding="utf-8"))
    scores = {entry["student"]: entry["score"] for entry in results["submissions"]}
    assert (scores["tidy"], scores["hints-swapped"], scores["constant-seed"]) == (12, 5, 10)


def test_new_copies_an_example_by_its_name_and_suggests_the_nearest(tmp_path):
    assert run_cli("new", "mine", "--from", "guess-the-number", cwd=tmp_path).returncode == 0
    assert load_rubric(tmp_path / "mine").fingerprint == load_rubric(GUESS).fingerprint
    assert (tmp_path / "mine/programs/expected.yaml").is_file()
    refused = run_cli("new", "other", "--from", "guess-number", cwd=tmp_path)
    assert (refused.returncode, "Did you mean 'guess-the-number'?" in refused.stderr) == (2, True)
