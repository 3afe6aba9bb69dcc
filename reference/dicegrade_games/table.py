"""All that a game needs from the world."""

from typing import Protocol

FACES = (1, 2, 3, 4, 5, 6)


class Table(Protocol):
    def say(self, line: str) -> None: ...

    def ask(self, prompt: str) -> str:
        """Shows the prompt and returns the typed line. Raises EOFError when input has ended."""

    def between(self, low: int, high: int) -> int:
        """A random whole number from `low` to `high`, both included."""
