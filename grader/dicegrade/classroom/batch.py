"""Grades a class into a folder, doing only what earlier runs have not."""

import contextlib
import functools
import hashlib
import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from pathlib import Path

from dicegrade.classroom import folder
from dicegrade.classroom.decisions import apply, load_decisions
from dicegrade.classroom.export.reports import Outputs, is_drawn
from dicegrade.classroom.gradebook.model import Gradebook, Wanted
from dicegrade.classroom.gradebook.read import parse, read_export
from dicegrade.classroom.manifest import Export, KeptSender, Manifest, Member
from dicegrade.classroom.pool import cores, run_jobs
from dicegrade.classroom.publish import Publication, publish
from dicegrade.classroom.roster.attempts import best
from dicegrade.classroom.roster.enrolment import Entrant, Terms, enrol
from dicegrade.classroom.roster.exceptions import load_exceptions, save_exceptions
from dicegrade.classroom.roster.received import Reception
from dicegrade.classroom.roster.worksheet import Worksheet
from dicegrade.classroom.shelf import Shelf
from dicegrade.classroom.worker import Setup, record_death, start_worker
from dicegrade.errors import UsageError
from dicegrade.grading import code_fingerprint
from dicegrade.intake.detect import open_download
from dicegrade.intake.download import Download, Kind
from dicegrade.intake.files import MB, clean_name
from dicegrade.intake.submission import read_files
from dicegrade.languages import LANGUAGES
from dicegrade.result import tidy
from dicegrade.rubric.model import Rubric
from dicegrade.rubric.pack import packed
from dicegrade.submission import Submission
from dicegrade.text import counted

_MEMORY_PER_JOB = 400 * MB
_SECONDS_FOR_LOCK = 5  # time enough for the workers of a killed run to end


@dataclass(frozen=True)
class Plan:
    kind: Kind
    senders: int  # in this download
    to_grade: int
    unchanged: int
    remarks: tuple[str, ...]  # about this run alone


# It yields what to call after each student is examined.
Progress = Callable[[Plan], AbstractContextManager[Callable[[], None]]]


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
    forget_earlier: bool = False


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
        known_ids = _canvas_ids(order)
        download = stack.enter_context(
            open_download(order.source, order.kind, _is_not_work(order), known_ids)
        )
        if not (out / folder.DATA).is_dir():
            load_exceptions(out, order.due)
            prove_machine()
        folder.claim(out)
        stack.enter_context(folder.lock(out, _SECONDS_FOR_LOCK))
        manifest, entrants, remarks = _enrolled(order, download)
        outputs = Outputs(out, manifest, load_decisions(out))
        new = [entrant for entrant in entrants if not all(_is_examined(out, member) for member in entrant)]
        if new:
            prove_machine()
        plan = Plan(download.kind, len(download.senders), len(new), len(entrants) - len(new), remarks)
        with progress(plan) as advance:
            died = _attend_to_all(order, outputs, entrants, new, advance)
        worth = functools.partial(_worth, outputs, order.rubric)
        manifest = replace(manifest, members=tuple(best(entrant, worth) for entrant in entrants))
        folder.store_manifest(out, manifest)
        # Each new try of a failed grading must show, though nothing else about the student has changed.
        publication = publish(out, only=[*died, *(entrant[0].key for entrant in new if len(entrant) > 1)])
        folder.sweep(out, manifest, {member.work for entrant in entrants for member in entrant}, started)
        if order.forget_earlier:
            Shelf(out).keep_only(manifest.senders)
    return Finished(manifest, publication)


def _is_not_work(order: Order) -> Callable[[str], bool]:
    """The gradebook and graded classes may lie in the source folder."""
    ours = {str(path.resolve()) for path in (order.out, order.gradebook) if path}
    return lambda path: path in ours or os.path.isdir(os.path.join(path, folder.DATA))


def _earlier(order: Order) -> Manifest | None:
    try:
        earlier = folder.find_manifest(order.out)
    except folder.Damaged:
        if order.forget_earlier:
            return None
        raise
    if earlier and earlier.assignment != order.rubric.id:
        raise UsageError(f"'{order.out}' holds the grades for {earlier.title}. Give --out another folder.")
    return earlier


def _canvas_ids(order: Order) -> set[str]:
    earlier = _earlier(order)
    _, book, _ = _gradebook(order, earlier.export if earlier else Export())
    return {person.id for person in book.people} if book and book.kind == "canvas" else set()


