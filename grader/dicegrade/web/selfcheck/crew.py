"""Hands waiting checks to worker processes, and replaces those that die or grow old.

`jobs` workers take the ordinary checks. One that runs unusually long, as an endless loop does, is slow from
then on, and gives up its place. Up to `jobs` more workers take the slow ones, and after those, the
search for the lines that lost a graded check its points.
"""

import contextlib
import functools
import logging
import socket
import threading
import time
from collections import defaultdict
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from multiprocessing.connection import wait
from typing import Self

from dicegrade.classroom.worker import Setup
from dicegrade.errors import GraderError, UsageError
from dicegrade.run.pool import Worker, WorkerDied, stop
from dicegrade.run.scratch import Scratch
from dicegrade.web.selfcheck.assignments import ServedAssignment
from dicegrade.web.selfcheck.limits import MOST_SECONDS_RUNNING
from dicegrade.web.selfcheck.pace import Meter, Pace
from dicegrade.web.selfcheck.waiting import QueuedCheck, WaitingRoom
from dicegrade.web.selfcheck.worker import CheckAnswer, CheckJob, WarmUp, failure, need_of, start_worker

_log = logging.getLogger(__name__)
_TICK_SECONDS = 0.25
_SECONDS_AFTER_TROUBLE = 1
_SECONDS_A_SPARE_IDLES = 20
# Whatever a worker or its compiler leaks goes with it. A scratch folder that is a day old would be swept.
_CHECKS_IN_A_LIFE = 500
_SECONDS_IN_A_LIFE = 6 * 60 * 60


@dataclass(eq=False)
class _Hand:
    worker: Worker[CheckJob | WarmUp]
    scratch: Scratch
    is_warm: bool = False
    check: QueuedCheck | None = None
    meter: Meter | None = None  # of its latest check
    checks_done: int = 0
    hired: float = field(default_factory=time.monotonic)
    since: float = field(default_factory=time.monotonic)  # it took its check, or fell idle

    @property
    def seconds(self) -> float:
        return time.monotonic() - self.since


