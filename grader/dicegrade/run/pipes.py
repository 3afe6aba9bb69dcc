"""Starts a process on pipes, for systems with no pseudo-terminal."""

import contextlib
import os
import queue
from collections.abc import Callable, Mapping, Sequence

from pexpect.popen_spawn import PopenSpawn

from dicegrade.run.sandbox.cell import Cell

_MOST_CHUNKS_WAITING = 1024


class Pipes:
    def __init__(self, argv: Sequence[str], environment: Mapping[str, str], cell: Cell, sandbox: str) -> None:
        prepare = _contained_start(argv, environment, cell, sandbox) if os.name == "posix" else None
        self._child = PopenSpawn(list(argv), env=dict(environment), cwd=str(cell.scratch), preexec_fn=prepare)
        # PopenSpawn's own read returns at once and would have to be polled. Its queue can be waited on.
        self._chunks: queue.Queue[bytes | None] = vars(self._child)["_read_queue"]
        self._chunks.maxsize = _MOST_CHUNKS_WAITING
        self.pid = self._child.proc.pid

    def write(self, data: bytes, timeout: float) -> int:
        try:
            return self._child.send(data)
        except OSError:
            return len(data)  # It has died, which the next read will show.

    def read(self, timeout: float) -> bytes:
        try:
            chunk = self._chunks.get(timeout=timeout)
        except queue.Empty:
            return b""
        if chunk is None:
            raise EOFError
        return chunk

    def kill(self) -> None:
        process = self._child.proc
        process.kill()
        process.wait()
        self._chunks.maxsize = 0
        with contextlib.suppress(queue.Empty):
            self._chunks.get_nowait()  # wakes a reader that waits for room, so that it can end
        if process.stdin:
            process.stdin.close()


def _contained_start(
    argv: Sequence[str], environment: Mapping[str, str], cell: Cell, sandbox: str
) -> Callable[[], None]:
    from dicegrade.run.posix import containment

    command, contain = containment(argv, cell, sandbox)

    def start() -> None:
        contain()
        # PopenSpawn would go on to close the descriptor on which bubblewrap is handed its filter.
        os.execve(command[0], command, environment)

    return start
