"""Reads and writes tables as spreadsheets and LMSs save them."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from dicegrade.classroom.gradebook import workbook
from dicegrade.formats.decoding import decode
from dicegrade.formats.names import folded

_MOST_TITLE_ROWS = 10
_NUMBER = re.compile(r"[-+]?(?:[0-9][0-9.,]*|[.,][0-9]+)(?:[eE][-+]?[0-9]{1,2})?%?")

Cells = tuple[str, ...]


@dataclass(frozen=True)
class Sheet:
    header: Cells
    rows: tuple[Cells, ...]  # none is shorter than the header

    def column(self, *titles: str) -> int | None:
        """The first column with one of these titles, whatever its capitals, accents and spaces."""
        wanted = {plain(title) for title in titles}
        return next((index for index, title in enumerate(self.header) if plain(title) in wanted), None)

    def starting_with(self, *titles: str) -> "Sheet":
        """With these columns first, if it has them. A person may have moved what an upload needs there."""
        first = [column for title in titles if (column := self.column(title)) is not None]
        order = list(dict.fromkeys([*first, *range(len(self.header))]))
        header, *rows = (
            (*(row[column] for column in order), *row[len(order) :]) for row in (self.header, *self.rows)
        )
        return Sheet(header, tuple(rows))


def plain(title: str) -> str:
    return re.sub(r"[\s_\-]+", "", folded(title))


def cell(row: Cells, column: int | None) -> str:
    return "" if column is None else " ".join(unicodedata.normalize("NFC", row[column]).split())


def number(text: str) -> float | None:
    """The last point or comma is the decimal mark."""
    digits = re.sub(r"\s", "", text).lstrip("'")
    if not _NUMBER.fullmatch(digits) or digits.endswith("%") or len(digits) > 20:
        return None
    return float(re.sub(r"[.,](?=.*[.,])", "", digits).replace(",", "."))


def maximum_in(text: str, thousands: str) -> float | None:
    """The points that an item's title gives, where 1,000 is a thousand if `thousands` is a comma."""
    found = re.search(r"[0-9](?:[0-9.,]|[\s'’](?=[0-9]{3}))*", text)
    digits = re.sub(r"[\s'’]", "", found[0]).rstrip(".,") if found else ""
    is_grouped = re.fullmatch(rf"[1-9][0-9]{{0,2}}(?:{re.escape(thousands)}[0-9]{{3}})+|[1-9][.,]000", digits)
    return number(re.sub("[.,]", "", digits) if is_grouped else digits)


def readings(data: bytes) -> Iterator[Sheet]:
    """Each way to read the data: each table in it, with each of the first rows as the header."""
    for table in workbook.tables(data) if data.startswith(workbook.START) else _separated(data):
        rows = [row for row in table if len(row) > 1 and any(map(str.strip, row))]
        for start, header in enumerate(rows[:_MOST_TITLE_ROWS]):
            if sum(map(bool, header)) > 1:
                yield _squared(header, rows[start + 1 :])


def _separated(data: bytes) -> Iterator[Iterable[list[str]]]:
    text = re.sub(r"\r\r\n", "\r\n", decode(data)).rstrip("\0\x1a")
    csv.field_size_limit(max(len(text), csv.field_size_limit()))  # Moodle puts whole online texts in a cell
    for separator in ",;\t|":
        padded = f'{separator} "' in text[:2000]
        yield csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=padded)


def _squared(header: list[str], rows: list[list[str]]) -> Sheet:
    """Without the empty columns that a spreadsheet adds, and with the empty cells that it drops."""
    used = {index for row in (header, *rows) for index, text in enumerate(row) if text.strip()}
    titles = tuple(title.strip() for index, title in enumerate(header) if index in used)
    columns = sorted(used)

    def cells(row: list[str]) -> Cells:
        kept = [row[index] for index in columns if index < len(row)]
        return (*kept, *[""] * (len(titles) - len(kept)))

    return Sheet(titles, tuple(cells(row) for row in rows if row != header))


def inert(text: str) -> str:
    """Text that no spreadsheet will take for a formula. Numbers, and Moodle's lone dash, stay as they are."""
    start = text.lstrip("\0 \t\r\n")
    risky = start.startswith(("=", "+", "-", "@")) and start.strip() != "-" and not _NUMBER.fullmatch(start)
    return f"'{text}" if risky else text


def inert_throughout(text: str) -> str:
    """For a table of our own. In some languages Excel splits at semicolons, so a cell may start after one."""
    return ";".join(map(inert, text.split(";")))


def as_csv(rows: Iterable[Sequence[str]], separator: str = ",") -> str:
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(rows)
    return out.getvalue()
