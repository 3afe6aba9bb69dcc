"""Reads from a failure what a mend may have to hold."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher, get_close_matches

from dicegrade.model.edit import Clues
from dicegrade.model.findings import Proof
from dicegrade.model.rubric import Rubric
from dicegrade_games.table import FACES

_MOST_LINES = 3
_LONGEST_LINE = 200
_PIECE = re.compile(r"\w+|\W")


def clues_in(rubric: Rubric, proof: Proof, phrases: Sequence[str]) -> Clues:
    due, shown = (
        [line.strip() for line in text.split("\n") if 0 < len(line.strip()) < _LONGEST_LINE]
        for text in (proof.expected, proof.actual)
    )
    missing = [line for line in due if line not in shown][:_MOST_LINES]
    pairs = ((near, line) for line in missing for near in get_close_matches(line, shown, 1, 0.4))
    rewordings = dict.fromkeys(found for pair in pairs for found in _rewordings(*pair))
    absent = [line for line in missing if _without_number(line) not in map(_without_number, shown)]
    absent = [line for line in absent if not line.endswith(")")]  # a remark of the grader's
    numbers = frozenset([*rubric.numbers.values(), len(FACES)])
    return Clues(numbers, tuple(dict.fromkeys([*absent, *phrases])), tuple(rewordings))


def _without_number(line: str) -> str:
    return line.rstrip("0123456789")


def _rewordings(shown: str, due: str) -> Iterator[tuple[str, str]]:
    """All that differs, with a little of what stands beside it, since that may be in another string."""
    old, new = _PIECE.findall(shown), _PIECE.findall(due)
    parts = [part for part in SequenceMatcher(None, old, new).get_opcodes() if part[0] != "equal"]
    for first, last in [(parts[0], parts[-1]), *((part, part) for part in parts)] if parts else ():
        for left, right in ((0, 0), (1, 0), (0, 1)):
            if first[1] >= left and (was := "".join(old[first[1] - left : last[2] + right])):
                yield was, "".join(new[first[3] - left : last[4] + right])
