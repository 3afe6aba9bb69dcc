"""Puts a prepared submission on a stage, for as long as it is played."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass

from dicegrade.findings import Verdict
from dicegrade.languages.interface import Machine, Prepared
from dicegrade.play.stage import Stage
from dicegrade.rubric.model import Rubric
from dicegrade.run.session import Session
from dicegrade.submission import Submission


@dataclass(frozen=True, kw_only=True)
class Staged(Prepared):
    stage: Stage | Verdict

    @property
    def problem(self) -> str:
        return self.stage.reason if self.outcome != "graded" and isinstance(self.stage, Verdict) else ""


@contextlib.contextmanager
def staged(machine: Machine, rubric: Rubric, submission: Submission) -> Iterator[Staged]:
    prepared = machine.prepare(rubric, submission)
    if isinstance(prepared.program, Verdict):
        yield Staged(**vars(prepared), stage=prepared.program)
        return
    harness, main = prepared.program
    with contextlib.closing(Session(harness, rubric.limits, submission.working_folder())) as session:
        yield Staged(**vars(prepared), stage=Stage(session, main))