class Crew:
    """Use it as a context manager. Only `wake` may be called from other threads."""

    def __init__(
        self, room: WaitingRoom, assignments: Mapping[str, ServedAssignment], setup: Setup, jobs: int
    ) -> None:
        self._room, self._assignments, self._setup, self._jobs = room, assignments, setup, jobs
        self._hands: list[_Hand] = []
        self._warm_up = WarmUp({name: need_of(each.rubric()) for name, each in assignments.items()})
        self._paces: defaultdict[str, Pace] = defaultdict(Pace)
        self._no_hiring_before = 0.0
        self._bell, self._rope = socket.socketpair()
        self._rope.setblocking(False)
        self._is_closing = False
        self._thread = threading.Thread(target=self._run)
        self._farewells = ThreadPoolExecutor(1)  # ending a worker takes a moment, which no check should wait

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._is_closing = True
        self.wake()
        self._thread.join()
        _dismiss(self._hands)
        self._farewells.shutdown()
        self._bell.close()
        self._rope.close()

    def wake(self) -> None:
        with contextlib.suppress(OSError):
            self._rope.send(b".")

    def _run(self) -> None:
        while not self._is_closing:
            try:
                self._room.expire()
                self._watch_the_time()
                self._hand_out()
                self._keep_up_numbers()
                self._listen()
            except Exception:  # a full disk, say, must not leave every later check waiting for ever
                _log.exception("The queue met a fault, and goes on.")
                time.sleep(_SECONDS_AFTER_TROUBLE)

    def _listen(self) -> None:
        ready = wait([self._bell, *(hand.worker.line for hand in self._hands)], _TICK_SECONDS)
        if self._bell in ready:
            self._bell.recv(4096)
        for hand in [hand for hand in self._hands if hand.worker.line in ready and not self._is_closing]:
            try:
                self._hear(hand, hand.worker.answer())
            except WorkerDied:
                self._fail(hand, "its worker was ended, perhaps for want of memory.")
            except (UsageError, GraderError, OSError) as error:
                if not hand.is_warm:  # The next check of that assignment meets the same, and reports it.
                    self._hear(hand, None)
                else:
                    self._fail(hand, str(error))

    def _hear(self, hand: _Hand, answer: object) -> None:
        if not (isinstance(answer, CheckAnswer) and hand.check):
            hand.is_warm = True
        elif answer.trouble:
            self._fail(hand, answer.trouble, answer)
        else:
            if answer.summary.outcome == "graded" and hand.meter and not hand.check.graded:
                self._paces[hand.check.rubric.id].note(hand.meter)
            self._hand_back(hand.check, answer)
            hand.check, hand.checks_done = None, hand.checks_done + 1
        hand.since = time.monotonic()

    def _fail(self, hand: _Hand, trouble: str, answer: CheckAnswer | None = None) -> None:
        """The worker is replaced, and its check has one more try. A grade that it already has stands."""
        self._retire(hand)
        if not (check := hand.check):
            _log.warning("A worker was lost between checks, and is replaced.")
            self._no_hiring_before = time.monotonic() + _SECONDS_AFTER_TROUBLE
        elif check.has_failed:
            what = "goes without its lines" if check.graded else "failed for good"
            _log.warning("%s: a check %s: %s", check.rubric.id, what, trouble)
            self._hand_back(check, check.graded or answer or failure(check.rubric, self._setup, trouble))
        else:
            _log.warning("%s: a check is tried again: %s", check.rubric.id, trouble)
            check.has_failed = True
            self._room.put_back(check)

    def _hand_back(self, check: QueuedCheck, answer: CheckAnswer) -> None:
        if check.graded:  # A grade that has been shown must stand, whatever the second grading found.
            self._room.finish(check, answer if answer.grade == check.graded.grade else check.graded)
            return
        self._assignments[check.rubric.id].tally.add(check.visitor.browser, answer.summary)
        if answer.lines_are_due:
            check.graded = answer
            self._room.put_back(check)
        else:
            self._room.finish(check, answer)

    def _watch_the_time(self) -> None:
        for hand in list(self._hands):
            if not ((check := hand.check) and hand.meter):
                continue
            hand.meter.update()
            if hand.seconds > MOST_SECONDS_RUNNING:
                check.has_failed = True
                self._fail(hand, f"it ran for over {MOST_SECONDS_RUNNING} seconds.")
            elif not check.queues_apart and self._paces[check.rubric.id].is_slow(
                hand.meter, not hand.checks_done
            ):
                if self._running(slow=True) < self._jobs:
                    self._room.mark_slow(check)
                elif self._room.waiting(slow=False):  # It starts again when a slow one ends.
                    self._room.mark_slow(check)
                    self._retire(hand)
                    self._room.put_back(check)

    def _hand_out(self) -> None:
        # The one that has worked most is the warmest.
        for hand in sorted(self._idle(), key=lambda hand: -hand.checks_done):
            if hand.checks_done >= _CHECKS_IN_A_LIFE or time.monotonic() - hand.hired > _SECONDS_IN_A_LIFE:
                self._retire(hand)
                continue
            for slow in (False, True):
                if self._running(slow) < self._jobs and (check := self._room.take(slow)):
                    hand.check, hand.meter, hand.since = (
                        check,
                        Meter(hand.worker.process.pid),
                        time.monotonic(),
                    )
                    hand.worker.send(CheckJob(check.rubric, check.upload, lines=check.graded is not None))
                    break

    def _keep_up_numbers(self) -> None:
        wanted = self._jobs + min(self._jobs, self._running(slow=True) + self._room.waiting(slow=True))
        for hand in self._idle():
            if len(self._hands) > wanted and hand.seconds > _SECONDS_A_SPARE_IDLES:
                self._retire(hand)
        while len(self._hands) < wanted and time.monotonic() >= self._no_hiring_before:
            self._hire()

    def _hire(self) -> None:
        scratch = Scratch(0)
        try:
            worker = Worker(functools.partial(start_worker, self._setup, scratch.path), method="spawn")
        except OSError:
            scratch.remove()
            raise
        self._hands.append(_Hand(worker, scratch))
        worker.send(self._warm_up)

    def _retire(self, hand: _Hand) -> None:
        self._hands.remove(hand)
        self._farewells.submit(_dismiss, [hand])

    def _idle(self) -> list[_Hand]:
        return [hand for hand in self._hands if hand.is_warm and not hand.check]

    def _running(self, slow: bool) -> int:
        return sum(hand.check is not None and hand.check.queues_apart == slow for hand in self._hands)


def _dismiss(hands: list[_Hand]) -> None:
    stop([hand.worker for hand in hands])
    for hand in hands:
        hand.worker.line.close()
        hand.scratch.remove()
