"""A class as its source gives it: who sent what, and when."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal

from dicegrade.intake.files import SentFile, is_clutter

Kind = Literal["moodle", "canvas", "blackboard", "brightspace", "gradescope", "mail", "folder"]
KIND_IN_WORDS: dict[Kind, str] = {
    "moodle": "a Moodle download",
    "canvas": "a Canvas download",
    "blackboard": "a Blackboard download",
    "brightspace": "a Brightspace download",
    "gradescope": "a Gradescope export",
    "mail": "a mailbox",
    "folder": "a folder with one entry for each student",
}


@dataclass(frozen=True)
class Origin:
    """What is needed to send feedback back the way that an attempt came."""

    prefix: str = ""  # Moodle's "Ada Example_4711"
    address: str = ""
    subject: str = ""
    message_id: str = ""


@dataclass(frozen=True)
class Attempt:
    files: tuple[SentFile, ...]
    time: datetime | None = None  # naive if the source gives no zone
    marked_late: bool = False  # by the LMS
    origin: Origin = field(default_factory=Origin)
    doubts: tuple[str, ...] = ()  # for the instructor
    unsure_who: str = ""  # why it may be someone else's
    unread_time: str = ""  # the source's words for the time, if they could not be read
    serial: int = 0  # puts attempts with no time in order


@dataclass(frozen=True)
class Submitter:
    name: str
    logins: tuple[str, ...]  # an address, a student number


@dataclass(frozen=True)
class Sender:
    identity: str  # unique in the download
    name: str
    id: str | None
    attempts: tuple[Attempt, ...]
    people: tuple[Submitter, ...] = ()  # if the source lists whose work this is

    def with_attempts(self, *attempts: Attempt) -> "Sender":
        return replace(self, attempts=attempts)


@dataclass(frozen=True)
class Download:
    kind: Kind
    senders: tuple[Sender, ...]
    strays: tuple[str, ...] = ()  # a sentence for each file that belongs to nobody


@dataclass(frozen=True)
class PathLabel:
    """What an LMS says of a file through its path."""

    identity: str
    name: str
    id: str | None
    path: str  # within the attempt, as the student named it; a folder's is empty or ends in "/"
    attempt: str = ""  # tells one sender's attempts apart
    time: datetime | None = None
    late: bool = False
    prefix: str = ""
    unsure_who: str = ""
    unread_time: str = ""
    serial: int = 0


def gather(labelled: Iterable[tuple[PathLabel, SentFile]]) -> tuple[Sender, ...]:
    """Sorts labelled files by sender and attempt."""
    found: dict[str, dict[str, list[tuple[PathLabel, SentFile]]]] = {}
    for label, file in labelled:
        found.setdefault(label.identity, {}).setdefault(label.attempt, []).append((label, file))
    senders = []
    for identity, by_attempt in found.items():
        groups = [by_attempt[attempt] for attempt in sorted(by_attempt)]
        first, _ = groups[0][0]
        senders.append(Sender(identity, first.name, first.id, tuple(map(_attempt, groups))))
    return tuple(senders)


def stray(file: SentFile) -> str:
    return f"{file.name} belongs to no student."


def _attempt(group: list[tuple[PathLabel, SentFile]]) -> Attempt:
    first, _ = group[0]
    files = (file.named(label.path) for label, file in group if label.path)
    return Attempt(
        tuple(file for file in files if not file.is_folder and not is_clutter(file.base)),
        first.time,
        any(label.late for label, _ in group),
        Origin(first.prefix),
        unsure_who=max(label.unsure_who for label, _ in group),
        unread_time=first.unread_time,
        serial=max(label.serial for label, _ in group),
    )
