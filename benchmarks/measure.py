"""Times dicegrade beside its peers, and prints the tables of docs/speed.md. It needs Linux.

A shared machine's speed drifts, so the sides of a ratio take turns, or the shorter is timed twice.
"""

import argparse
import contextlib
import os
import resource
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path

import copies
import psutil
from peers import CORES, Peers
from selfcheck import measure_selfcheck
from timing import DICEGRADE, REPEATS, batch, dicegrade, make_class, make_hanging, medians, report, seconds

_BATCH_REPEATS = 5
_SECONDS_BETWEEN_SAMPLES = 0.25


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


def compare_with_peers(scratch: Path, size: int, peer_size: int) -> None:
    peers = Peers(scratch)
    in_batch = {}
    games = {game: make_class(game, size, scratch / game)[0] for game in ("run-for-it", "pig")}
    before = {game: batch(game, scratch / game) for game in games}
    singles: dict[str, Callable[[], object]] = {}
    for name, work, count in (
        ("check50", peers.check50, peer_size),
        ("shell loop", peers.shell_loop, peer_size),
        ("the floor", peers.floor, size),
    ):
        folders = make_class("run-for-it", count, scratch / name)
        in_batch[name] = seconds(partial(work, folders)) / count
        singles[name] = partial(work, folders[:1])
    for game, first in games.items():
        in_batch[game] = (before[game] + batch(game, scratch / game)) / 2 / size
        singles[game] = partial(dicegrade, "check", game, first)
    alone = medians(singles, REPEATS)
    print("| | Each, in a batch | One alone |\n|---|---:|---:|")
    for name in in_batch:
        print(f"| {'dicegrade, ' * (name in games)}{name} | {in_batch[name]:.2f} s | {alone[name]:.2f} s |")
    print("\n| Ratio | Measured |\n|---|---:|")
    for what, times in (("a batch", in_batch), ("one `check`", alone)):
        faster_peer = min(times["check50"], times["shell loop"])
        report(f"{what}: the faster peer's time over ours", faster_peer / times["run-for-it"])
        report(f"{what}: Pig's time over Run For It!'s", times["pig"] / times["run-for-it"])


def cpu_seconds(*arguments: object) -> float:
    """Without a sandbox the programs are our own descendants, whose CPU time the system adds up for us."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    dicegrade(*arguments, "--no-sandbox")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def compare_languages(scratch: Path, size: int) -> None:
    for game in ("run-for-it", "pig"):
        names, classes = (f"{game}-python", game), scratch / "languages"
        firsts = {name: make_class(name, size, classes / name)[0] for name in names}
        measures = {
            "a batch": medians({name: partial(batch, name, classes / name) for name in names}, 1),
            "a batch's CPU time": {
                name: cpu_seconds("batch", name, classes / name, "--out", classes / f"{name}-graded")
                for name in names
            },
            "one `check`": medians(
                {name: partial(dicegrade, "check", name, firsts[name]) for name in names}, REPEATS
            ),
        }
        for what, times in measures.items():
            python, java = times.values()
            report(f"{game}, {what}: Python ({python:.2f} s) over Java ({java:.2f} s)", python / java)


def measure_regrading(scratch: Path) -> None:
    source, out = scratch / "run-for-it", scratch / "graded"
    first = batch("run-for-it", source, out)
    dicegrade("new", scratch / "rubric", "--from", "run-for-it")
    rubric = scratch / "rubric/rubric.yaml"
    text = rubric.read_text(encoding="utf-8")
    rubric.write_text(text.replace("points: 0.5", "points: 1"), encoding="utf-8")
    again = batch(rubric, source, out)
    report(f"the first run ({first:.1f} s) over one after a change of points ({again:.2f} s)", first / again)


def measure_cores(scratch: Path) -> None:
    grade = partial(batch, "run-for-it", scratch / "run-for-it")
    one, every = medians({"one": partial(grade, cores=1), "every": grade}, _BATCH_REPEATS).values()
    report(f"one core ({one:.1f} s) over {CORES} ({every:.1f} s)", one / every)


def measure_growth(scratch: Path, size: int) -> None:
    def measured(source: Path) -> tuple[float, float]:
        return with_peak_memory(partial(batch, "run-for-it", source))

    make_class("run-for-it", 10 * size, scratch / "large")
    before = measured(scratch / "run-for-it")
    large_time, large_peak = measured(scratch / "large")
    small_time, small_peak = map(statistics.mean, zip(before, measured(scratch / "run-for-it"), strict=True))
    sizes = f"{10 * size:,} submissions over {size}"
    report(f"{sizes}: time ({large_time:.0f} s, {small_time:.1f} s)", large_time / small_time)
    report(f"{sizes}: peak memory ({large_peak:.0f} MiB, {small_peak:.0f} MiB)", large_peak / small_peak)


def measure_edges(scratch: Path) -> None:
    commands = {"bare": [sys.executable, "-c", "pass"], "help": [DICEGRADE, "--help"]}
    quietly = partial(subprocess.run, stdout=subprocess.DEVNULL, check=True)
    times = medians({name: partial(quietly, command) for name, command in commands.items()}, 21)
    report(
        f"`dicegrade --help` ({times['help'] * 1000:.0f} ms) over a bare Python",
        times["help"] / times["bare"],
    )
    for game in ("run-for-it", "pig"):
        cost = cpu_seconds("check", game, make_hanging(game, scratch / f"{game}-hangs"))
        report(f"CPU-seconds for a {game} program that hangs in every game", cost)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=100, help="of the class")
    parser.add_argument("--peer-size", type=int, help="time the slow peers on only the first of the class")
    parser.add_argument("--checks", type=int, default=2000, help="how many the self-check gets in a row")
    parser.add_argument("--only-serve", action="store_true", help="measure the self-check alone")
    arguments = parser.parse_args()
    size = arguments.size
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        make_class("pig", 2, scratch / "warm-up")
        batch("pig", scratch / "warm-up")  # builds the harness, once for each JDK
        if arguments.only_serve:
            measure_selfcheck(scratch, size, arguments.checks)
            return
        compare_with_peers(scratch, size, arguments.peer_size or size)
        compare_languages(scratch, size)
        measure_edges(scratch)
        measure_regrading(scratch)
        measure_cores(scratch)
        measure_growth(scratch, size)
        measure_selfcheck(scratch, size, arguments.checks)
    report(f"CPU-seconds to compare {10 * size:,} submissions", copies.cpu_seconds(10 * size))


if __name__ == "__main__":
    main()
