"""A proof is the shortest game that shows the fault. It is marked at the failing step, and ends there."""

import pytest

from dicegrade.grading.grader import Grader
from dicegrade.intake.submission import read_submission
from dicegrade.model.trace import screen_of
from dicegrade.play.script import Script
from dicegrade.rubric.load import load_rubric
from java import RUN_FOR_IT, edited, graded, row_of, submission
from support import PROGRAMS


def failing_step(game):
    (mark,) = [place for place, piece in enumerate(game.screen) if piece.kind == "mark"]
    return text_of(game.screen[mark:])


def text_of(pieces):
    return "".join(p.text + "\n" * (p.kind == "key") for p in pieces if p.kind in ("output", "key"))


@pytest.mark.parametrize(
    ("program", "row", "turns"),
    [
        ("first-sequence-only", "score_correct", 1),
        ("all-points-to-player-1", "credits_right_player", 2),
        ("needs-over-100", "while_loop", 7),
        ("rolls-again-after-scoring", "alternates_turns", 2),
        ("never-waits-for-r", "asks_to_roll", 1),
        ("crashes-on-last-die", "shows_scores", 1),
        ("for-loop-cryptic-names-no-six", "random_in_loop", 1),
    ],
)
def test_the_game_is_short_ends_at_the_failing_step_and_plays_again(machine, program, row, turns):
    work = read_submission(PROGRAMS / "run-for-it" / program)
    proof = row_of(graded(machine, "run-for-it", work), row).proof
    assert len(proof.game.draws) == 6 * turns
    assert proof.actual.split("\n")[-1].strip() in failing_step(proof.game)
    with Grader(load_rubric("run-for-it"), machine=machine).staged(work) as staged:
        again = staged.stage.play(Script(proof.game.keys, proof.game.draws))
    assert screen_of(again.events) == text_of(proof.game.screen)


def test_a_wrong_score_is_told_beside_the_right_one_by_the_students_own_name(machine):
    source = edited(RUN_FOR_IT, "return points;", "return sequenceCount == 3 ? 20 : points;")
    reason = row_of(graded(machine, "run-for-it", submission(source)), "score_correct").reason
    assert "should go from 0 to 30. It was shown as 20." in reason
    assert reason.endswith("`player1Score` should be 30. It is 20.")


def test_the_hint_belongs_to_the_cause_and_not_to_the_row(machine):
    stock = {row.hint for row in load_rubric("run-for-it").rows}
    late = edited(RUN_FOR_IT, "return points;", "return points / (sequenceCount - 2) * 0 + points;")
    hints = {row.hint for row in graded(machine, "run-for-it", late).rows if row.status == "fail"}
    assert len(hints) == 1 and not hints & stock
    loop = read_submission(PROGRAMS / "run-for-it/for-loop-cryptic-names-no-six")
    assert row_of(graded(machine, "run-for-it", loop), "while_loop").hint not in stock
