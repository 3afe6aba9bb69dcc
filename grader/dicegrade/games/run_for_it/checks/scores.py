"""The rows about points."""

import re
from collections.abc import Iterator

from dicegrade.games.run_for_it.checks.sequences import misjudged, scoring_turns
from dicegrade.games.run_for_it.stories import conclude, cut_short, fault, rolled, said, unreadable
from dicegrade.games.run_for_it.study import Study, study
from dicegrade.judge.evidence import Evidence
from dicegrade.model.findings import Verdict
from dicegrade_games import run_for_it as reference


def credits_right_player(evidence: Evidence) -> Verdict:
    """A roll never changes the other player's score."""
    found = evidence.once(study)

    def faults() -> Iterator[Verdict]:
        for turn in found.turns:
            other = 3 - turn.player
            if turn.gain(other):
                reason = (
                    f"{rolled(turn)}, and player {other}'s score went from "
                    f"{turn.before[other - 1]} to {turn.shown[other]}."
                )
                yield fault(
                    evidence,
                    turn,
                    "the other player's score changes",
                    reason,
                    reference.score_lines(turn.due_scores),
                    said(turn, "score"),
                )

    seen = any(turn.expected and turn.gain(turn.player) for turn in found.turns) or _ends_as_it_should(found)
    return conclude(evidence, faults(), seen, "Points go to the player who rolled.")


def score_correct(evidence: Evidence) -> Verdict:
    """The right points are added for a roll's sequences, whoever receives them."""
    found, turns = evidence.once(study), scoring_turns(evidence)

    def faults() -> Iterator[Verdict]:
        for turn in turns:
            gain = turn.gain(turn.player) or turn.gain(3 - turn.player) or turn.gain(turn.player)
            if gain is None and turn.broken:
                yield cut_short(evidence, turn)
            elif gain is not None and gain != turn.points:
                reason = f"{rolled(turn)}, which is worth {turn.points} points. The score changed by {gain}."
                cause = "too few points" if gain < turn.points else "too many points"
                yield fault(
                    evidence, turn, cause, reason, reference.score_lines(turn.due_scores), said(turn, "score")
                )

    seen = any(turn.shown for turn in turns) or _ends_as_it_should(found)
    return conclude(
        evidence, faults(), seen, f"Each number in a sequence earns {found.rules.points_per_number} points."
    )


def no_sequence(evidence: Evidence) -> Verdict:
    """For a roll with none, no sequence is shown and no points are given."""
    turns = [turn for turn in evidence.once(study).turns if not turn.expected and not misjudged(turn)]

    def faults() -> Iterator[Verdict]:
        for turn in turns:
            if turn.sequences or turn.gain(turn.player):
                cause = "an empty sequence is shown" if turn.sequences else "the score changes"
                reason = f"{rolled(turn)}, which has no sequence, but {cause}."
                expected = [reference.NO_SEQUENCE, *reference.score_lines(turn.due_scores)]
                yield fault(
                    evidence, turn, cause, reason, expected, said(turn, "sequence", "no_sequence", "score")
                )
            elif turn.broken and not said(turn, "no_sequence", "score"):
                yield cut_short(evidence, turn)

    return conclude(evidence, faults(), bool(turns), "A roll with no sequence scores nothing.")


def shows_scores(evidence: Evidence) -> Verdict:
    """Both scores are shown after every roll, the winning roll included."""
    turns = evidence.once(study).turns

    def faults() -> Iterator[Verdict]:
        lacking = [turn for turn in turns if len(turn.shown) < 2]
        telling = [
            turn
            for turn in lacking
            if not turn.broken and min(turn.after) > reference.DICE and turn.after[0] != turn.after[1]
        ]
        if telling and all({*map(str, turn.after)} <= {*re.findall(r"\d+", turn.text)} for turn in telling):
            yield unreadable(evidence, telling[0], "the scores")
        for turn in lacking:
            which = "the scores were" if not turn.shown else "one score was"
            cause = "no scores after the winning roll" if turn.winners else "scores not shown"
            reason = f"{rolled(turn)}{' and won' if turn.winners else ''}, and {which} not shown."
            expected = reference.score_lines(turn.after)
            yield (
                cut_short(evidence, turn)
                if turn.broken
                else fault(evidence, turn, cause, reason, expected, said(turn, "score"))
            )

    return conclude(evidence, faults(), bool(turns), "Both scores are shown after every roll.")


def _ends_as_it_should(found: Study) -> bool:
    """Where no scores are shown, games that all end on the right roll show that they were kept rightly."""
    won = [(turn.won, turn.last and turn.trace.ending.kind == "exit") for turn in found.turns]
    return any(due for due, _ in won) and all(due == ended for due, ended in won)
