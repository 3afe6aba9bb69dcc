"""Grades a class into a folder, doing only what earlier runs have not."""

import contextlib
import functools
import hashlib
import os
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from pathlib import Path

from dicegrade.classroom import folder
from dicegrade.classroom.decisions import load_decisions
from dicegrade.classroom.export.reports import Outputs, is_drawn
from dicegrade.classroom.gradebook.model import Gradebook, Wanted
from dicegrade.classroom.gradebook.read import parse, read_export
from dicegrade.classroom.manifest import Export, Manifest, Member
from dicegrade.classroom.pool import cores, run_jobs
from dicegrade.classroom.publish import Publication, publish
from dicegrade.classroom.roster.enrolment import enrol, with_worksheet_times
from dicegrade.classroom.roster.exceptions import load_exceptions, save_exceptions
from dicegrade.classroom.worker import Setup, record_death, start_worker
from dicegrade.errors import UsageError
from dicegrade.grading import code_fingerprint
from dicegrade.intake.detect import open_download
from dicegrade.intake.download import Download, Kind
from dicegrade.intake.files import MB, clean_name
from dicegrade.rubric.model import Rubric
from dicegrade.rubric.pack import packed
from dicegrade.submission import Submission

_MEMORY_PER_JOB = 400 * MB
_SECONDS_FOR_LOCK = 5  # time enough for the workers of a killed run to end

# Given the manifest and how many are to be examined, it yields what to call after each.
Progress = Callable[[Manifest, int], AbstractContextManager[Callable[[], None]]]


@dataclass(frozen=True)
class Order:
    rubric: Rubric
    source: Path
    out: Path
    setup: Setup
    kind: Kind | None = None
    jobs: int | None = None
    due: str | None = None
    gradebook: Path | None = None
    column: str = ""
    export_unsettled: bool = False


@dataclass(frozen=True)
class Finished:
    manifest: Manifest
    publication: Publication


def grade_class(order: Order, progress: Progress) -> Finished:
    @functools.cache
    def prove_machine() -> None:
        """Fetches a JDK once, and not in every worker."""
        with order.setup.grader(order.rubric):
            pass

    out, started = order.out, time.time()
    with contextlib.ExitStack() as stack:
        # All that can be refused is refused before the folder is touched.
        folder.check_is_free(out)
        download = stack.enter_context(open_download(order.source, order.kind, _is_not_work(order)))
        if not (out / folder.DATA).is_dir():
            _gradebook(order, Export())
            load_exceptions(out, order.due)
            prove_machine()
        folder.claim(out)
        stack.enter_context(folder.lock(out, _SECONDS_FOR_LOCK))
        manifest = _new_manifest(order, download)
        outputs = Outputs(out, manifest, load_decisions(out))
        new = [member for member in manifest.members if not _is_examined(out, member)]
        if new:
            prove_machine()
        with progress(manifest, len(new)) as advance:
            died = _attend_to_all(order, outputs, new, advance)
        folder.store(out, "class.json", manifest)
        publication = publish(out, only=died)
        folder.sweep(out, manifest, started)
    return Finished(manifest, publication)


def _is_not_work(order: Order) -> Callable[[str], bool]:
    """The gradebook and graded classes may lie in the source folder."""
    ours = {str(path.resolve()) for path in (order.out, order.gradebook) if path}
    return lambda path: path in ours or os.path.isdir(os.path.join(path, folder.DATA))


def _new_manifest(order: Order, download: Download) -> Manifest:
    out, rubric = order.out, order.rubric
    earlier = folder.fetch(out, "class.json", Manifest)
    if earlier and earlier.assignment != rubric.id:
        raise UsageError(f"'{out}' holds the grades for {earlier.title}. Give --out another folder.")
    export, book, original = _gradebook(order, earlier.export if earlier else Export())
    exceptions = load_exceptions(out, order.due)
    save_exceptions(out, order.due)
    (out / folder.DATA / "work").mkdir(exist_ok=True)

    def keep(work: str, submission: Submission) -> None:
        name = folder.submission_name(work)
        if folder.fetch(out, name, Submission) != submission:
            folder.store(out, name, submission, durable=False)

    judging, code = rubric.judging_fingerprint, code_fingerprint()
    members, attention = enrol(
        with_worksheet_times(download, book),
        exceptions,
        max_score=rubric.max_score,
        earlier_keys={member.identity: member.key for member in earlier.members} if earlier else {},
        method=f"{judging} {code} {order.setup.seed}",
        keep=keep,
    )
    points = sorted(rubric.weights)
    return Manifest(
        assignment=rubric.id,
        title=rubric.title,
        kind=download.kind,
        rubric=folder.keep_copy(out, "rubric", ".yaml", packed(rubric).encode()),
        argument=clean_name(Path(rubric.argument).name),
        directory=clean_name(out.as_posix()),
        judging=judging,
        points=hashlib.sha256(ascii(points).encode()).hexdigest()[:12],
        code=code,
        members=members,
        attention=attention,
        export=replace(export, copy=folder.keep_copy(out, "gradebook", ".csv", original) if book else ""),
    )


def _gradebook(order: Order, earlier: Export) -> tuple[Export, Gradebook | None, bytes]:
    """The gradebook that was given now, or else the one from the last run."""
    if order.gradebook:
        name, path, column = clean_name(order.gradebook.name), order.gradebook, order.column
    elif earlier.copy:
        name, path, column = (
            earlier.gradebook,
            order.out / folder.DATA / earlier.copy,
            order.column or earlier.column,
        )
    elif order.column:
        raise UsageError("--column names a column of a gradebook. Give --gradebook too.")
    else:
        return Export(unsettled=order.export_unsettled), None, b""
    original = read_export(path)
    book = parse(original, name, Wanted(column, (order.rubric.title, order.rubric.id)))
    return Export(name, "", column, order.export_unsettled), book, original


def _is_examined(out: Path, member: Member) -> bool:
    return (out / folder.DATA / folder.findings_name(member.work)).exists()


def _attend_to_all(
    order: Order, outputs: Outputs, new: list[Member], advance: Callable[[], None]
) -> list[str]:
    """Returns the keys of those whose worker died."""
    outputs.prepare()
    new_keys = {member.key for member in new}
    # The reports alone are worth sharing out too, as after a change of points.
    outdated = [m for m in outputs.manifest.members if m.key not in new_keys and not is_drawn(outputs, m)]
    workers = order.jobs or (_affordable_jobs() if new else cores())
    work = functools.partial(start_worker, outputs, order.rubric, order.setup)
    died = []
    with contextlib.closing(run_jobs([*new, *outdated], work, workers)) as ended:
        for member, survived in ended:
            if not survived:
                record_death(outputs, member, order.setup)
                died.append(member.key)
            if member.key in new_keys:
                advance()
    return died


def _affordable_jobs() -> int:
    import psutil

    return max(1, min(cores(), psutil.virtual_memory().available // _MEMORY_PER_JOB))
