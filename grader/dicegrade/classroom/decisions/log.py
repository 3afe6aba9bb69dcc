"""What people decided about a class. It only grows, so that two copies of it can be merged."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Literal

from dicegrade.result import tidy

Kind = Literal["override", "adjustment", "repair", "acceptance"]
Subject = tuple[str, Kind, str]  # a student's key, the kind, and for an override the row's id


@dataclass(frozen=True)
class Decision:
    student: str  # an Entry's key
    kind: Kind
    by: str
    at: str  # ISO 8601
    files: str  # the hash of the files that the person saw
    row: str = ""
    points: float = 0  # an override's score for its row; otherwise what is added to the total
    out_of: float | None = None  # what the row was worth then
    comment: str = ""
    copy: str = ""  # the hash of a repaired copy
    notes: str = ""  # a digest of the notes that an acceptance dismisses
    undone: bool = False  # takes back what stood, so that the grader's result counts again
    conflict: bool = False  # came from a merge, and does not count unless a person takes it

    @property
    def subject(self) -> Subject:
        """Of the decisions with one subject, the last counts."""
        return self.student, self.kind, self.row

    @property
    def action(self) -> str:
        """The same for all that one person decided in one step, such as a whole group."""
        return digest(self.by, self.at, self.kind, self.row, float(self.points), self.comment, self.undone)

    @property
    def in_words(self) -> str:
        if self.undone:
            return f"undid the {self.kind}" + (f" of {self.row}" if self.row else "")
        if self.kind == "override":
            worth = f" of {self.out_of}" if self.out_of and self.out_of > 0 else ""
            return f"gave {self.points}{worth} for {self.row}"
        if self.kind == "adjustment":
            return f"adjusted the total by {self.points:+}"
        if self.kind == "repair":
            return f"had a repaired copy graded, deducting {tidy(-self.points)}"
        return "let the grade stand"


@dataclass(frozen=True)
class History:
    """Every decision on one subject, oldest first."""

    decisions: Sequence[Decision] = ()

    @property
    def last(self) -> Decision | None:
        """The one that counts, though it may be an undoing."""
        return next((decision for decision in reversed(self.decisions) if not decision.conflict), None)

    @property
    def standing(self) -> Decision | None:
        last = self.last
        return None if last is None or last.undone else last

    @property
    def conflicts(self) -> list[Decision]:
        """Merged decisions that disagree with the one that counts. Deciding again closes them."""
        found: list[Decision] = []
        for decision in self.decisions:
            found = [*found, decision] if decision.conflict else []
        return list(dict.fromkeys(found))

    @property
    def stamp(self) -> str:
        """Changes with each decision, so that a page can tell that it is out of date."""
        return digest(*self.decisions)

    def before(self, decision: Decision) -> Decision | None:
        """What stood when `decision` was first made."""
        return History(self.decisions[: self.decisions.index(decision)]).standing


@dataclass(frozen=True)
class Decisions:
    directory: Path
    log: tuple[Decision, ...] = field(default=(), repr=False)

    def history(self, subject: Subject) -> History:
        return History(self._by_student.get(subject[0], {}).get(subject, ()))

    def about(self, student: str) -> Iterator[History]:
        return map(History, self._by_student.get(student, {}).values())

    @property
    def students(self) -> list[str]:
        return list(self._by_student)

    @cached_property
    def _by_student(self) -> dict[str, dict[Subject, list[Decision]]]:
        index: dict[str, dict[Subject, list[Decision]]] = {}
        for decision in self.log:
            index.setdefault(decision.student, {}).setdefault(decision.subject, []).append(decision)
        return index


def now() -> str:
    # Milliseconds keep two quick keystrokes apart as two actions.
    return datetime.now().astimezone().isoformat(timespec="milliseconds")


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:12]
