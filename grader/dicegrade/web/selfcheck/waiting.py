"""Who may send a check, whose turn it is, and how long a result is kept."""

import math
import secrets
import threading
import time
from collections import Counter, OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from dicegrade.formats.text import counted
from dicegrade.model.rubric import Rubric
from dicegrade.web.selfcheck import limits
from dicegrade.web.selfcheck.worker import CheckAnswer, CheckUpload

_SECONDS_TO_RETRY = 5


class Visitor(NamedTuple):
    address: str
    browser: str = ""  # its cookie; a script has none

    @property
    def crowd(self) -> tuple[str, bool]:
        """Scripts are counted apart, so that one cannot use up what its lab's browsers are allowed."""
        return self.address, bool(self.browser)


class TooMany(Exception):
    def __init__(self, why: str, seconds: int = _SECONDS_TO_RETRY) -> None:
        super().__init__(f"{why} Try again in {counted(seconds, 'second')}.")
        self.seconds = seconds


@dataclass(eq=False)
class QueuedCheck:
    visitor: Visitor
    rubric: Rubric
    upload: CheckUpload
    turn: int
    id: str = field(default_factory=lambda: secrets.token_urlsafe(24))
    is_running: bool = False
    is_slow: bool = False
    has_failed: bool = False
    graded: CheckAnswer | None = None  # without its lines, which are still to be found

    @property
    def queues_apart(self) -> bool:
        return self.is_slow or self.graded is not None

    @property
    def size(self) -> int:
        return sum(len(name) + len(data) for name, data in self.upload)


class InLine(NamedTuple):
    place: int  # 1 is next, and 0 is running
    slow: bool


class WaitingRoom:
    """Visitors take turns, however much each has sent. Slow checks and searches for lines queue apart.

    A search that waits never keeps a grade waiting, or a check out.
    """

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._checks: dict[str, QueuedCheck] = {}  # the unfinished ones, as they came
        self._turn = 0
        self._answers: OrderedDict[str, tuple[float, CheckAnswer]] = OrderedDict()  # with when each expires
        self._bytes_kept = 0
        self._sent: Counter[object] = Counter()
        self._minute_ends = 0.0

    def count_request(self, visitor: Visitor) -> None:
        """Raises TooMany past the rate limit. A request with a wrong class code counts too."""
        with self._lock:
            now = self._clock()
            if now >= self._minute_ends:
                self._sent, self._minute_ends = Counter(), now + 60
            wait = math.ceil(self._minute_ends - now)
            if visitor.browser and self._sent[visitor.browser] >= limits.BROWSER_CHECKS_A_MINUTE:
                raise TooMany(f"You may check {limits.BROWSER_CHECKS_A_MINUTE} times a minute.", wait)
            if self._sent[visitor.crowd] >= limits.ADDRESS_CHECKS_A_MINUTE:
                raise TooMany(
                    f"One network may check {limits.ADDRESS_CHECKS_A_MINUTE:,} times a minute.", wait
                )
            self._sent.update([visitor.browser, visitor.crowd])

    def admit(self, visitor: Visitor, rubric: Rubric, upload: CheckUpload) -> QueuedCheck:
        with self._lock:
            others = [other for other in self._checks.values() if not other.graded]
            own = [other for other in others if _is_one(other.visitor, visitor)]
            check = QueuedCheck(
                visitor, rubric, upload, 1 + max([self._turn, *(other.turn for other in own)])
            )
            if visitor.browser and len(own) >= limits.BROWSER_CHECKS_AT_ONCE:
                raise TooMany(f"You have {len(own)} checks under way already.")
            if sum(other.visitor.crowd == visitor.crowd for other in others) >= limits.ADDRESS_CHECKS_AT_ONCE:
                raise TooMany(f"Your network has {limits.ADDRESS_CHECKS_AT_ONCE} checks under way already.")
            self._make_room_for(check)
            check.is_slow = any(other.is_slow and _are_alike(other, check) for other in others)
            self._checks[check.id] = check
            return check

    def look_up(self, check_id: str, lines: bool = True) -> CheckAnswer | InLine | None:
        """Unless the `lines` are wanted, a grade is answer enough."""
        with self._lock:
            self._expire()
            if not (check := self._checks.get(check_id)):
                return self._answers[check_id][1] if check_id in self._answers else None
            if check.graded and not lines:
                return check.graded
            return InLine(
                0 if check.is_running else 1 + self._queue(check.queues_apart).index(check), check.is_slow
            )

    def waiting(self, slow: bool) -> int:
        with self._lock:
            return len(self._queue(slow))

    def take(self, slow: bool) -> QueuedCheck | None:
        with self._lock:
            check = next(iter(self._queue(slow)), None)
            if check:
                check.is_running, self._turn = True, max(self._turn, check.turn)
            return check

    def put_back(self, check: QueuedCheck) -> None:
        """It keeps its turn."""
        with self._lock:
            check.is_running = False

    def mark_slow(self, check: QueuedCheck) -> None:
        """With what else its browser has sent, and with its copies, which would each cost the same delay."""
        with self._lock:
            for other in self._checks.values():
                other.is_slow |= other is check or (not other.is_running and _are_alike(other, check))

    def finish(self, check: QueuedCheck, answer: CheckAnswer) -> None:
        with self._lock:
            self._finish(check, answer)

    def expire(self) -> None:
        with self._lock:
            self._expire()

    def _make_room_for(self, check: QueuedCheck) -> None:
        """Gives up the search for a try that this one replaces, and others while the queue is full."""
        for other in list(self._checks.values()):
            if other.graded and not other.is_running and _replaces(check, other):
                self._finish(other, other.graded)
        while (
            len(self._checks) >= limits.MOST_CHECKS_AT_ONCE
            or check.size + sum(other.size for other in self._checks.values()) > limits.MOST_WAITING_BYTES
        ):
            last = next(reversed(self._queue(slow=True)), None)
            if not (last and last.graded):
                raise TooMany("The queue is full.")
            self._finish(last, last.graded)

    def _finish(self, check: QueuedCheck, answer: CheckAnswer) -> None:
        del self._checks[check.id]
        self._answers[check.id] = (self._clock() + 60 * limits.MINUTES_KEPT, answer)
        self._bytes_kept += _size(answer)
        self._expire()

    def _expire(self) -> None:
        while self._answers and (
            next(iter(self._answers.values()))[0] <= self._clock()
            or len(self._answers) > limits.MOST_RESULTS_KEPT
            or self._bytes_kept > limits.MOST_BYTES_KEPT
        ):
            self._bytes_kept -= _size(self._answers.popitem(last=False)[1][1])

    def _queue(self, slow: bool) -> list[QueuedCheck]:
        waiting = (
            check for check in self._checks.values() if not check.is_running and check.queues_apart == slow
        )
        return sorted(waiting, key=lambda check: (check.graded is not None, check.turn))


def _is_one(first: Visitor, second: Visitor) -> bool:
    return first.browser == second.browser if first.browser else first == second


def _share_a_browser(first: QueuedCheck, second: QueuedCheck) -> bool:
    return bool(first.visitor.browser) and first.visitor.browser == second.visitor.browser


def _replaces(new: QueuedCheck, old: QueuedCheck) -> bool:
    return _share_a_browser(new, old) and new.rubric.id == old.rubric.id


def _are_alike(first: QueuedCheck, second: QueuedCheck) -> bool:
    is_copy = first.rubric.id == second.rubric.id and first.upload == second.upload
    return is_copy or _share_a_browser(first, second)


def _size(answer: CheckAnswer) -> int:
    return len(answer.result) + len(answer.view)
