"""What a worker process does for one student: examine if need be, store, and draw."""

import contextlib
import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from dicegrade.classroom.drawing import Studio, draw
from dicegrade.classroom.folder import entry_for, failure_name, fetch, findings_name, store, submission_name
from dicegrade.classroom.manifest import Member
from dicegrade.errors import GraderError, UsageError
from dicegrade.findings import Findings
from dicegrade.grading import Grader
from dicegrade.result import score
from dicegrade.rubric.model import Rubric
from dicegrade.run.sandbox.choice import NONE, choose_sandbox
from dicegrade.submission import Submission


@dataclass(frozen=True)
class Setup:
    """How to make a Grader."""

    seed: int
    sandbox: str
    download: bool

    def grader(self, rubric: Rubric) -> Grader:
        sandbox = choose_sandbox(self.sandbox)
        if sandbox == NONE != self.sandbox:
            raise UsageError(
                "no sandbox works here, so the students' code could read and change your files. "
                "Run `dicegrade doctor` to see how to get one: bubblewrap or Landlock on Linux, WSL 2 on "
                "Windows, a Linux container or virtual machine on macOS. "
                "Or give --no-sandbox, if you trust every submission."
            )
        return Grader(rubric, seed=self.seed, sandbox=sandbox, download=self.download)


@contextlib.contextmanager
def shift(studio: Studio, rubric: Rubric, setup: Setup) -> Iterator[Callable[[Member], None]]:
    with contextlib.ExitStack() as stack:

        @functools.cache
        def grader() -> Grader:
            """Made at first need, so that a run with nothing to examine starts no JVM."""
            return stack.enter_context(setup.grader(rubric))

        def attend_to(member: Member) -> None:
            submission = _submission(studio, member)
            findings = fetch(studio.directory, findings_name(member.work), Findings)
            if findings is None:
                findings = grader().examine(submission)
                name = failure_name if findings.outcome == "grader_error" else findings_name
                store(studio.directory, name(member.work), findings)
            draw(studio, member, entry_for(member, submission, score(rubric, findings)))

        yield attend_to


def record_death(studio: Studio, member: Member, setup: Setup) -> None:
    """Makes the death of a worker a grader error for the one student whom it was examining."""
    problem = (
        "The process that graded this was ended, perhaps for want of memory. Try again with fewer --jobs."
    )
    findings = Findings("grader_error", {}, _submission(studio, member).hash, setup.seed, problem)
    store(studio.directory, failure_name(member.work), findings)


def _submission(studio: Studio, member: Member) -> Submission:
    submission = fetch(studio.directory, submission_name(member.work), Submission)
    if submission is None:
        raise GraderError(f"something else changed '{studio.directory}' during the run. Run it again.")
    return submission
