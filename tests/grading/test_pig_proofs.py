"""What a student reads under a failed row of Pig."""

import pytest

from dicegrade.report import html
from java import PIG, edited, graded, row_of, submission

ADDS = "playerScore += playerTurn(playerScore, computerScore);"


def screen(proof):
    return "".join(piece.text for piece in proof.game.screen if piece.kind == "output")


def test_a_wrong_total_is_set_beside_what_was_due_in_the_students_own_name(machine):
    program = edited(PIG, ADDS, "int won = playerTurn(playerScore, computerScore); playerScore += 2 * won;")
    result = graded(machine, "pig", program)
    row = row_of(result, "hold_banks_turn")
    due = sum(row.proof.dice)
    assert row.reason.endswith(f"and held. After that, `playerScore` should be {due}. It is {2 * due}.")
    assert f"Your total score is {2 * due}" in row.proof.actual
    assert screen(row.proof).count("You scored") == 1
    assert row.proof.game.screen[-1].text == row.reason
    assert "<code>playerScore</code> should be" in html.render(
        result, submission(program), replay=lambda _: ""
    )


@pytest.mark.full
def test_one_total_for_both_sides_is_shown_with_a_turn_of_each(machine):
    result = graded(
        machine, "pig", edited(PIG, "computerScore += computerTurn", "playerScore += computerTurn")
    )
    row = row_of(result, "hold_banks_turn")
    assert row.reason.endswith("Both were added to the same total.")
    assert "You scored" in screen(row.proof)
    assert "Computer scored" in screen(row.proof)


def test_the_game_ends_at_the_failing_step_which_the_excerpt_holds(machine):
    row = row_of(graded(machine, "pig", edited(PIG, "break;", "continue;")), "one_scores_zero")
    assert "Computer rolled a 1\nComputer rolled a" in row.proof.actual
    assert screen(row.proof).splitlines()[-2] == "Computer rolled a 1"
    assert [piece.kind for piece in row.proof.game.screen].count("mark") == 1
    assert "After a 1" in row.hint


@pytest.mark.full
@pytest.mark.parametrize(
    ("old", "new", "row", "last_line"),
    [
        ("nextInt(6) + 1", "nextInt(7) + 1", "fair_die", "rolled a 7"),
        ("random.nextInt(2) == 0", "false", "random_first_player", "Computer rolled a"),
        ("while (playerScore < GOAL", "while (playerScore <= GOAL", "ends_at_100", "Computer rolled a"),
    ],
)
def test_every_row_lost_in_play_has_a_game_that_reaches_the_fault(machine, old, new, row, last_line):
    proof = row_of(graded(machine, "pig", edited(PIG, old, new)), row).proof
    assert last_line in proof.actual
    assert last_line in screen(proof)[-200:]
