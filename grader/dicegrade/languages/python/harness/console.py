"""Stands in for the keyboard and the screen, by every route that a program may take to them."""

import builtins
import io
import os
import sys
from os import read as real_read
from os import write as real_write
from types import ModuleType
from typing import Any

from .game import Game

_real_open = builtins.open
_TERMINAL = (0, 1, 2, "/dev/tty", "/dev/stdin", "/dev/stdout", "/dev/stderr", "CON", "CONIN$", "CONOUT$")
_SIZE = os.terminal_size((80, 24))


class Screen(io.RawIOBase):
    name = "<stdout>"

    def __init__(self, game: Game) -> None:
        self._game = game

    def writable(self) -> bool:
        return True

    isatty = writable

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        self._game.print(data)
        return len(data)


class Keyboard(io.RawIOBase):
    """Like a terminal it hands over one line a read. It has no number, so `input` reads it too."""

    name = "<stdin>"

    def __init__(self, game: Game) -> None:
        self._game = game
        self.line = b""

    def readable(self) -> bool:
        return True

    isatty = readable

    def readinto(self, target: Any) -> int:
        if not self.line and (key := self._game.read()) is not None:
            self.line = f"{key}\n".encode()
        count = min(len(target), len(self.line))
        target[:count], self.line = self.line[:count], self.line[count:]
        return count


def connect(game: Game) -> None:
    raw: Any = Screen(game)
    # Output waits for the next draw or read, unless the variables are wanted at each print.
    screen = io.TextIOWrapper(raw, "utf-8", "backslashreplace", "\n", line_buffering=game.watches_prints)
    keyboard = io.TextIOWrapper(io.BufferedReader(Keyboard(game)), "utf-8", newline="\n")
    for name, stream in (("stdin", keyboard), ("stdout", screen), ("stderr", screen)):
        vars(sys).update({name: stream, f"__{name}__": stream})

    def flush() -> None:
        if screen.buffer and not screen.closed:  # The program may have taken its buffer.
            screen.flush()
        if sys.stdout is not screen and isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.closed:
            sys.stdout.flush()

    game.flush = flush


def install() -> None:
    vars(os).update(
        read=lambda number, count: real_read(number, count) if number else Keyboard(Game.current).read(count),
        write=lambda number, data: _show(data) if number in (1, 2) else real_write(number, data),
        isatty=lambda number: number in (0, 1, 2),
        get_terminal_size=lambda number=1: _SIZE,
    )
    vars(builtins).update(open=_open)
    vars(io).update(open=_open)


def press() -> str:
    """One key without Enter. An empty line stands for Enter itself."""
    return (Game.current.read() or "\r")[0]


def show(text: str) -> None:
    _show(text.encode())


def adapt_getpass(module: ModuleType) -> None:
    vars(module).update(
        getpass=lambda prompt="Password: ", stream=None, **_: input(prompt), getuser=lambda: "student"
    )


def _show(data: bytes) -> int:
    Game.current.flush()
    Game.current.print(data)
    return len(data)


def _open(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
    if file not in _TERMINAL:
        return _real_open(file, mode, *arguments, **options)
    if "r" in mode:
        keyboard = io.BufferedReader(Keyboard(Game.current))
        return keyboard if "b" in mode else io.TextIOWrapper(keyboard, "utf-8", newline="\n")
    screen: Any = Screen(Game.current)
    return screen if "b" in mode else io.TextIOWrapper(screen, "utf-8", newline="\n", write_through=True)
