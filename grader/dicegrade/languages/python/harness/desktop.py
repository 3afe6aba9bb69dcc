"""Does for a program what its author's shell, Windows or notebook would, and starts no process."""

import os
import sys
from os import system as real_system
from types import ModuleType
from typing import Any

from .console import press, show
from .game import Game

CLEAR = "\x1b[H\x1b[2J"
_SHELLS = ("cmd", "sh", "bash", "powershell", "/c", "-c", "-command", "@")
_CLEARING = ("cls", "clear", "reset", "clear-host")
_PAUSING = ("pause", "read")
_COSMETIC = ("", "color", "title", "mode", "chcp", "stty", "tput", "sleep", "timeout")


def install() -> None:
    vars(os).update(
        system=_system, execv=_replace_process, execve=_replace_process, getlogin=lambda: "student"
    )


def adapt_subprocess(module: ModuleType) -> None:
    real_start = module.Popen._execute_child

    def start(process: Any, args: Any, *rest: Any) -> None:
        line = args if isinstance(args, str) else " ".join(map(str, args))
        if _performed(line):
            process.returncode = 0
            return
        try:
            real_start(process, args, *rest)
        except OSError:
            _refused(line)
            raise

    module.Popen._execute_child = start


def _system(command: str) -> int:
    status = 0 if _performed(command) else real_system(command)
    if status:
        _refused(command)
    return status


def _replace_process(path: Any, *_: Any) -> None:
    """Some programs start themselves anew for another game. That would be the harness's end."""
    _refused(str(path).rpartition("/")[2])
    raise PermissionError("the grader starts no other program")


def _refused(command: str) -> None:
    Game.current.obstacle("process", command, Game.current.sites.stack(sys._getframe()))


def _performed(line: str) -> bool:
    """Whether it is one of the few commands that only act on the terminal. Of `a || b`, a is enough."""
    commands = []
    for command in line.lower().partition("||")[0].replace("&&", ";").replace("&", ";").split(";"):
        words = [
            word.rpartition("/")[2] or word for word in command.replace(">", " >").split() if word != "/c"
        ]
        words = [word.removesuffix(".exe") for word in words if word.removesuffix(".exe") not in _SHELLS]
        commands.append("clear" if words == ["tput", "clear"] else words[0] if words else "")
    if not all(command in (*_CLEARING, *_COSMETIC, *_PAUSING) for command in commands):
        return False
    for command in commands:
        if command in _CLEARING:
            show(CLEAR)
        elif command in _PAUSING:
            show("" if ">" in line or command == "read" else "Press any key to continue . . . ")
            press()
    return True


def _nothing(*_: Any, **__: Any) -> None:
    pass


# Modules that only Windows or a notebook has.
ABSENT: dict[str, dict[str, Any]] = {
    "msvcrt": {
        "getwch": press,
        "getwche": press,
        "getch": lambda: press().encode(),
        "getche": lambda: press().encode(),
        "kbhit": lambda: True,
    },
    "winsound": {"Beep": _nothing, "MessageBeep": _nothing},
    "IPython": {},
    "IPython.display": {
        "clear_output": lambda wait=False: show(CLEAR),
        "display": lambda *things: print(*things, sep="\n", file=sys.stdout),
    },
}


def stand_in(name: str) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(ABSENT[name])
    if name == "IPython":
        vars(module).update(display=stand_in("IPython.display"))
    return module
