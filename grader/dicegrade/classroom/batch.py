"""Grades a class into a folder, doing only what earlier runs have not."""

import contextlib
import functools
import os
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from pathlib import Path

from dicegrade.classroom.admission import Order, admit, canvas_ids, check_language
from dicegrade.classroom.decisions import apply, load_decisions
from dicegrade.classroom.export.publish import Publication, publish
from dicegrade.classroom.export.reports import Outputs, is_drawn
from dicegrade.classroom.roster.attempts import best
from dicegrade.classroom.roster.enrolment import Entrant
from dicegrade.classroom.roster.exceptions import load_exceptions
from dicegrade.classroom.store import folder
from dicegrade.classroom.store.manifest import Manifest, Member
from dicegrade.classroom.store.shelf import Shelf
from dicegrade.classroom.worker import lines_are_due, record_death, start_searcher, start_worker
from dicegrade.errors import GraderError, UsageError
from dicegrade.intake.detect import open_download
from dicegrade.intake.download import Kind
from dicegrade.model.defaults import may_seek_lines
from dicegrade.model.result import tidy
from dicegrade.model.rubric import Rubric
from dicegrade.run.pool import affordable_jobs, cores, run_jobs

_SECONDS_FOR_LOCK = 5  # time enough for the workers of a killed run to end


@dataclass(frozen=True)
class Workload:
    kind: Kind
    senders: int  # in this download
    to_grade: int
    unchanged: int
    remarks: tuple[str, ...]  # about this run alone
    is_for_lines: bool = False  # the grades are written, and only the reports can change


# It yields what to call after each student is examined.
Progress = Callable[[Workload], AbstractContextManager[Callable[[], None]]]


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
        known_ids = canvas_ids(order)
        download = stack.enter_context(
            open_download(order.source, order.kind, _is_not_work(order), known_ids)
        )
        if not (out / folder.DATA).is_dir():
            check_language(order, download)
            load_exceptions(out, order.due)
            prove_machine()
        folder.claim(out)
        stack.enter_context(folder.lock(out, _SECONDS_FOR_LOCK))
        manifest, entrants, remarks = admit(order, download)
        outputs = Outputs(out, manifest, load_decisions(out))
        new = [entrant for entrant in entrants if not all(_is_examined(out, member) for member in entrant)]
        if new:
            prove_machine()
        plan = Workload(download.kind, len(download.senders), len(new), len(entrants) - len(new), remarks)
        with progress(plan) as advance:
            died = _attend_to_all(order, outputs, entrants, new, advance)
        worth = functools.partial(_worth, outputs, order.rubric)
        manifest = replace(manifest, members=tuple(best(entrant, worth) for entrant in entrants))
        folder.store_manifest(out, manifest)
        # Each new try of a failed grading must show, though nothing else about the student has changed.
        publication = publish(out, redraw=[*died, *(entrant[0].key for entrant in new if len(entrant) > 1)])
        seeks_lines = order.setup.lines and may_seek_lines()
        due = [member for member in manifest.members if seeks_lines and lines_are_due(out, member)]
        if due and _succeeds(prove_machine):  # A change of points alone must need no JDK.
            _find_lines(order, replace(outputs, manifest=manifest), due, plan, progress)
            publication = replace(publish(out), moves=publication.moves, upload=publication.upload)
        folder.sweep(out, manifest, {member.work for entrant in entrants for member in entrant}, started)
        if order.forget_earlier:
            Shelf(out).keep_only(manifest.senders)
    return Finished(manifest, publication)


def _succeeds(attempt: Callable[[], None]) -> bool:
    try:
        attempt()
    except (GraderError, UsageError):
        return False
    return True


def _find_lines(
    order: Order, outputs: Outputs, due: list[Member], plan: Workload, progress: Progress
) -> None:
    """It takes far longer than grading, so it comes after. A worker that dies leaves the report as it was."""
    work = functools.partial(start_searcher, outputs, order.rubric, order.setup)
    with (
        progress(replace(plan, to_grade=len(due), is_for_lines=True)) as advance,
        contextlib.closing(run_jobs(due, work, order.jobs or affordable_jobs())) as ended,
    ):
        for _ in ended:
            advance()


def _is_not_work(order: Order) -> Callable[[str], bool]:
    """The gradebook and graded classes may lie in the source folder."""
    ours = {str(path.resolve()) for path in (order.out, order.gradebook) if path}
    return lambda path: path in ours or os.path.isdir(os.path.join(path, folder.DATA))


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
    workers = order.jobs or (affordable_jobs() if new else cores())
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
