"""A gradebook export, in the terms that every LMS shares."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from dicegrade.classroom.gradebook.sheet import Sheet
from dicegrade.errors import UsageError
from dicegrade.formats.names import name_words
from dicegrade.intake.download import Kind

EMAIL_TITLES = (
    *("Email address", "Email", "E-Mail-Adresse", "Adresse de courriel", "Adresse courriel"),
    *("Dirección de correo", "Dirección Email", "Indirizzo email", "E-mailadres", "Endereço de email"),
)
FIRST_NAME_TITLES = ("First Name", "Vorname", "Prénom", "Nombre", "Nome", "Voornaam")
LAST_NAME_TITLES = ("Last Name", "Nachname", "Nom", "Nom de famille", "Apellidos", "Cognome", "Achternaam")
USERNAME_TITLES = (
    *("Username", "Benutzername", "Anmeldename", "Nom d'utilisateur", "Nom d’utilisateur"),
    *("Nombre de usuario", "Nome utente", "Gebruikersnaam", "Nome de usuário", "Nome do usuário"),
)


@dataclass(frozen=True)
class HandingIn:
    """What a Moodle worksheet says of someone's submission, in its own words."""

    time: str = ""
    due: str = ""  # their own: an extension, or else the assignment's with any override
    is_extended: bool = False
    is_draft: bool = False
    is_late: bool = False


@dataclass(frozen=True)
class Person:
    row: int  # in the sheet
    name: str
    id: str  # what this LMS's download calls them by, if the export has that
    logins: tuple[str, ...] = ()  # user names, student numbers and e-mail addresses
    group: str = ""
    handing_in: HandingIn = HandingIn()
    locked: bool = False  # the LMS would ignore a grade, or the person is excused

    @property
    def in_words(self) -> str:
        ids = [known for known in (self.id, *self.logins) if known]
        return f"{self.name} ({ids[0]})" if self.name and ids else self.name or "".join(ids[:1])


@dataclass(frozen=True)
class Gradebook:
    kind: Kind
    sheet: Sheet
    people: tuple[Person, ...]
    grade_column: int
    maximum: float | None
    comment_column: int | None = None
    comment_format_column: int | None = None
    id_columns: tuple[int, ...] = ()  # the upload finds its rows by these, so they stay as they are
    blind_name: str = ""  # what Moodle calls everyone under blind marking
    has_times: bool = False  # of handing in
    is_translated: bool = False  # Moodle cannot read such a worksheet's own dates back
    advice: str = ""  # about the upload


@dataclass(frozen=True)
class Wanted:
    """Which of a gradebook's items to fill in."""

    column: str  # from --column
    titles: Sequence[str]  # what the assignment is called

    def among(self, items: Mapping[int, str], sheet: Sheet) -> int:
        """`items` gives the bare title of each column that takes grades."""
        if self.column:
            exact = [c for c, title in items.items() if self.column.strip() in (title, sheet.header[c])]
            fits = exact or _containing(self.column, {column: sheet.header[column] for column in items})
        elif len(items) == 1:
            fits = list(items)
        else:
            fits = list({column for title in self.titles for column in _containing(title, items)})
        if len(fits) == 1:
            return fits[0]
        if not items:
            raise UsageError("it has no column for points. Create the item in the LMS, and export again.")
        trouble = f"no single column fits '{self.column}'" if self.column else "it has several items"
        choices = "".join(f"\n  {sheet.header[column]}" for column in items)
        raise UsageError(f"{trouble}. Name one with --column:{choices}")


def _containing(wanted: str, titles: Mapping[int, str]) -> list[int]:
    words = _words(wanted)
    return [column for column, title in titles.items() if words.strip() and words in _words(title)]


def _words(title: str) -> str:
    return f" {' '.join(name_words(''.join(c if c.isalnum() else ' ' for c in title)))} "
