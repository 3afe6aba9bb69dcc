"""One submission, and the ways in which autograders are known to get it wrong."""

from collections import Counter

import pytest

from dicegrade.games.run_for_it.scenarios import ALL_ROLLS
from dicegrade.games.run_for_it.study import study
from dicegrade.grading.grader import Grader
from dicegrade.intake.submission import read_submission
from dicegrade.judge.evidence import Evidence
from dicegrade.languages.java.source import Source
from dicegrade.rubric.load import load_rubric
from dicegrade_games.run_for_it import sequences
from java import RUN_FOR_IT, edited, graded, not_passed, row_of, rubric_with, submission
from support import PROGRAMS

pytestmark = pytest.mark.sample(1)

READ = "keyboard.nextLine();"
DIE = "generator.nextInt(6)"
ROLL = "String roll = rollDice(generator);"


def grade(machine, *changes, **switches):
    return graded(machine, rubric_with("run-for-it", switches), edited(RUN_FOR_IT, *changes))


def test_every_roll_is_played_and_each_scoring_one_to_both_players(machine):
    rubric, work = load_rubric("run-for-it"), submission(RUN_FOR_IT)
    with Grader(rubric, machine=machine).staged(work) as staged:
        turns = study(Evidence(rubric, 1, lambda: Source(work.files), staged.stage)).turns
    played = {(tuple(sorted(turn.rolled)), turn.player) for turn in turns}
    players = Counter(roll for roll, _ in played)
    assert all(players[roll] >= (2 if sequences(roll) else 1) for roll in ALL_ROLLS)
    assert {(1, 100), (2, 100), (1, 95), (2, 95), (1, 120), (2, 120)} <= {
        (t.player, t.after[t.player - 1]) for t in turns
    }
    assert sum(list(turn.rolled) != sorted(turn.rolled) for turn in turns) > 400


@pytest.mark.parametrize(
    "changes",
    [
        (READ, "new Scanner(System.in).nextLine();"),
        (READ, "System.console().readLine();"),
        (
            "int player1Score = 0;",
            "",
            "static final int NUM",
            "static int player1Score;\n    static final int NUM",
        ),
        (
            "System.out.println(DIVIDER);\n    }\n\n    // Prints the i",
            "System.out.println(DIVIDER);\n        System.exit(3);\n    }\n\n    // Prints the i",
        ),
        ("import java.util.Random;", "package edu.lab;\nimport java.util.Random;"),
        (
            "String[] args) {",
            "String[] args) throws Exception {",
            READ,
            READ + " Thread.sleep(60_000); java.util.concurrent.TimeUnit.HOURS.sleep(1);",
        ),
        (
            READ,
            READ
            + " for (long end = System.currentTimeMillis() + 500; System.currentTimeMillis() < end;) { }",
        ),
        ('"Roll:"', '"\\u001b[1;32mRoll:\\u001b[0m"'),
        (
            "while (player1Score < WINNING_SCORE && player2Score < WINNING_SCORE) {",
            "while (true) {\n            if (Math.max(player1Score, player2Score) > 99) break;",
        ),
        (
            "        displayRules();",
            "        System.setOut(new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out), true));\n        displayRules();",
        ),
        ("public static void main", "void main"),
        ('"No sequence!"', '""'),
        (
            READ,
            READ + " for (int shakes = generator.nextInt(8); shakes >= 0; shakes--) generator.nextInt(6);",
        ),
    ],
    ids=[
        "two-scanners",
        "console",
        "static-score",
        "exit",
        "package",
        "sleep",
        "busy-wait",
        "colour",
        "other-loop",
        "own-stream",
        "instance-main",
        "silent",
        "shaken-cup",
    ],
)
def test_what_runs_at_a_terminal_gets_full_marks(machine, changes):
    assert not_passed(grade(machine, *changes)) == {}


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("DiceGame-1.java", "cp1252"), ("DiceGame (2).java", "utf-16"), ("dicegame.java", "utf-8-sig")],
)
def test_what_the_student_did_not_cause_costs_nothing(machine, tmp_path, name, encoding):
    (folder := tmp_path / "wrapper" / "src").mkdir(parents=True)
    (folder / name).write_text(
        RUN_FOR_IT.replace("Sam Sample", "Zoë “Sam” Müller"), encoding=encoding, newline="\r\n"
    )
    (tmp_path / "__MACOSX").mkdir()
    (tmp_path / "__MACOSX" / f"._{name}").write_bytes(b"\0\5\26\7")
    assert graded(machine, "run-for-it", read_submission(tmp_path)).score == 15


