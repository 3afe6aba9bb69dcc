"""A replayed game as text for a terminal: the failing step, and only the few lines that lead to it."""

from collections.abc import Sequence

from dicegrade.formats.text import counted, printable, without_colour
from dicegrade.model.findings import Game, Piece

_LINES_BEFORE = 12
_LINES_OF_A_PASS = 30
_MOST_LINES_IN_A_STEP = 40


def render(game: Game, *, failed: bool, whole: bool, colour: bool) -> str:
    pieces = game.screen
    kinds = [piece.kind for piece in pieces]
    if "mark" in kinds:
        before, step = _lines(pieces[: kinds.index("mark")]), _lines(pieces[kinds.index("mark") :])
    elif failed:  # Such a game ends with its failing step, which the last key starts.
        last_key = max((place for place, kind in enumerate(kinds) if kind == "key"), default=0)
        lines, start = _lines(pieces), max(0, len(_lines(pieces[:last_key])) - 1)
        before, step = lines[:start], lines[start:]
    else:
        before, step = _lines(pieces), []
    room = _LINES_BEFORE if step else _LINES_OF_A_PASS
    if not whole and len(before) > room + 1:
        before = [_left_out(len(before) - room, "earlier line"), *before[-room:]]
    if not whole and len(step) > _MOST_LINES_IN_A_STEP + 1:
        half = _MOST_LINES_IN_A_STEP // 2
        step = [*step[:half], _left_out(len(step) - 2 * half, "line"), *step[-half:]]
    if not step:
        return "\n".join(before)
    mark = "\x1b[31m>\x1b[0m" if colour else ">"
    marked = [f"{mark} {line}".rstrip() for line in step]
    return "\n".join(
        [*(f"  {line}".rstrip() for line in before), "[The step to look at is marked with >.]", *marked]
    )


def screen_text(pieces: Sequence[Piece]) -> str:
    return "".join(
        piece.text + "\n" * (piece.kind == "key") for piece in pieces if piece.kind in ("output", "key")
    )


def _lines(pieces: Sequence[Piece]) -> list[str]:
    text = printable(without_colour(screen_text(pieces)))
    return text.removesuffix("\n").split("\n") if text else []


def _left_out(count: int, noun: str) -> str:
    return f"[{counted(count, noun)} left out. Add --whole to see them.]"
