"""Makes each fault that a list in faults/ describes, in a program that plays rightly."""

import functools
from dataclasses import dataclass, replace
from pathlib import Path

import yaml

from dicegrade.grading.grader import Grader
from dicegrade.intake.submission import read_submission
from dicegrade.model.result import Result, score
from dicegrade.model.submission import SourceFile, Submission
from dicegrade.rubric.load import load_rubric

FAULTS = Path(__file__).parent / "faults"
_TESTS = Path(__file__).parent.parent / "tests" / "programs"


@dataclass(frozen=True)
class OneLineFault:
    program: str
    file: str
    line: int
    new: str
    note: str

    @property
    def grader(self) -> Grader:
        return _grader(self.program.partition("/")[0])

    @property
    def right_file(self) -> SourceFile:
        return next(file for file in _unbroken(self.program).files if file.name.endswith(self.file))

    @property
    def submission(self) -> Submission:
        right, whole = self.right_file, _unbroken(self.program)
        lines, index = right.text.split("\n"), self.line - 1
        indent = lines[index].removesuffix(lines[index].lstrip())
        lines[index : index + 1] = [indent + self.new] if self.new else []
        broken = replace(right, text="\n".join(lines))
        return replace(whole, files=tuple(broken if file is right else file for file in whole.files))

    @property
    def excused(self) -> frozenset[str]:
        """The rows that it cannot be blamed for."""
        return _excused(self.program)


def faults_in(name: str) -> list[OneLineFault]:
    return [OneLineFault(**fault) for fault in yaml.safe_load((FAULTS / name).read_text(encoding="utf-8"))]


def graded(grader: Grader, submission: Submission) -> Result:
    return score(grader.rubric, grader.examine(submission))


@functools.cache
def _grader(assignment: str) -> Grader:
    return Grader(load_rubric(assignment), lines=True)


@functools.cache
def _unbroken(program: str) -> Submission:
    assignment, name = program.split("/")
    places = FAULTS / "programs" / assignment, _TESTS / assignment, _TESTS / f"{assignment}-other-styles"
    folder = next(place / name for place in places if (place / name).exists())
    return read_submission(folder, _grader(assignment).language)


@functools.cache
def _excused(program: str) -> frozenset[str]:
    grader = _grader(program.partition("/")[0])
    lost = (row.id for row in graded(grader, _unbroken(program)).rows if row.status != "pass")
    return frozenset([*lost, *(row.id for row in grader.rubric.rows if row.check.startswith("source."))])
