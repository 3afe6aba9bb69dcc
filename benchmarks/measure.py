"""Times dicegrade beside its peers, and prints the tables of docs/speed.md. It needs Linux."""

import argparse
import contextlib
import itertools
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import psutil
import yaml
from peers import CORES, Peers

PROGRAMS = Path(__file__).parent.parent / "tests" / "programs"
DICEGRADE = str(Path(sys.executable).with_name("dicegrade"))
# The peers have no limits, and stop at a crash or at a program that does not compile.
_UNFIT_FOR_PEERS = ("missing-semicolon", "crashes-on-last-die", "prints-sequences-for-ever")
_REPEATS = 5


def make_class(game: str, size: int, folder: Path) -> list[Path]:
    """Distinct copies of the labelled programs, right and wrong."""
    labels = yaml.safe_load((PROGRAMS / game / "expected.yaml").read_text(encoding="utf-8"))
    sources = [
        next((PROGRAMS / game / name).glob("*.java")) for name in labels if name not in _UNFIT_FOR_PEERS
    ]
    folders = [folder / f"student-{number:04}" for number in range(size)]
    for student, source in zip(folders, itertools.cycle(sources)):
        student.mkdir(parents=True)
        text = f"{source.read_text(encoding='utf-8')}\n// {student.name}\n"
        (student / source.name).write_text(text, encoding="utf-8")
    return folders


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def dicegrade(*arguments: object, cores: int = CORES, watch_memory: bool = False) -> float:
    """Runs it on that many cores, and returns its processes' peak resident memory in MiB if asked."""
    allowed = sorted(os.sched_getaffinity(0))[:cores]
    process = subprocess.Popen(
        [DICEGRADE, *map(str, arguments)],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        preexec_fn=(lambda: os.sched_setaffinity(0, allowed)) if cores < CORES else None,
    )
    peak = 0
    while watch_memory and process.poll() is None:
        with contextlib.suppress(psutil.Error):
            root = psutil.Process(process.pid)
            peak = max(peak, sum(one.memory_info().rss for one in (root, *root.children(recursive=True))))
        time.sleep(0.25)
    if process.wait() not in (0, 1):
        sys.exit(f"dicegrade {arguments} failed")
    return peak / 2**20


def batch(
    rubric: object, source: Path, out: Path, cores: int = CORES, watch_memory: bool = False
) -> tuple[float, float]:
    started = time.perf_counter()
    peak = dicegrade(
        "batch", rubric, source, "--out", out, "--jobs", cores, cores=cores, watch_memory=watch_memory
    )
    return time.perf_counter() - started, peak


def compare_with_peers(scratch: Path, size: int, peer_size: int) -> float:
    """Returns the seconds of our own batch."""
    peers = Peers(scratch)
    rows = {}
    for name, work, count in (
        ("check50", peers.check50, peer_size),
        ("shell loop", peers.shell_loop, peer_size),
        ("the floor", peers.floor, size),
    ):
        folders = make_class("run-for-it", count, scratch / name)
        rows[name] = seconds(partial(work, folders)) / count, seconds(partial(work, folders[:1]), _REPEATS)
    for game in ("run-for-it", "pig"):
        first = make_class(game, size, scratch / game)[0]
        alone = seconds(partial(dicegrade, "check", game, first), _REPEATS)
        rows[f"dicegrade, {game}"] = batch(game, scratch / game, scratch / f"{game}-out")[0] / size, alone
    print("| | each, in a batch | one alone |\n|---|---:|---:|")
    for name, (each, alone) in rows.items():
        print(f"| {name} | {each:.2f} s | {alone:.2f} s |")
    ours, pig = rows["dicegrade, run-for-it"], rows["dicegrade, pig"]
    print("\n| Ratio | Measured |\n|---|---:|")
    for index, what in enumerate(("a batch", "one `check`")):
        faster_peer = min(rows["check50"][index], rows["shell loop"][index])
        print(f"| {what}: the faster peer's time over ours | {faster_peer / ours[index]:.1f} |")
        print(f"| {what}: Pig's time over Run For It!'s | {pig[index] / ours[index]:.2f} |", flush=True)
    return ours[0] * size


def measure_scaling(scratch: Path, size: int, first_run: float) -> None:
    source = scratch / "run-for-it"
    dicegrade("new", scratch / "rubric", "--from", "run-for-it")
    rubric = scratch / "rubric/rubric.yaml"
    rubric.write_text(
        rubric.read_text(encoding="utf-8").replace("points: 0.5", "points: 1"), encoding="utf-8"
    )
    again = batch(rubric, source, scratch / "run-for-it-out")[0]
    print(f"| the first run over a run after a change of points ({again:.2f} s) | {first_run / again:.1f} |")
    one_core = batch("run-for-it", source, scratch / "one-core", cores=1)[0]
    print(f"| one core ({one_core:.1f} s) over {CORES} | {one_core / first_run:.2f} |", flush=True)
    small_time, small_peak = batch("run-for-it", source, scratch / "small", watch_memory=True)
    make_class("run-for-it", 10 * size, scratch / "large")
    large_time, large_peak = batch("run-for-it", scratch / "large", scratch / "large-out", watch_memory=True)
    print(
        f"| {10 * size:,} submissions ({large_time:.0f} s) over "
        f"{size}: time | {large_time / small_time:.1f} |"
    )
    print(
        f"| the same: peak memory ({large_peak:.0f} MiB over "
        f"{small_peak:.0f} MiB) | {large_peak / small_peak:.2f} |"
    )


def measure_edges(scratch: Path) -> None:
    bare = seconds(lambda: subprocess.run([sys.executable, "-c", "pass"], check=True), 21)
    usage = seconds(lambda: subprocess.run([DICEGRADE, "--help"], stdout=subprocess.DEVNULL, check=True), 21)
    print(f"| `dicegrade --help` ({usage * 1000:.0f} ms) over a bare Python | {usage / bare:.1f} |")
    for game, ending in (("run-for-it", "// Announce the winner"), ("pig", "answer = ask(")):
        folder = shutil.copytree(PROGRAMS / game / "tidy", scratch / f"{game}-hangs")
        file = next(folder.glob("*.java"))
        spin = "while (args.length == 0) { }\n"
        file.write_text(file.read_text(encoding="utf-8").replace(ending, spin + ending), encoding="utf-8")
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        # Without a sandbox the JVMs are our own descendants, whose CPU time the system adds up for us.
        dicegrade("check", game, folder, "--no-sandbox")
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        cost = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
        print(f"| CPU-seconds for a {game} program that hangs in every game | {cost:.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=100, help="of the class")
    parser.add_argument("--peer-size", type=int, help="time the slow peers on only the first of the class")
    arguments = parser.parse_args()
    size = arguments.size
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        make_class("pig", 2, scratch / "warm-up")
        batch("pig", scratch / "warm-up", scratch / "warm-up-out")  # builds the harness, once for each JDK
        first_run = compare_with_peers(scratch, size, arguments.peer_size or size)
        measure_edges(scratch)
        measure_scaling(scratch, size, first_run)


if __name__ == "__main__":
    main()
