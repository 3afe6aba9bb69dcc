"""One student's line in a graded class."""

from dataclasses import dataclass, field

from dicegrade.model.offer import Offer
from dicegrade.model.result import Result
from dicegrade.model.submission import Submission


@dataclass(frozen=True)
class Rival:
    """The best of a student's attempts that do not count."""

    score: float  # after its penalty, and with every open row in its favour
    question: str  # to ask if decisions take the one that counts below that


@dataclass(frozen=True)
class Entry:
    key: str  # unique in the class, the same in every run, and safe in a file name and a URL
    student: str  # the name as the source gives it
    student_id: str | None
    submission: Submission
    result: Result
    attention: tuple[str, ...] = ()  # what a person should look at, besides rows under review
    # Doubts about who sent it, when, or which files, each with the way to answer. The grade waits for them.
    questions: tuple[str, ...] = field(default=(), kw_only=True)
    late: bool = field(default=False, kw_only=True)
    rival: Rival | None = field(default=None, kw_only=True)
    offer: Offer | None = field(default=None, kw_only=True)  # a repair that is for a person to accept
    # As it was handed in, where the rubric has accepted a repair and `submission` is the copy.
    handed_in: Submission | None = field(default=None, kw_only=True)

    @property
    def own_work(self) -> Submission:
        """Without any repair that the rubric has accepted."""
        return self.handed_in or self.submission


@dataclass(frozen=True)
class GradedClass:
    assignment: str
    title: str
    entries: tuple[Entry, ...]
    attention: tuple[str, ...] = ()  # about no one student, such as a file that belongs to nobody
