"""Spreads jobs over worker processes that never outlive this one.

The standard pools would do, but for two things: there, one worker's death loses every job, and workers
live on after their parent is killed.
"""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable
from contextlib import AbstractContextManager
from multiprocessing.connection import wait
from typing import Any, TypeVar

from dicegrade.errors import GraderError, UsageError

Job = TypeVar("Job")
# Sets a worker up. What it yields does one job.
StartWorker = Callable[[], AbstractContextManager[Callable[[Job], None]]]

# Forking spares each worker its imports. It is safe because this process starts no threads.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"
_SECONDS_TO_TIDY = 2
_MOST_WORKERS_ON_WINDOWS = 60  # it waits on 63 handles at most
_STOPS = (signal.SIGINT, signal.SIGTERM)


def cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def run_jobs(
    jobs: Iterable[Job], start_worker: StartWorker[Job], workers: int
) -> Generator[tuple[Job, bool], None, None]:
    """Yields each job as it ends, with False if its worker died. What a job raises is raised here."""
    context: Any = multiprocessing.get_context(START_METHOD)
    workers = min(workers, _MOST_WORKERS_ON_WINDOWS) if sys.platform == "win32" else workers
    waiting, processes = deque(jobs), []
    own = _own_cores(workers) if len(waiting) > workers else set()
    core_of: dict[Any, int | None] = {}
    busy: dict[Any, Job] = {}  # by the pipe to its worker
    try:
        while waiting or busy:
            while waiting and len(busy) < workers:
                line, far_end = context.Pipe()
                core_of[line] = max(own.difference(core_of.values()), default=None)
                processes.append(context.Process(target=_work, args=(far_end, start_worker, core_of[line])))
                processes[-1].start()
                far_end.close()
                busy[line] = waiting.popleft()
                _send(line, busy[line])
            for line in wait(list(busy)):
                job = busy.pop(line)
                survived = _await_answer(line)
                if survived and waiting:
                    busy[line] = waiting.popleft()
                else:
                    del core_of[line]
                _send(line, busy.get(line))
                yield job, survived
        _join(processes)
    finally:
        for process in processes:
            process.terminate()
        _join(processes)
        for process in processes:
            process.kill()
            process.join()


def _own_cores(workers: int) -> set[int]:
    """A core for each worker, if they are to fill the machine.

    A worker and its JVM take turns thousands of times, and waking another core for each turn is slow.
    """
    return os.sched_getaffinity(0) if sys.platform == "linux" and workers == cores() else set()


def _send(line: Any, message: object) -> None:
    with contextlib.suppress(OSError):  # a death shows when the answer is due
        line.send(message)


def _await_answer(line: Any) -> bool:
    try:
        error = line.recv()
    except (EOFError, OSError):
        return False
    if error:
        raise error
    return True


def _join(processes: list[Any]) -> None:
    deadline = time.monotonic() + _SECONDS_TO_TIDY
    for process in processes:
        process.join(max(0, deadline - time.monotonic()))


def _work(line: Any, start_worker: StartWorker[Job], core: int | None) -> None:
    if core is not None and sys.platform == "linux":
        with contextlib.suppress(OSError):
            os.sched_setaffinity(0, {core})
    with contextlib.suppress(KeyboardInterrupt, EOFError):
        for stop in _STOPS:
            signal.signal(stop, _stop)
        threading.Thread(target=_end_with_parent, daemon=True).start()
        with start_worker() as do:
            while (job := line.recv()) is not None:
                _send(line, _failure_of(do, job))
        _ignore_stops()


def _failure_of(do: Callable[[Job], None], job: Job) -> Exception | None:
    try:
        do(job)
    except (UsageError, GraderError, OSError) as error:
        return error
    except Exception as error:
        if os.environ.get("DICEGRADE_DEBUG"):
            sys.excepthook(type(error), error, error.__traceback__)
        return GraderError(f"a fault in dicegrade: {error!r}. Set DICEGRADE_DEBUG=1 to see where.")
    return None


def _stop(*_: object) -> None:
    _ignore_stops()  # a second signal must not cut the tidying short
    raise KeyboardInterrupt


def _ignore_stops() -> None:
    for stop in _STOPS:
        signal.signal(stop, lambda *_: None)


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    # A forked sibling can hold the pipe that `is_alive` watches, so the parent's id is watched too.
    while parent and parent.is_alive() and (START_METHOD != "fork" or os.getppid() == parent.pid):
        parent.join(0.1)
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(_SECONDS_TO_TIDY)
    os._exit(1)
