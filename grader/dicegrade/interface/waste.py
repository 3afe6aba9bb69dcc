"""Finds the draws that a program throws away, as when a constructor rolls a die that is rolled again."""

from collections.abc import Sequence

from dicegrade.interface.die import presumed_value
from dicegrade.model.trace import Site, Trace
from dicegrade.play.script import Script
from dicegrade.play.stage import Stage, behaviour

_MOST_SITES = 12


def wasted_sites(stage: Stage, traces: Sequence[Trace]) -> list[Site]:
    """The places whose draws change nothing in any of those games."""

    def matters(site: Site, trace: Trace) -> bool:
        for index in (0, 2, 5) if any(draw.site is site for draw in trace.draws) else ():
            other = presumed_value(site, index)
            draws = [other if draw.site is site else draw.value for draw in trace.draws]
            if behaviour(stage.play(Script(trace.keys, draws))) != behaviour(trace):
                return True
        return False

    sites = list(dict.fromkeys(draw.site for trace in traces for draw in trace.draws))[:_MOST_SITES]
    return [site for site in sites if not any(matters(site, trace) for trace in traces)]
