"""Tells a check that is slow by its own doing from one that is slow because the machine is busy."""

import contextlib
import statistics
import time
from collections import deque

import psutil

_SECONDS_UNWATCHED = 1  # Most checks end sooner, and cost no look at their processes.
_SECONDS_BETWEEN_LOOKS = 0.2
# The CPU-seconds that a check may take after that: a multiple of what is usual, within bounds.
_TIMES_USUAL, _LEAST, _MOST = 3, 1.5, 15
_EXTRA_WHEN_COLD = 1.5
# A program that is blocked takes next to no CPU, and holds a worker all the same.
_SECONDS_BLOCKED, _CPU_SECONDS_OF_WORK = 4, 0.1


class Meter:
    """Adds up the CPU time of a worker and of the programs that come and go under it, during one check."""

    def __init__(self, worker_pid: int) -> None:
        self.cpu_seconds = self._cpu_when_busy = 0.0
        self._pid = worker_pid
        self._seen: dict[int, float] | None = None
        self._started = self._looked = self._busy = time.monotonic()

    @property
    def is_blocked(self) -> bool:
        return self._looked - self._busy > _SECONDS_BLOCKED

    def update(self) -> None:
        now = time.monotonic()
        if now - self._started < _SECONDS_UNWATCHED or now - self._looked < _SECONDS_BETWEEN_LOOKS:
            return
        seen = self._cpu_by_process()
        if self._seen is not None:
            self.cpu_seconds += sum(max(0, cpu - self._seen.get(pid, 0)) for pid, cpu in seen.items())
        self._seen, self._looked = seen, now
        if self.cpu_seconds - self._cpu_when_busy > _CPU_SECONDS_OF_WORK:
            self._busy, self._cpu_when_busy = now, self.cpu_seconds

    def _cpu_by_process(self) -> dict[int, float]:
        seen = {}
        with contextlib.suppress(psutil.Error):
            worker = psutil.Process(self._pid)
            for process in (worker, *worker.children(recursive=True)):
                with contextlib.suppress(psutil.Error):
                    seen[process.pid] = sum(process.cpu_times()[:2])
        return seen


class Pace:
    """What the checks of one assignment have lately cost."""

    def __init__(self) -> None:
        self._recent: deque[float] = deque(maxlen=31)

    def note(self, meter: Meter) -> None:
        self._recent.append(meter.cpu_seconds)

    def is_slow(self, meter: Meter, on_cold_worker: bool) -> bool:
        usual = statistics.median_low(self._recent or [0])
        allowed = min(max(_TIMES_USUAL * usual, _LEAST), _MOST) + _EXTRA_WHEN_COLD * on_cold_worker
        return meter.is_blocked or meter.cpu_seconds > allowed
