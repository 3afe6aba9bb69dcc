"""The first choice: new namespaces, in which only the JDK or Python, and a scratch folder exist."""

import os
import shutil
import subprocess
from collections.abc import Sequence

from dicegrade.run.sandbox import seccomp
from dicegrade.run.sandbox.cell import Cell, system_paths

_FILTER_DESCRIPTOR = 9
_ISOLATION = ("--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL")
_OWN_PROC_AND_DEV = ("--proc", "/proc", "--dev", "/dev")


def obstacle() -> str:
    """Why it cannot be used here, or nothing."""
    if not (bwrap := shutil.which("bwrap")):
        return "it is not installed (Debian or Ubuntu: `sudo apt install bubblewrap`)"
    trial = [bwrap, *_ISOLATION, "--ro-bind", "/", "/", *_OWN_PROC_AND_DEV, bwrap, "--version"]
    result = subprocess.run(trial, stdin=subprocess.DEVNULL, capture_output=True, errors="replace")
    return f"this system forbids it ({result.stderr.strip()})" if result.returncode else ""


def command(argv: Sequence[str], cell: Cell) -> list[str]:
    words = [shutil.which("bwrap") or "bwrap", *_ISOLATION, "--seccomp", str(_FILTER_DESCRIPTOR)]
    words += _OWN_PROC_AND_DEV
    readable = [*system_paths(), *map(str, cell.readable)]
    hidden = {str(path) for folder in readable for path in cell.hidden_in(folder)}
    mounts = {path: ["--tmpfs", path] for path in hidden} | {
        path: ["--ro-bind", path, path] for path in readable
    }
    for path in sorted(mounts):  # a folder before what lies in it
        words += mounts[path]
    words += ["--bind", str(cell.scratch), str(cell.scratch), "--chdir", str(cell.scratch)]
    # Root may write some of /proc/sys with no capability at all.
    for path in ("/", "/dev", "/proc", *sorted(hidden)):
        words += ["--remount-ro", path]
    return [*words, "--", *argv]


def enter(cell: Cell) -> None:
    reader, writer = os.pipe()
    os.write(writer, seccomp.program(None))
    os.close(writer)
    os.dup2(reader, _FILTER_DESCRIPTOR)
    os.set_inheritable(_FILTER_DESCRIPTOR, True)
