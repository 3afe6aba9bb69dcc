"""Finds a row's words and numbers in a program's output."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

_NUMBER = r"(?:(?<![\w-])-)?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?"
_DIGITS = re.compile(r"((?:(?<![\w-])-)?\d+(?:\.\d+)?)")
_UNASSERTED = re.compile(r"((\bnot|n['’]t|\bnever) +(\w+ +)?|\bno +|\b(if|unless|until)\b[^.!?\n]*)$", re.I)


def occurrences(
    text: str, output: str, tolerance: float | None = 0, start: int = 0
) -> Iterator[re.Match[str]]:
    """In any case and spacing, as whole words. Numbers go by value: 74.40 is 74.4, and 13 is not 3."""
    parts = _DIGITS.split(text.strip())
    words = [r"\s+".join(map(re.escape, re.split(r"\s+", part))).replace("'", "['’]") for part in parts[::2]]
    before = r"(?<!\w)(?<!\d\.)(?<!(?<![\w-])-)" if not parts[0] else r"(?<!\w)" * parts[0][0].isalnum()
    after = r"(?!\.?\d)" if not parts[-1] else r"(?!\w)" * parts[-1][-1].isalnum()
    if text in ("A", "I"):  # A grade is not the article in "a score".
        after += rf"(?!(?-i:(?<={text.lower()})) \w)"
    # A comma may group a number's digits, or part two numbers.
    patterns = [
        re.compile(before + f"({one})".join(words) + after, re.I) for one in (_NUMBER, _DIGITS.pattern[1:-1])
    ]
    found = {
        match.start(): match
        for pattern in patterns
        for match in _overlapping(pattern, output, start)
        if all(_equals(*pair, tolerance) for pair in zip(match.groups(), parts[1::2], strict=True))
    }
    return (found[place] for place in sorted(found))


def said(
    phrases: Sequence[str], rivals: Sequence[str], output: str, tolerance: float | None = 0
) -> re.Match[str] | None:
    """The first phrase that is not denied, not after an 'if', and not part of a rival, as 'wins' may be."""
    theirs = [match.span() for rival in rivals for match in occurrences(rival, output, tolerance)]
    for match in (match for phrase in phrases for match in occurrences(phrase, output, tolerance)):
        inside = any(a <= match.start() and match.end() <= b and (a, b) != match.span() for a, b in theirs)
        # "Lower than" means either thing, depending on whether the guess or the secret comes first.
        is_half = " " not in match[0] and re.match(r"\s+than\b", output[match.end() : match.end() + 9], re.I)
        if not (inside or is_half) and not _UNASSERTED.search(
            output[max(0, match.start() - 100) : match.start()]
        ):
            return match
    return None


def with_numbers_of(expected: Sequence[str], actual: Sequence[str], tolerance: float | None) -> list[str]:
    """The actual lines, with each number that equals the one due written as that is."""
    due = iter(_DIGITS.findall("\n".join(expected)))

    def written(match: re.Match[str]) -> str:
        theirs = next(due, match[0])
        return theirs if _equals(match[0], theirs, tolerance) else match[0]

    return [_DIGITS.sub(written, line) for line in actual]


def line_of(match: re.Match[str]) -> str:
    start = match.string.rfind("\n", 0, match.start()) + 1
    return match.string[max(start, match.start() - 150) :].partition("\n")[0].strip()[:300]


def _equals(seen: str, due: str, tolerance: float | None) -> bool:
    """With no tolerance at all, they must be written alike."""
    if tolerance is None:
        return seen == due
    number = Decimal(due)
    rounding = abs(number) / 5_000_000 if "." in due and len(seen.partition(".")[2]) > 4 else 0  # 74.399994
    return abs(Decimal(seen.replace(",", "")) - number) <= Decimal(str(tolerance)) + rounding


def _overlapping(pattern: re.Pattern[str], output: str, start: int) -> Iterator[re.Match[str]]:
    while start <= len(output) and (match := pattern.search(output, start)):
        yield match
        start = match.start() + 1