def _enrolled(order: Order, download: Download) -> tuple[Manifest, list[Entrant], tuple[str, ...]]:
    """The manifest, which has no members until their attempts are graded, and remarks on this run."""
    out, rubric, earlier = order.out, order.rubric, _earlier(order)
    remarks = list(_repairs(out)) if earlier else []
    export, book, original = _gradebook(order, earlier.export if earlier else Export())
    exceptions = load_exceptions(out, order.due)
    save_exceptions(out, order.due)
    (out / folder.DATA / "work").mkdir(exist_ok=True)

    def keep(work: str, submission: Submission) -> None:
        name = folder.submission_name(work)
        if folder.fetch(out, name, Submission) != submission:
            folder.store(out, name, submission, durable=False)

    read = functools.partial(read_files, language=LANGUAGES[rubric.language])
    reception = Reception(download.kind, Shelf(out), read, Worksheet(book))
    senders: Sequence[KeptSender] = ()
    if earlier and not order.forget_earlier:
        reception = replace(reception, kind=earlier.kind, times_are_fixed=earlier.has_due)
        senders = earlier.senders if earlier.format > 1 else _from_format_1(order, reception, earlier)
    received = reception.add(download, senders)
    if received.absent:
        remarks.append(
            f"Kept from earlier downloads, and not in this one: {counted(received.absent, 'student')}."
        )
    judging, code = rubric.judging_fingerprint, code_fingerprint()
    counts = earlier.counts if earlier else "late_if_better"
    terms = Terms(
        exceptions,
        book,
        exceptions.counts or counts,
        rubric.max_score,
        f"{judging} {code} {order.setup.seed}",
    )
    keys = {member.identity: member.key for member in earlier.members} if earlier else {}
    entrants, attention = enrol(reception, received, terms, keys, keep)
    manifest = Manifest(
        assignment=rubric.id,
        title=rubric.title,
        kind=reception.kind,
        rubric=folder.keep_copy(out, "rubric", ".yaml", packed(rubric).encode()),
        argument=clean_name(Path(rubric.argument).name),
        directory=clean_name(out.as_posix()),
        judging=judging,
        points=hashlib.sha256(ascii(sorted(rubric.weights)).encode()).hexdigest()[:12],
        code=code,
        members=(),
        attention=(*attention, *download.strays),
        export=replace(export, copy=folder.keep_copy(out, "gradebook", ".csv", original) if book else ""),
        senders=received.senders,
        counts=counts,
        has_due=bool(exceptions.due or (book and any(person.handing_in.due for person in book.people))),
    )
    return manifest, entrants, tuple(remarks)


def _repairs(out: Path) -> Iterator[str]:
    if folder.runs_on_the_spare(out):
        yield f"{folder.DATA}/class.json was damaged, and is rebuilt from its spare."
    if not (exceptions := out / folder.EXCEPTIONS).exists() or not exceptions.stat().st_size:
        yield f"{folder.EXCEPTIONS} was missing or empty, so no due time or exception from it applies."


def _from_format_1(order: Order, reception: Reception, earlier: Manifest) -> list[KeptSender]:
    is_whole = earlier.export.copy and folder.is_whole_copy(order.out, earlier.export.copy)
    book = _gradebook(replace(order, gradebook=None, column=""), earlier.export)[1] if is_whole else None
    return replace(reception, worksheet=Worksheet(book)).from_format_1(order.out, earlier)


def _gradebook(order: Order, earlier: Export) -> tuple[Export, Gradebook | None, bytes]:
    """The gradebook that was given now, or else the one from the last run."""
    if order.gradebook:
        name, column, original = clean_name(order.gradebook.name), order.column, read_export(order.gradebook)
    elif earlier.copy:
        name, column = earlier.gradebook, order.column or earlier.column
        original = folder.stored_gradebook(order.out, earlier)
    elif order.column:
        raise UsageError("--column names a column of a gradebook. Give --gradebook too.")
    else:
        return Export(unsettled=order.export_unsettled), None, b""
    book = parse(original, name, Wanted(column, (order.rubric.title, order.rubric.id)))
    return Export(name, "", column, order.export_unsettled), book, original


def _is_examined(out: Path, member: Member) -> bool:
    return folder.is_stored(out, folder.findings_name(member.work))


def _worth(outputs: Outputs, rubric: Rubric, member: Member) -> float | None:
    """What people decided may raise an attempt, as a repair does. If it lowers one, they are asked."""
    entry = folder.load_entry(outputs.directory, rubric, member)
    results = (entry.result, apply(entry, outputs.decisions).result)
    return max((tidy(one.score + one.pending) for one in results if one.score is not None), default=None)


def _attend_to_all(
    order: Order, outputs: Outputs, entrants: list[Entrant], new: list[Entrant], advance: Callable[[], None]
) -> list[str]:
    """Returns the keys of those whose worker died."""
    outputs.prepare()
    new_keys = {entrant[0].key for entrant in new}
    # The reports alone are worth sharing out too, as after a change of points.
    decided = (entrant for entrant in entrants if len(entrant) == 1 and entrant[0].key not in new_keys)
    outdated = [entrant for entrant in decided if not is_drawn(outputs, entrant[0])]
    workers = order.jobs or (_affordable_jobs() if new else cores())
    work = functools.partial(start_worker, outputs, order.rubric, order.setup)
    died = []
    with contextlib.closing(run_jobs([*new, *outdated], work, workers)) as ended:
        for entrant, survived in ended:
            if not survived:
                for member in entrant:
                    record_death(outputs, member, order.setup)
                died.append(entrant[0].key)
            if entrant[0].key in new_keys:
                advance()
    return died


def _affordable_jobs() -> int:
    import psutil

    return max(1, min(cores(), psutil.virtual_memory().available // _MEMORY_PER_JOB))
