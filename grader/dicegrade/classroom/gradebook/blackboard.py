"""Blackboard's grade download: Last Name, First Name, Username, "Lab 1 [Total Pts: 10 Score] |664617"."""

import re
from dataclasses import replace

from dicegrade.classroom.gradebook.model import (
    FIRST_NAME_TITLES,
    LAST_NAME_TITLES,
    USERNAME_TITLES,
    Gradebook,
    Person,
    Wanted,
)
from dicegrade.classroom.gradebook.sheet import Sheet, cell, maximum_in
from dicegrade.errors import UsageError

_ITEM = re.compile(r"(?P<title>.*?)\s*(?:\[(?P<about>[^\[\]]*)\])?\s*\|\s*[0-9]+")
_CALCULATED = re.compile(r"(?i)(?:weighted |overall )?total|overall grade")


def recognise(sheet: Sheet, wanted: Wanted) -> Gradebook | None:
    found = {column: item for column, title in enumerate(sheet.header) if (item := _ITEM.fullmatch(title))}
    user = sheet.column(*USERNAME_TITLES)
    if not found or (user is None and min(found) < 3):
        return None
    last, first = sheet.column(*LAST_NAME_TITLES), sheet.column(*FIRST_NAME_TITLES)
    if user is None:  # an unknown language, in the usual order
        last, first, user = 0, 1, 2
    items = {
        column: item["title"]
        for column, item in found.items()
        if not _CALCULATED.fullmatch(item["title"]) and "up to" not in (item["about"] or "")
    }
    grade = wanted.among(items, sheet)
    about = found[grade]["about"] or ""
    if re.search(r"(?i)percentage|letter|text|complete", about):
        raise UsageError(
            f"'{items[grade]}' does not show points. Set its display to Score, and download again."
        )
    points = maximum_in(about, "," if "Pts" in about and sheet.column("Username") is not None else ".")
    student_number = sheet.column("Student ID")
    people = tuple(
        Person(
            index,
            f"{cell(row, first)} {cell(row, last)}".strip(),
            cell(row, user),
            tuple(filter(None, (cell(row, user), cell(row, student_number)))),
            locked=cell(row, grade).lower() == "exempt",
        )
        for index, row in enumerate(sheet.rows)
        if cell(row, user)
    )
    # Grading Notes, Notes Format, Feedback to Learner and Feedback Format follow their item, if at all.
    start = grade if len(items) > 1 else 0
    end = min((column for column in items if column > grade), default=len(sheet.header))
    after = Sheet(sheet.header[start:end], ())
    comment, form = after.column("Feedback to Learner", "Feedback to User"), after.column("Feedback Format")
    book = Gradebook("blackboard", sheet, people, grade, points, id_columns=(user,))
    if comment is not None and form is not None:
        return replace(book, comment_column=start + comment, comment_format_column=start + form)
    return book
