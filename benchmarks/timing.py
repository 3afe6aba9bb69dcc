"""What every measure shares: a class to grade, and ways to run dicegrade and time it."""

import itertools
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import psutil
import yaml
from peers import CORES

PROGRAMS = Path(__file__).parent.parent / "tests" / "programs"
DICEGRADE = str(Path(sys.executable).with_name("dicegrade"))
# The peers have no limits, and stop at a crash or at a program that does not compile.
_UNFIT_FOR_PEERS = ("missing-semicolon", "crashes-on-last-die", "prints-sequences-for-ever")
REPEATS = 5
_GRADES_ARE_WRITTEN = b"Grades are written"


def make_class(game: str, size: int, folder: Path, only_correct: bool = False) -> list[Path]:
    """Distinct copies of the labelled programs. Any stretch of the class has right and wrong ones."""
    labels = yaml.safe_load((PROGRAMS / game / "expected.yaml").read_text(encoding="utf-8"))
    names = [
        name for name in labels if not (name in _UNFIT_FOR_PEERS or (only_correct and labels[name]["fails"]))
    ]
    programs = [PROGRAMS / game / name for name in random.Random(1).sample(names, len(names))]
    comment = "#" if game.endswith("-python") else "//"
    folders = [folder / f"student-{number:04}" for number in range(size)]
    for student, program in zip(folders, itertools.cycle(programs)):
        student.mkdir(parents=True)
        for source in program.glob("*.*"):
            text = f"{source.read_text(encoding='utf-8')}\n{comment} {student.name}\n"
            (student / source.name).write_text(text, encoding="utf-8")
    return folders


def copy_of(game: str, name: str, folder: Path) -> Path:
    """The peers write beside the source."""
    return Path(shutil.copytree(PROGRAMS / game / name, folder / f"{game}-{name}"))


def make_hanging(game: str, folder: Path) -> Path:
    """A program that spins at the end of every game."""
    ending = {"run-for-it": "// Announce the winner", "pig": "answer = ask("}[game]
    file = next(shutil.copytree(PROGRAMS / game / "tidy", folder).glob("*.java"))
    spin = f"while (args.length == 0) {{ }} // {folder.name}\n"
    file.write_text(file.read_text(encoding="utf-8").replace(ending, spin + ending), encoding="utf-8")
    return folder


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def cpu_seconds() -> float:
    """The whole machine's so far, since a sandboxed program's is not added to its parent's."""
    times = psutil.cpu_times()
    return times.user + times.nice + times.system


def medians(contenders: Mapping[str, Callable[[], object]], repeats: int) -> dict[str, float]:
    """They take turns, so that a change in the machine's speed falls on all alike."""
    rounds = [{name: seconds(work) for name, work in contenders.items()} for _ in range(repeats)]
    return {name: statistics.median(times[name] for times in rounds) for name in contenders}


def dicegrade(*arguments: object, cores: int = CORES) -> None:
    _finish(_start(arguments, cores))


class BatchTimes(NamedTuple):
    grades: float  # until it says that the grades are written
    whole: float  # until every report has its lines


def batch(
    rubric: object, source: Path, out: Path | None = None, cores: int = CORES, lines: bool = True
) -> BatchTimes:
    """Without `out` it grades into a new folder, so that nothing is cached."""
    with tempfile.TemporaryDirectory() as new:
        started, written = time.perf_counter(), None
        arguments = (
            "batch",
            rubric,
            source,
            "--out",
            out or new,
            "--jobs",
            cores,
            *["--no-lines"] * (not lines),
        )
        with _start(arguments, cores, subprocess.PIPE) as process:
            for line in process.stderr or ():
                if line.startswith(_GRADES_ARE_WRITTEN):
                    written = time.perf_counter()
            _finish(process)
        ended = time.perf_counter()
        return BatchTimes((written or ended) - started, ended - started)


def _start(
    arguments: Sequence[object], cores: int, errors: int = subprocess.DEVNULL
) -> subprocess.Popen[bytes]:
    allowed = sorted(os.sched_getaffinity(0))[:cores]
    return subprocess.Popen(
        [DICEGRADE, *map(str, arguments)],
        stdout=subprocess.DEVNULL,
        stderr=errors,
        preexec_fn=lambda: os.sched_setaffinity(0, allowed),
    )


def _finish(process: subprocess.Popen[bytes]) -> None:
    if process.wait() not in (0, 1):
        sys.exit(f"{process.args!r} failed")


def report(what: str, value: float) -> None:
    print(f"| {what} | {value:.2f} |", flush=True)


def report_ratio(what: str, over: float, under: float, unit: str = "s") -> None:
    report(f"{what} ({over:.3g} {unit}, {under:.3g} {unit})", over / under)
