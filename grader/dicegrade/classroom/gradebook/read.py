"""Tells which LMS a gradebook came from, and reads it."""

import csv
from pathlib import Path

from dicegrade.classroom.gradebook import blackboard, brightspace, canvas, moodle
from dicegrade.classroom.gradebook.model import Gradebook, Wanted
from dicegrade.classroom.gradebook.sheet import readings
from dicegrade.classroom.gradebook.workbook import MOST_ROWS
from dicegrade.errors import UsageError
from dicegrade.intake.files import MB

MOST_BYTES = 20 * MB

_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"


def read_export(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise UsageError(f"cannot read the gradebook '{path}': {error.strerror}. Check the path.") from error
    if len(data) > MOST_BYTES:
        raise UsageError(f"the gradebook '{path}' is over {MOST_BYTES // MB} MB. Export this one item alone.")
    return data


def parse(data: bytes, name: str, wanted: Wanted) -> Gradebook:
    try:
        return _recognised(data, wanted)
    except UsageError as error:
        raise UsageError(f"cannot use the gradebook '{name}': {error}") from None
    except csv.Error as error:
        raise UsageError(f"the gradebook '{name}' is not CSV ({error}). Export it again.") from None


def _recognised(data: bytes, wanted: Wanted) -> Gradebook:
    if data.startswith(_OLD_WORKBOOK):
        raise UsageError("it is an old .xls workbook, or has a password. Save it as .xlsx or CSV UTF-8.")
    for sheet in readings(data):
        if len(sheet.rows) > MOST_ROWS:
            raise UsageError(f"it has more than {MOST_ROWS:,} rows. Export one course at a time.")
        for lms in (brightspace, blackboard, canvas, moodle):
            if book := lms.recognise(sheet, wanted):
                return _checked(book)
    raise UsageError(
        "it is not a Moodle grading worksheet, or a Canvas, Blackboard or Brightspace export, "
        "with students in it. Export it again, and keep its header row."
    )


def _checked(book: Gradebook) -> Gradebook:
    if not book.people:
        raise UsageError("it lists no students. Export it again, with no filter set.")
    width = len(book.sheet.header)
    for row in book.sheet.rows:
        if any(text.strip() for text in row[width:]):
            raise UsageError(
                f"the row that starts '{row[0][:40]}' has more cells than the header. Export again."
            )
    return book
