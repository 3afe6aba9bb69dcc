"""Who is in a graded class, and how it is to be exported. With the findings, it yields every output."""

from dataclasses import dataclass, field

from dicegrade.intake.download import Kind, Origin, Submitter
from dicegrade.result import Adjustment

MANIFEST_FORMAT = 1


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
    kind: Kind
    rubric: str  # the name of the packed copy
    argument: str  # what names the rubric on a student's command line
    directory: str  # what named the folder on the instructor's
    judging: str  # these three name the rubric's checks, its points and dicegrade itself, to explain a change
    points: str
    code: str
    members: tuple[Member, ...]
    attention: tuple[str, ...] = ()
    export: Export = field(default_factory=Export)
    format: int = MANIFEST_FORMAT
