"""What every measure shares: a class to grade, and ways to run dicegrade and time it."""

import itertools
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

import yaml
from peers import CORES

PROGRAMS = Path(__file__).parent.parent / "tests" / "programs"
DICEGRADE = str(Path(sys.executable).with_name("dicegrade"))
# The peers have no limits, and stop at a crash or at a program that does not compile.
_UNFIT_FOR_PEERS = ("missing-semicolon", "crashes-on-last-die", "prints-sequences-for-ever")
REPEATS = 7


def make_class(game: str, size: int, folder: Path) -> list[Path]:
    """Distinct copies of the labelled programs, right and wrong."""
    labels = yaml.safe_load((PROGRAMS / game / "expected.yaml").read_text(encoding="utf-8"))
    programs = [PROGRAMS / game / name for name in labels if name not in _UNFIT_FOR_PEERS]
    comment = "#" if game.endswith("-python") else "//"
    folders = [folder / f"student-{number:04}" for number in range(size)]
    for student, program in zip(folders, itertools.cycle(programs)):
        student.mkdir(parents=True)
        for source in program.glob("*.*"):
            text = f"{source.read_text(encoding='utf-8')}\n{comment} {student.name}\n"
            (student / source.name).write_text(text, encoding="utf-8")
    return folders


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


def medians(contenders: Mapping[str, Callable[[], object]], repeats: int) -> dict[str, float]:
    """They take turns, so that a change in the machine's speed falls on all alike."""
    rounds = [{name: seconds(work) for name, work in contenders.items()} for _ in range(repeats)]
    return {name: statistics.median(times[name] for times in rounds) for name in contenders}


def dicegrade(*arguments: object, cores: int = CORES) -> None:
    """Runs it on that many cores."""
    allowed = sorted(os.sched_getaffinity(0))[:cores]
    process = subprocess.Popen(
        [DICEGRADE, *map(str, arguments)],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        preexec_fn=lambda: os.sched_setaffinity(0, allowed),
    )
    if process.wait() not in (0, 1):
        sys.exit(f"dicegrade {arguments} failed")


def batch(rubric: object, source: Path, out: Path | None = None, cores: int = CORES) -> float:
    """Without `out` it grades into a new folder, so that nothing is cached."""
    with tempfile.TemporaryDirectory() as new:
        arguments = ("batch", rubric, source, "--out", out or new, "--jobs", cores)
        return seconds(partial(dicegrade, *arguments, cores=cores))


def report(what: str, value: float) -> None:
    print(f"| {what} | {value:.2f} |", flush=True)
