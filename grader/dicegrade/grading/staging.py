"""Puts a prepared submission on a stage, for as long as it is played."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, replace

from dicegrade.languages.interface import Machine, Prepared
from dicegrade.model.findings import CompileError, Verdict
from dicegrade.model.rubric import Rubric
from dicegrade.model.submission import Submission
from dicegrade.play.stage import Stage
from dicegrade.run.session import Session


@dataclass(frozen=True, kw_only=True)
class Staged(Prepared):
    stage: Stage | Verdict

    @property
    def problem(self) -> str:
        return self.stage.reason if self.outcome != "graded" and isinstance(self.stage, Verdict) else ""


@contextlib.contextmanager
def staged(machine: Machine, rubric: Rubric, submission: Submission) -> Iterator[Staged]:
    prepared = machine.prepare(rubric, submission)
    prepared = replace(prepared, errors=tuple(_with_encoding(error, submission) for error in prepared.errors))
    if isinstance(prepared.program, Verdict):
        yield Staged(**vars(prepared), stage=prepared.program)
        return
    harness, main = prepared.program
    with contextlib.closing(Session(harness, rubric.limits, submission.working_folder())) as session:
        session.deals_packs = rubric.has_rules
        yield Staged(**vars(prepared), stage=Stage(session, main))


def _with_encoding(error: CompileError, submission: Submission) -> CompileError:
    """An error on a line whose letters were guessed at may be no fault of the program's."""
    for file in submission.files:
        line = "".join(file.text.split("\n")[error.line - 1 : error.line])
        if file.name == error.file and file.guessed_encoding and not line.isascii():
            hint = (
                f"The file's encoding may be the cause: it is not UTF-8, and was read as "
                f"{file.guessed_encoding}. Save it as UTF-8, and try again."
            )
            return replace(error, hint=f"{hint} {error.hint}".strip())
    return error
