"""Times `dicegrade serve` against `check` and `batch`, and watches its memory."""

import contextlib
import io
import itertools
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import psutil
from peers import CORES
from timing import (
    DICEGRADE,
    REPEATS,
    batch,
    cpu_seconds,
    dicegrade,
    make_class,
    make_hanging,
    report,
    report_ratio,
    seconds,
)
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

_GAME = "run-for-it"
_WARMING_CHECKS = 10
_ONE_OF_THE_MIXED_IN = 40
_ONE_ENDLESS_IN = 20
_SECONDS_BETWEEN_TRIES = 1  # a student's pause, in which the server gets ready for the next
_MEMORY_SAMPLES = 100


@dataclass(frozen=True)
class Server:
    process: psutil.Process
    address: str

    def check(self, folder: Path, pause: float = 0.01) -> Any:
        """Sends the folder as a browser of that name would, and asks after each pause for its result."""
        files = [FileStorage(io.BytesIO(file.read_bytes()), file.name) for file in folder.iterdir()]
        boundary, body = encode_multipart({"files": files})
        headers = {
            "Content-Type": f'multipart/form-data; boundary="{boundary}"',
            "Cookie": f"dicegrade_browser={time.monotonic_ns():022}",
        }
        with contextlib.closing(HTTPConnection(self.address, timeout=60)) as connection:
            connection.request("POST", f"/api/check/{_GAME}", body, headers)
            path = urlsplit(json.load(connection.getresponse())["url"]).path
            while True:
                connection.request("GET", path)
                response = connection.getresponse()
                answer = json.load(response)
                if response.status != 202:
                    return answer
                time.sleep(2 if answer["place"] > 3 else pause)  # as the page does

    def total(self, of: Callable[[psutil.Process], float]) -> float:
        amount = 0.0
        for process in (self.process, *self.process.children(recursive=True)):
            with contextlib.suppress(psutil.Error):
                amount += of(process)
        return amount


@contextlib.contextmanager
def _warm_server(students: list[Path]) -> Iterator[Server]:
    command = [DICEGRADE, "serve", _GAME, "--port", "0", "--jobs", str(CORES)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            assert process.stdout
            link = process.stdout.readline().split()[-1]
            server = Server(psutil.Process(process.pid), urlsplit(link).netloc)
            with ThreadPoolExecutor(CORES) as pool:
                list(pool.map(server.check, students[:_WARMING_CHECKS]))
            yield server
        finally:
            process.terminate()


def _cost(work: Callable[[], object]) -> tuple[float, float]:
    """The time until it answers, and the CPU time until all is quiet again."""
    before, elapsed = cpu_seconds(), seconds(work)
    time.sleep(_SECONDS_BETWEEN_TRIES)
    return elapsed, cpu_seconds() - before


def _compare(what: str, ours: list[tuple[float, float]], theirs: list[tuple[float, float]]) -> None:
    for index, measure in enumerate(("time", "CPU time")):
        served, other = (statistics.median(cost[index] for cost in costs) for costs in (ours, theirs))
        report_ratio(f"{what}: {measure}", served, other)


def _one_check(server: Server, student: Path) -> None:
    warm, cold = [], []
    for _ in range(REPEATS):
        warm.append(_cost(partial(server.check, student)))
        cold.append(_cost(partial(dicegrade, "check", _GAME, student)))
    _compare("a warm self-check over a cold `check`", warm, cold)


def _all_at_once(server: Server, scratch: Path, size: int) -> None:
    source, out, endless = scratch / "at-once", scratch / "at-once-graded", max(1, size // _ONE_ENDLESS_IN)
    # The loops are sent first, where they can do most harm.
    students = [make_hanging(_GAME, source / f"endless-{number}") for number in range(endless)]
    students += make_class(_GAME, size - endless, source)
    results: dict[str, Any] = {}
    waits: dict[str, float] = {}

    def send_all() -> None:
        def send(student: Path) -> None:
            results[student.name] = server.check(student, pause=0.25)
            waits[student.name] = time.perf_counter() - started

        started = time.perf_counter()
        with ThreadPoolExecutor(size) as pool:
            list(pool.map(send, students))

    served = _cost(send_all)
    batched = _cost(partial(batch, _GAME, source, out))
    for graded in json.loads((out / "results.json").read_text(encoding="utf-8"))["submissions"]:
        if _grade(results.pop(graded["student"])) != _grade(graded):
            sys.exit(f"{graded['student']} got another result from `serve` than from `batch`")
    if results:
        sys.exit(f"`batch` has no result for {', '.join(results)}")
    _compare(
        f"{size} at once, {endless} endless, each with `batch`'s result, over `batch`", [served], [batched]
    )
    last_sound = max(waits[student.name] for student in students[endless:])
    report(f"the longest wait of the others ({last_sound:.1f} s) over `batch`", last_sound / batched[0])


def _grade(result: Any) -> object:
    return result["files_hash"], result["score"], [(row["id"], row["status"]) for row in result["rows"]]


def _in_a_row(server: Server, students: list[Path], checks: int) -> None:
    samples = []
    for number, student in zip(range(checks), itertools.cycle(students)):
        if server.check(student, pause=0.05)["score"] is None:
            sys.exit(f"check {number} of the row has no score")
        if number % max(1, checks // _MEMORY_SAMPLES) == 0:
            samples.append((server.total(_resident_mib), _resident_mib(server.process)))
    # Quarters, because a worker is replaced after a quarter of the full run.
    quarter = len(samples) // 4
    for index, whose in enumerate(("all processes", "the web server")):
        early, late = (
            statistics.median(sample[index] for sample in part)
            for part in (samples[quarter : 2 * quarter], samples[-quarter:])
        )
        what = f"{checks:,} checks in a row, memory of {whose}: last quarter over second"
        report(f"{what} ({late:.0f} MiB, {early:.0f} MiB)", late / early)


def _resident_mib(process: psutil.Process) -> float:
    return process.memory_info().rss / 2**20


def measure_selfcheck(scratch: Path, size: int, checks: int) -> None:
    students = make_class(_GAME, size, scratch / "self-check")
    with _warm_server(students) as server:
        _one_check(server, students[0])
        _all_at_once(server, scratch, size)
    # A search for lines takes ten times as long as a check, so only a few of these need one.
    correct = make_class(_GAME, _ONE_OF_THE_MIXED_IN - 1, scratch / "self-check-correct", only_correct=True)
    with _warm_server(students) as server:
        _in_a_row(server, [one for mixed in students for one in (*correct, mixed)], checks)
