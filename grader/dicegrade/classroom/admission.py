"""Takes an order's download and gradebook into a class's folder, ready to be graded."""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from dicegrade.classroom.gradebook.model import Gradebook, Wanted
from dicegrade.classroom.gradebook.read import parse, read_export
from dicegrade.classroom.roster.enrolment import Entrant, Terms, enrol
from dicegrade.classroom.roster.exceptions import load_exceptions, save_exceptions
from dicegrade.classroom.roster.received import Reception
from dicegrade.classroom.roster.worksheet import Worksheet
from dicegrade.classroom.store import folder
from dicegrade.classroom.store.manifest import Export, KeptSender, Manifest
from dicegrade.classroom.store.shelf import Shelf
from dicegrade.classroom.worker import Setup
from dicegrade.errors import UsageError
from dicegrade.formats.text import counted
from dicegrade.grading.grader import code_fingerprint
from dicegrade.intake.download import Download, Kind
from dicegrade.intake.files import clean_name
from dicegrade.intake.submission import read_files
from dicegrade.languages import LANGUAGES, wrong_language
from dicegrade.model.rubric import Rubric
from dicegrade.model.submission import Submission
from dicegrade.rubric.pack import packed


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


def check_language(order: Order, download: Download) -> None:
    """Refuses a class whose only source is in another language than the assignment's."""
    other = ""
    for attempt in (attempt for sender in download.senders for attempt in sender.attempts):
        submission = read_files(attempt.files, LANGUAGES[order.rubric.language]).submission
        if submission.files:
            return
        other = other or submission.other_language
    if other:
        raise UsageError(f"all the work in '{order.source}' is {wrong_language(order.rubric, other)}")


def canvas_ids(order: Order) -> set[str]:
    earlier = _earlier(order)
    _, book, _ = _gradebook(order, earlier.export if earlier else Export())
    return {person.id for person in book.people} if book and book.kind == "canvas" else set()


def admit(order: Order, download: Download) -> tuple[Manifest, list[Entrant], tuple[str, ...]]:
    """The manifest, which has no members until their attempts are graded, and remarks on this run."""
    out, rubric, earlier = order.out, order.rubric, _earlier(order)
    remarks = list(_damage_in(out)) if earlier else []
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
        directory=clean_name(out.as_posix()),
        judging=judging,
        points=folder.checksum(ascii([*sorted(rubric.weights), *rubric.repairs.weights]).encode()),
        code=code,
        members=(),
        attention=(*attention, *download.strays),
        export=replace(export, copy=folder.keep_copy(out, "gradebook", ".csv", original) if book else ""),
        senders=received.senders,
        counts=counts,
        has_due=bool(exceptions.due or (book and any(person.handing_in.due for person in book.people))),
    )
    return manifest, entrants, tuple(remarks)


def _damage_in(out: Path) -> Iterator[str]:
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
