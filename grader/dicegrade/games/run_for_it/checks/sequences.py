"""The rows about finding and showing sequences."""

import re
from collections.abc import Iterator

from dicegrade.formats.text import listing
from dicegrade.games.run_for_it.stories import Fault, conclude, cut_short, holding, rolled, said, unreadable
from dicegrade.games.run_for_it.study import Study, study
from dicegrade.games.run_for_it.turns import Turn
from dicegrade.judge.evidence import Evidence
from dicegrade.model.findings import Verdict
from dicegrade_games import run_for_it as reference

# The cause and its hint, by whether fewer sequences were shown than are due, as many, or more.
_MISSHOWN = {
    -1: ("a sequence is missing", ""),
    0: (
        "a sequence is wrong",
        "A sequence runs up from 1, as far as the dice allow. Where does yours start and stop?",
    ),
    1: ("a sequence too many", "A sequence needs a 1 and a 2 that no other sequence has used."),
}


def finds_sequence(evidence: Evidence) -> Verdict:
    """A roll is treated as having a sequence exactly when it holds a 1 and a 2."""

    def faults(found: Study) -> Iterator[Fault]:
        for turn in filter(misjudged, found.turns):
            start, expected = f"{rolled(turn)}, {holding(turn)}.", reference.sequence_lines(turn.expected)
            actual = said(turn, "sequence", "no_sequence")
            if turn.expected:
                yield Fault(turn, "misses a sequence", f"{start} The program found none.", expected, actual)
            else:
                reason = f"{start} The program showed {_shown(turn)}."
                hint = "A sequence needs both a 1 and a 2, from this very roll. What does your test accept?"
                yield Fault(turn, "sees a sequence that is not there", reason, expected, actual, hint)

    seen = any(turn.expected and _found_one(turn) for turn in evidence.once(study).turns)
    return conclude(evidence, faults, seen, "It tells rolls with a sequence from rolls without.")


def shows_each_sequence(evidence: Evidence) -> Verdict:
    """Each sequence of a roll is shown, whole, and no others."""

    def faults(found: Study) -> Iterator[Fault | Verdict]:
        for turn in scoring_turns(found):
            shown = [sequence.digits for sequence in turn.sequences]
            if sorted(shown) == sorted(turn.expected):
                continue
            others = re.sub(r"[^\d\n]", "", "\n".join(said(turn, "other")))
            if turn.broken:
                yield cut_short(turn)
            elif not shown and all(sequence in others for sequence in turn.expected):
                yield unreadable(evidence, turn, "the sequences")
            else:
                cause, hint = _MISSHOWN[(len(shown) > len(turn.expected)) - (len(shown) < len(turn.expected))]
                hint = hint if shown else "Is there a line that prints a sequence, and is it reached?"
                reason = f"{rolled(turn)}, {holding(turn)}. The program showed {_shown(turn)}."
                expected = reference.sequence_lines(turn.expected)
                yield Fault(turn, cause, reason, expected, said(turn, "sequence"), hint, "result_dropped")

    return conclude(evidence, faults, bool(scoring_turns(evidence.once(study))), "Each sequence is shown.")


def numbers_sequences(evidence: Evidence) -> Verdict:
    """The sequences shown are numbered 1, 2, 3, starting again each turn."""

    def listed(found: Study) -> list[Turn]:
        return [turn for turn in found.turns if turn.sequences and not turn.broken]

    def faults(found: Study) -> Iterator[Fault]:
        for turn in listed(found):
            numbers = [sequence.number for sequence in turn.sequences]
            if numbers == (due := list(range(1, len(numbers) + 1))):
                continue
            cause, what, hint = "wrongly numbered", f"The program wrote {listing(numbers)}.", ""
            if None in numbers:
                cause, what = "not numbered", "A number is missing."
                hint = "Count the sequences of the turn, and print the count with each."
            elif numbers[0] == 1:
                hint = "Each further sequence of a turn gets the next number. Where does your count go up?"
            reason = f"{rolled(turn)}. The numbering should be {listing(due)}. {what}"
            expected = reference.sequence_lines([sequence.digits for sequence in turn.sequences])
            yield Fault(turn, cause, reason, expected, said(turn, "sequence"), hint)

    seen = bool(listed(evidence.once(study)))
    return conclude(evidence, faults, seen, "The sequences are numbered from 1 in each turn.")


def _shown(turn: Turn) -> str:
    return listing(sequence.digits or "an empty one" for sequence in turn.sequences[:8]) or "none"


def _found_one(turn: Turn) -> bool:
    return any(sequence.digits for sequence in turn.sequences) or any((turn.gain(p) or 0) > 0 for p in (1, 2))


def misjudged(turn: Turn) -> bool:
    if not turn.expected:
        return any(sequence.digits for sequence in turn.sequences)
    return not _found_one(turn) and bool(said(turn, "no_sequence") or turn.player in turn.shown)


def scoring_turns(found: Study) -> list[Turn]:
    return [turn for turn in found.turns if turn.expected and not misjudged(turn)]
