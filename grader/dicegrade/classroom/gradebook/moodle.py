"""Moodle's offline grading worksheet. Its columns come and go, and its titles are in the user's language."""

import re

from dicegrade.classroom.gradebook.model import EMAIL_TITLES, Gradebook, HandingIn, Person, Wanted
from dicegrade.classroom.gradebook.sheet import Cells, Sheet, cell, number, plain
from dicegrade.errors import UsageError
from dicegrade.formats.names import folded
from dicegrade.formats.text import word_set

_IDENTIFIER = re.compile(r"(?P<word>[^\W\d][^\d@]*)(?P<id>[0-9]+)")  # "Participant 4711", "Teilnehmer/in4711"
_GRADE = ("Grade", "Bewertung", "Note", "Calificación", "Valutazione", "Cijfer", "Nota")
_MAXIMUM = ("Maximum grade", "Bestwertung", "Note maximale", "Calificación máxima", "Nota máxima")
_SCALE = ("Scale", "Skala", "Barème", "Escala", "Scala", "Schaal")
_NAME = ("Full name", "Vollständiger Name", "Nom complet", "Nombre completo", "Nome completo")
_GROUP = word_set(
    "Group Gruppe Groupe Grupo Gruppo Groep Grupp Grup Grupa Grupė Ryhmä Rühm Skupina Csoport Taldea "
    "Группа Група Ομάδα グループ 小组 群組 그룹"
)
_STATUS = ("Status", "Statut", "Estado", "Stato", "Tila", "Stav")
_COMMENT = ("Feedback comments", "Feedback als Kommentar")
_SUBMITTED = ("Last modified (submission)", "Zuletzt geändert (Abgabe)")
_CHANGEABLE = ("Grade can be changed", "Bewertung kann geändert werden")
_DUE = ("Due date", "Fälligkeitsdatum")
_DRAFT = re.compile(
    r"draft|entwurf|brouillon|borrador|bozza|concept|rascunho|luonnos|utkast|kladde|esborrany|robocza|черновик"
)
_LATE = re.compile(r"\blate\b|\bzu spat\b|\bverspatet\b|\ben retard\b|\bin ritardo\b|\bte laat\b")
_DATED = re.compile(r"(?=.*\d[:.h]\d\d).*(?<!\d)\d{4}(?!\d)")


def recognise(sheet: Sheet, wanted: Wanted) -> Gradebook | None:
    sheet = sheet.starting_with("Identifier", "ID")
    ids = [_IDENTIFIER.fullmatch(cell(row, 0)) for row in sheet.rows]
    # "Last modified (submission)" and "Last modified (grade)" have brackets in every language.
    dates = [column for column, title in enumerate(sheet.header) if re.search(r"\S\s*[(（].+[)）]$", title)]
    if (
        not any(ids)
        or not (dates or sheet.column("Identifier") == 0)
        or _IDENTIFIER.fullmatch(sheet.header[0])
    ):
        return None
    if sheet.column(*_SCALE) is not None:
        raise UsageError(
            "the assignment is graded on a scale. Set its grade type to Point, and download again."
        )
    maximum = sheet.column(*_MAXIMUM) or _constant_number(sheet, before=dates[-1] if dates else 0)
    grade = sheet.column(*_GRADE) or (maximum - 1 if maximum else None)
    if not grade:
        if sheet.column("Identifier") == 0:
            raise UsageError("it has no Grade column. Download the grading worksheet again.")
        return None
    if not dates:
        raise UsageError("Moodle needs its column 'Last modified (grade)'. Download the worksheet again.")
    status = sheet.column(*_STATUS, *_GROUP) or grade
    name = sheet.column(*_NAME) or (1 if status > 2 else None)  # blind marking leaves it out
    group, changeable = sheet.column(*_GROUP), sheet.column(*_CHANGEABLE)
    submitted = sheet.column(*_SUBMITTED) or (dates[-2] if len(dates) > 1 else None)
    in_english_or_german = sheet.column(*_GRADE[:2]) is not None
    after_dates = dates[-1] + 1 if dates[-1] + 1 < len(sheet.header) and not in_english_or_german else None
    comment = sheet.column(*_COMMENT) or after_dates
    # Each site chooses the columns between the name and the status: e-mail, user name, student number.
    others = {0, name, grade, maximum, changeable, comment, *dates}
    logins = sorted({*range(2, status), sheet.column(*EMAIL_TITLES) or 0} - others)
    dated = [column for column in range(1, grade) if _holds_dates(sheet, column) and column not in dates]
    # Where any date is overridden, the worksheet has the opening, due and cut-off dates, in that order.
    due = sheet.column(*_DUE) or (dated[1] if len(dated) == 3 else None)
    before_dates = min([*dated, group or grade, grade]) - 1
    is_english = sheet.column("Identifier") == 0
    state = sheet.column(*_STATUS) or (None if is_english or before_dates == name else before_dates)
    logins = [column for column in logins if column not in (*dated, state, group)]
    people = tuple(
        Person(
            index,
            cell(row, name).removeprefix("'"),
            found["id"],
            tuple(filter(_may_be_login, (cell(row, column) for column in logins))),
            cell(row, group),
            _handing_in(row, submitted, due, state),
            locked=plain(cell(row, changeable)) in ("no", "nein"),
        )
        for index, (row, found) in enumerate(zip(sheet.rows, ids, strict=True))
        if found
    )
    most = next((most for person in people if (most := number(cell(sheet.rows[person.row], maximum)))), None)
    word = next(found["word"].strip() for found in ids if found)
    return Gradebook(
        "moodle",
        sheet,
        people,
        grade,
        most,
        comment,
        id_columns=(0,),
        blind_name=word,
        has_times=submitted is not None,
        is_translated=not is_english,
    )


def _handing_in(row: Cells, submitted: int | None, due: int | None, status: int | None) -> HandingIn:
    # A status holds no date but an extension's: "Extension granted until: Friday, 16 October ...".
    state, *remarks = cell(row, status).split(" - ")
    dated = [re.split(r":\s|：", part, maxsplit=1)[-1] for part in (state, *remarks) if _DATED.match(part)]
    return HandingIn(
        time=cell(row, submitted).strip("-'"),
        due=dated[0] if dated else cell(row, due).strip("-'"),
        is_extended=bool(dated),
        is_draft=bool(_DRAFT.search(folded(state))),
        is_late=bool(_LATE.search(folded(cell(row, status)))),
    )


def _may_be_login(text: str) -> bool:
    return text not in ("", "-") and not _DATED.match(text)


def _holds_dates(sheet: Sheet, column: int) -> bool:
    texts = {cell(row, column) for row in sheet.rows}
    return all(text == "-" or (_DATED.match(text) and " - " not in text) for text in texts)


def _constant_number(sheet: Sheet, before: int) -> int | None:
    """In an unknown language, the maximum is the last column with one number all the way down."""
    for column in reversed(range(2, before)):
        values = {number(cell(row, column)) for row in sheet.rows}
        if len(values) == 1 and all(values):
            return column
    return None
