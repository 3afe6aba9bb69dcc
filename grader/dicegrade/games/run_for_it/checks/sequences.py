"""The rows about finding and showing sequences."""

import re
from collections.abc import Iterator

from dicegrade.games.run_for_it.stories import conclude, cut_short, fault, rolled, said, unreadable
from dicegrade.games.run_for_it.study import study
from dicegrade.games.run_for_it.turns import Turn
from dicegrade.judge.evidence import Evidence
from dicegrade.model.findings import Verdict
from dicegrade_games import run_for_it as reference


def finds_sequence(evidence: Evidence) -> Verdict:
    """A roll is treated as having a sequence exactly when it holds a 1 and a 2."""
    turns = evidence.once(study).turns
    faults = (
        fault(
            evidence, turn, "misses a sequence" if turn.expected else "sees a sequence that is not there",
            f"{rolled(turn)}, which has {'a' if turn.expected else 'no'} sequence.",
            reference.sequence_lines(turn.expected), said(turn, "sequence", "no_sequence"),
        )
        for turn in turns
        if misjudged(turn)
    )  # fmt: skip
    seen = any(turn.expected and _found_one(turn) for turn in turns)
    return conclude(evidence, faults, seen, "It tells rolls with a sequence from rolls without.")


def shows_each_sequence(evidence: Evidence) -> Verdict:
    """Each sequence of a roll is shown, whole, and no others."""
    turns = scoring_turns(evidence)

    def faults() -> Iterator[Verdict]:
        for turn in turns:
            shown = [sequence.digits for sequence in turn.sequences]
            if sorted(shown) == sorted(turn.expected):
                continue
            others = re.sub(r"[^\d\n]", "", "\n".join(said(turn, "other")))
            if turn.broken:
                yield cut_short(evidence, turn)
            elif not shown and all(sequence in others for sequence in turn.expected):
                yield unreadable(evidence, turn, "the sequences")
            else:
                cause = {-1: "a sequence is missing", 0: "a sequence is wrong", 1: "a sequence too many"}
                excess = (len(shown) > len(turn.expected)) - (len(shown) < len(turn.expected))
                expected = reference.sequence_lines(turn.expected)
                verdict = fault(
                    evidence, turn, cause[excess], f"{rolled(turn)}.", expected, said(turn, "sequence")
                )
                yield evidence.with_slip(verdict, "result_dropped")

    return conclude(evidence, faults(), bool(turns), "Each sequence is shown.")


def numbers_sequences(evidence: Evidence) -> Verdict:
    """The sequences shown are numbered 1, 2, 3, starting again each turn."""
    turns = [turn for turn in evidence.once(study).turns if turn.sequences and not turn.broken]

    def faults() -> Iterator[Verdict]:
        for turn in turns:
            numbers = [sequence.number for sequence in turn.sequences]
            if numbers != list(range(1, len(numbers) + 1)):
                expected = reference.sequence_lines([sequence.digits for sequence in turn.sequences])
                cause = "not numbered" if None in numbers else "wrongly numbered"
                yield fault(evidence, turn, cause, f"{rolled(turn)}.", expected, said(turn, "sequence"))

    return conclude(evidence, faults(), bool(turns), "The sequences are numbered from 1 in each turn.")


def _found_one(turn: Turn) -> bool:
    return any(sequence.digits for sequence in turn.sequences) or any((turn.gain(p) or 0) > 0 for p in (1, 2))


def misjudged(turn: Turn) -> bool:
    if not turn.expected:
        return any(sequence.digits for sequence in turn.sequences)
    return not _found_one(turn) and bool(said(turn, "no_sequence") or turn.player in turn.shown)


def scoring_turns(evidence: Evidence) -> list[Turn]:
    return [turn for turn in evidence.once(study).turns if turn.expected and not misjudged(turn)]
