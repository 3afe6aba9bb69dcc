"""The orders in which a person can go through a class."""

from dataclasses import dataclass
from typing import NamedTuple

from dicegrade.classroom.decisions.applying import row_of
from dicegrade.classroom.decisions.case import ReviewCase
from dicegrade.classroom.decisions.log import Subject
from dicegrade.classroom.export.overview import concerns
from dicegrade.web.review.desk import Snapshot


class Stop(NamedTuple):
    key: str
    row: str  # "" for the submission as a whole


@dataclass(frozen=True)
class Walk:
    name: str  # "open", "group" or "class"
    waiting: dict[Stop, bool]  # every stop in order, and whether it still waits for a person

    @property
    def left(self) -> int:
        return sum(self.waiting.values())

    def place(self, stop: Stop) -> int:
        return list(self.waiting).index(stop)

    def step(self, stop: Stop, by: int) -> Stop | None:
        place = self.place(stop) + by
        return list(self.waiting)[place] if 0 <= place < len(self.waiting) else None

    def next_waiting(self, stop: Stop | None = None) -> Stop | None:
        """The first that waits after `stop`, going round to those that were skipped."""
        stops = list(self.waiting)
        start = self.place(stop) + 1 if stop and stop in self.waiting else 0
        return next((each for each in stops[start:] + stops[:start] if self.waiting[each]), None)


def open_walk(snapshot: Snapshot) -> Walk:
    """All that needs a person: whole submissions, then one row at a time with like cases together.

    Settled stops keep their place, so that one can step back to them.
    """
    cases = snapshot.cases.values()
    waiting = {
        Stop(case.key, ""): waits
        for case in cases
        if (waits := any(concerns(case.decided))) or any(concerns(case.original))
    }
    reviews = [
        (place, row.cause, Stop(case.key, row.id), case.decided.result.rows[place].status == "review")
        for case in cases
        if case.examined.result.outcome != "grader_error"
        for place, row in enumerate(case.examined.result.rows)
        if row.status == "review"
    ]
    reviews.sort(key=lambda review: review[:2])
    return Walk("open", waiting | {stop: waits for _, _, stop, waits in reviews})


def group_walk(snapshot: Snapshot, stop: Stop) -> Walk:
    """The students who have the same verdict on this row for the same cause. It is empty for a pass."""
    own = row_of(snapshot.cases[stop.key].examined.result, stop.row)
    if own is None or own.status == "pass":
        return Walk("group", {})

    def is_alike(case: ReviewCase) -> bool:
        row = row_of(case.examined.result, stop.row)
        return row is not None and (row.status, row.cause) == (own.status, own.cause)

    subject, cases = Subject("override", stop.row), filter(is_alike, snapshot.cases.values())
    return Walk("group", {Stop(case.key, stop.row): not case.in_force(subject) for case in cases})


def walks(snapshot: Snapshot, stop: Stop) -> dict[str, Walk]:
    """Those that pass through `stop`, by name. "class" always does."""
    everyone = Walk("class", {Stop(key, stop.row): False for key in snapshot.cases})
    found = (open_walk(snapshot), group_walk(snapshot, stop), everyone)
    return {walk.name: walk for walk in found if stop in walk.waiting}
