"""Brightspace's grade export: OrgDefinedId, Username, "Lab 1 Points Grade <Numeric MaxPoints:10>", "#"."""

import re

from dicegrade.classroom.gradebook.model import (
    EMAIL_TITLES,
    FIRST_NAME_TITLES,
    LAST_NAME_TITLES,
    USERNAME_TITLES,
    Gradebook,
    Person,
    Wanted,
)
from dicegrade.classroom.gradebook.sheet import Sheet, cell, maximum_in
from dicegrade.errors import UsageError

_ITEM = re.compile(r"(?i)(?P<title>.*?)\s+Points Grade(?:\s*<.*>)?")
_MAXIMUM = re.compile(r"(?i)<.*?Max[ _]?Points:\s*([0-9][0-9.,]*)")


def recognise(sheet: Sheet, wanted: Wanted) -> Gradebook | None:
    ends_in_marks = bool(sheet.rows) and all(cell(row, len(sheet.header) - 1) == "#" for row in sheet.rows)
    if sheet.column("End-of-Line Indicator") is None and not (ends_in_marks and sheet.header[-1] != "#"):
        return None
    found = (sheet.column("OrgDefinedId"), sheet.column(*USERNAME_TITLES))
    ids = tuple(column for column in found if column is not None)
    if not ids:
        if any(title.startswith("#") for title in sheet.header):
            return None
        raise UsageError("it has neither OrgDefinedId nor Username. Export again, with the key field Both.")
    items = {
        column: item["title"] for column, title in enumerate(sheet.header) if (item := _ITEM.fullmatch(title))
    }
    items = items or {column: title for column, title in enumerate(sheet.header) if _MAXIMUM.search(title)}
    grade = wanted.among(items, sheet)
    first, last, email = (
        sheet.column(*titles) for titles in (FIRST_NAME_TITLES, LAST_NAME_TITLES, EMAIL_TITLES)
    )
    people = tuple(
        Person(
            index,
            f"{cell(row, first)} {cell(row, last)}".strip(),
            "",  # the download's number is an internal one, which no export has
            tuple(filter(None, (cell(row, column).removeprefix("#") for column in (*ids, email)))),
        )
        for index, row in enumerate(sheet.rows)
    )
    points = _MAXIMUM.search(sheet.header[grade])
    maximum = maximum_in(points[1], ",") if points else None
    named = any(column is not None for column in (first, last, email))
    advice = "Brightspace advises against importing names and addresses. If it objects, delete those columns."
    return Gradebook("brightspace", sheet, people, grade, maximum, id_columns=ids, advice=advice * named)
