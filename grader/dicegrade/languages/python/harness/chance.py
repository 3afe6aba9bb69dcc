"""Stands in for every source of chance. Each draw tells the grader its bounds, and takes its answer."""

import math
import os
import random
from binascii import crc32
from typing import Any

from .game import Game

_Real = random.Random
_MOST_BITS_DRAWN = 62
_PACK = 52
_GAUSSIAN_SCALE = 0.5875  # The logistic curve of this scale is close to the normal one.


class Random(_Real):
    """All that `random` offers is made of these few methods, so its own checks of arguments still apply."""

    _source = "Random"

    def seed(self, a: Any = None, version: int = 2) -> None:
        self._source = "Random" if a is None else "Random(seed)"
        if a is not None:
            is_whole = isinstance(a, int | float) and a % 1 == 0
            Game.current.seeded(int(a) % 10**30 if is_whole else crc32(repr(a).encode()))

    def random(self) -> float:
        return max(0.0, min(0.9999999, float(Game.current.draw(f"real 0 0 {self._source}"))))

    def _randbelow(self, n: int) -> int:
        if n.bit_length() > _MOST_BITS_DRAWN + 1:
            return _Real(self._randbelow(1 << _MOST_BITS_DRAWN)).randrange(n)
        answer = Game.current.draw(f"whole 0 {n} {self._source}")
        return max(0, min(n - 1, int(answer) if answer.isdigit() else int(float(answer))))

    def getrandbits(self, k: int, /) -> int:
        return self._randbelow(1 << k)

    def shuffle(self, x: Any) -> None:
        """One draw turns the items round from their first order, which is all that a die or a coin needs."""
        if Game.current.deals_packs and len(x) % _PACK == 0:
            # A pack of cards needs more: a draw for each place, so that the grader can ask for any order.
            for place in range(len(x) - 1):
                other = place + self._randbelow(len(x) - place)
                x[place], x[other] = x[other], x[place]
        elif len(x) > 1:
            items, turn = [x[place] for place in range(len(x))], self._randbelow(len(x))
            items = _first_orders.setdefault(tuple(sorted(map(id, items))), items)
            for place, item in enumerate(items[turn:] + items[:turn]):
                x[place] = item

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        chance = max(1e-7, self.random())
        return mu + sigma * _GAUSSIAN_SCALE * math.log(chance / (1 - chance))

    normalvariate = gauss


class SystemRandom(Random):
    def seed(self, a: Any = None, version: int = 2) -> None:
        pass


_shared = Random()
_first_orders: dict[tuple[int, ...], list[Any]] = {}


def install() -> None:
    """`secrets` and `uuid` are imported later, and so take these."""
    methods = [
        name for name, value in vars(random).items() if isinstance(getattr(value, "__self__", 0), _Real)
    ]
    vars(random).update({name: getattr(_shared, name) for name in methods})
    vars(random).update(Random=Random, SystemRandom=SystemRandom, _inst=_shared)
    vars(os).update(urandom=SystemRandom().randbytes)


def reset() -> None:
    _shared.seed()
    _first_orders.clear()
