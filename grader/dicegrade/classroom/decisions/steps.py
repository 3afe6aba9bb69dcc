"""What a person can do to a case. Each method returns the entries to add to the log."""

import secrets
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from dicegrade.classroom.decisions.applying import Outdated
from dicegrade.classroom.decisions.case import ReviewCase
from dicegrade.classroom.decisions.conflicts import Conflict
from dicegrade.classroom.decisions.log import Decision, Position, Subject


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="milliseconds")


@dataclass(frozen=True)
class DecisionStep:
    """One act of one person, for one student or several. It is undone as one."""

    by: str
    at: str = field(default_factory=_now)
    id: str = field(default_factory=lambda: secrets.token_hex(6))

    def decide(self, case: ReviewCase, subject: Subject, **values: Any) -> Decision:
        """The caller has shown the person all that is decided on the subject, and each conflict over it.

        Changing one way of settling a submission does not choose between it and another, so that stays open.
        """
        rivals = {
            step
            for conflict in case.conflicts
            for side in conflict.sides
            if any(position.decision.subject == subject for position in side)
            for position in conflict.positions
            if position not in side
            for step in position.ids
        }
        saw = tuple(step for step in case.history.ids_beside(subject.kind) if step not in rivals)
        links = {"replaces": case.history.ids_on(subject), "saw": saw}
        return self._entry(case, subject, **_grounds(case, subject) | links | values)

    def choose(self, case: ReviewCase, conflict: Conflict, sides: Collection[int]) -> list[Decision]:
        """Keeps these sides and withdraws the others.

        What is kept is written again. So if two people choose differently, that is a conflict too.
        """
        kept = [position for side in sides for position in conflict.sides[side]]
        if conflict.on_one_subject:
            every = tuple(head for position in conflict.positions for head in position.ids)
            return [replace(self._again(case, kept[0]), replaces=every)]
        entries = [self._again(case, position) for position in kept]
        if repair := next((entry for entry in entries if entry.kind == "repair"), None):
            entries = [replace(entry, copy=repair.copy, outcome="") for entry in entries]
        return entries + self.withdraw(case, (each for each in conflict.positions if each not in kept))

    def confirm(self, case: ReviewCase, outdated: Outdated) -> Decision:
        """Makes it this person's own decision, on today's evidence."""
        grounds = _grounds(case, outdated.decision.subject)
        return replace(self._again(case, outdated.position), author="", files=case.files, **grounds)

    def withdraw(self, case: ReviewCase, positions: Iterable[Position]) -> list[Decision]:
        return [
            self._entry(case, each.decision.subject, withdrawn=True, replaces=each.ids) for each in positions
        ]

    def undo(self, case: ReviewCase, step: str) -> list[Decision]:
        entries = case.history.entries if case.can_undo(step) else ()
        return [self._entry(case, each.subject, undoes=step) for each in entries if each.id == step]

    def _entry(self, case: ReviewCase, subject: Subject, **values: Any) -> Decision:
        return Decision(
            case.key, subject.kind, self.by, self.at, case.files, subject.row, id=self.id, **values
        )

    def _again(self, case: ReviewCase, position: Position) -> Decision:
        """It stays its author's, and has been seen beside no more than it was before."""
        decision = position.decision
        others = (each for positions in case.history.positions.values() for each in positions)
        known = (each for each in others if each.decision.kind != decision.kind and position.knows(each))
        return replace(
            decision,
            by=self.by,
            at=self.at,
            id=self.id,
            author=decision.credited,
            conflict=False,
            replaces=position.ids,
            saw=tuple(dict.fromkeys(head for each in known for head in each.ids)),
        )


def _grounds(case: ReviewCase, subject: Subject) -> dict[str, Any]:
    outcome = case.examined.result.outcome
    makes_up_for_it = subject.kind == "adjustment" and outcome != "graded"
    return {"copy": case.copy, "outcome": outcome if makes_up_for_it else ""}
