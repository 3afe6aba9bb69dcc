"""Times dicegrade beside its peers, and prints the rows of docs/speed.md. It needs Linux.

A shared machine's speed drifts, so the sides of a ratio take turns, or the shorter is timed twice.
"""

import argparse
import contextlib
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

import copies
import psutil
from peers import CORES, Peers
from selfcheck import measure_selfcheck
from timing import (
    DICEGRADE,
    PROGRAMS,
    REPEATS,
    batch,
    copy_of,
    cpu_seconds,
    dicegrade,
    make_class,
    make_hanging,
    medians,
    report,
    report_ratio,
    seconds,
)

_FAULTY = "first-sequence-only"
_BATCH_REPEATS = 3
_SECONDS_BETWEEN_SAMPLES = 0.25


@dataclass(frozen=True)
class Bench:
    scratch: Path
    size: int
    peer_size: int
    lines_size: int
    repeats: int
    checks: int

    @cached_property
    def peers(self) -> Peers:
        return Peers(self.scratch)

    def students(self, game: str, size: int, only_correct: bool = False) -> list[Path]:
        return make_class(game, size, Path(tempfile.mkdtemp(dir=self.scratch)), only_correct)

    def source(self, game: str, only_correct: bool = False) -> Path:
        return self.students(game, self.size, only_correct)[0].parent

    def each_in_a_batch(self, game: str, only_correct: bool = False) -> tuple[dict[str, float], float]:
        """The peers' seconds for a submission, and ours: the mean of a run before theirs and one after."""
        source = self.source(game, only_correct)
        contenders = {"check50": self.peers.check50, "the shell loop": self.peers.shell_loop}
        ours = partial(batch, game, source, lines=only_correct)
        before = ours().whole
        peers = {
            name: seconds(partial(work, self.students(game, self.peer_size, only_correct))) / self.peer_size
            for name, work in contenders.items()
        }
        return peers, (before + ours().whole) / 2 / self.size

    def each_for_its_lines(self, game: str) -> float:
        """What the search adds after the grades. It is slow, so it gets a smaller class."""
        times = batch(game, self.students(game, self.lines_size)[0].parent)
        return (times.whole - times.grades) / self.lines_size


def with_peak_memory(work: Callable[[], float]) -> tuple[float, float]:
    """What `work` returns, and the most MiB that all of its processes had resident at once."""
    peak = 0
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(work)
        while not wait([running], _SECONDS_BETWEEN_SAMPLES).done:
            with contextlib.suppress(psutil.Error):
                family = psutil.Process().children(recursive=True)
                peak = max(peak, sum(process.memory_info().rss for process in family))
    return running.result(), peak / 2**20


def against(peers: dict[str, float], what: str, ours: float) -> None:
    for name, theirs in peers.items():
        report_ratio(f"{what}: {name} over dicegrade", theirs, ours)


def measure_correct_class(bench: Bench) -> None:
    peers, ours = bench.each_in_a_batch("run-for-it", only_correct=True)
    floor = partial(bench.peers.floor, bench.students("run-for-it", bench.size, only_correct=True))
    against(peers | {"the floor": seconds(floor) / bench.size}, "a correct class", ours)


def measure_mixed_class(bench: Bench, game: str = "run-for-it", what: str = "a mixed class") -> None:
    peers, ours = bench.each_in_a_batch(game)
    against(peers, f"{what}, until the grades are written", ours)
    against(peers, f"{what}, until every report has its lines", ours + bench.each_for_its_lines(game))


def measure_one_check(bench: Bench) -> None:
    for what, name in (("a correct program", "tidy"), ("a faulty program, with its line", _FAULTY)):
        folder = copy_of("run-for-it", name, bench.scratch)
        contenders: dict[str, Callable[[], object]] = {
            "dicegrade": partial(dicegrade, "check", "run-for-it", PROGRAMS / "run-for-it" / name),
            "check50": partial(bench.peers.check50, [folder]),
            "the shell loop": partial(bench.peers.shell_loop, [folder]),
        }
        times = medians(contenders, bench.repeats)
        ours = times.pop("dicegrade")
        against(times, f"one `check` of {what}", ours)


def compare_assignments(bench: Bench) -> None:
    """On correct classes, since the faults of one assignment's programs are not those of another's."""
    names = ("pig-python", "pig", "run-for-it", "run-for-it-python")
    in_batch = {name: batch(name, bench.source(name, only_correct=True)).whole / bench.size for name in names}
    checks = {name: partial(dicegrade, "check", name, PROGRAMS / name / "tidy") for name in names}
    for what, times in (("a correct class", in_batch), ("one `check`", medians(checks, bench.repeats))):
        report_ratio(f"{what}: Pig over Run For It!", times["pig"], times["run-for-it"])
        for game, title in (("run-for-it", "Run For It!"), ("pig", "Pig")):
            report_ratio(f"{what}: Python over Java, for {title}", times[f"{game}-python"], times[game])


