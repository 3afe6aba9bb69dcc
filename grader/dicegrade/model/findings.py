"""What examining a submission found. It holds no points, so new weights need no new run."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

from dicegrade.model.submission import SourceFile

Status = Literal["pass", "fail", "review"]
Outcome = Literal["graded", "does_not_compile", "no_source", "grader_error"]


@dataclass(frozen=True)
class SourceNote:
    file: str  # a SourceFile's name
    line: int  # from 1
    message: str


@dataclass(frozen=True)
class Piece:
    """A stretch of the screen: the program's output, a typed key, or a remark of the grader's.

    A mark is the remark at which the failing step starts. That step runs to the end of the game.
    """

    kind: Literal["output", "key", "remark", "mark"]
    text: str  # a key is given without the Enter that follows it


@dataclass(frozen=True)
class Game:
    """One whole run, as it looked and as it can be played again."""

    screen: tuple[Piece, ...]
    keys: tuple[str, ...]
    draws: tuple[int | float, ...]  # what each random call returned, in order


@dataclass(frozen=True)
class Proof:
    """The smallest evidence for a verdict. Any part may be empty."""

    dice: tuple[int, ...] = ()
    keys: tuple[str, ...] = ()
    expected: str = ""
    actual: str = ""
    notes: tuple[SourceNote, ...] = ()
    game: Game | None = None
    line_is_proved: bool = False  # an edit at the first note makes the row pass, and breaks no other


@dataclass(frozen=True)
class ProvedEdit:
    """For instructors only. With it, the row passes and no other breaks."""

    before: str  # the lines that it changes
    after: str

    @classmethod
    def between(cls, files: Sequence[SourceFile], edited: Sequence[SourceFile]) -> "ProvedEdit":
        old, new = ([line for file in side for line in file.text.split("\n")] for side in (files, edited))
        parts = [part for part in SequenceMatcher(None, old, new).get_opcodes() if part[0] != "equal"]
        before = [line for _, start, end, _, _ in parts for line in old[start:end]]
        after = [line for _, _, _, start, end in parts for line in new[start:end]]
        return cls("\n".join(before), "\n".join(after))


@dataclass(frozen=True)
class Verdict:
    status: Status
    reason: str
    # The kind of fault in a few words, the same for every student who has it. It groups a class.
    cause: str = ""
    proof: Proof | None = None
    hint: str = ""  # fits this very fault, and replaces the row's general hint
    edit: ProvedEdit | None = None


@dataclass(frozen=True)
class CompileError:
    file: str
    line: int  # 0 where the compiler names none
    column: int
    message: str
    text: str  # as the compiler prints it, with the source line and the caret
    hint: str = ""


@dataclass(frozen=True)
class Findings:
    outcome: Outcome
    verdicts: dict[str, Verdict]  # by row id; empty unless the source could be read and examined
    files_hash: str
    seed: int
    problem: str = ""  # why the outcome is not "graded"
    compile_errors: tuple[CompileError, ...] = ()
    notices: tuple[str, ...] = ()  # for the student: which main was run, what intake did
    flags: tuple[SourceNote, ...] = ()  # for the instructor: reflection, processes, files, sockets
    comparison: Proof | None = None  # the difference from the reference's wording, as information
    java: str = ""  # the version that ran it, or nothing
    python: str = ""
    sandbox: str = ""
    lines_are_due: bool = False  # points were lost in play, and no line has been searched for


def passed(reason: str) -> Verdict:
    return Verdict("pass", reason)


def failed(cause: str, reason: str, proof: Proof | None = None, hint: str = "") -> Verdict:
    return Verdict("fail", reason, cause, proof, hint)


def undecided(cause: str, reason: str, proof: Proof | None = None) -> Verdict:
    return Verdict("review", reason, cause, proof)
