"""Starts a process on a pseudo-terminal, with limits and in its sandbox. Only POSIX systems import it."""

import contextlib
import os
import resource
import select
import signal
import sys
import tty
from collections.abc import Callable, Mapping, Sequence

import pexpect

from dicegrade.run.sandbox.cell import Cell
from dicegrade.run.sandbox.choice import NONE, sandbox_named

_MEGABYTE = 1 << 20
_OPEN_FILES = 64
_PR_SET_PDEATHSIG = 1


def containment(argv: Sequence[str], cell: Cell, sandbox: str) -> tuple[list[str], Callable[[], None]]:
    """The command to run, and what its process must do first."""
    chosen = None if sandbox == NONE else sandbox_named(sandbox)
    die_with_parent = _parent_death_signal()

    def prepare() -> None:
        die_with_parent()
        _set_limits(cell)
        if chosen:
            chosen.enter(cell)

    return (chosen.command(argv, cell) if chosen else list(argv)), prepare


class Terminal:
    def __init__(self, argv: Sequence[str], environment: Mapping[str, str], cell: Cell, sandbox: str) -> None:
        command, contain = containment(argv, cell, sandbox)

        def prepare() -> None:
            # Raw mode has no echo and no limit on a line's length, and changes no byte.
            tty.setraw(0)
            contain()

        self._child = pexpect.spawn(
            command[0], command[1:], env=dict(environment), cwd=str(cell.scratch), preexec_fn=prepare
        )
        self._child.delaybeforesend = None
        self._pty = vars(self._child)["ptyproc"]
        self._pty.delayafterclose = 0
        self.pid = int(self._child.pid or 0)
        os.set_blocking(self._child.child_fd, False)
        self._poll = select.poll() if sys.platform == "linux" else None
        if self._poll:
            self._poll.register(self._child.child_fd, select.POLLIN)

    def write(self, data: bytes, timeout: float) -> int:
        try:
            return self._child.send(data)
        except BlockingIOError:
            select.select([], [self._child.child_fd], [], timeout)
            return 0
        except OSError:
            return len(data)  # It has died, which the next read will show.

    def read(self, timeout: float) -> bytes:
        # pexpect's own read asks whether the child lives and selects up to three times a call.
        descriptor = self._child.child_fd
        if not (
            self._poll.poll(timeout * 1000) if self._poll else select.select([descriptor], [], [], timeout)[0]
        ):
            return b""
        try:
            data = os.read(descriptor, 1 << 16)
        except BlockingIOError:
            return b""
        except OSError:
            raise EOFError from None
        if not data:
            raise EOFError
        return data

    def kill(self) -> None:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(self.pid, signal.SIGKILL)
        # On macOS a process cannot end while its output lies unread, so the terminal is closed first.
        self._pty.fileobj.close()
        self._child.wait()
        self._child.close()


def _parent_death_signal() -> Callable[[], None]:
    if sys.platform != "linux":
        return lambda: None
    import ctypes

    prctl = ctypes.CDLL(None).prctl
    parent = os.getpid()

    def arm() -> None:
        prctl(_PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)
        if os.getppid() != parent:
            os._exit(1)

    return arm


def _set_limits(cell: Cell) -> None:
    limits = {
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_NOFILE: _OPEN_FILES,
        # One byte over, so that a full file shows as a limit passed.
        resource.RLIMIT_FSIZE: cell.scratch_mb * _MEGABYTE + 1,
    }
    if cell.cpu_seconds:
        limits[resource.RLIMIT_CPU] = cell.cpu_seconds
    if sys.platform == "linux":
        limits[resource.RLIMIT_AS] = cell.address_space_mb * _MEGABYTE
    for kind, wanted in limits.items():
        ceiling = resource.getrlimit(kind)[1]
        value = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
        resource.setrlimit(kind, (value, value))