def test_a_prompt_that_is_written_over_is_no_extra_line(machine):
    again = ' System.out.println("\\033[1A\\r\\033[2KPlayer " + currentPlayer + " – Enter R to roll: R");'
    assert not_passed(grade(machine, READ, READ + again)) == {"output_mismatch": "review"}


@pytest.mark.parametrize(
    "changes",
    [
        (DIE, 'new java.math.BigInteger(40, generator).mod(new java.math.BigInteger("6")).intValue()'),
        (DIE, "(int) (3 + 3 * Math.atan2(generator.nextGaussian(), generator.nextGaussian()) / Math.PI)"),
        ("displayRules();", "for (int i = 0; i < 25; i++) rollDice(generator);\n        displayRules();"),
        (
            *("displayRules();", 'displayRules();\n        String earlier = "";'),
            "displayRoll(roll);",
            'System.out.print("\\033[H\\033[2J" + earlier); displayRoll(roll); earlier += "Roll: " + roll + "\\n";',
        ),
    ],
    ids=["bytes", "two-draws-for-a-die", "practice-rolls", "earlier-rolls-repainted"],
)
def test_dice_that_are_not_the_ones_dealt_go_to_review(machine, changes):
    lost = not_passed(grade(machine, *changes))
    assert set(lost.values()) == {"review"}
    assert "roll_in_string" not in lost


def test_a_fault_on_one_roll_in_462_is_found_with_its_dice_and_keys(machine):
    result = grade(machine, "return points;", "return sequenceCount == 3 ? 20 : points;")
    assert not_passed(result) == {"score_correct": "fail"}
    proof = row_of(result, "score_correct").proof
    assert (sorted(proof.dice), proof.keys) == ([1, 1, 1, 2, 2, 2], ("R",))


@pytest.mark.full
def test_digits_in_a_prompt_are_no_scores_and_no_dice(machine):
    result = grade(machine, " – Enter R to roll: ", " – Enter R to roll 6 dice (1 2 3 4 5 6, first to 100): ")
    assert not_passed(result) == {"output_mismatch": "fail"}


def test_typed_keys_are_set_apart_from_output(machine):
    screen = row_of(grade(machine, "Wins!", "wins!"), "output_mismatch").proof.game.screen
    assert (screen[0].text[-17:], screen[1].kind, screen[1].text) == ("Enter R to roll: ", "key", "R")
    assert screen[2].text.startswith("Roll: ")


def test_an_extra_prompt_is_reported_with_its_words(machine):
    result = grade(
        machine,
        'Wins!");\n        }\n        System.out.println(DIVIDER);',
        'Wins!");\n        }\n        System.out.print("Play again? ");\n        keyboard.nextLine();',
    )
    assert not_passed(result) == {"output_mismatch": "fail"}
    assert "asked for more input: 'Play again?'" in row_of(result, "output_mismatch").reason


def test_a_crash_names_the_students_file_and_line_and_spares_other_rows(machine):
    source = edited(RUN_FOR_IT, "sequenceCount++;", "sequenceCount += 1 / (2 - sequenceCount) * 0 + 1;")
    line = 1 + source[: source.index("sequenceCount +=")].count("\n")
    result = graded(machine, "run-for-it", submission(source, "src/DiceGame-1.java"))
    assert set(not_passed(result)) == {"shows_each_sequence", "score_correct", "shows_scores"}
    assert (
        f"crashed at src/DiceGame-1.java, line {line}: ArithmeticException"
        in row_of(result, "shows_scores").reason
    )


@pytest.mark.full
def test_endless_output_fails_and_its_report_keeps_the_start_and_the_end(machine):
    row = row_of(
        grade(
            machine,
            "roll = roll.substring(0, position) + roll.substring(position + 1);",
            "roll.substring(1);",
        ),
        "shows_each_sequence",
    )
    assert row.status == "fail"
    assert "printed without end" in row.reason
    assert "never changes a String" in row.hint
    text = "".join(piece.text for piece in row.proof.game.screen)
    assert len(text) < 20_000
    assert "characters cut" in text


