"""Canvas's gradebook export: Student, ID, ..., Section, "Lab 1 (5678)", ..."""

import re

from dicegrade.classroom.gradebook.model import Gradebook, Person, Wanted
from dicegrade.classroom.gradebook.sheet import Sheet, cell, number

_ITEM = re.compile(r"(?P<title>.*?)\s*[(（][0-9]+[)）]")
_LOGINS = ("SIS User ID", "SIS Login ID", "Integration ID")
ANONYMOUS_ADVICE = (
    "This assignment is graded anonymously, and Canvas refuses an import until its grades are posted. "
    "Enter the grades in SpeedGrader. Or post them, download the submissions and the gradebook again, "
    "and run this with --forget-earlier."
)


def recognise(sheet: Sheet, wanted: Wanted) -> Gradebook | None:
    if sheet.column("Section") is not None:
        sheet = sheet.starting_with(
            "Student", "LastName", "FirstName", "ID", *_LOGINS, "Root Account", "Section"
        )
    user = sheet.column("ID")
    items = {
        column: item["title"] for column, title in enumerate(sheet.header) if (item := _ITEM.fullmatch(title))
    }
    if user not in (1, 2) or not (items or sheet.column("Section")):
        return None
    grade = wanted.among(items, sheet)
    logins = [column for title in _LOGINS if (column := sheet.column(title))]
    people = tuple(
        Person(
            index,
            ", ".join(cell(row, column) for column in range(user)),
            cell(row, user).removesuffix(".0"),
            tuple(filter(None, (cell(row, column) for column in logins))),
            locked=cell(row, grade).upper() in ("EX", "N/A"),
        )
        for index, row in enumerate(sheet.rows)
        if cell(row, user)
    )
    # "Points Possible" may be translated, but it is the only row with a title and no id.
    possible = next((row for row in sheet.rows if cell(row, 0) and not cell(row, user)), None)
    maximum = number(cell(possible, grade)) if possible else None
    is_anonymous = any("hidden" in cell(row, grade).lower() for row in sheet.rows if not cell(row, user))
    advice = ANONYMOUS_ADVICE * is_anonymous
    return Gradebook("canvas", sheet, people, grade, maximum, id_columns=(user, *logins), advice=advice)
