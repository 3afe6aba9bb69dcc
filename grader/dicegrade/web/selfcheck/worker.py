"""What a worker process does with an upload: all that `check` does, with its machines kept warm."""

import contextlib
import json
import tempfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from dicegrade.classroom.worker import Setup
from dicegrade.formats.records import to_json
from dicegrade.grading.grader import Grader
from dicegrade.intake.archives import vetted
from dicegrade.intake.files import held
from dicegrade.intake.submission import read_files
from dicegrade.languages import LANGUAGES
from dicegrade.languages.interface import Language, Machine
from dicegrade.model.defaults import may_seek_lines
from dicegrade.model.findings import Findings, Status
from dicegrade.model.limits import Limits
from dicegrade.model.result import Result, score
from dicegrade.model.rubric import Rubric
from dicegrade.model.submission import Submission
from dicegrade.report import html
from dicegrade.web.selfcheck.tally import Summary, summary_of

CheckUpload = tuple[tuple[str, bytes], ...]  # each file's name and content; pasted code may have no name
MachineNeed = tuple[str, Limits]  # the language and limits of a machine


@dataclass(frozen=True)
class CheckJob:
    rubric: Rubric
    upload: CheckUpload
    lines: bool = False


@dataclass(frozen=True)
class WarmUp:
    """A worker's first job. It is small, so sending it never waits for a worker that is still starting."""

    needs: dict[str, MachineNeed]  # by assignment


@dataclass(frozen=True)
class CheckAnswer:
    """A finished check, packed small, since many are kept."""

    summary: Summary
    result: bytes  # what `check --format json` prints
    view: bytes  # what the page shows
    trouble: str = ""  # why the grader failed, for the instructor alone
    lines_are_due: bool = False
    grade: tuple[tuple[Status, float], ...] = ()  # of each row


@contextlib.contextmanager
def start_worker(setup: Setup, folder: Path) -> Iterator[Callable[[CheckJob | WarmUp], CheckAnswer | None]]:
    """Its scratch folders go in `folder`, which the server removes even if this process is killed."""
    tempfile.tempdir = str(folder)
    machines: dict[MachineNeed, Machine] = {}
    needs: dict[str, MachineNeed] = {}

    def machine_for(assignment: str, need: MachineNeed) -> Machine:
        needs[assignment] = need
        for outdated in machines.keys() - needs.values():
            machines.pop(outdated).close()
        if need not in machines:
            machines[need] = LANGUAGES[need[0]].machine(setup.sandbox, setup.download)
        return machines[need]

    def do(job: CheckJob | WarmUp) -> CheckAnswer | None:
        if isinstance(job, WarmUp):
            for assignment, need in job.needs.items():
                machine_for(assignment, need).warm_up(need[1])
            return None
        machine = machine_for(job.rubric.id, need_of(job.rubric))
        grader = Grader(job.rubric, seed=setup.seed, machine=machine, lines=job.lines)
        submission = _read(job.upload, grader.language)
        findings = grader.examine(submission)
        machine.warm_up(job.rubric.limits)
        return _answer(job.rubric, findings, submission)

    try:
        yield do
    finally:
        for machine in machines.values():
            machine.close()


def need_of(rubric: Rubric) -> MachineNeed:
    return rubric.language, rubric.limits


def failure(rubric: Rubric, setup: Setup, trouble: str) -> CheckAnswer:
    return _answer(rubric, Findings("grader_error", {}, "", setup.seed, trouble), Submission(()))


def _read(upload: CheckUpload, language: Language) -> Submission:
    def name_for(pasted: bytes) -> str:
        return language.files.name_if_program(pasted.decode(errors="replace")) or f"main{language.suffix}"

    files = (vetted(held(name or name_for(data), data), is_link=False) for name, data in upload)
    submission = read_files(filter(None, files), language).submission
    if all(name for name, _ in upload) or len(submission.files) != 1:
        return submission
    # A row may judge the file's name, and this one is not the student's.
    named = (
        f"The pasted code was checked as {submission.files[0].name}. If its file has another name, type that."
    )
    return replace(submission, notices=(*submission.notices, named))


def _answer(rubric: Rubric, findings: Findings, submission: Submission) -> CheckAnswer:
    trouble = findings.problem if findings.outcome == "grader_error" else ""
    if trouble:  # It may name the server's files, or quote the instructor's checks.
        findings = replace(findings, problem="Check again. If it goes on failing, tell your instructor.")
    result = score(rubric, findings)
    due = findings.lines_are_due and may_seek_lines()
    view = _view(result, submission, LANGUAGES[rubric.language]) | {"lines_are_due": due}
    summary, grade = summary_of(result, submission), tuple((row.status, row.score) for row in result.rows)
    return CheckAnswer(summary, _packed(result.as_json()), _packed(view), trouble, due, grade)


def _view(result: Result, submission: Submission, language: Language) -> dict[str, object]:
    # A notebook is edited, and sent again, as the script that its cells make.
    names = {
        file.name: str(PurePosixPath(file.name).with_suffix(language.suffix)) for file in submission.files
    }
    return {
        "report": html.render(result, submission, replay=lambda row: ""),
        "score": result.score,
        "total": result.total_in_words,
        "rows": [{"id": row.id, "title": row.title, "status": row.status} for row in result.rows],
        "files": [{"name": names[file.name], "text": file.text} for file in submission.files],
        "data": to_json(submission.data),
        "look_at": _line_to_look_at(result, names),
    }


def _line_to_look_at(result: Result, names: dict[str, str]) -> dict[str, object] | None:
    first = result.mend_first
    for place in result.compile_errors[:1] or (first.proof.notes[:1] if first and first.proof else ()):
        if place.file in names and place.line:
            return {"file": names[place.file], "line": place.line, "message": place.message}
    return None


def _packed(value: object) -> bytes:
    return zlib.compress(json.dumps(value).encode(), 3)
