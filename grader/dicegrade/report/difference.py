"""Lines up expected and actual text, and marks the characters that differ."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest

from dicegrade.text import shortened

# Comparing is quadratic.
_MOST_CHARACTERS = 3_000
_MOST_CHARACTERS_COMPARED = 400
_TOKEN = re.compile(r"\d+|.")  # a number differs as a whole


@dataclass(frozen=True)
class Span:
    text: str
    differs: bool


Line = tuple[Span, ...]


def side_by_side(expected: str, actual: str) -> list[tuple[Line | None, Line | None]]:
    """Pairs of an expected and an actual line. None stands opposite a missing or an extra line."""
    left, right = (shortened(text, _MOST_CHARACTERS).splitlines() for text in (expected, actual))
    pairs: list[tuple[Line | None, Line | None]] = []
    for _, left_from, left_to, right_from, right_to in SequenceMatcher(
        None, left, right, False
    ).get_opcodes():
        pairs.extend(
            _pair(*lines) for lines in zip_longest(left[left_from:left_to], right[right_from:right_to])
        )
    return pairs


def _pair(left: str | None, right: str | None) -> tuple[Line | None, Line | None]:
    if left is not None and right is not None and len(left) + len(right) <= _MOST_CHARACTERS_COMPARED:
        ours, theirs = _TOKEN.findall(left), _TOKEN.findall(right)
        matcher = SequenceMatcher(None, ours, theirs, autojunk=False)
        if matcher.ratio() >= 0.6:
            steps = matcher.get_opcodes()
            return (
                tuple(Span("".join(ours[a:b]), tag != "equal") for tag, a, b, _, _ in steps if b > a),
                tuple(Span("".join(theirs[a:b]), tag != "equal") for tag, _, _, a, b in steps if b > a),
            )
    return _whole(left, left != right), _whole(right, left != right)


def _whole(line: str | None, differs: bool) -> Line | None:
    return None if line is None else (Span(line, differs),)
