"""Grades generated programs, and holds each verdict against its label."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import repeat

from dicegrade.grading.grader import Grader
from dicegrade.intake.submission import read_submission
from dicegrade.model.defaults import DEFAULT_SEED, default_sandbox, may_download
from dicegrade.model.result import score
from dicegrade.rubric.load import load_rubric
from generated.programs import Program, make_program, write_programs

# This many programs share one warm compiler.
BATCH = 10
KINDS = {"fail": "wrong fail", "pass": "wrong pass", "review": "review"}


@dataclass(frozen=True)
class Disagreement:
    row: str
    kind: str  # a value of KINDS, or "not graded"
    reason: str


@dataclass(frozen=True)
class Graded:
    program: Program
    rows: int  # how many have a label
    disagreements: tuple[Disagreement, ...]

    def __str__(self):
        lines = [f"    {found.row}: {found.kind}. {found.reason}" for found in self.disagreements]
        return "\n".join([f"{self.program.name}  {self.program.note}", *lines])


def grade_sample(folder, *, seed, count, jobs=1):
    """Writes the first `count` programs of a seed into `folder`, and gives a Graded for each."""
    programs = [make_program(seed, number) for number in range(count)]
    write_programs(programs, folder)
    return list(grade_programs(programs, folder, jobs))


def grade_programs(programs, folder, jobs):
    batches = [programs[start : start + BATCH] for start in range(0, len(programs), BATCH)]
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn")) as pool:
        for batch in pool.map(_grade_batch, batches, repeat(folder)):
            yield from batch


def _grade_batch(programs, folder):
    rubric = load_rubric("pig")
    with Grader(rubric, seed=DEFAULT_SEED, sandbox=default_sandbox(), download=may_download()) as grader:
        return [
            _compare(program, score(rubric, grader.examine(read_submission(folder / program.name))))
            for program in programs
        ]


def _compare(program, result):
    if result.outcome != "graded":
        return Graded(program, 0, (Disagreement(result.outcome, "not graded", result.problem),))
    labelled = [row for row in result.rows if row.id not in program.open]
    disagreements = tuple(
        Disagreement(row.id, KINDS[row.status], row.reason)
        for row in labelled
        if row.status != ("fail" if row.id in program.fails else "pass")
    )
    return Graded(program, len(labelled), disagreements)
