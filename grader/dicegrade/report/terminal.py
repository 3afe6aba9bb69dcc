"""A result as text for a terminal."""

import textwrap
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from dicegrade.formats.text import printable
from dicegrade.model.findings import CompileError, Proof
from dicegrade.model.result import Result, RowResult
from dicegrade.report.difference import MarkedLine, side_by_side

_STYLES = {"pass": "32", "fail": "31", "review": "33", "bold": "1", "dim": "2", "mark": "1;7"}
SYMBOLS = {"pass": "✓", "fail": "✗", "review": "?"}
_INDENT = "    "
_LABEL_WIDTH = 11
_NARROWEST, _WIDEST = 30, 88
_MOST_ERRORS = 5
_MOST_LINES_COMPARED = 12
_MOST_VALUES = 24


@dataclass(frozen=True)
class _Page:
    colour: bool
    width: int

    def styled(self, text: str, style: str) -> str:
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if self.colour and text else text

    def wrapped(self, text: str, indent: str = "", style: str = "") -> list[str]:
        lines = textwrap.wrap(printable(text), self.width, initial_indent=indent, subsequent_indent=indent)
        return [self.styled(line, style) if style else line for line in lines]

    def labelled(self, label: str, lines: list[str], indent: str) -> list[str]:
        """Lines beside their label, or under it where the page is narrow."""
        if self.width < 60:
            return [indent + self.styled(label, "dim"), *(f"{indent}  {line}" for line in lines)]
        labels = [self.styled(label.ljust(_LABEL_WIDTH), "dim"), *[" " * _LABEL_WIDTH] * len(lines)]
        return [f"{indent}{start}{line}".rstrip() for start, line in zip(labels, lines, strict=False)]


def render(result: Result, *, colour: bool, width: int, replay: Callable[[str], str] | None = None) -> str:
    page = _Page(colour, max(_NARROWEST, min(width, _WIDEST)))
    lines = [*page.wrapped(result.title, style="bold"), ""]
    if result.repaired:
        lines += page.wrapped("Your program was repaired before it was graded:", style="review")
        lines += [*(line for told in result.repaired.split("\n") for line in page.wrapped(told, _INDENT)), ""]
    if result.problem:
        lines += [*page.wrapped(result.problem, style="fail"), ""]
    for error in result.compile_errors[:_MOST_ERRORS]:
        lines += _compile_error(page, error)
    if result.outcome in ("graded", "does_not_compile"):
        lines += [*_rows(page, result, replay), ""]
    for notice in result.notices:
        lines += [*page.wrapped(f"Note: {notice}"), ""]
    for flag in result.flags:
        lines += [*page.wrapped(f"Note: {flag.file}, line {flag.line}, {flag.message}."), ""]
    if result.comparison:
        lines += page.wrapped(
            "For information, the first difference from the example's wording:", style="dim"
        )
        lines += [*_comparison(page, result.comparison, _INDENT), ""]
    for change in result.adjustments:
        lines += page.wrapped(f"{change.reason}: {change.points:+}")
    lines += page.wrapped(f"Total: {result.total_in_words}", style="bold")
    lines += [*page.wrapped(result.provenance, style="dim"), ""]
    lines += page.wrapped(_next_step(result))
    lines += page.wrapped("Checking has not handed anything in.")
    return "\n".join(lines) + "\n"


def proof_text(row: RowResult) -> str:
    """Why a row was lost or left open, as plain text."""
    return "\n".join(_explanation(_Page(False, _WIDEST), row, ""))


def _rows(page: _Page, result: Result, replay: Callable[[str], str] | None) -> Iterator[str]:
    explained: dict[object, RowResult] = {}
    for row in result.rows:
        yield from _heading(page, row)
        if row.status == "pass" or row.reason == result.problem:
            continue
        proof = row.proof or Proof()
        same = row.proved_line or (row.cause, proof.game, proof.expected, proof.actual, proof.notes)
        first = explained.setdefault(same, row)
        if first is not row and (line := row.proved_line):
            yield from page.wrapped(row.reason, _INDENT) if row.reason != first.reason else ()
            yield from page.wrapped(f"Line {line.line} lost this too: see '{first.title}'.", _INDENT)
            continue
        if first is not row and proof.game:
            yield from page.wrapped(f"The same cause as under '{first.title}'.", _INDENT)
            continue
        yield from _explanation(page, row, _INDENT)
        if replay and proof.game:
            yield _INDENT + page.styled(f"Replay: {printable(replay(row.id))}", "dim")


