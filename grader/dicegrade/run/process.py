"""A contained process with a scratch folder of its own. This is the seam between operating systems."""

import contextlib
import os
import shutil
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from dicegrade.errors import GraderError
from dicegrade.run.sandbox.cell import Cell

_SCRATCH_PREFIX = "dicegrade-scratch-"
_BYTES_CHARGED_PER_FILE = 4096
_STALE_AFTER_SECONDS = 24 * 60 * 60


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
    ) -> None:
        try:
            self._scratch = Path(tempfile.mkdtemp(prefix=_SCRATCH_PREFIX))
        except OSError as error:
            raise GraderError(f"no scratch folder could be made ({error}). Make room on the disk.") from error
        cell = Cell(tuple(readable), self._scratch, address_space_mb, scratch_mb, cpu_seconds)
        try:
            self.channel = _start(argv, cell, sandbox)
        except Exception as error:
            self._scratch.rmdir()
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

    def scratch_bytes(self) -> int:
        total = 0
        with contextlib.suppress(OSError), os.scandir(self._scratch) as entries:
            for entry in entries:
                total += max(_BYTES_CHARGED_PER_FILE, entry.stat(follow_symlinks=False).st_size)
        return total

    def close(self) -> None:
        self.channel.kill()
        shutil.rmtree(self._scratch, ignore_errors=True)


def sweep_scratch_folders() -> None:
    """Removes what a killed grader left behind."""
    for folder in Path(tempfile.gettempdir()).glob(f"{_SCRATCH_PREFIX}*"):
        with contextlib.suppress(OSError):
            if time.time() - folder.lstat().st_mtime > _STALE_AFTER_SECONDS:
                shutil.rmtree(folder)


def _start(argv: Sequence[str], cell: Cell, sandbox: str) -> _Channel:
    # One malloc arena keeps a JVM inside its address space. Windows starts nothing without SYSTEMROOT.
    environment = {"LANG": "C.UTF-8", "MALLOC_ARENA_MAX": "1"}
    environment |= {name: os.environ[name] for name in ("SYSTEMROOT",) if name in os.environ}
    if os.name == "posix" and not os.environ.get("DICEGRADE_NO_PTY"):
        from dicegrade.run.posix import Terminal

        return Terminal(argv, environment, cell, sandbox)
    from dicegrade.run.pipes import Pipes

    return Pipes(argv, environment, cell, sandbox)
