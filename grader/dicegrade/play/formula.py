"""Turns a scenario's random values into what each of a program's own draws must return."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicegrade.interface.die import presumed_value
from dicegrade.play.script import progress
from dicegrade.run.session import Plan
from dicegrade.scenario import Scenario
from dicegrade.trace import Event, Site, Value

Span = tuple[int, int]


@dataclass(frozen=True)
class Formula:
    """A guess at how a program makes a value of a draw, to be tested by playing."""

    shift: int = 0  # how far its lowest value is from the range's
    extra: int = 0  # how many values more than the range has, where the draw does not tell
    falling: bool = False

    def reach(self, site: Site, span: Span) -> Span:
        """The lowest and the highest value that it can make."""
        count = span[1] - span[0] + 1
        size = site.high - site.low
        told = site.kind == "whole" and size < 2 * count
        return span[0] + self.shift, span[0] + self.shift + (size if told else count + self.extra) - 1

    def draw(self, site: Site, value: int, span: Span, within: float = 0.5) -> Value:
        """`within` says where in that value's share of a real draw: 0 at its start, 1 at its end."""
        first, last = self.reach(site, span)
        index = max(0, min(last - first, last - value if self.falling else value - first))
        if site.kind == "real":
            return (index + within) / (last - first + 1)
        return presumed_value(site, index, last - first + 1)


USUAL = Formula()
FORMULAS = (
    USUAL,
    Formula(falling=True),
    *(Formula(shift, extra) for shift in (0, -1, 1) for extra in (0, -1, 1) if shift or extra),
)


@dataclass(frozen=True)
class ScenarioPlayer:
    scenario: Scenario
    span: Span
    formula: Formula = USUAL
    within: float = 0.5
    spare_draws: int = 50  # a draw past the scenario's own may be one that is thrown away

    def plan(self, events: Sequence[Event], request: Site | None) -> Plan:
        typed, drawn = progress(events)
        keys = [(None, key) for key in self.scenario.keys[typed:]]
        picks = self.scenario.random
        if request is None or request.kind == "read" or not picks or drawn >= len(picks) + self.spare_draws:
            return Plan(keys)
        pick = picks[min(drawn, len(picks) - 1)]
        return Plan(
            keys, [(request, self.formula.draw(request, pick.value, pick.span or self.span, self.within))]
        )
