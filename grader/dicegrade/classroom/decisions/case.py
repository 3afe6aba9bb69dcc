"""One student's submission, with all that has been decided about it."""

from dataclasses import dataclass

from dicegrade.classroom.decisions.applying import DecidedEntry, Outdated, apply, examined
from dicegrade.classroom.decisions.conflicts import Conflict
from dicegrade.classroom.decisions.log import Decision, Decisions, History, Subject
from dicegrade.model.entry import Entry


@dataclass(frozen=True)
class ReviewCase:
    history: History
    original: Entry  # as handed in and graded
    examined: Entry  # the same, or the repaired copy: the evidence that rows are decided on
    decided: Entry

    @classmethod
    def of(cls, original: Entry, decisions: Decisions) -> "ReviewCase":
        decided = apply(original, decisions)
        applied = decided.applied if isinstance(decided, DecidedEntry) else ()
        evidence = examined(original, applied, decisions.directory)
        return cls(decisions.about(original.key), original, evidence, decided)

    @property
    def key(self) -> str:
        return self.original.key

    @property
    def files(self) -> str:
        return self.original.result.files_hash

    @property
    def copy(self) -> str:
        """The hash of the repaired copy that counts, if one does."""
        return "" if self.examined is self.original else self.examined.submission.hash

    @property
    def conflicts(self) -> tuple[Conflict, ...]:
        return self.decided.conflicts if isinstance(self.decided, DecidedEntry) else ()

    @property
    def outdated(self) -> tuple[Outdated, ...]:
        return self.decided.outdated if isinstance(self.decided, DecidedEntry) else ()

    @property
    def disputed(self) -> list[Decision]:
        """The heads that are in some conflict."""
        return [head for one in self.conflicts for position in one.positions for head in position.heads]

    def in_force(self, subject: Subject) -> Decision | None:
        """The decision on this subject, if it is applied and nobody disputes it."""
        applied = self.decided.applied if isinstance(self.decided, DecidedEntry) else ()
        return next((each for each in applied if each.subject == subject and each not in self.disputed), None)

    def can_undo(self, step: str) -> bool:
        """Only a step that stands whole. To undo one side of a conflict would be to answer it."""
        entries = [each for each in self.history.entries if each.id == step]
        return bool(entries) and all(e in self.history.heads and e not in self.disputed for e in entries)
