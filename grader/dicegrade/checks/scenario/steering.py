"""The ways in which a program may use its draws that no measurement shows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

from dicegrade.checks.scenario.measuring import MOST_CHOICES
from dicegrade.checks.scenario.scales import ValueSpan, count_of
from dicegrade.formats.scenario import Pick

_DEALS = ((1, 0), (0, 2, 1, 3), (2, 3, 0, 1), (1, 3, 0, 2), (2, 0, 3, 1), (1, 0, 3, 2))


@dataclass(frozen=True)
class Steering:
    """Another way in which the program may mean its random values. It can put a failure in doubt, no more."""

    values: tuple[tuple[int, int], ...] = ()  # each value, and the one whose draw stands in for it
    shift: int = 0
    falling: bool = False
    deal: tuple[int, ...] = ()  # the order in which it takes the first values
    late: int = 0  # how many draws it makes for something else first

    def dealt(self, picks: Sequence[Pick]) -> Sequence[Pick]:
        if not picks or len(picks) < len(self.deal):
            return picks
        return [*[picks[0]] * self.late, *(picks[place] for place in self.deal), *picks[len(self.deal) :]]

    def stand_in(self, value: int, span: ValueSpan) -> int:
        return sum(span) - value if self.falling else dict(self.values).get(value, value) + self.shift


AS_MEASURED = Steering()


def numberings(span: ValueSpan) -> Iterator[Steering]:
    if count_of(span) > MOST_CHOICES:
        yield from (Steering(shift=1), Steering(shift=-1), Steering(falling=True))
        return
    values = range(span[0], span[1] + 1)
    for order in list(permutations(values))[1:]:
        yield Steering(tuple(zip(values, order, strict=True)))


def dealings(most_values: int) -> Iterator[Steering]:
    yield from (Steering(deal=deal) for deal in _DEALS if len(deal) <= most_values)
    yield from (Steering(late=late) for late in (1, 2) if most_values > 1)
