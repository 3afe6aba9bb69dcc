"""Cuts a game and its screen down to the step that failed."""

from collections.abc import Callable
from dataclasses import replace

from dicegrade.interface.experiments import moves_in
from dicegrade.judge.endings import game_of, tail
from dicegrade.model.findings import Game, Proof, Verdict
from dicegrade.model.limits import Limits
from dicegrade.model.trace import Draw, Read, Trace

_LINES_BEFORE, _LINES_AFTER = 4, 1
_LONGEST_LINE = 200


def next_move(trace: Trace, place: int) -> int:
    """The place of the first draw or read from that place on, or the trace's end."""
    later = range(place, len(trace.events))
    return next((one for one in later if isinstance(trace.events[one], Draw | Read)), len(trace.events))


def game_until(trace: Trace, place: int, limits: Limits) -> Game:
    """With no draw or key from that place on. The last one before it is marked as the failing step."""
    end = next_move(trace, place)
    return game_of(trace, limits, step=max(moves_in(trace.events[:end]), default=None), end=end)


def at_draw(verdict: Verdict, trace: Trace, place: int, limits: Limits) -> Verdict:
    """A verdict on a random value, with a game that ends once the draw at that place has been made."""
    screen = tail(trace.events[: next_move(trace, place + 1)])
    proof = replace(verdict.proof or Proof(), actual=screen, game=game_until(trace, place + 1, limits))
    return replace(verdict, proof=proof)


def lines_around(screen: str, is_failing: Callable[[str], object]) -> str:
    """A few lines that hold the first failing one. Nothing if there is none."""
    lines = [line.rstrip() for line in screen.split("\n") if line.strip()]
    for place, line in enumerate(lines):
        if is_failing(line):
            near = lines[max(0, place - _LINES_BEFORE) : place + _LINES_AFTER + 1]
            return "\n".join(one[:_LONGEST_LINE] for one in near)
    return ""
