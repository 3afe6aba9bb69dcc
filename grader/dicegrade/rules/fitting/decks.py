"""The ways in which programs deal from a pack. Each can be read, and made to deal as wished."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from dicegrade.model.trace import Draw, Site
from dicegrade.rules.fitting.formulas import ORDERS_OF_RANKS, PACK

# "take" removes a card from a list for each one dealt, and "gather" does so for the whole pack beforehand.
# The others swap each place with a later one, an earlier one or any, or swap any two.
DealingMethod = Literal["take", "gather", "up", "down", "any up", "any down", "pairs"]

FEWEST_DRAWS_IN_A_SHUFFLE = 40


@dataclass(frozen=True)
class Deck:
    method: DealingMethod
    ranks: tuple[int, ...]  # of a new pack, in its order
    from_end: bool = False

    @property
    def is_shuffled(self) -> bool:
        return self.method != "take"

    def dealt(self, draws: Sequence[Draw]) -> list[int]:
        """The ranks, in the order in which they are dealt."""
        pack, taken = list(self.ranks), []
        held = 0
        for step, (site, value) in enumerate(draws):
            place, low, count = self._step(step, site)
            other = low + min(count - 1, int(value * count) if site.kind == "real" else int(value) - site.low)
            if self.method in ("take", "gather"):
                pack = pack or list(self.ranks)
                taken.append(pack.pop(min(other, len(pack) - 1)))
            elif self.method == "pairs" and step % 2 == 0:
                held = other
            else:
                place = held if self.method == "pairs" else place
                pack[place], pack[other] = pack[other], pack[place]
        order = taken or pack
        return order[::-1] if self.from_end else order

    def picks(self, wished: Sequence[int]) -> Iterator[tuple[int, int]]:
        """For each draw, which to pick and out of how many, such that these ranks are dealt first."""
        size = len(self.ranks)
        left = list(range(size))
        first = [left.pop(self._first(left, rank)) for rank in wished[:size]]
        goal = (first + left)[:: -1 if self.from_end else 1]
        pack = list(range(size))
        for step in itertools.count():
            place, low, options = self._step(step, None)
            if self.method in ("take", "gather"):
                pack = pack or list(range(size))
                index = pack.index(goal[step % size])
                pack.pop(index)
            elif self.method == "pairs":
                index = self._pair(pack, goal, step)
            else:
                other = pack.index(goal[place])
                pack[place], pack[other] = pack[other], pack[place]
                index = other - low
            yield index, options

    def _first(self, left: Sequence[int], rank: int) -> int:
        return next((place for place, card in enumerate(left) if self.ranks[card] == rank), 0)

    def _pair(self, pack: list[int], goal: Sequence[int], step: int) -> int:
        """The cards that are dealt first are put in place first, so few swaps are needed."""
        places = range(len(pack))[:: -1 if self.from_end else 1]
        wrong = next((place for place in places[:-2] if pack[place] != goal[place]), None)
        one, other = (places[-1], places[-2]) if wrong is None else (wrong, pack.index(goal[wrong]))
        if step % 2:
            pack[one], pack[other] = pack[other], pack[one]
        return other if step % 2 else one

    def _step(self, step: int, site: Site | None) -> tuple[int, int, int]:
        """The place that this draw fills, the first place that it can pick, and how many it can."""
        size = len(self.ranks)
        step %= size
        if site and site.kind == "whole" and self.method in ("up", "down") and site.high - site.low <= size:
            step = size - (site.high - site.low)
        if self.method == "up":
            return step, step, size - step
        if self.method in ("down", "take", "gather"):
            return size - 1 - step, 0, size - step
        return (size - 1 - step if self.method == "any down" else step), 0, size


def decks_for(sites: Sequence[Site]) -> Iterator[Deck]:
    """Those that could make a game's draws. `sites` are the places of its first draws in a row."""
    sizes = [site.high - site.low for site in sites]
    size = PACK if sites[0].kind == "real" else max(sizes)
    if size % PACK or size > 8 * PACK:
        return
    shrinking: tuple[DealingMethod, ...] = ("up", "down", "gather")
    steady: tuple[DealingMethod, ...] = ("any up", "any down", "pairs")
    if len(sites) < FEWEST_DRAWS_IN_A_SHUFFLE:
        methods: tuple[DealingMethod, ...] = ("take",)
    else:
        methods = (
            shrinking + steady if sites[0].kind == "real" else shrinking if len({*sizes}) > 2 else steady
        )
    for method, order, by_suit in itertools.product(methods, ORDERS_OF_RANKS, (True, False)):
        ranks = tuple(order[place % 13 if by_suit else place // 4 % 13] for place in range(size))
        yield from (Deck(method, ranks, from_end) for from_end in (False, True)[: 1 + (method != "take")])