def measure_regrading(bench: Bench) -> None:
    source, out = bench.source("run-for-it"), bench.scratch / "graded"
    first = batch("run-for-it", source, out, lines=False)
    dicegrade("new", bench.scratch / "rubric", "--from", "run-for-it")
    rubric = bench.scratch / "rubric/rubric.yaml"
    text = rubric.read_text(encoding="utf-8")
    rubric.write_text(text.replace("points: 0.5", "points: 1"), encoding="utf-8")
    again = batch(rubric, source, out, lines=False)
    report_ratio("the first run's grades over a run after a change of points", first.grades, again.whole)


def measure_cores(bench: Bench) -> None:
    grade = partial(batch, "run-for-it", bench.source("run-for-it", only_correct=True))
    one, every = medians({"one": partial(grade, cores=1), "every": grade}, _BATCH_REPEATS).values()
    report_ratio(f"one core over {CORES}", one, every)


def measure_growth(bench: Bench) -> None:
    def measured(size: int) -> tuple[float, float]:
        source = bench.students("run-for-it", size)[0].parent
        return with_peak_memory(lambda: batch("run-for-it", source, lines=False).whole)

    before = measured(bench.size)
    large_time, large_peak = measured(10 * bench.size)
    small_time, small_peak = map(statistics.mean, zip(before, measured(bench.size), strict=True))
    sizes = f"{10 * bench.size:,} submissions over {bench.size}"
    report_ratio(f"{sizes}: time", large_time, small_time)
    report_ratio(f"{sizes}: peak memory", large_peak, small_peak, "MiB")


def measure_copies(bench: Bench) -> None:
    report(f"CPU-seconds to compare {10 * bench.size:,} submissions", copies.cpu_seconds(10 * bench.size))


def measure_edges(bench: Bench) -> None:
    commands = {"bare": [sys.executable, "-c", "pass"], "help": [DICEGRADE, "--help"]}
    quietly = partial(subprocess.run, stdout=subprocess.DEVNULL, check=True)
    times = medians({name: partial(quietly, command) for name, command in commands.items()}, 21)
    report(
        f"`dicegrade --help` ({times['help'] * 1000:.0f} ms) over a bare Python",
        times["help"] / times["bare"],
    )
    for game in ("run-for-it", "pig"):
        before = cpu_seconds()
        dicegrade("check", game, make_hanging(game, bench.scratch / f"{game}-hangs"))
        report(f"CPU-seconds for a {game} program that hangs in every game", cpu_seconds() - before)


USUAL_PARTS: dict[str, Callable[[Bench], None]] = {
    "correct": measure_correct_class,
    "mixed": measure_mixed_class,
    "check": measure_one_check,
    "python": partial(measure_mixed_class, game="run-for-it-python", what="a mixed Python class"),
    "assignments": compare_assignments,
    "regrading": measure_regrading,
    "edges": measure_edges,
    "copies": measure_copies,
}
PARTS = USUAL_PARTS | {
    "cores": measure_cores,
    "growth": measure_growth,
    "serve": lambda bench: measure_selfcheck(bench.scratch, bench.size, bench.checks),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--parts", nargs="+", choices=PARTS, default=USUAL_PARTS, help=f"default: {' '.join(USUAL_PARTS)}"
    )
    parser.add_argument("--size", type=int, default=100, help="of a class")
    parser.add_argument("--peer-size", type=int, default=10, help="how many of a class the slow peers get")
    parser.add_argument("--lines-size", type=int, default=24, help="how many are searched for their lines")
    parser.add_argument("--repeats", type=int, default=REPEATS, help="of one `check`")
    parser.add_argument("--checks", type=int, default=2000, help="how many the self-check gets in a row")
    given = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as folder:
        peer_size, lines_size = (min(given.size, size) for size in (given.peer_size, given.lines_size))
        bench = Bench(Path(folder), given.size, peer_size, lines_size, given.repeats, given.checks)
        for name in ("run-for-it", "run-for-it-python"):  # builds what is built once for each machine
            batch(name, bench.students(name, 2)[0].parent, lines=False)
        print("| What | Measured |\n|---|---:|", flush=True)
        for part in dict.fromkeys(given.parts):
            started = time.perf_counter()
            PARTS[part](bench)
            print(f"({part} took {time.perf_counter() - started:.0f} s)", file=sys.stderr)


if __name__ == "__main__":
    main()
