"""The line that lost a point: found by an edit on a copy, and told without the edit."""

import json
import random
from dataclasses import replace

import pytest

import java
import python
from dicegrade.errors import GraderError
from dicegrade.grading.grader import Grader
from dicegrade.languages.interface import LINE_MARK
from dicegrade.lines.causes import Causes
from dicegrade.model.edit import Clues, changed
from dicegrade.model.result import score
from dicegrade.model.trace import output_of
from dicegrade.play.script import Script
from dicegrade.report import html, terminal
from dicegrade.rubric.load import load_rubric
from dicegrade.run.session import Session
from java import edited, not_passed, row_of
from support import run_cli

SOURCES = {
    "pig": ("Pig.java", java.PIG),
    "run-for-it": ("DiceGame.java", java.RUN_FOR_IT),
    "pig-python": ("pig.py", python.PIG),
    "run-for-it-python": ("dice_game.py", python.RUN_FOR_IT),
}
HOLDS_AT_21 = ("turnScore < COMPUTER_TARGET", "turnScore <= COMPUTER_TARGET")
# The assignment, what is right and what stands in its place, and a row that this loses.
FAULTS = {
    "a boundary": ("pig", *HOLDS_AT_21, "computer_holds_at_20"),
    "= for +=": ("pig", "computerScore += computerTurn", "computerScore = computerTurn", "hold_banks_turn"),
    "a missing break": ("pig", "break;", "", "one_scores_zero"),
    "a wrong constant": ("pig", "GOAL = 100", "GOAL = 101", "ends_at_100"),
    "a coin with one side": ("pig", "nextInt(2)", "nextInt(1)", "random_first_player"),
    "the other's variable": (
        "run-for-it",
        "player2Score += points",
        "player1Score += points",
        "credits_right_player",
    ),
    "a call left out": ("run-for-it", "displayRules();", "", "rules"),
    "a word misspelt": ("run-for-it", '"No sequence!"', '"No seqeunce!"', "output_mismatch"),
    "one slip twice": (
        "pig-python",
        "mine < GOAL and theirs < GOAL",
        "mine <= GOAL and theirs <= GOAL",
        "ends_at_100",
    ),
    "=+ for +=": ("pig-python", "points += face", "points =+ face", "hold_banks_turn"),
    "an argument left out": ("run-for-it-python", '(face, "", 1)', '(face, "")', "shows_each_sequence"),
    "half of a test": ("run-for-it-python", '"1" in roll and "2" in roll', '"1" in roll', "finds_sequence"),
    "one total for both": ("pig-python", "theirs += computer", "mine += computer", "hold_banks_turn"),
    "one side's win": ("pig-python", "mine < GOAL and theirs < GOAL", "mine < GOAL", "ends_at_100"),
    "a turn never handed on": ("pig", "playersTurn = !playersTurn;", "", "alternates_turns"),
    "no toss at all": ("pig", "random.nextInt(2) == 0", "true", "random_first_player"),
    "a second roll for the first": (
        "pig",
        "turnScore += roll;",
        "turnScore += rollDie();",
        "hold_banks_turn",
    ),
    "half of a cut": ("run-for-it", "roll.substring(0, position) + ", "", "shows_each_sequence"),
    "a hold that holds nothing": (
        "pig",
        '("H")) {\n                rolling = false;',
        '("H")) {\n                rolling = true;',
        "roll_or_hold",
    ),
    "an empty branch": ("pig", 'System.out.println("Sorry, the computer won!!!");', "", "shows_winner"),
    "an endless loop": ("run-for-it-python", '"1" in roll and "2"', '"1" and "2"', "no_sequence"),
}


def work(assignment, *changes):
    name, source = SOURCES[assignment]
    return java.submission(edited(source, *changes), name)


def graded(machine, assignment, submission, lines=True):
    rubric = load_rubric(assignment)
    grader = Grader(rubric, machine=machine if rubric.language == "java" else None, lines=lines)
    return score(rubric, grader.examine(submission))


