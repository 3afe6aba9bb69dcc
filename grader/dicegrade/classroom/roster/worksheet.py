"""What a Moodle worksheet says of a sender: when they handed in, and when that was due."""

import functools
from collections import Counter
from dataclasses import dataclass
from datetime import datetime

from dicegrade.classroom.gradebook.matching import Finder
from dicegrade.classroom.gradebook.model import Gradebook
from dicegrade.classroom.store.manifest import KeptSender
from dicegrade.formats.dates import prose_time
from dicegrade.intake.download import Kind


@dataclass(frozen=True)
class Said:
    is_listed: bool = False  # in a worksheet that has times
    time: datetime | None = None
    unread_time: str = ""
    due: datetime | None = None
    is_own_due: bool = False  # an extension or an override, as against most people's
    unread_due: str = ""
    is_draft: bool = False
    is_late: bool = False


class Worksheet:
    """Any other gradebook, or none, says nothing."""

    def __init__(self, book: Gradebook | None) -> None:
        people = book.people if book and book.kind == "moodle" else ()
        self._finder = Finder(book) if book and people else None
        self.blind_name = (book.blind_name if book else "") or "Participant"
        self._has_times = bool(book and book.has_times)
        dues = Counter(person.handing_in.due for person in people if not person.handing_in.is_extended)
        self._usual_due = max(dues, key=dues.__getitem__, default="")
        self._read = functools.cache(prose_time)
        self._said = functools.cache(self._look_up)

    def about(self, sender: KeptSender) -> Said:
        """For a group, the latest of its members' times and due dates."""
        return self._said(sender.name, sender.id, sender.kind)

    def _look_up(self, name: str, sender_id: str | None, kind: Kind) -> Said:
        people = self._finder.find(name, sender_id, kind).people if self._finder else ()
        times = [person.handing_in.time for person in people if person.handing_in.time]
        dues = [person.handing_in.due for person in people if person.handing_in.due]
        unread_time, unread_due = (
            next((t for t in texts if not self._read(t)), "") for texts in (times, dues)
        )
        due = None if unread_due else max(filter(None, map(self._read, dues)), default=None)
        return Said(
            is_listed=bool(people) and self._has_times,
            time=None if unread_time else max(filter(None, map(self._read, times)), default=None),
            unread_time=unread_time,
            due=due and due.replace(second=59),
            is_own_due=any(text != self._usual_due for text in dues),
            unread_due=unread_due,
            is_draft=any(person.handing_in.is_draft for person in people),
            is_late=bool(people) and all(person.handing_in.is_late for person in people),
        )
