"""What course scripts call. `dicegrade` hands on these names, and docs/api.md describes them."""

import contextlib
from dataclasses import replace
from pathlib import Path

from dicegrade.errors import GraderError, UsageError
from dicegrade.grading.grader import Grader
from dicegrade.grading.repairing import graded
from dicegrade.intake.submission import read_submission
from dicegrade.languages import LANGUAGES
from dicegrade.model.defaults import DEFAULT_SEED, default_sandbox, may_download
from dicegrade.model.entry import Entry, GradedClass
from dicegrade.model.result import Result, RowResult
from dicegrade.model.rubric import Rubric
from dicegrade.rubric.load import load_rubric

__all__ = [
    "Entry",
    "GradedClass",
    "GraderError",
    "Result",
    "RowResult",
    "Rubric",
    "UsageError",
    "grade_class",
    "grade_submission",
    "load_rubric",
]


def grade_submission(
    assignment: Rubric | str | Path,
    path: str | Path,
    *,
    seed: int = DEFAULT_SEED,
    sandbox: str | None = None,
    download: bool = True,
) -> Result:
    """Grades a source file, a folder or a zip, as `dicegrade check` does.

    Whatever the student wrote gives a Result. UsageError means that an argument is unusable,
    and GraderError that this machine cannot grade.
    """
    rubric = _rubric(assignment)
    submission = read_submission(Path(path), LANGUAGES[rubric.language])
    sandbox, download = sandbox or default_sandbox(), download and may_download()
    with Grader(rubric, seed=seed, sandbox=sandbox, download=download, lines=True) as grader:
        return graded(grader, submission)[1]


def grade_class(
    assignment: Rubric | str | Path,
    source: str | Path,
    out: str | Path,
    *,
    gradebook: str | Path | None = None,
    jobs: int | None = None,
    seed: int = DEFAULT_SEED,
    sandbox: str | None = None,
    download: bool = True,
) -> GradedClass:
    """Grades a class into the folder `out`, as `dicegrade batch` does.

    What `out` already holds is not graded again, and the decisions made there are in the results.
    """
    # These bring in the page templates, which one submission does not need.
    from dicegrade.classroom import admission, batch, decisions, worker
    from dicegrade.classroom.store import folder

    if jobs is not None and jobs < 1:
        raise UsageError(f"jobs is {jobs}. Give 1 or more, or leave it out to use every core.")
    order = admission.Order(
        _rubric(assignment),
        Path(source),
        Path(out),
        worker.Setup(seed, sandbox or default_sandbox(), download and may_download()),
        jobs=jobs,
        gradebook=None if gradebook is None else Path(gradebook),
    )
    finished = batch.grade_class(order, progress=lambda *_: contextlib.nullcontext(lambda: None))
    # What was published leaves out the source and the proofs.
    decided = decisions.load_decisions(order.out)
    entries = tuple(decisions.apply(entry, decided) for entry in folder.load_class(order.out).entries)
    return replace(finished.publication.graded, entries=entries)


def _rubric(assignment: Rubric | str | Path) -> Rubric:
    return assignment if isinstance(assignment, Rubric) else load_rubric(assignment)
