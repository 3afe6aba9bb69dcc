"""The filter that both sandboxes use. A system call that is not listed fails.

So there are no sockets, no new processes, no links, no changes of owner, mode or time,
no signals to others and no typing into a terminal.
"""

import errno
import os
import struct

from dicegrade.run.sandbox.syscalls import SYSCALLS

# Each machine's column in SYSCALLS, and its AUDIT_ARCH number.
_MACHINES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}
_LOAD, _AND, _JUMP_IF_EQUAL, _RETURN = 0x20, 0x54, 0x15, 0x06
_ALLOW, _KILL = 0x7FFF0000, 0x80000000
_DENY, _UNKNOWN = 0x50000 | errno.EPERM, 0x50000 | errno.ENOSYS
_NUMBER, _ARCHITECTURE, _ARGUMENTS = 0, 4, 16  # places in struct seccomp_data
_ALL_BITS = 0xFFFFFFFF

_CLONE_THREAD = 0x10000
_TCGETS, _TIOCGWINSZ, _FIONREAD = 0x5401, 0x5413, 0x541B
_PR_SET_NAME, _PR_GET_NAME = 15, 16
_PLAIN_FCNTLS = (0, 1, 2, 3, 4, 1030)  # duplicate, and get or set flags; F_SETOWN would send signals
_O_TRUNC, _O_ACCMODE = 0o1000, 0o3
# Landlock before Linux 6.2 lets a read-only open truncate, so that one combination is left out.
_HONEST_OPENS = (0, 1, 2, _O_TRUNC | 1, _O_TRUNC | 2)


def supported() -> bool:
    return os.uname().machine in _MACHINES


def program(own_pid: int | None) -> bytes:
    """The filter as BPF. `own_pid` is None where a PID namespace already hides other processes."""
    column, architecture = _MACHINES[os.uname().machine]
    # The argument to look at, the bits that matter, and the values allowed.
    conditions: dict[str, tuple[int, int, tuple[int, ...]]] = {
        "clone": (0, _CLONE_THREAD, (_CLONE_THREAD,)),
        "ioctl": (1, _ALL_BITS, (_TCGETS, _TIOCGWINSZ, _FIONREAD)),
        "fcntl": (1, _ALL_BITS, _PLAIN_FCNTLS),
        "prctl": (0, _ALL_BITS, (_PR_SET_NAME, _PR_GET_NAME)),
        "prlimit64": (0, _ALL_BITS, (0,)),
        "open": (1, _O_TRUNC | _O_ACCMODE, _HONEST_OPENS),
        "openat": (2, _O_TRUNC | _O_ACCMODE, _HONEST_OPENS),
    }
    if own_pid is not None:
        conditions["tgkill"] = (0, _ALL_BITS, (own_pid,))
    steps = [_step(_LOAD, _ARCHITECTURE), _step(_JUMP_IF_EQUAL, architecture, 1), _step(_RETURN, _KILL)]
    steps.append(_step(_LOAD, _NUMBER))
    for name, numbers in SYSCALLS.items():
        number = numbers[column]
        if number is None:
            continue
        if name in conditions:
            verdict = _only_if(*conditions[name])
        else:
            # A filter cannot see clone3's flags. Told that there is no such call, libc uses clone.
            verdict = [_step(_RETURN, _UNKNOWN if name == "clone3" else _ALLOW)]
        steps += [_step(_JUMP_IF_EQUAL, number, 0, len(verdict)), *verdict]
    return b"".join([*steps, _step(_RETURN, _DENY)])


def _only_if(argument: int, mask: int, values: tuple[int, ...]) -> list[bytes]:
    tests = [_step(_JUMP_IF_EQUAL, value, len(values) - index) for index, value in enumerate(values)]
    load = [_step(_LOAD, _ARGUMENTS + 8 * argument), _step(_AND, mask)]
    return [*load, *tests, _step(_RETURN, _DENY), _step(_RETURN, _ALLOW)]


def _step(code: int, operand: int, skip_if_true: int = 0, skip_if_false: int = 0) -> bytes:
    return struct.pack("HBBI", code, skip_if_true, skip_if_false, operand)
