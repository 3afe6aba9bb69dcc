"""Lines up expected and actual text, and marks the characters that differ."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import islice, starmap, zip_longest

from dicegrade.formats.text import shortened

# Comparing is quadratic.
_MOST_CHARACTERS = 3_000
_MOST_CHARACTERS_COMPARED = 400
_TOKEN = re.compile(r"\d+|.")  # a number differs as a whole


@dataclass(frozen=True)
class MarkedSpan:
    text: str
    differs: bool


MarkedLine = tuple[MarkedSpan, ...]
LinePair = tuple[MarkedLine | None, MarkedLine | None]  # None stands opposite a missing or an extra line


def side_by_side(expected: str, actual: str) -> list[LinePair]:
    """Pairs of an expected and an actual line."""
    left, right = (shortened(text, _MOST_CHARACTERS).splitlines() for text in (expected, actual))
    return list(_aligned(left, right, SequenceMatcher(None, left, right, autojunk=False).get_opcodes()))


def changed_lines(before: str, after: str, most: int) -> list[LinePair]:
    """The first lines that differ between two versions of a file, however long it is."""
    left, right = before.splitlines(), after.splitlines()
    steps = [step for step in SequenceMatcher(None, left, right).get_opcodes() if step[0] != "equal"]
    return list(islice((pair for pair in _aligned(left, right, steps) if pair[0] != pair[1]), most))


def _aligned(
    left: list[str], right: list[str], steps: Iterable[tuple[str, int, int, int, int]]
) -> Iterator[LinePair]:
    for _, left_from, left_to, right_from, right_to in steps:
        yield from starmap(_pair, zip_longest(left[left_from:left_to], right[right_from:right_to]))


def _pair(left: str | None, right: str | None) -> LinePair:
    if left is not None and right is not None and len(left) + len(right) <= _MOST_CHARACTERS_COMPARED:
        ours, theirs = _TOKEN.findall(left), _TOKEN.findall(right)
        matcher = SequenceMatcher(None, ours, theirs, autojunk=False)
        if matcher.ratio() >= 0.6:
            steps = matcher.get_opcodes()
            return (
                tuple(MarkedSpan("".join(ours[a:b]), tag != "equal") for tag, a, b, _, _ in steps if b > a),
                tuple(MarkedSpan("".join(theirs[a:b]), tag != "equal") for tag, _, _, a, b in steps if b > a),
            )
    return _whole(left, left != right), _whole(right, left != right)


def _whole(line: str | None, differs: bool) -> MarkedLine | None:
    return None if line is None else (MarkedSpan(line, differs),)
