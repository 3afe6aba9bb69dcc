"""Who is in a graded class, and how it is to be exported. With the findings, it yields every output."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from dicegrade.intake.download import Kind, Origin, Submitter
from dicegrade.model.entry import Rival
from dicegrade.model.result import Adjustment

MANIFEST_FORMAT = 2  # format 1 has no `senders`: it kept only the attempt that counted

Counts = Literal["late_if_better", "best", "latest", "on_time"]


@dataclass(frozen=True)
class KeptAttempt:
    kind: Kind
    copy: str  # names the stored submission
    files: str  # Submission.hash
    origin: Origin = field(default_factory=Origin)
    written_time: str = ""  # ISO 8601
    serial: int = 0
    marked_late: bool = False
    is_draft: bool = False
    is_empty: bool = False  # nothing at all came with it
    doubts: tuple[str, ...] = ()  # for the instructor to know
    unsure_who: str = ""  # these three hold the grade
    unsure_files: tuple[str, ...] = ()
    unsure_when: str = ""
    # Format 1 kept no time, but it told the student these:
    former_number: int = 0
    former_days_late: int | None = None

    @property
    def time(self) -> datetime | None:
        return datetime.fromisoformat(self.written_time) if self.written_time else None


@dataclass(frozen=True)
class KeptSender:
    """All that has come from one sender, in any download."""

    kind: Kind
    identity: str  # unique in the class
    name: str
    id: str | None
    attempts: tuple[KeptAttempt, ...]  # as they arrived
    people: tuple[Submitter, ...] = ()


@dataclass(frozen=True)
class Member:
    key: str  # as Entry.key
    identity: str  # what the source knows them by; it keeps the key the same when a name changes
    student: str
    student_id: str | None
    work: str  # names the stored files and findings of the attempt that counts
    origin: Origin
    known_as: tuple[str, ...] = ()  # who the exceptions file says that this is: one person, or a group
    notices: tuple[str, ...] = ()  # for the student: which attempt counts, and whether it was late
    attention: tuple[str, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    late: bool = False
    kind: Kind | None = None  # of the source that they came from, if not the class's
    people: tuple[Submitter, ...] = ()
    questions: tuple[str, ...] = ()
    attempt: int = 1
    rival: Rival | None = None


@dataclass(frozen=True)
class Export:
    gradebook: str = ""  # the name of the LMS's export, as it was given
    copy: str = ""  # the name of our copy of it
    column: str = ""
    unsettled: bool = False  # export grades that still wait for a person


@dataclass(frozen=True)
class Manifest:
    assignment: str
    title: str
    kind: Kind  # of the first download
    rubric: str  # the name of the packed copy
    directory: str  # what named the folder on the instructor's command line
    judging: str  # these three name the rubric's checks, its points and dicegrade itself, to explain a change
    points: str
    code: str
    members: tuple[Member, ...]
    attention: tuple[str, ...] = ()
    export: Export = field(default_factory=Export)
    senders: tuple[KeptSender, ...] = ()
    counts: Counts = "on_time"  # unless the exceptions say; a folder begun in format 1 keeps this rule
    has_due: bool = True  # so work has been called on time, and its time must not move
    format: int = MANIFEST_FORMAT