def line_with(assignment, text):
    source = SOURCES[assignment][1]
    return source[: source.index(text)].count("\n") + 1


@pytest.mark.sample("=+ for +=", "a call left out")
@pytest.mark.parametrize("fault", FAULTS)
def test_the_first_note_is_the_broken_line(machine, fault):
    assignment, right, wrong, lost = FAULTS[fault]
    name, source = SOURCES[assignment]
    submission = java.submission(source.replace(right, wrong, 1), name)
    result = graded(machine, assignment, submission)
    line = row_of(result, lost).proved_line
    assert line.file == name
    assert abs(line.line - line_with(assignment, right) - right.count("\n")) <= (0 if wrong else 1)
    assert "?" in line.message
    assert not_passed(result) == not_passed(graded(machine, assignment, submission, lines=False))


def test_a_search_that_breaks_down_costs_only_the_line(machine, monkeypatch):
    def dies(*_):
        raise GraderError("Java was ended from outside")

    monkeypatch.setattr(Session, "use", dies)
    result = graded(machine, "pig", java.submission(edited(java.PIG, *HOLDS_AT_21), "Pig.java"))
    assert not_passed(result) == {"computer_holds_at_20": "fail"}
    assert row_of(result, "computer_holds_at_20").proved_line is None


@pytest.mark.parametrize("assignment", ["pig", "pig-python"])
def test_a_tracing_copy_marks_the_lines_that_run(machine, assignment):
    rubric = load_rubric(assignment)
    used = machine if rubric.language == "java" else None
    with Grader(rubric, machine=used) as grader, grader.staged(work(assignment)) as staged:
        tracing = grader.machine.workshop(staged.files, rubric.limits).tracing()
        staged.stage.session.use(tracing, rubric.limits)
        marks = LINE_MARK.findall(output_of(staged.stage.play(Script(["H"], [0, 3, 3])).events))
    assert ("0", str(line_with(assignment, "< GOAL"))) in marks


def test_a_wrong_line_is_followed_back_to_what_fed_it():
    lines = ["bonus = 5", "turns = 0", "score += bonus", "turns += 1", 'print(f"turns: {score}")']
    code = {("game.py", number): line for number, line in enumerate(lines, 1)}
    causes = Causes(code, routines=())
    causes.follow(list(code), seen_at=[4], names=())
    assert {line: steps for (_, line), steps in causes.lines.items()} == {5: 0, 3: 1, 1: 2}


def test_a_correct_program_is_not_searched(machine, monkeypatch):
    monkeypatch.setattr(machine, "workshop", None)
    assert not_passed(graded(machine, "run-for-it", work("run-for-it"))) == {}


@pytest.mark.full
def test_two_faults_get_a_line_each(machine):
    result = graded(machine, "pig", work("pig", *HOLDS_AT_21, "nextInt(6) + 1", "nextInt(5) + 1"))
    lines = {row.id: row.proved_line.line for row in result.rows if row.status == "fail"}
    assert lines == {
        "computer_holds_at_20": line_with("pig", HOLDS_AT_21[0]),
        "fair_die": line_with("pig", "nextInt(6)"),
    }


@pytest.mark.full
def test_rows_lost_to_one_line_are_told_together(machine):
    submission = work("run-for-it-python", '"1" in roll and "2"', '"1" and "2"')
    result = graded(machine, "run-for-it-python", submission)
    failed = [row for row in result.rows if row.status == "fail"]
    assert len(failed) > 1
    (line,) = {row.proved_line for row in failed}
    text = terminal.render(result, colour=False, width=200)
    assert text.count(f"{line.file}:{line.line}: ") == 1
    assert text.count(f"Line {line.line} lost this too") == len(failed) - 1
    assert html.render(result, submission, replay=str).count('<article class="fault') == 1


