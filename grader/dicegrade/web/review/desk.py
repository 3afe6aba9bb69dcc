"""The class under review, kept in step with its folder."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from dicegrade.classroom.decisions.applying import strays
from dicegrade.classroom.decisions.case import ReviewCase
from dicegrade.classroom.decisions.file import append, decisions_lock, load_decisions
from dicegrade.classroom.decisions.log import Decision, Decisions
from dicegrade.classroom.decisions.repairs import Repair
from dicegrade.classroom.decisions.steps import DecisionStep
from dicegrade.classroom.export.overview import by_name
from dicegrade.classroom.store.folder import load_class, load_manifest, manifest_stamp, stored_rubric
from dicegrade.errors import GraderError
from dicegrade.languages import LANGUAGES
from dicegrade.model.entry import GradedClass
from dicegrade.model.submission import Submission
from dicegrade.run.sandbox.choice import require_sandbox
from dicegrade.web.review.publisher import Publisher


@dataclass(frozen=True)
class Snapshot:
    graded: GradedClass
    decisions: Decisions
    cases: dict[str, ReviewCase]  # by key, in order of name

    @property
    def decided(self) -> GradedClass:
        entries = tuple(case.decided for case in self.cases.values())
        attention = (*self.graded.attention, *strays(self.decisions, self.cases))
        return replace(self.graded, entries=entries, attention=attention)


class Desk:
    """Shared by the server's threads. Inside `with`, the folder's reports follow each decision."""

    def __init__(self, directory: Path, name: str, sandbox: str = "auto", download: bool = True) -> None:
        load_manifest(directory)
        self.directory, self.name = directory, name
        self.publisher = Publisher(directory)
        self._sandbox, self._download = sandbox, download
        self._mutex = threading.RLock()
        self._stamp = b""
        self._snapshot = Snapshot(GradedClass("", "", ()), Decisions(directory), {})
        self.snapshot()

    def __enter__(self) -> "Desk":
        self.publisher.start()
        return self

    def __exit__(self, *_: object) -> None:
        # Waits for a decision that is being written.
        with self._mutex:
            self.publisher.close()
        if self.publisher.problem:
            raise GraderError(
                "every decision is saved, but the reports and gradebooks are behind: "
                f"{self.publisher.problem} Run `dicegrade review` again to bring them up to date."
            )

    def snapshot(self) -> Snapshot:
        """The folder as it is now, after a new run, a merge or an edit by hand too."""
        with self._mutex:
            stamp = manifest_stamp(self.directory)
            old, decisions = self._snapshot, load_decisions(self.directory)
            if stamp != self._stamp:
                graded = load_class(self.directory)
                cases = {
                    entry.key: ReviewCase.of(entry, decisions)
                    for entry in sorted(graded.entries, key=by_name)
                }
                self._snapshot, self._stamp = Snapshot(graded, decisions, cases), stamp
                self.publisher.request()
            elif decisions.log != old.decisions.log:
                changed = {
                    key: ReviewCase.of(case.original, decisions)
                    for key, case in old.cases.items()
                    if decisions.written_about(key) != old.decisions.written_about(key)
                }
                self._snapshot = Snapshot(old.graded, decisions, old.cases | changed)
                self.publisher.request()
            return self._snapshot

    def record(self, decide: Callable[[Snapshot, DecisionStep], Sequence[Decision]]) -> Sequence[Decision]:
        """Calls `decide` while nobody else can write, and returns once its decisions are on disk."""
        with self._mutex, decisions_lock(self.directory):
            new = decide(self.snapshot(), DecisionStep(self.name))
            append(self.directory, new)
            self.snapshot()
        self.publisher.wait_if_quick()
        return new

    @property
    def suffix(self) -> str:
        """Of the assignment's source files."""
        return LANGUAGES[stored_rubric(self.directory).language].suffix

    def grade(self, submission: Submission, seed: int) -> Repair:
        """The one thing here that needs a JDK and a sandbox."""
        from dicegrade.grading.grader import Grader

        rubric, sandbox = stored_rubric(self.directory), require_sandbox(self._sandbox)
        with Grader(rubric, seed=seed, sandbox=sandbox, download=self._download) as grader:
            return Repair(submission, grader.examine(submission), rubric.judging_fingerprint)
