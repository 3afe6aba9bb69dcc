"""The rows about points."""

import re
from collections.abc import Iterator

from dicegrade.games.run_for_it.checks.sequences import misjudged, scoring_turns
from dicegrade.games.run_for_it.stories import Fault, conclude, cut_short, holding, rolled, said, unreadable
from dicegrade.games.run_for_it.study import Study, study
from dicegrade.games.run_for_it.turns import Turn
from dicegrade.judge.evidence import Evidence
from dicegrade.model.findings import Verdict
from dicegrade_games import run_for_it as reference


def credits_right_player(evidence: Evidence) -> Verdict:
    """A roll never changes the other player's score."""
    found = evidence.once(study)

    def faults(found: Study) -> Iterator[Fault]:
        for turn in found.turns:
            other = 3 - turn.player
            if turn.gain(other):
                reason = (
                    f"{rolled(turn)}. Player {other}'s score should stay at "
                    f"{turn.before[other - 1]}. It was shown as {turn.shown[other]}."
                )
                expected, cause = reference.score_lines(turn.due_scores), "the other player's score changes"
                yield Fault(turn, cause, reason, expected, said(turn, "score"), score_of=other)

    seen = any(turn.expected and turn.gain(turn.player) for turn in found.turns) or _ends_as_it_should(found)
    return conclude(evidence, faults, seen, "Points go to the player who rolled.")


def score_correct(evidence: Evidence) -> Verdict:
    """The right points are added for a roll's sequences, whoever receives them."""
    found = evidence.once(study)

    def faults(found: Study) -> Iterator[Fault]:
        for turn in scoring_turns(found):
            side = (
                3 - turn.player if turn.gain(3 - turn.player) and not turn.gain(turn.player) else turn.player
            )
            gain = turn.gain(side)
            if gain is None and turn.broken:
                yield cut_short(turn)
            elif gain is not None and gain != turn.points:
                due, was = turn.due_scores[turn.player - 1], turn.before[turn.player - 1]
                reason = (
                    f"{rolled(turn)}, {holding(turn)}. That earns {turn.points} points, so player "
                    f"{turn.player}'s score should go from {was} to {due}. "
                    f"{'It' if side == turn.player else f'The score of player {side}'} "
                    f"was shown as {turn.shown[side]}."
                )
                cause = "too few points" if gain < turn.points else "too many points"
                replaced = was and turn.shown[side] == turn.points
                hint = "These points are right. What became of those that the player had?" if replaced else ""
                expected = reference.score_lines(turn.due_scores)
                yield Fault(turn, cause, reason, expected, said(turn, "score"), hint, score_of=side)

    seen = any(turn.shown for turn in scoring_turns(found)) or _ends_as_it_should(found)
    return conclude(
        evidence, faults, seen, f"Each number in a sequence earns {found.rules.points_per_number} points."
    )


def no_sequence(evidence: Evidence) -> Verdict:
    """For a roll with none, no sequence is shown and no points are given."""

    def blanks(found: Study) -> list[Turn]:
        return [turn for turn in found.turns if not turn.expected and not misjudged(turn)]

    def faults(found: Study) -> Iterator[Fault]:
        for turn in blanks(found):
            if not (turn.sequences or turn.gain(turn.player)):
                if turn.broken and not said(turn, "no_sequence", "score"):
                    yield cut_short(turn)
                continue
            start, was = f"{rolled(turn)}, {holding(turn)}.", turn.before[turn.player - 1]
            expected = [reference.NO_SEQUENCE, *reference.score_lines(turn.due_scores)]
            actual = said(turn, "sequence", "no_sequence", "score")
            if turn.sequences:
                reason = f"{start} None should be shown. An empty one was."
                hint = "What must be true of a sequence before it is printed?"
                yield Fault(turn, "an empty sequence is shown", reason, expected, actual, hint)
            else:
                reason = f"{start} The score should stay at {was}. It was shown as {turn.shown[turn.player]}."
                hint = (
                    "" if was else "Follow the points of this roll. What is added when no sequence is found?"
                )
                yield Fault(turn, "the score changes", reason, expected, actual, hint, score_of=turn.player)

    seen = bool(blanks(evidence.once(study)))
    return conclude(evidence, faults, seen, "A roll with no sequence scores nothing.")


def shows_scores(evidence: Evidence) -> Verdict:
    """Both scores are shown after every roll, the winning roll included."""
    turns = evidence.once(study).turns
    telling = [
        turn
        for turn in turns
        if len(turn.shown) < 2
        and not turn.broken
        and min(turn.after) > reference.DICE
        and turn.after[0] != turn.after[1]
    ]
    if telling and all({*map(str, turn.after)} <= {*re.findall(r"\d+", turn.text)} for turn in telling):
        return unreadable(evidence, telling[0], "the scores")

    def faults(found: Study) -> Iterator[Fault]:
        for turn in (turn for turn in found.turns if len(turn.shown) < 2):
            shown = f"Only player {min(turn.shown)}'s was." if turn.shown else "Neither was."
            cause = "no scores after the winning roll" if turn.winners else "scores not shown"
            reason = (
                f"{rolled(turn)}{' and won' if turn.winners else ''}. Both scores should be shown. {shown}"
            )
            fault = Fault(turn, cause, reason, reference.score_lines(turn.after), said(turn, "score"))
            yield cut_short(turn) if turn.broken else fault

    return conclude(evidence, faults, bool(turns), "Both scores are shown after every roll.")


def _ends_as_it_should(found: Study) -> bool:
    """Where no scores are shown, games that all end on the right roll show that they were kept rightly."""
    won = [(turn.won, turn.last and turn.trace.ending.kind == "exit") for turn in found.turns]
    return any(due for due, _ in won) and all(due == ended for due, ended in won)
