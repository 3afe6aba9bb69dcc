"""A contained process with a scratch folder of its own. This is the seam between operating systems."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from dicegrade.errors import GraderError
from dicegrade.run.sandbox.cell import Cell
from dicegrade.run.scratch import Scratch


class Usage(NamedTuple):
    cpu_seconds: float
    threads: int


class _Channel(Protocol):
    pid: int

    def write(self, data: bytes, timeout: float) -> int:
        """How many bytes it took."""

    def read(self, timeout: float) -> bytes:
        """Nothing if none came in time. Raises EOFError when the process is gone."""

    def kill(self) -> None: ...


class Process:
    def __init__(
        self,
        argv: Sequence[str],
        sandbox: str,
        readable: Sequence[Path],
        address_space_mb: int,
        scratch_mb: int,
        cpu_seconds: int | None = None,
        environment: Mapping[str, str] | None = None,
        hidden: Sequence[Path] = (),
    ) -> None:
        self.scratch = Scratch(scratch_mb)
        cell = Cell(
            tuple(readable), self.scratch.path, address_space_mb, scratch_mb, cpu_seconds, tuple(hidden)
        )
        try:
            self.channel = _start(argv, environment or {}, cell, sandbox)
        except Exception as error:
            self.scratch.remove()
            raise GraderError(f"{argv[0]} would not start ({error}). Run `dicegrade doctor`.") from error

    def usage(self) -> Usage:
        import psutil

        try:
            root = psutil.Process(self.channel.pid)
            family = [root, *root.children(recursive=True)]
            return Usage(
                sum(sum(one.cpu_times()[:2]) for one in family), sum(one.num_threads() for one in family)
            )
        except psutil.Error:
            return Usage(0, 0)

    def close(self) -> None:
        self.channel.kill()
        self.scratch.remove()


def _start(argv: Sequence[str], own: Mapping[str, str], cell: Cell, sandbox: str) -> _Channel:
    # One malloc arena keeps a JVM inside its address space. Windows starts nothing without SYSTEMROOT.
    environment = {"LANG": "C.UTF-8", "MALLOC_ARENA_MAX": "1", **own}
    environment |= {name: os.environ[name] for name in ("SYSTEMROOT",) if name in os.environ}
    if os.name == "nt":
        environment["PATH"] = os.pathsep.join(map(str, cell.readable))  # where it looks for libraries
    if os.name == "posix" and not os.environ.get("DICEGRADE_NO_PTY"):
        from dicegrade.run.posix import Terminal

        return Terminal(argv, environment, cell, sandbox)
    from dicegrade.run.pipes import Pipes

    return Pipes(argv, environment, cell, sandbox)
