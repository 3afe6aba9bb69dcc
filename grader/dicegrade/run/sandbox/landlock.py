"""The fallback, which needs no set-up: Landlock for files, and seccomp for all else."""

import ctypes
import os
import struct
from collections.abc import Sequence
from pathlib import Path

from dicegrade.run.sandbox import seccomp
from dicegrade.run.sandbox.cell import Cell, system_paths

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_VERSION = _PATH_BENEATH = 1
_EXECUTE, _WRITE, _READ, _LIST, _REMOVE_FILE, _MAKE_FILE, _TRUNCATE = 1, 2, 4, 8, 1 << 5, 1 << 8, 1 << 14
_REMOVE_FOLDER, _MAKE_FOLDER, _MOVE_BETWEEN_FOLDERS = 1 << 4, 1 << 7, 1 << 13
_FOLDER_RIGHTS = _LIST | _REMOVE_FILE | _MAKE_FILE | _REMOVE_FOLDER | _MAKE_FOLDER | _MOVE_BETWEEN_FOLDERS
_FILE_RIGHTS = _EXECUTE | _WRITE | _READ | _TRUNCATE
_RIGHTS_IN_VERSION = {1: 13, 2: 14, 3: 15}
_PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS = 22, 38
_SECCOMP_FILTER = 2
_CAPABILITIES_VERSION_3 = 0x20080522
_FACTS_FOR_THE_JVM = ("/proc/self", "/proc/cpuinfo", "/sys/devices/system/cpu", "/dev/random", "/dev/urandom")

_libc = ctypes.CDLL(None, use_errno=True)


def obstacle() -> str:
    """Why it cannot be used here, or nothing."""
    return "" if _version() >= 1 else "this kernel has no Landlock (Linux 5.13 and later have it)"


def command(argv: Sequence[str], cell: Cell) -> list[str]:
    return list(argv)


def enter(cell: Cell) -> None:
    known = (1 << _RIGHTS_IN_VERSION[min(_version(), 3)]) - 1
    ruleset = _call("syscall", _CREATE_RULESET, struct.pack("Q", known), 8, 0)
    for path in [*system_paths(), *map(str, cell.readable)]:
        _allow_all_but(ruleset, Path(path), cell.hidden_in(path))
    for path in _FACTS_FOR_THE_JVM:
        _allow(ruleset, path, _READ | _LIST)
    _allow(ruleset, "/dev/null", _READ | _WRITE)
    _allow(ruleset, str(cell.scratch), known & (_READ | _WRITE | _TRUNCATE | _FOLDER_RIGHTS))
    _call("prctl", _PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    _call("syscall", _RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)
    # With no new privileges, not even root gets these back from exec.
    _call("capset", struct.pack("Ii", _CAPABILITIES_VERSION_3, 0), bytes(24))
    steps = seccomp.program(os.getpid())
    buffer = ctypes.create_string_buffer(steps)
    _call(
        "prctl",
        _PR_SET_SECCOMP,
        _SECCOMP_FILTER,
        struct.pack("HP", len(steps) // 8, ctypes.addressof(buffer)),
        0,
        0,
    )


def _version() -> int:
    return int(_libc.syscall(_CREATE_RULESET, None, ctypes.c_long(0), _ASK_VERSION))


def _allow_all_but(ruleset: int, path: Path, hidden: list[Path]) -> None:
    """A right holds for all below its folder. So the names in a hidden folder can be listed, but no more."""
    if not any(path in folder.parents for folder in hidden):
        _allow(ruleset, str(path), _READ | _LIST | _EXECUTE)
        return
    _allow(ruleset, str(path), _LIST)
    for part in path.iterdir():
        if part not in hidden and not part.is_symlink():
            _allow_all_but(ruleset, part, hidden)


def _allow(ruleset: int, path: str, rights: int) -> None:
    if os.path.exists(path):
        descriptor = os.open(path, os.O_PATH)
        allowed = rights if os.path.isdir(path) else rights & _FILE_RIGHTS
        _call("syscall", _ADD_RULE, ruleset, _PATH_BENEATH, struct.pack("=Qi", allowed, descriptor), 0)
        os.close(descriptor)


def _call(function: str, *arguments: int | bytes) -> int:
    result = int(
        getattr(_libc, function)(*(ctypes.c_long(a) if isinstance(a, int) else a for a in arguments))
    )
    if result < 0:
        raise OSError(ctypes.get_errno(), f"Landlock's set-up failed in {function}")
    return result
