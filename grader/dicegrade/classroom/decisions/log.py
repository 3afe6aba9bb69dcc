"""The log of what people decided. It only grows, so two copies merge by pooling their entries.

Each entry is about one subject of one student, and names the entries that its author saw and `replaces`.
All else follows from that:

- An entry is *live* unless another `undoes` it. So after an undo, all is as if it had never been made.
- A live entry that no live entry replaces is a *head*. Only heads count.
- Heads that differ are in conflict. It ends when someone who saw them all replaces them.
"""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from dicegrade.model.result import Result, tidy

DecisionKind = Literal["override", "adjustment", "repair", "acceptance"]


class Subject(NamedTuple):
    kind: DecisionKind
    row: str = ""  # for an override


ACCEPTANCE, ADJUSTMENT, REPAIR = Subject("acceptance"), Subject("adjustment"), Subject("repair")


@dataclass(frozen=True)
class Decision:
    student: str  # an Entry's key
    kind: DecisionKind
    by: str
    at: str  # ISO 8601
    files: str  # the hash of the files that were handed in then
    row: str = ""
    points: float = 0  # an override's score for its row; otherwise what is added to the total
    out_of: float | None = None  # what the row was worth then
    comment: str = ""
    copy: str = ""  # the hash of the repaired copy that it is, or that it was made on
    outcome: str = ""  # of a program that did not run, when its total was adjusted
    notes: str = ""  # a digest of the notes that an acceptance dismisses
    withdrawn: bool = False  # leaves the subject to the grader
    author: str = ""  # whose decision it is, where `by` only chose it in a conflict
    conflict: bool = False  # format 1: merged in, and counts only once a person takes it
    id: str = ""  # the same for all that one person did in one step, such as deciding for a group
    replaces: tuple[str, ...] = ()  # ids, on this subject
    saw: tuple[str, ...] = ()  # ids of the student's decisions of other kinds that stood then
    undoes: str = ""  # an id, on this subject

    @property
    def subject(self) -> Subject:
        return Subject(self.kind, self.row)

    @property
    def credited(self) -> str:
        return self.author or self.by

    @property
    def effect(self) -> object:
        """Equal for decisions that do the same to a grade."""
        if self.withdrawn:
            return self.conflict
        return self.files, self.points, self.out_of, self.kind == "repair" and self.copy, self.conflict

    def in_words(self, result: Result | None = None) -> str:
        """What was decided. The result gives the row its title."""
        title = next((row.title for row in result.rows if row.id == self.row), "") if result else ""
        row = f"“{title or self.row}”"
        if self.undoes or self.withdrawn:
            what = {"override": f"decision on {row}", "acceptance": "decision to let the grade stand"}
            return f"{'undid' if self.undoes else 'withdrew'} the {what.get(self.kind, self.kind)}"
        if self.kind == "override":
            worth = f" of {self.out_of}" if self.out_of and self.out_of > 0 else ""
            return f"gave {self.points}{worth} for {row}"
        if self.kind == "adjustment":
            return f"adjusted the total by {self.points:+}"
        if self.kind == "repair":
            return f"had a repaired copy graded, deducting {tidy(-self.points)}"
        return "let the grade stand"


@dataclass(frozen=True)
class Position:
    """The heads of one subject that agree. Usually there is one."""

    heads: tuple[Decision, ...]

    @property
    def decision(self) -> Decision:
        """The one that speaks for them, which is the same in every copy of the log."""
        return max(self.heads, key=lambda head: (bool(head.comment), head.at, head.id))

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(head.id for head in self.heads)

    def knows(self, other: "Position") -> bool:
        """Whether anyone had both in view."""
        return any(a.id == b.id or a.id in b.saw or b.id in a.saw for a in self.heads for b in other.heads)


