"""Plays a reference game with given dice and keys, and records its screen."""

import contextlib
from collections.abc import Callable, Iterable

from dicegrade.formats.scenario import Pick, Scenario
from dicegrade_games.java_random import JavaRandom
from dicegrade_games.table import Table

_DIE = (1, 6)


class _Recorder:
    def __init__(
        self, values: Iterable[int], seed: int, choose_key: Callable[[list[str]], str | None]
    ) -> None:
        self._values = iter(values)
        self._generator = JavaRandom(seed)
        self._choose_key = choose_key
        self.lines: list[str] = []
        self.picks: list[Pick] = []
        self.keys: list[str] = []

    def say(self, line: str) -> None:
        self.lines.append(line)

    def ask(self, prompt: str) -> str:
        key = self._choose_key(self.lines)
        if key is None:
            raise EOFError
        self.keys.append(key)
        self.say(prompt + key)
        return key

    def between(self, low: int, high: int) -> int:
        value = next(self._values, None) or self._generator.between(low, high)
        self.picks.append(Pick(value, None if (low, high) == _DIE else (low, high)))
        return value


def record(
    game: Callable[[Table], None],
    about: str,
    choose_key: Callable[[list[str]], str | None],
    values: Iterable[int] = (),
    seed: int = 0,
) -> Scenario:
    """The seed's dice follow when `values` run out. A key of None ends the game where it stands."""
    recorder = _Recorder(values, seed, choose_key)
    with contextlib.suppress(EOFError):
        game(recorder)
    return Scenario(
        about, tuple(recorder.picks), tuple(recorder.keys), "".join(f"{line}\n" for line in recorder.lines)
    )


def typing(keys: Iterable[str]) -> Callable[[list[str]], str | None]:
    remaining = iter(keys)
    return lambda _: next(remaining, None)
