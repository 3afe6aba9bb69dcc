"""Cuts source into numbered, highlighted lines, with notes at their lines."""

import html
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from dicegrade.formats.text import printable
from dicegrade.languages import JAVA, language_of
from dicegrade.languages.interface import Language
from dicegrade.model.findings import SourceNote
from dicegrade.model.submission import SourceFile, Submission

MOST_LINES = 3000  # of all files together
MOST_LINE_LENGTH = 500
_NEAR = range(-2, 3)  # the lines shown around a note


@dataclass(frozen=True)
class Remark:
    note: SourceNote
    kind: str  # "fail", "review" or "flag"
    title: str


class SourceLine(NamedTuple):
    number: int
    code: Markup
    indent: int
    remarks: Sequence[Remark]
    cut_before: int  # how many lines were left out above this one


@dataclass(frozen=True)
class Listing:
    name: str
    anchor: str
    lines: dict[int, SourceLine]  # by number


@dataclass(frozen=True)
class SourceExcerpt:
    """Notes that lie close together, and the lines around them. It has no lines if they are not listed."""

    notes: list[SourceNote]
    anchor: str
    lines: list[SourceLine]


def excerpts(notes: Iterable[SourceNote], files: dict[str, Listing]) -> list[SourceExcerpt]:
    found: list[SourceExcerpt] = []
    for note in notes:
        file = files.get(note.file)
        if file is None or note.line not in file.lines:
            found.append(SourceExcerpt([note], "", []))
            continue
        lines = [file.lines[note.line + step] for step in _NEAR if note.line + step in file.lines]
        last = found[-1] if found and found[-1].anchor == file.anchor else None
        if last and last.lines[0].number <= lines[0].number <= last.lines[-1].number + 1:
            last.notes.append(note)
            last.lines.extend(line for line in lines if line.number > last.lines[-1].number)
        else:
            found.append(SourceExcerpt([note], file.anchor, lines))
    return found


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


def highlighted(text: str, language: Language = JAVA) -> list[Markup]:
    """Each line as HTML. The whole text is marked up at once, which is far quicker than a template."""
    # Quotes need no escaping between tags, and no token starts inside one of the three entities.
    escaped = html.escape(printable(text), quote=False)
    return [Markup(line) for line in language.files.TOKEN.sub(_marked, escaped).split("\n")]


def _marked(token: re.Match[str]) -> str:
    start, end = f'<span class="{token.lastgroup}">', "</span>"
    return start + token[0].replace("\n", f"{end}\n{start}") + end


def _lines(file: SourceFile, noted: dict[int, list[Remark]], most: int) -> dict[int, SourceLine]:
    texts = file.text.removesuffix("\n").expandtabs(4).split("\n")
    numbers: Sequence[int] = range(1, len(texts) + 1)
    if len(texts) > most:
        near = {number + step for number in noted for step in _NEAR}
        kept = {*numbers[: most * 2 // 3], *numbers[-(most // 3) :], *(n for n in near if n in numbers)}
        numbers = sorted(kept)
    shown = [_cut(texts[number - 1]) for number in numbers]
    lines, previous = {}, 0
    marked = highlighted("\n".join(shown), language_of(file.name) or JAVA)
    for number, text, code in zip(numbers, shown, marked, strict=True):
        indent = len(text) - len(text.lstrip(" "))
        lines[number] = SourceLine(number, code, indent, noted.get(number, ()), number - previous - 1)
        previous = number
    return lines


def _cut(line: str) -> str:
    cut = len(line) - MOST_LINE_LENGTH
    return f"{line[:MOST_LINE_LENGTH]} [... {cut:,} characters cut ...]" if cut > 0 else line
