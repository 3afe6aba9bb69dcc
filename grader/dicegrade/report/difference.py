"""Lines up expected and actual text, and marks the characters that differ."""

from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest

_MOST_CHARACTERS_COMPARED = 400


@dataclass(frozen=True)
class Span:
    text: str
    differs: bool


Line = tuple[Span, ...]


def side_by_side(expected: str, actual: str) -> list[tuple[Line | None, Line | None]]:
    """Pairs of an expected and an actual line. None stands opposite a missing or an extra line."""
    left, right = expected.splitlines(), actual.splitlines()
    pairs: list[tuple[Line | None, Line | None]] = []
    for _, left_from, left_to, right_from, right_to in SequenceMatcher(None, left, right, False).get_opcodes():
        pairs.extend(_pair(*lines) for lines in zip_longest(left[left_from:left_to], right[right_from:right_to]))
    return pairs


def _pair(left: str | None, right: str | None) -> tuple[Line | None, Line | None]:
    if left is not None and right is not None and len(left) + len(right) <= _MOST_CHARACTERS_COMPARED:
        matcher = SequenceMatcher(None, left, right, autojunk=False)
        if matcher.ratio() >= 0.6:
            steps = matcher.get_opcodes()
            return (
                tuple(Span(left[start:end], tag != "equal") for tag, start, end, _, _ in steps if end > start),
                tuple(Span(right[start:end], tag != "equal") for tag, _, _, start, end in steps if end > start),
            )
    return _whole(left, left != right), _whole(right, left != right)


def _whole(line: str | None, differs: bool) -> Line | None:
    return None if line is None else (Span(line, differs),)
