"""Grades a class from an LMS download, a mailbox, or a folder with one entry for each student.

Run it again to carry on after an interruption, or with a newer download: the class only gains.
"""

import argparse
import contextlib
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from dicegrade.classroom.admission import Order
from dicegrade.classroom.batch import Workload, grade_class
from dicegrade.classroom.export.summary import summary
from dicegrade.classroom.roster.exceptions import due_time
from dicegrade.classroom.worker import Setup
from dicegrade.cli import options
from dicegrade.cli.output import warn_of_blanks
from dicegrade.errors import GraderError
from dicegrade.formats.text import counted, printable
from dicegrade.intake.download import KIND_IN_WORDS
from dicegrade.rubric.load import load_rubric

_MOST_JOBS = 256
_SECONDS_BETWEEN_LINES = 10
_CARRY_ON = "What was graded is saved, and the same command carries on."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_assignment(parser)
    add = parser.add_argument
    add("source", type=Path, metavar="SOURCE", help="a download (zipped or not), an mbox file, or a folder")
    add("--out", type=Path, required=True, metavar="DIR", help="a new folder, or one that batch wrote before")
    add("--kind", choices=tuple(KIND_IN_WORDS), help="what SOURCE is (default: detected)")
    add(
        "--due",
        type=_due,
        metavar="TIME",
        help="flags work after it, as in '2026-03-02 23:59'; it is remembered",
    )
    add(
        "--gradebook", type=Path, metavar="FILE", help="the LMS's export, to fill in a copy; it is remembered"
    )
    add("--column", default="", metavar="TITLE", help="the gradebook's item (default: found by its title)")
    add("--export-unsettled", action="store_true", help="export grades that wait for a person, as they stand")
    add("--forget-earlier", action="store_true", help="removes each student and attempt that SOURCE lacks")
    add("--jobs", type=_jobs, metavar="N", help="how many to grade at once (default: one for each core)")
    options.add_lines(parser)
    options.add_seed(parser)
    options.add_machine(parser)


def run(arguments: argparse.Namespace) -> int:
    order = Order(
        rubric=load_rubric(arguments.assignment),
        source=arguments.source,
        out=arguments.out,
        setup=Setup(arguments.seed, arguments.sandbox, arguments.download, arguments.lines),
        kind=arguments.kind,
        jobs=arguments.jobs,
        due=arguments.due,
        gradebook=arguments.gradebook,
        column=arguments.column,
        export_unsettled=arguments.export_unsettled,
        forget_earlier=arguments.forget_earlier,
    )
    warn_of_blanks(order.rubric)
    try:
        finished = grade_class(order, _progress)
    except KeyboardInterrupt:
        print(f"\nStopped. {_CARRY_ON}", end="", file=sys.stderr)
        raise
    except OSError as error:
        raise GraderError(
            f"cannot write '{error.filename2 or error.filename or order.out}': {error.strerror or error}. "
            f"Check that the disk has room and that no other program has the file open. {_CARRY_ON}"
        ) from error
    print(
        summary(
            finished.publication, finished.manifest, order.out, min(shutil.get_terminal_size().columns, 100)
        )
    )
    return 3 if any(entry.result.score is None for entry in finished.publication.graded.entries) else 0


def _due(text: str) -> str:
    try:
        due_time(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    return text


def _jobs(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= _MOST_JOBS:
        raise argparse.ArgumentTypeError(f"give a whole number from 1 to {_MOST_JOBS}")
    return int(text)


@contextlib.contextmanager
def _progress(plan: Workload) -> Iterator[Callable[[], None]]:
    total = plan.to_grade
    counts = [counted(plan.senders, "submission"), f"{total:,} to grade"]
    counts += [f"{plan.unchanged:,} unchanged"] if plan.unchanged else []
    lines = [f"Read {KIND_IN_WORDS[plan.kind]}: {', '.join(counts)}.", *plan.remarks]
    if plan.is_for_lines:
        lines = [
            f"Grades are written. Looking for the lines that lost points, in {counted(total, 'program')}."
        ]
    print(printable("\n".join(lines)), file=sys.stderr, flush=True)
    doing, done = ("Searching", "Searched") if plan.is_for_lines else ("Grading", "Graded")
    with _bar(total, doing) if total and sys.stderr.isatty() else _lines(total, done) as advance:
        yield advance
    print(file=sys.stderr)


@contextlib.contextmanager
def _bar(total: int, doing: str) -> Iterator[Callable[[], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (doing, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(compact=True), "left")
    # No refreshing thread, and no captured streams: the workers are forked from this process.
    bar = Progress(
        *columns,
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    with bar:
        task = bar.add_task("", total=total)
        yield lambda: bar.update(task, advance=1, refresh=True)


@contextlib.contextmanager
def _lines(total: int, verb: str) -> Iterator[Callable[[], None]]:
    """For a log, where a bar cannot be redrawn."""
    started = said = time.monotonic()
    done = 0

    def advance() -> None:
        nonlocal done, said
        done += 1
        if done < total and (now := time.monotonic()) - said >= _SECONDS_BETWEEN_LINES:
            said, left = now, round((now - started) / done * (total - done))
            print(
                f"{verb} {done:,} of {total:,}, {left // 60}:{left % 60:02} left.",
                file=sys.stderr,
                flush=True,
            )

    yield advance
