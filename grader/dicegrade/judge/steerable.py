"""What any game must be before it can be judged by playing: at the console, and the same when replayed."""

from dicegrade.interface.experiments import played_again
from dicegrade.judge.endings import escaped_chance, opens_window, window_verdict
from dicegrade.judge.evidence import CannotPlay
from dicegrade.model.limits import Limits
from dicegrade.model.trace import Draw, Trace, output_of, places_of
from dicegrade.play.stage import Stage, behaviour


def require_steerable(stage: Stage, game: Trace, limits: Limits, *, exactly: bool = False) -> None:
    if opens_window(game, stage):
        raise CannotPlay(window_verdict(game, limits))
    if other := other_course(stage, game, exactly=exactly):
        raise CannotPlay(escaped_chance(game, other, limits))


def other_course(stage: Stage, game: Trace, *, exactly: bool) -> Trace | None:
    """The game played again, if it then goes otherwise. One that broke down is not tried.

    Unless it must be the same `exactly`, only the screen counts, and only from the first draw.
    """
    if game.ending.broken:
        return None
    again, start = played_again(stage, game), min(places_of(Draw, game.events), default=0)

    def course(trace: Trace) -> object:
        return behaviour(trace) if exactly else (output_of(trace.events[start:]), trace.ending)

    return None if course(again) == course(game) else again
