"""Runs edited copies of the program, while the grader looks for the line that lost a point."""

import builtins
import sys
from types import FrameType
from typing import Any

from .game import Game
from .loader import Loader, compiled

_MOST_ROUNDS_OF_LOOPS = 5_000


class Copies:
    def __init__(self, loader: Loader) -> None:
        self.traced: list[str] = []  # the files whose lines the next game marks on its screen
        self._loader = loader
        self._loaded: dict[str, tuple[str, int]] = {}
        self._rounds = 0
        vars(builtins).update(__round__=self._round)

    def load(self, name: str, text: str, added_line: int) -> None:
        if self._loaded.get(name) != (text, added_line):
            self._loaded[name] = text, added_line
            try:
                self._loader.code[name] = compiled(name, text, added_line)
            except (SyntaxError, ValueError, RecursionError):
                self._loader.code[name] = compiled(name, "raise SyntaxError")

    def start_game(self) -> None:
        self._rounds = 0
        if self.traced:
            sys.settrace(self._mark)

    def end_game(self) -> None:
        if self.traced:
            sys.settrace(None)
            self.traced = []

    def _round(self) -> bool:
        """Ends an endless loop by count, which is far quicker than the watchdog."""
        self._rounds += 1
        if self._rounds > _MOST_ROUNDS_OF_LOOPS:
            Game.current.end("crash", "endless")
            Game.current.unwind()
        return True

    def _mark(self, frame: FrameType, event: str, _: object) -> Any:
        if frame.f_code.co_filename not in self.traced:
            return None
        if event == "line" and not Game.current.ending:
            sys.stdout.write(f"\2{self.traced.index(frame.f_code.co_filename)}:{frame.f_lineno}\3")
        return self._mark
