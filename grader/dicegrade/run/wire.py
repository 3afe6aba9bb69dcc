"""The conversation with a harness process.

The grader sends lines. The process answers with the program's raw output, in which each event stands
between two marks. The mark is new and random for each process, so a program cannot print one. The
event after which it is the grader's turn ends in byte 1, so nothing is guessed from silence.
"""

import binascii
import os
import time
from collections.abc import Callable

from dicegrade.errors import GraderError
from dicegrade.run.process import Process

_POLL_SECONDS = 0.02
_START_SECONDS = 120

# Looks at a process that has been busy for this many seconds and has sent this many bytes. It may raise.
Guard = Callable[[float, int], None]


class Died(Exception):
    def __init__(self, last_words: bytes) -> None:
        self.last_words = last_words[-600:].decode(errors="replace").strip()


class Wire:
    def __init__(self, process: Process) -> None:
        """Returns at once, so that other work can overlap the process's start."""
        self.process = process
        word = os.urandom(5).hex()
        self._mark = f"\0{word}".encode()
        self._turn_over = b" \1" + self._mark
        self._ready = False
        process.channel.write(f"mark {word}\n".encode(), _POLL_SECONDS)

    def exchange(self, message: str, guard: Guard) -> list[bytes]:
        """Sends lines, and returns the answer as output, event, output, event and so on."""
        if not self._ready:
            self._await_start()
        channel, unsent = self.process.channel, f"{message}\n".encode()
        started = time.monotonic()
        while unsent := unsent[channel.write(unsent, _POLL_SECONDS) :]:
            guard(time.monotonic() - started, 0)
        return self._receive(guard)

    def _await_start(self) -> None:
        def guard(seconds: float, _: int) -> None:
            if seconds > _START_SECONDS:
                raise GraderError(
                    "the harness did not start in time. Try again when the machine is less busy."
                )

        try:
            self._receive(guard)
        except Died as death:
            raise GraderError(
                f"the harness would not start ({death.last_words}). Run `dicegrade doctor`."
            ) from None
        self._ready = True

    def _receive(self, guard: Guard) -> list[bytes]:
        received = bytearray()
        read = self.process.channel.read
        started = looked = time.monotonic()
        while True:
            searched = max(0, len(received) - len(self._turn_over))
            try:
                received += read(_POLL_SECONDS)
            except EOFError:
                raise Died(bytes(received)) from None
            if (end := received.find(self._turn_over, searched)) >= 0:
                return bytes(received[:end]).split(self._mark)
            if (now := time.monotonic()) - looked >= _POLL_SECONDS:
                looked = now
                guard(now - started, len(received))


def encode(data: str | bytes) -> str:
    raw = data.encode(errors="replace") if isinstance(data, str) else data
    return binascii.b2a_base64(raw, newline=False).decode()


def decode(word: bytes) -> str:
    return binascii.a2b_base64(word).decode(errors="replace")


class CpuMeter:
    """Measures a busy process from outside. It starts late, since most answers come long before."""

    _EVERY_SECONDS = 0.5

    def __init__(self, process: Process) -> None:
        self._process = process
        self._next = self._EVERY_SECONDS
        self._first: float | None = None
        self.cpu_seconds = 0.0
        self.threads = 0

    def update(self, seconds: float) -> None:
        if seconds >= self._next:
            self._next = seconds + self._EVERY_SECONDS
            usage = self._process.usage()
            self._first = usage.cpu_seconds if self._first is None else self._first
            self.cpu_seconds, self.threads = usage.cpu_seconds - self._first, usage.threads