@pytest.mark.full
@pytest.mark.parametrize("lines", [True, False])
def test_rows_that_a_fault_hides_are_judged_on_the_mended_copy(machine, lines):
    always_1 = ("nextInt(6) + 1", "nextInt(1) + 1")
    result = graded(machine, "pig", work("pig", *always_1), lines)
    assert not_passed(result) == {"fair_die": "fail"}
    assert f"line {line_with('pig', 'nextInt(6)')}, hid this row" in row_of(result, "ends_at_100").reason


@pytest.mark.full
def test_a_second_fault_behind_equals_signs_on_strings_is_found(machine):
    changes = [part for key in "RH" for part in (f'choice.equalsIgnoreCase("{key}")', f'choice == "{key}"')]
    result = graded(machine, "pig", work("pig", *changes, *HOLDS_AT_21))
    assert not_passed(result) == {"roll_or_hold": "fail", "computer_holds_at_20": "fail"}
    assert "equals" in row_of(result, "roll_or_hold").hint


@pytest.mark.full
def test_what_was_never_written_gets_no_line(machine):
    one_game = ('answer = ask("Play again (Y/N)?");', 'answer = "";')
    row = row_of(graded(machine, "pig", work("pig", *one_game)), "play_again")
    assert (row.status, row.proved_line, row.edit) == ("fail", None, None)


@pytest.mark.full
def test_only_the_instructor_sees_the_edit(tmp_path):
    right, wrong = '(face, "", 1)', '(face, "")'
    file = tmp_path / "class" / "Ada Byron" / "dice_game.py"
    file.parent.mkdir(parents=True)
    file.write_text(edited(python.RUN_FOR_IT, right, wrong), encoding="utf-8")
    for kind in ("text", "json", "html", "junit", "github", "gradescope"):
        told = run_cli("check", "run-for-it-python", file, "--format", kind).stdout
        assert "What exactly does the call on this line do?" in told
        assert ", 1)" not in told.replace("enumerate(sequences, 1)", "").replace("(sequences, <", "")
    out = tmp_path / "graded"
    command = ("batch", "run-for-it-python", tmp_path / "class", "--out", out)
    assert "Grades are written" not in run_cli(*command, "--no-lines").stderr
    grades = (out / "grades.csv").read_bytes()
    assert "Grades are written" in run_cli(*command).stderr
    assert "Grades are written" not in run_cli(*command).stderr
    assert (out / "grades.csv").read_bytes() == grades
    (student,) = json.loads((out / "results.json").read_text(encoding="utf-8"))["submissions"]
    assert any(right in row["edit"]["after"] for row in student["rows"] if row["edit"])
    report, feedback = (
        next((out / name).iterdir()).read_text(encoding="utf-8") for name in ("reports", "feedback")
    )
    mended = "replace(face, &#34;&#34;, 1)"
    assert (mended in report, mended in feedback) == (True, False)
    assert "What exactly does the call on this line do?" in feedback


@pytest.mark.sample("pig-python")
@pytest.mark.parametrize("assignment", ["pig", "pig-python", "run-for-it"])
def test_a_rough_copy_plays_as_the_edited_program_does(machine, assignment):
    chooser, submission, rubric = random.Random(17), work(assignment), load_rubric(assignment)
    keys = [chooser.choice("RRH") if rubric.game == "pig" else "R" for _ in range(12)]
    script = Script(keys, [0, *(chooser.choice((0, 1, 1, 2, 3, 4)) for _ in range(80))])
    used = machine if rubric.language == "java" else None
    with Grader(rubric, machine=used) as grader, grader.staged(submission) as staged:
        stage, limits = staged.stage, replace(rubric.limits, output_kb=32)
        edits = chooser.sample(grader.language.source(staged.files, stage.main).edits(Clues()), 30)
        workshop, screens = grader.machine.workshop(staged.files, limits), set()
        for edit, rough in workshop.rough_copies(edits):
            exact = workshop.exactly(changed(staged.files, edit.changes))
            if rough and exact:
                stage.session.use(rough, limits)
                if not (first := stage.play(script, frames=False)).ending.broken:
                    stage.session.use(exact, limits)
                    assert stage.play(script, frames=False) == first, edit
                    screens.add(first.events)
        assert len(screens) > 5
