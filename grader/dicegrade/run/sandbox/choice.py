"""Picks the best sandbox that works on this machine."""

import importlib
import sys
from collections.abc import Sequence
from typing import Protocol, cast

from dicegrade.errors import UsageError, suggest
from dicegrade.run.sandbox.cell import Cell

SANDBOXES = ("bubblewrap", "landlock")
NONE = "none"


class Sandbox(Protocol):
    def obstacle(self) -> str: ...

    def command(self, argv: Sequence[str], cell: Cell) -> list[str]: ...

    def enter(self, cell: Cell) -> None:
        """Runs in the new process, just before the command replaces it."""


def sandbox_named(name: str) -> Sandbox:
    return cast(Sandbox, importlib.import_module(f"dicegrade.run.sandbox.{name}"))


def obstacle_to(name: str) -> str:
    """Why that sandbox cannot be used here, or nothing."""
    if sys.platform != "linux":
        return "it needs Linux (on Windows, use WSL)"
    from dicegrade.run.sandbox import seccomp

    return sandbox_named(name).obstacle() if seccomp.supported() else "it needs an x86-64 or Arm64 processor"


def require_sandbox(wanted: str) -> str:
    """For other people's code, which runs unprotected only on request."""
    chosen = choose_sandbox(wanted)
    if chosen == NONE != wanted:
        raise UsageError(
            "no sandbox works here, so the students' code could read and change your files. "
            "Run `dicegrade doctor` to see how to get one: bubblewrap or Landlock on Linux, WSL 2 on "
            "Windows, a Linux container or virtual machine on macOS. "
            "Or give --no-sandbox, if you trust every submission."
        )
    return chosen


def choose_sandbox(wanted: str) -> str:
    if wanted == "auto":
        return next((name for name in SANDBOXES if not obstacle_to(name)), NONE)
    if wanted not in (*SANDBOXES, NONE):
        raise UsageError(f"there is no sandbox '{wanted}'. {suggest(wanted, ('auto', *SANDBOXES, NONE))}")
    if wanted != NONE and (obstacle := obstacle_to(wanted)):
        raise UsageError(
            f"the sandbox {wanted} cannot be used: {obstacle}. Leave out --sandbox to use another."
        )
    return wanted