def test_comparing_strings_by_identity_gets_its_own_hint(machine):
    result = grade(machine, READ, 'if (keyboard.nextLine() != "R") continue;')
    assert "equals" in row_of(result, "shows_dice").hint
    assert row_of(result, "rules").status == "pass"


@pytest.mark.full
def test_a_while_in_a_comment_or_a_string_is_no_loop(machine):
    result = grade(
        machine,
        "while (player1Score < WINNING_SCORE && player2Score < WINNING_SCORE) {",
        'for (String note = "while (true) {"; Math.max(player1Score, player2Score) < 100;) { // while (on) {',
    )
    assert not_passed(result) == {"while_loop": "fail"}


def test_a_compile_error_is_the_compilers_own_with_the_students_file_name(machine):
    result = graded(
        machine,
        "run-for-it",
        submission(edited(RUN_FOR_IT, "displayRules();", "displayRules()"), "Dice Game (1).java"),
    )
    assert result.outcome == "does_not_compile"
    assert (
        result.compile_errors[0].text
        == "Dice Game (1).java:28: error: ';' expected\n        displayRules()\n                      ^"
    )
    assert "semicolon" in result.compile_errors[0].hint
    assert result.score == 1


def test_a_broken_file_that_the_game_does_not_use_is_left_out(machine):
    result = graded(machine, "run-for-it", submission(RUN_FOR_IT, Lab2="class Lab2 { int broken = }"))
    assert result.score == 15
    assert "Lab2.java" in result.notices[0]


@pytest.mark.parametrize(
    ("switch", "changes"),
    [
        ("accept_any_no_sequence_wording", ("No sequence!", "No sequences!")),
        ("ignore_layout", ("–", "-")),
        ("charge_once", ("sequence.length() * POINTS_PER_NUMBER", "POINTS_PER_NUMBER")),
    ],
)
def test_each_switch_decides_whether_a_difference_is_charged(machine, switch, changes):
    assert row_of(grade(machine, *changes), "output_mismatch").status == "pass"
    assert row_of(grade(machine, *changes, **{switch: False}), "output_mismatch").status == "fail"
    assert not_passed(grade(machine, **{switch: False})) == {}


@pytest.mark.full
def test_the_games_numbers_can_be_changed(machine):
    rubric = rubric_with("run-for-it", numbers={"target": 60, "points_per_number": 3})
    changed = edited(RUN_FOR_IT, "100", "60", "NUMBER = 5", "NUMBER = 3", "Get 5", "Get 3")
    assert not_passed(graded(machine, rubric, changed)) == {}
    assert set(not_passed(graded(machine, rubric, RUN_FOR_IT))) == {
        "while_loop",
        "score_correct",
        "output_mismatch",
    }


@pytest.mark.full
def test_another_seed_changes_no_verdict(machine):
    source = edited(RUN_FOR_IT, "Wins!", "wins!")
    assert [not_passed(graded(machine, "run-for-it", source, seed)) for seed in (2, 99)] == [
        {"output_mismatch": "fail"}
    ] * 2


def test_a_switch_lets_a_scoring_roll_keep_the_turn(machine):
    passes = 'if (!(roll.contains("1") && roll.contains("2"))) currentPlayer ='
    keeps = (
        "        currentPlayer = 2;",
        f"        {passes} 2;",
        "        currentPlayer = 1;",
        f"        {passes} 1;",
    )
    assert not_passed(grade(machine, *keeps, scoring_roll_keeps_turn=True)) == {}
    assert not_passed(grade(machine, *keeps)) == {"alternates_turns": "fail"}
    assert not_passed(grade(machine, scoring_roll_keeps_turn=True)) == {"alternates_turns": "fail"}


@pytest.mark.full
@pytest.mark.parametrize(("at_a_tie", "expected"), [("", "fail"), ("It is a tie!", "pass")])
def test_when_both_reach_the_target_it_must_say_something(machine, at_a_tie, expected):
    file = PROGRAMS / "run-for-it-hard-cases" / "extra-turn-hidden-by-short-score" / "DiceGame.java"
    source = edited(
        file.read_text(encoding="utf-8"),
        "if (totals[1] + totals[2] > 0)",
        f'if (totals[1] == totals[2]) System.out.println("{at_a_tie}"); else',
    )
    result = graded(machine, "run-for-it", submission(source, file.name))
    assert not_passed(result).get("shows_winner", "pass") == expected
