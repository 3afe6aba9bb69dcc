"""Works out how late an attempt is, and what that costs."""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta

from dicegrade.classroom.roster.exceptions import Exceptions, SenderRule
from dicegrade.classroom.roster.worksheet import Said
from dicegrade.classroom.store.folder import EXCEPTIONS
from dicegrade.classroom.store.manifest import KeptAttempt
from dicegrade.formats.text import counted
from dicegrade.model.result import Adjustment, tidy

_DAY = timedelta(days=1)
_SET_DAYS = f"set 'days_late' for them in {EXCEPTIONS}"


@dataclass(frozen=True)
class Lateness:
    is_late: bool = False
    is_known: bool = True
    days: int = 0
    notice: str = ""  # for the student
    note: str = ""  # for the instructor
    question: str = ""


@dataclass(frozen=True)
class Deadline:
    """One student's."""

    exceptions: Exceptions
    rule: SenderRule
    said: Said

    @property
    def due(self) -> datetime | None:
        given, lms = self.exceptions.due, self.said.due
        # A later `due` gives the whole class more time, and leaves a student's own date alone.
        is_moved = given and lms and not self.said.is_own_due and given.replace(tzinfo=None) > lms
        return self.rule.due or (given if is_moved else lms or given)

    def judge(self, attempts: list[KeptAttempt]) -> list[Lateness]:
        """`days_late` replaces what the times say, but spares what was surely on time if anything was not."""
        found, days = [self._by_the_times(attempt) for attempt in attempts], self.rule.days_late
        if days is None:
            return found
        told = (
            Lateness(True, days=days, notice=f"Handed in {counted(days, 'day')} late.")
            if days
            else Lateness()
        )
        on_time = [one.is_known and not one.is_late for one in found]
        return [
            one if spared and not all(on_time) else told for one, spared in zip(found, on_time, strict=True)
        ]

    def penalty(self, lateness: Lateness, max_score: float) -> tuple[Adjustment, ...]:
        each, cap = self.exceptions.penalty, self.exceptions.penalty_cap
        points = lateness.days * each.points(max_score) if each else 0
        most = cap.points(max_score) if cap else points
        reason = f"Late by {counted(lateness.days, 'day')}" + (
            ", at the most that costs" if points > most else ""
        )
        return (Adjustment(-tidy(min(points, most)), reason),) if tidy(min(points, most)) else ()

    def _by_the_times(self, attempt: KeptAttempt) -> Lateness:
        time, due, has_price = attempt.time, self.due, self.exceptions.penalty is not None
        if self.said.unread_due and not self.rule.due:
            why = f"Their due date '{self.said.unread_due[:80]}' cannot be read for certain."
            return Lateness(is_known=False, question=f"{why} Set 'due' for them in {EXCEPTIONS}.")
        if time and due:
            # An LMS gives its own wall clock, with no zone. Mail gives a moment.
            overdue = time - (due.astimezone(due.tzinfo) if time.tzinfo else due.replace(tzinfo=None))
            if overdue <= timedelta(0):
                return Lateness()
            if overdue <= self.exceptions.grace:
                return Lateness(
                    notice=f"Handed in {_span(overdue)} after the due time, within the grace period."
                )
            notice = f"Handed in {_span(overdue)} late."
            return Lateness(True, days=math.ceil(overdue / _DAY), notice=notice, note=notice)
        if attempt.marked_late:
            notice = "The LMS marks this as late."
            cure = f"set 'due' in {EXCEPTIONS}" if time else _SET_DAYS
            question = f"{notice} To say by how much, {cure}."
            return Lateness(True, notice=notice, note=notice * (not has_price), question=question * has_price)
        if days := attempt.former_days_late if time is None else None:
            notice = f"Handed in {counted(days, 'day')} late."
            return Lateness(True, days=days, notice=notice, note=notice)
        if time or attempt.kind == "canvas":  # which marks late work itself
            return Lateness()
        if due is None or attempt.former_days_late == 0:
            return Lateness(is_known=False)
        if attempt.unsure_when:
            return Lateness(is_known=False, question=f"{attempt.unsure_when} Or {_SET_DAYS}.")
        # A folder never has times, so there `days_late` is the only way to be late.
        cure = (
            f"Give Moodle's worksheet with --gradebook, or {_SET_DAYS}"
            if attempt.kind == "moodle"
            else f"Please {_SET_DAYS}"
        )
        is_held = has_price and attempt.kind != "folder"
        return Lateness(is_known=False, question=f"No time is known for this attempt. {cure}." * is_held)


def _span(overdue: timedelta) -> str:
    hours, minutes = divmod(math.ceil(overdue.total_seconds() / 60), 60)
    days, hours = divmod(hours, 24)
    parts = [
        counted(count, unit) for count, unit in ((days, "day"), (hours, "hour"), (minutes, "minute")) if count
    ]
    return " and ".join(parts[:2])
