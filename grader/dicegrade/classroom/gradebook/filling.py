"""Writes grades into a copy of a gradebook."""

import codecs
import html
import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from dicegrade.classroom.gradebook.model import Gradebook, Person
from dicegrade.classroom.gradebook.sheet import as_csv, inert, number
from dicegrade.model.result import Result, tidy
from dicegrade.report.grade_lines import grade_lines

# They mark our part of a comment, so that a later export can replace it and leave a person's words alone.
_OPENING, _CLOSING = "Automatic grading:", "(dicegrade)"
_OUR_COMMENT = re.compile(rf"(?s)(?:<p>)?{_OPENING}.*?{re.escape(_CLOSING)}(?:</p>)?")


@dataclass(frozen=True)
class Mark:
    grade: float
    comment: str  # HTML


def mark_for(result: Result, book: Gradebook) -> Mark:
    """The result must have a score."""
    points = Decimal(str(result.score))
    if book.maximum and result.max_score:
        points = points * Decimal(str(book.maximum)) / Decimal(str(result.max_score))
    grade = float(points.quantize(Decimal("0.01"), ROUND_HALF_UP))
    if book.kind == "moodle" and book.maximum:
        grade = min(grade, book.maximum)  # Moodle skips a higher grade without a word
    return Mark(tidy(grade), _comment(result))


def filled(book: Gradebook, marks: Mapping[Person, Mark], *, original: bytes, corrects: bool) -> bytes:
    """`corrects` says that an earlier upload may have been made."""
    people = {person.row: person for person in book.people}
    rows = [list(book.sheet.header)]
    for index, cells in enumerate(book.sheet.rows):
        row, person = list(cells[: len(book.sheet.header)]), people.get(index)
        if person and person in marks:
            _write(row, marks[person], book)
        elif person and _could_blank(row, book, corrects):
            continue
        rows.append(row)
    rows = [[_safe(text, column, book) for column, text in enumerate(row)] for row in rows]
    if is_blackboard_xls(book, original):
        return codecs.BOM_UTF16_LE + as_csv(rows, "\t").encode("utf-16-le", errors="replace")
    # Commas and UTF-8 are what each LMS expects unasked. Excel needs the mark to show accents.
    text = as_csv(rows)
    marked = original.startswith(codecs.BOM_UTF8) or not text.isascii()
    return text.encode("utf-8-sig" if marked else "utf-8", errors="replace")


def is_blackboard_xls(book: Gradebook, original: bytes) -> bool:
    """Blackboard's .xls is UTF-16 text with tabs, and goes back as that."""
    return book.kind == "blackboard" and original.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))


def _could_blank(row: list[str], book: Gradebook, corrects: bool) -> bool:
    """Whether a row that gets no grade could wipe what was entered in the LMS since the export."""
    if book.kind != "moodle":
        return number(row[book.grade_column]) is None
    # Moodle skips an empty grade. It protects a newer comment too, until the box for corrections is ticked.
    return corrects and book.comment_column is not None and not row[book.comment_column].strip()


def _write(row: list[str], mark: Mark, book: Gradebook) -> None:
    row[book.grade_column] = str(mark.grade)
    if book.comment_column is None:
        return
    theirs = _OUR_COMMENT.sub("", row[book.comment_column]).strip()
    row[book.comment_column] = theirs + mark.comment
    if book.comment_format_column is not None:
        row[book.comment_format_column] = "HTML"


def _safe(text: str, column: int, book: Gradebook) -> str:
    if column in book.id_columns:
        return text
    if column == book.grade_column and number(text) is not None:
        # Moodle in English reads Excel's 7,5 as 7.
        return text.replace(",", ".") if book.sheet.header[column] == "Grade" else text
    if book.kind == "moodle":
        text = re.sub(r'\\(?="|\Z)', "&#92;", text)  # PHP would take it for an escape
    if column == book.comment_column and inert(text) != text:
        return f"<p>{text}</p>"  # an apostrophe would show
    return inert(text)


def _comment(result: Result) -> str:
    lines = [f"{_OPENING} {result.total_in_words}.", *grade_lines(result)]
    text = "<br>".join(map(html.escape, lines))
    # PHP reads a backslash as an escape, and some spreadsheets start a cell after a semicolon.
    text = re.sub(r"\\[-=+@\\ ]*|(?<=;) *[-=+@][-=+@\\ ]*", _as_entities, text).replace(_CLOSING, "dicegrade")
    return f"<p>{text}<br>{_CLOSING}</p>"


def _as_entities(match: re.Match[str]) -> str:
    return "".join(f"&#{ord(character)};" for character in match[0])
