"""Redraws the reports and gradebooks after decisions, without making the person wait for a large class."""

import threading
import time
from pathlib import Path

from dicegrade.classroom.export.publish import publish
from dicegrade.classroom.store.folder import lock

_WORTH_WAITING_SECONDS = 0.25
_LONGEST_WAIT_SECONDS = 2
_HEAD_START_SECONDS = 0.5
_RETRY_SECONDS = 3


class Publisher:
    """One thread. Decisions that arrive while it is busy are published together."""

    def __init__(self, directory: Path) -> None:
        self.problem = ""  # why the last try failed
        self.attention: tuple[str, ...] = ()  # what filling the gradebook brought up
        self._directory = directory
        self._changed = threading.Condition()
        self._due = 0
        self._is_quick = True
        self._closing = False
        self._thread = threading.Thread(target=self._work, daemon=True)

    @property
    def busy(self) -> bool:
        return self._due > 0

    def start(self) -> None:
        self._thread.start()

    def request(self) -> None:
        with self._changed:
            self._due += 1
            self._changed.notify_all()

    def wait_if_quick(self) -> None:
        with self._changed:
            if self._is_quick:
                self._changed.wait_for(lambda: not self._due or self.problem, _LONGEST_WAIT_SECONDS)

    def close(self) -> None:
        """Returns when what was due is published, or has failed once more."""
        with self._changed:
            self._closing = True
            self._changed.notify_all()
        self._thread.join()

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._due or self._closing)
                if not self._is_quick:  # The next page is drawn first.
                    self._changed.wait_for(lambda: self._closing, _HEAD_START_SECONDS)
                due, is_last_try = self._due, self._closing
            if not due:
                return
            started = time.monotonic()
            problem = self._publish()
            with self._changed:
                self.problem = problem
                self._is_quick = time.monotonic() - started < _WORTH_WAITING_SECONDS
                self._due -= 0 if problem else due
                self._changed.notify_all()
                if problem and is_last_try:
                    return
                if problem:
                    self._changed.wait_for(lambda: self._closing, _RETRY_SECONDS)

    def _publish(self) -> str:
        try:
            with lock(self._directory, patience=_LONGEST_WAIT_SECONDS):
                self.attention = publish(self._directory).upload.attention
        except OSError as error:
            cure = "Close it if another program has it open, and check that the disk has room."
            return f"cannot write '{error.filename2 or error.filename}' ({error.strerror}). {cure}"
        except Exception as error:  # The thread must live on. The page shows this, and we try again.
            return str(error) or repr(error)
        return ""
