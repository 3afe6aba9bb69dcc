"""What any game must be before it can be judged by playing: at the console, and the same when replayed."""

from dicegrade.interface.experiments import played_again
from dicegrade.judge.endings import escaped_chance, opens_window, window_verdict
from dicegrade.judge.evidence import CannotPlay
from dicegrade.model.limits import Limits
from dicegrade.model.trace import Draw, Trace, output_of, places_of
from dicegrade.play.stage import Stage


def require_steerable(stage: Stage, walk: Trace, limits: Limits) -> None:
    """`walk` is the program's first few turns."""
    if opens_window(walk, stage):
        raise CannotPlay(window_verdict(walk, limits))
    if not walk.ending.broken:
        again = played_again(stage, walk)
        # What is printed before the first draw may hold the time of day.
        start = min(places_of(Draw, walk.events), default=0)
        if output_of(again.events[start:]) != output_of(walk.events[start:]) or again.ending != walk.ending:
            raise CannotPlay(escaped_chance(walk, again, limits))
