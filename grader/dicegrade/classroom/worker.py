"""What a worker process does for one student: examine if need be, store, and draw."""

import contextlib
import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from dicegrade.classroom.export.reports import BRIEFS, Outputs, draw
from dicegrade.classroom.roster.enrolment import Entrant
from dicegrade.classroom.store.folder import (
    entry_for,
    failure_name,
    fetch,
    findings_name,
    offer_name,
    store,
    submission_name,
)
from dicegrade.classroom.store.manifest import Member
from dicegrade.errors import GraderError
from dicegrade.grading.grader import Grader
from dicegrade.grading.repairing import offer_for
from dicegrade.model.findings import Findings
from dicegrade.model.rubric import Rubric
from dicegrade.model.submission import Submission
from dicegrade.run.sandbox.choice import require_sandbox


@dataclass(frozen=True)
class Setup:
    """How to make a Grader."""

    seed: int
    sandbox: str
    download: bool
    lines: bool = True

    def grader(self, rubric: Rubric, lines: bool = False) -> Grader:
        sandbox = require_sandbox(self.sandbox)
        return Grader(rubric, seed=self.seed, sandbox=sandbox, download=self.download, lines=lines)


@contextlib.contextmanager
def start_worker(outputs: Outputs, rubric: Rubric, setup: Setup) -> Iterator[Callable[[Entrant], None]]:
    with contextlib.ExitStack() as stack:

        @functools.cache
        def grader() -> Grader:
            """Made at first need, so that a run with nothing to examine starts no JVM."""
            return stack.enter_context(setup.grader(rubric))

        def attend_to(entrant: Entrant) -> None:
            for member in entrant:
                submission = _submission(outputs, member)
                findings = fetch(outputs.directory, findings_name(member.work), Findings)
                if findings is None:
                    findings = grader().examine(submission)
                    # The findings come last, since they are what spares a new try.
                    if offer := offer_for(grader(), submission, findings):
                        store(outputs.directory, offer_name(member.work), offer)
                    # The next program's process starts while this one's files wait for the disk.
                    with contextlib.suppress(GraderError):  # the next student's grade will tell of it
                        grader().machine.warm_up(rubric.limits)
                    name = failure_name if findings.outcome == "grader_error" else findings_name
                    store(outputs.directory, name(member.work), findings)
                if len(entrant) == 1:  # otherwise which one counts is yet to be seen
                    draw(outputs, member, entry_for(outputs.directory, rubric, member, submission, findings))

        yield attend_to


@contextlib.contextmanager
def start_searcher(outputs: Outputs, rubric: Rubric, setup: Setup) -> Iterator[Callable[[Member], None]]:
    directory = outputs.directory
    with setup.grader(rubric, lines=True) as grader:

        def search(member: Member) -> None:
            submission = _submission(outputs, member)
            graded = fetch(directory, findings_name(member.work), Findings)
            findings = grader.examine(submission)
            if graded and _grounds(findings) == _grounds(graded):
                outputs.paths(member.key)[BRIEFS].unlink(missing_ok=True)
                store(directory, findings_name(member.work), findings)
                draw(outputs, member, entry_for(directory, rubric, member, submission, findings))

        yield search


def lines_are_due(directory: Path, member: Member) -> bool:
    findings = fetch(directory, findings_name(member.work), Findings)
    return findings is not None and findings.lines_are_due


def _grounds(findings: Findings) -> object:
    """A grade that has been written must stand, even if the machine fails the second time."""
    return {row: (verdict.status, verdict.cause) for row, verdict in findings.verdicts.items()}


def record_death(outputs: Outputs, member: Member, setup: Setup) -> None:
    """Makes the death of a worker a grader error for the one student whom it was examining."""
    problem = (
        "The process that graded this was ended, perhaps for want of memory. Try again with fewer --jobs."
    )
    findings = Findings("grader_error", {}, _submission(outputs, member).hash, setup.seed, problem)
    store(outputs.directory, failure_name(member.work), findings)


def _submission(outputs: Outputs, member: Member) -> Submission:
    submission = fetch(outputs.directory, submission_name(member.work), Submission)
    if submission is None:
        raise GraderError(f"something else changed '{outputs.directory}' during the run. Run it again.")
    return submission
