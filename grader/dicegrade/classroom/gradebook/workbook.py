"""Reads an .xlsx workbook's sheets as the text that a spreadsheet shows."""

import io
import re
import warnings
import zipfile
from datetime import datetime
from itertools import islice
from typing import Any

from dicegrade.errors import UsageError
from dicegrade.intake.files import MB

START = b"PK\x03\x04"
MOST_UNPACKED_BYTES = 50 * MB
MOST_ROWS = 20_000
_MOST_COLUMNS = 2000


def tables(data: bytes) -> list[list[list[str]]]:
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_BYTES:
                raise UsageError(
                    f"it is over {MOST_UNPACKED_BYTES // MB} MB unpacked. Export one item alone."
                )
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            return [_table(sheet) for sheet in book.worksheets]
    except UsageError:
        raise
    except Exception as error:  # openpyxl lets every parser's own errors through
        raise UsageError(
            "it is a damaged workbook, or another kind of zip. Give the LMS's own export."
        ) from error


def _table(sheet: Any) -> list[list[str]]:
    sheet.reset_dimensions()  # the stated size is often wrong
    rows = (row[:_MOST_COLUMNS] for row in sheet.iter_rows())
    used = (row for row in rows if any(cell.value is not None for cell in row))
    # Past the limit by enough that the caller refuses it, wherever the header is.
    return [[_shown(cell) for cell in row] for row in islice(used, 2 * MOST_ROWS)]


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds")
    if isinstance(value, int | float) and not isinstance(value, bool):
        # An id's leading zeros are kept in the cell's format.
        zeros = len(cell.number_format) if re.fullmatch("0+", cell.number_format or "") else 0
        return f"{value:.15g}".zfill(zeros)
    return "" if value is None else str(value)