def _heading(page: _Page, row: RowResult) -> Iterator[str]:
    if row.points < 0:
        points = {"pass": "0", "fail": str(row.score), "review": f"{row.points}?"}[row.status]
    else:
        points = f"{'?' if row.status == 'review' else row.score} / {row.points}"
    first, *rest = textwrap.wrap(printable(row.title), page.width - len(points) - 3) or [""]
    gap = " " * (page.width - 2 - len(first) - len(points))
    title = first if row.status == "pass" else page.styled(first, "bold")
    yield f"{page.styled(SYMBOLS[row.status], row.status)} {title}{gap}{page.styled(points, row.status)}"
    yield from (f"  {line}" for line in rest)


def _explanation(page: _Page, row: RowResult, indent: str) -> Iterator[str]:
    yield from page.wrapped(row.reason, indent)
    proof = row.proof or Proof()
    dice = " ".join(map(str, proof.dice[-_MOST_VALUES:]))
    keys = " ".join(printable(key) or "(Enter)" for key in proof.keys[-_MOST_VALUES:])
    for label, values, count in (("dice", dice, len(proof.dice)), ("keys", keys, len(proof.keys))):
        if values and (label == "keys" or values not in row.reason):
            text = f"... {values}" if count > _MOST_VALUES else values
            yield from page.labelled(label, textwrap.wrap(text, max(20, page.width - 16)), indent)
    yield from _comparison(page, proof, indent)
    for note in proof.notes:
        yield from page.wrapped(f"{note.file}:{note.line}: {note.message}", indent)
    if row.hint:
        yield from page.wrapped(f"Hint: {row.hint}", indent)


def _comparison(page: _Page, proof: Proof, indent: str) -> Iterator[str]:
    expected, actual = (printable(text).expandtabs(4) for text in (proof.expected, proof.actual))
    if not expected:
        yield from page.labelled("you wrote", actual.split("\n"), indent) if actual else ()
        return
    pairs = side_by_side(expected, actual)[:_MOST_LINES_COMPARED]
    for side, label in enumerate(("expected", "you wrote")):
        lines = [text for pair in pairs if (line := pair[side]) is not None for text in _marked(page, line)]
        yield from page.labelled(label, lines or ["(nothing)"], indent)


def _marked(page: _Page, line: MarkedLine) -> Iterator[str]:
    """A difference inside a line is shown in reverse, or with ^ under it where there is no colour."""
    in_part = any(span.differs for span in line) and not all(span.differs for span in line)
    yield "".join(page.styled(span.text, "mark") if span.differs and in_part else span.text for span in line)
    if in_part and not page.colour:
        yield "".join(("^" if span.differs else " ") * len(span.text) for span in line)


def _compile_error(page: _Page, error: CompileError) -> list[str]:
    return [
        *printable(error.text).split("\n"),
        *(page.wrapped(f"Hint: {error.hint}") if error.hint else ()),
        "",
    ]


def _next_step(result: Result) -> str:
    if result.outcome == "grader_error":
        return "This is not your fault. Try again, or run `dicegrade doctor`."
    if result.outcome == "no_source":
        return "Mend first: check the assignment's name, and the path of your source file."
    if result.compile_errors and any(
        row.status == "fail" and row.reason == result.problem for row in result.rows
    ):
        error = result.compile_errors[0]
        return f"Mend first: the compile error in {error.file}, line {error.line}."
    if result.repaired:
        return "Mend first: make the repair above in your own copy."
    if row := result.mend_first:
        line = row.proved_line
        return f"Mend first: {row.title}{f' ({line.file}, line {line.line})' if line else ''}."
    return "Nothing failed. A person will decide the rows marked ?." if result.reviews else "Nothing to mend."