@dataclass(frozen=True)
class History:
    """Every entry about one student, in the order of the file, each with its id."""

    entries: tuple[Decision, ...] = ()

    @cached_property
    def heads(self) -> list[Decision]:
        undone = {(each.subject, each.undoes) for each in self.entries if each.undoes}
        live = [each for each in self.entries if not each.undoes and (each.subject, each.id) not in undone]
        replaced = {(each.subject, earlier) for each in live for earlier in each.replaces}
        return [each for each in live if (each.subject, each.id) not in replaced]

    @cached_property
    def positions(self) -> dict[Subject, list[Position]]:
        """Two on one subject are in conflict, and the first is the one that was here before the merge."""
        found: dict[Subject, list[list[Decision]]] = {}
        for head in sorted(self.heads, key=lambda head: head.conflict):
            groups = found.setdefault(head.subject, [])
            if group := next((group for group in groups if _agrees(head, group)), None):
                group.append(head)
            else:
                groups.append([head])
        return {subject: [Position(tuple(each)) for each in groups] for subject, groups in found.items()}

    @property
    def standing(self) -> list[Position]:
        """What is decided on each subject, as long as a conflict has not been answered otherwise."""
        firsts = (positions[0] for positions in self.positions.values())
        return [first for first in firsts if first.decision.conflict or not first.decision.withdrawn]

    def standing_on(self, subject: Subject) -> Decision | None:
        return next((each.decision for each in self.standing if each.decision.subject == subject), None)

    def ids_on(self, subject: Subject) -> tuple[str, ...]:
        """What a new decision on this subject replaces."""
        return tuple(head.id for head in self.heads if head.subject == subject)

    def ids_beside(self, kind: DecisionKind) -> tuple[str, ...]:
        """What a new decision of this kind is made in view of."""
        return tuple(dict.fromkeys(h.id for h in self.heads if h.kind != kind and not h.withdrawn))


@dataclass(frozen=True)
class Decisions:
    directory: Path
    log: tuple[Decision, ...] = field(default=(), repr=False)  # as in the file, where some may have no id

    def about(self, student: str) -> History:
        if student not in self._histories:
            self._histories[student] = History(_linked(self.written_about(student)))
        return self._histories[student]

    def written_about(self, student: str) -> Sequence[Decision]:
        return self._by_student.get(student, ())

    def stamp(self, student: str) -> str:
        """Changes with each entry about the student."""
        return digest(*written) if (written := self.written_about(student)) else ""

    @property
    def students(self) -> list[str]:
        return list(self._by_student)

    @cached_property
    def steps(self) -> dict[str, list[Decision]]:
        """The entries of each step by its id, oldest first."""
        entries = {student: iter(self.about(student).entries) for student in self.students}
        steps: dict[str, list[Decision]] = {}
        for written in self.log:
            entry = next(entries[written.student])
            steps.setdefault(entry.id, []).append(entry)
        return steps

    @cached_property
    def _by_student(self) -> dict[str, list[Decision]]:
        index: dict[str, list[Decision]] = {}
        for decision in self.log:
            index.setdefault(decision.student, []).append(decision)
        return index

    @cached_property
    def _histories(self) -> dict[str, History]:
        return {}


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:12]


def _agrees(head: Decision, others: Iterable[Decision]) -> bool:
    comments = {head.comment, *(other.comment for other in others)} - {""}
    return len(comments) <= 1 and all(other.effect == head.effect for other in others)


def _linked(written: Sequence[Decision]) -> tuple[Decision, ...]:
    """Gives an id and links to each entry of format 1, and to each that a person typed or pasted.

    Such an entry means what format 1 meant: whoever wrote it had seen all that is above it.
    """
    entries: list[Decision] = []
    taken: set[tuple[Subject, str]] = set()
    typed: list[int] = []
    for entry in written:
        if not entry.id or (entry.subject, entry.id) in taken:
            above = History(tuple(entries))
            entry = replace(
                entry,
                id=_free_id(entry, taken),
                replaces=() if entry.conflict else above.ids_on(entry.subject),
                saw=above.ids_beside(entry.kind),
            )
            if entry.kind != "repair":
                typed.append(len(entries))
                entry = _made_on(above.standing_on(REPAIR), entry)
            elif not entry.conflict:
                for place in typed:
                    entries[place] = _made_on(entry, entries[place])
        taken.add((entry.subject, entry.id))
        entries.append(entry)
    return tuple(entries)


def _made_on(repair: Decision | None, decision: Decision) -> Decision:
    counts = repair and not repair.withdrawn and repair.files == decision.files
    return replace(decision, copy=repair.copy if repair and counts else "")


def _free_id(entry: Decision, taken: set[tuple[Subject, str]]) -> str:
    """The same in every copy of the file, and after a person has corrected the points or the comment."""
    # Only the review page gives the time to the millisecond, and only it decides for a group.
    student = "" if "." in entry.at.partition("T")[2] else entry.student
    found = digest(student, entry.kind, entry.row, entry.by, entry.at, entry.withdrawn)
    while (entry.subject, found) in taken:
        found = digest(found)
    return found
