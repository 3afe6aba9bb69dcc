"""Takes downloads into a class as `batch` does, but reads each program's score from a comment in it."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from classroom.books import saved
from dicegrade.classroom.gradebook.model import Wanted
from dicegrade.classroom.gradebook.read import parse
from dicegrade.classroom.roster.attempts import best
from dicegrade.classroom.roster.enrolment import Terms, enrol
from dicegrade.classroom.roster.exceptions import load_exceptions
from dicegrade.classroom.roster.received import Reception
from dicegrade.classroom.roster.worksheet import Worksheet
from dicegrade.classroom.store.shelf import Shelf
from dicegrade.intake.detect import open_download
from dicegrade.intake.submission import read_files
from intake.layouts import write


def earning(points, remark=""):
    return {"A.java": f"class A {{}} // earns {points} {remark}".encode()}


@dataclass
class Term:
    folder: Path
    exceptions: str = ""
    keys: dict = field(default_factory=dict)
    kind: str = ""
    book: object = None
    senders: tuple = ()
    had_due: bool = False
    kept: dict = field(default_factory=dict)
    attention: tuple = ()

    def download(self, files, rows=None):
        """The members. The gradebook is remembered."""
        self.book = parse(saved(rows), "book.csv", Wanted("", ("Run For It!",))) if rows else self.book
        with open_download(write(self.folder / "download.zip", files)) as download:
            return self.receive(download)

    def receive(self, download):
        (self.folder / "exceptions.yaml").write_text(self.exceptions, encoding="utf-8")
        exceptions, self.kind = load_exceptions(self.folder), self.kind or download.kind
        reception = Reception(self.kind, Shelf(self.folder), read_files, Worksheet(self.book), self.had_due)
        received = reception.add(download, self.senders)
        terms = Terms(exceptions, self.book, exceptions.counts or "late_if_better", 15, "")
        entrants, self.attention = enrol(reception, received, terms, self.keys, self.kept.__setitem__)
        self.senders, self.had_due = received.senders, bool(exceptions.due)
        return [best(entrant, self.total) for entrant in entrants]

    def files(self, member):
        return [file.name for file in self.kept[member.work].files]

    def total(self, member):
        earned = re.search(r"earns (\d+)", "".join(file.text for file in self.kept[member.work].files))
        return max(0, int(earned[1] if earned else 0) + sum(change.points for change in member.adjustments))
