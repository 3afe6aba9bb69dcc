"""Stands in for every clock. It moves only when it is read or slept on, so a busy machine changes nothing."""

import time
from collections.abc import Callable
from time import sleep as real_sleep
from types import ModuleType
from typing import Any

from .game import Game

_CLOCKS = ("time", "monotonic", "perf_counter", "process_time", "thread_time", "clock_gettime")
_LONGEST_REAL_WAIT = 0.002


def nanoseconds(*_: object) -> int:
    Game.current.clock += 1
    millis = int(Game.current.clock)
    return millis * 1_000_000 + millis * 7_919 % 1_000_000


def seconds(*_: object) -> float:
    return nanoseconds() / 1e9


def sleep(length: float, /) -> None:
    real_sleep(min(0, length) if isinstance(length, int | float) else length)  # refuses what it always does
    Game.current.unwind_if_over()
    Game.current.clock += 1000 * length


def install() -> None:
    def now_by_default(convert: Callable[[float], object]) -> Callable[..., Any]:
        return lambda moment=None: convert(seconds() if moment is None else moment)

    strftime, asctime, gmtime = time.strftime, time.asctime, now_by_default(time.gmtime)
    vars(time).update(
        dict.fromkeys(_CLOCKS, seconds) | {f"{name}_ns": nanoseconds for name in _CLOCKS},
        sleep=sleep,
        gmtime=gmtime,
        localtime=gmtime,
        ctime=now_by_default(time.ctime),
        strftime=lambda form, moment=None: strftime(form, moment or gmtime()),
        asctime=lambda moment=None: asctime(moment or gmtime()),
    )


def adapt_datetime(module: ModuleType) -> None:
    class date(module.date):  # type: ignore[name-defined,misc]
        @classmethod
        def today(cls) -> Any:
            return cls.fromtimestamp(seconds())

    class datetime(date, module.datetime):  # type: ignore[name-defined,misc]
        @classmethod
        def now(cls, tz: Any = None) -> Any:
            return cls.fromtimestamp(seconds(), tz)

        @classmethod
        def utcnow(cls) -> Any:
            return cls.now(module.UTC).replace(tzinfo=None)

    vars(module).update(date=date, datetime=datetime)


def adapt_threading(module: ModuleType) -> None:
    """Events, queues and timers all wait on a Condition."""
    real_wait = module.Condition.wait

    def wait(condition: Any, timeout: float | None = None) -> Any:
        if timeout is None:
            return real_wait(condition)
        woken = real_wait(condition, min(timeout, _LONGEST_REAL_WAIT))
        if not woken:
            sleep(max(0, timeout))
        return woken

    module.Condition.wait = wait
