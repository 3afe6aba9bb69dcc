"""Cuts source into numbered, highlighted lines, with notes at their lines."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from dicegrade.findings import SourceNote
from dicegrade.submission import SourceFile, Submission

MOST_LINES = 3000  # of all files together
MOST_LINE_LENGTH = 500
_AROUND_A_NOTE = 2

_KEYWORDS = (
    "abstract assert boolean break byte case catch char class continue default do double else enum extends "
    "final finally float for if implements import instanceof int interface long new package private "
    "protected public record return short static super switch synchronized this throw throws try var void "
    "volatile while yield"
)
# Pygments takes 9 ms on a hundred lines, several times the rest of a report. No branch here can fail
# after it has started, so the time is linear in any text.
_TOKEN = re.compile(
    r"(?P<comment>//[^\n]*|/\*.*?(?:\*/|\Z))"
    r'|(?P<string>""".*?(?:"""|\Z)|"(?:[^"\\\n]|\\[^\n])*+"?|\'(?:[^\'\\\n]|\\[^\n])*+\'?)'
    rf"|\b(?P<keyword>{_KEYWORDS.replace(' ', '|')})\b"
    r"|\b(?P<literal>(?:true|false|null)\b|\d[\w.]*)",
    re.DOTALL,
)

Token = tuple[str, str]  # the kind ("" for plain text), and the text


@dataclass(frozen=True)
class Remark:
    note: SourceNote
    kind: str  # "fail", "review" or "flag"
    title: str


@dataclass(frozen=True)
class SourceLine:
    number: int
    tokens: Sequence[Token]
    indent: int
    remarks: Sequence[Remark]
    cut_before: int  # how many lines were left out above this one


@dataclass(frozen=True)
class Listing:
    name: str
    anchor: str
    lines: dict[int, SourceLine]  # by number

    def around(self, number: int) -> list[SourceLine]:
        numbers = range(number - _AROUND_A_NOTE, number + _AROUND_A_NOTE + 1)
        return [self.lines[near] for near in numbers if near in self.lines]


def listings(submission: Submission, remarks: Iterable[Remark]) -> dict[str, Listing]:
    """By file name. Past the limit, a file keeps its start, its end and its noted lines."""
    noted: dict[str, dict[int, list[Remark]]] = {}
    for remark in dict.fromkeys(remarks):
        noted.setdefault(remark.note.file, {}).setdefault(remark.note.line, []).append(remark)
    too_long = sum(file.text.count("\n") for file in submission.files) > MOST_LINES
    share = max(3, MOST_LINES // len(submission.files)) if too_long else MOST_LINES + 1
    return {
        file.name: Listing(file.name, f"file{index}", _lines(file, noted.get(file.name, {}), share))
        for index, file in enumerate(submission.files, 1)
    }


def highlighted(text: str) -> list[list[Token]]:
    """The tokens of each line. A comment that spans lines is cut at their ends."""
    lines: list[list[Token]] = [[]]

    def add(kind: str, stretch: str) -> None:
        for index, part in enumerate(stretch.split("\n")):
            if index:
                lines.append([])
            if part:
                lines[-1].append((kind, part))

    position = 0
    for match in _TOKEN.finditer(text):
        add("", text[position : match.start()])
        add(match.lastgroup or "", match[0])
        position = match.end()
    add("", text[position:])
    return lines


def _lines(file: SourceFile, noted: dict[int, list[Remark]], most: int) -> dict[int, SourceLine]:
    texts = file.text.removesuffix("\n").expandtabs(4).split("\n")
    numbers: Sequence[int] = range(1, len(texts) + 1)
    if len(texts) > most:
        near = {number + step for number in noted for step in range(-_AROUND_A_NOTE, _AROUND_A_NOTE + 1)}
        kept = {*numbers[: most * 2 // 3], *numbers[-(most // 3) :], *(n for n in near if n in numbers)}
        numbers = sorted(kept)
    shown = highlighted("\n".join(texts[number - 1][:MOST_LINE_LENGTH] for number in numbers))
    lines, previous = {}, 0
    for number, tokens in zip(numbers, shown, strict=True):
        text = texts[number - 1]
        if (cut := len(text) - MOST_LINE_LENGTH) > 0:
            tokens.append(("cut", f" [... {cut:,} characters cut ...]"))
        indent = len(text) - len(text.lstrip(" "))
        lines[number] = SourceLine(number, tokens, indent, noted.get(number, ()), number - previous - 1)
        previous = number
    return lines
