"""The formulas by which programs turn one random value into a face, right ones and wrong ones."""

import functools
import itertools
import math
import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from dicegrade.model.trace import Site, Value
from dicegrade.rules.fitting.game import RANKS, Step

Shape = tuple[str, int, int]

NO_FACE = None  # of a value that picks none of the options
PACK = 52
ORDERS_OF_RANKS = (tuple(RANKS), (*RANKS[1:], 1), (1, *reversed(RANKS[1:])))
_MOST_LISTED = 20_000
_TOLERANCE = 0.01
_MOST_PERMUTED = 3


class Odds(NamedTuple):
    raws: Mapping[Any, Sequence[int]]  # by face
    shares: Mapping[Any, float]


@dataclass(frozen=True)
class Formula:
    """A value becomes a raw number from 0 up, that an index, and the index a face."""

    steps: int = 0  # what a real value is multiplied by, where that is not the number of faces
    extra: int = 0  # how many more faces than the rules have
    rounds: bool = False
    fold: str = ""  # how a raw number is brought into range: by "%", by Java's "signed %", "abs %" or "/"
    shift: int = 0
    table: tuple[Any, ...] = ()  # the faces by index, where they are not numbers in a row
    redraws: bool = False  # a face that the rules lack is drawn again

    def face(self, site: Site, value: Value, options: Sequence[Any]) -> Any:
        if site.kind == "real":
            raw = int(value * self._span(site.shape, options) + self.rounds / 2)
        else:
            raw = int(value) - (0 if site.low < 0 and "%" in self.fold else site.low)
        return self._face_of(raw, site.shape, options)

    def value(
        self, site: Site, face: Any, options: Sequence[Any], chance: random.Random, used: set[int]
    ) -> Value | None:
        """A real value lies near an end of its face's stretch, which tells formulas apart.

        The raw number is added to `used`, and is none of those there while the face has others.
        """
        if not (raws := odds_of(self, site.shape, options).raws.get(face)):
            return None
        raws = raws[1:-1] if self.fold == "/" and len(raws) > PACK // 4 else raws
        used.add(raw := chance.choice([one for one in raws if one not in used] or raws))
        if site.kind == "whole":
            return raw + (0 if site.low < 0 and "%" in self.fold else site.low)
        span = self._span(site.shape, options)
        start, end = max(0, (raw - self.rounds / 2) / span), min(1, (raw + 1 - self.rounds / 2) / span)
        margin = min(_TOLERANCE * 1.1, (end - start) * 0.12)
        return round(chance.choice((start + margin, end - margin)), 9)

    def _count(self, options: Sequence[Any]) -> int:
        return max(1, len(self.table or options) + self.extra)

    def _span(self, shape: Shape, options: Sequence[Any]) -> int:
        return shape[2] - shape[1] if shape[0] == "whole" else self.steps or self._count(options)

    def _face_of(self, raw: int, shape: Shape, options: Sequence[Any]) -> Any:
        count = self._count(options)
        if self.fold == "/":
            raw = raw * count // self._span(shape, options)
        elif self.fold:
            raw = (
                int(math.fmod(raw, count))
                if self.fold == "signed %"
                else (abs(raw) if self.fold == "abs %" else raw) % count
            )
        if self.table:
            return self.table[raw] if 0 <= raw < len(self.table) else NO_FACE
        return options[0] + raw + self.shift


@functools.lru_cache(maxsize=2048)
def odds_of(formula: Formula, shape: Shape, options: Sequence[Any]) -> Odds:
    span, count = formula._span(shape, options), formula._count(options)
    raws = range(span + formula.rounds)
    if span > _MOST_LISTED:
        raws = range(0, span, span // (40 * count)) if formula.fold == "/" else range(4 * count)
    if shape[1] < 0 and "%" in formula.fold:
        raws = range(-4 * count, 4 * count)
    by_face: dict[Any, list[int]] = {}
    weights: dict[Any, float] = defaultdict(float)
    for raw in raws:
        face = formula._face_of(raw, shape, options)
        by_face.setdefault(face, []).append(raw)
        if not formula.redraws or face in options:
            weights[face] += 0.5 if formula.rounds and raw in (0, span) else 1
    total = sum(weights.values())
    return Odds(by_face, {face: weight / total for face, weight in weights.items()})


def flaw_of(formula: Formula, shape: Shape, die: Step) -> tuple[str, str] | None:
    """The cause and the words for what is wrong with that way to draw, if anything is."""
    if die.kind == "word":
        options: Sequence[Any] = formula.table
    else:
        options = die.options
    shares = odds_of(formula, shape, options).shares
    if set(shares) != set(options):
        if die.kind == "roll" or (die.kind == "card" and NO_FACE not in shares):
            reach = f"{min(shares, default=0)} to {max(shares, default=0)}"
            return (
                "wrong range",
                f"The random value runs from {reach}. It should run from {options[0]} to {options[-1]}.",
            )
        if never := [option for option in options if option not in shares]:
            return "wrong range", f"The random value never picks {' or '.join(map(repr, never[:3]))}."
        return (
            "wrong range",
            f"The random value can pick something that is none of the {len(options)} options.",
        )
    worst = max(shares, key=lambda face: abs(shares[face] - 1 / len(shares)))
    if abs(shares[worst] - 1 / len(shares)) > min(_TOLERANCE, 0.3 / len(shares)) + 1e-9:
        return (
            "uneven values",
            f"The values are not equally likely: {worst!r} comes in {shares[worst]:.1%} of the draws.",
        )
    return None


def formulas_for(
    shape: Shape, die: Step, integers: Sequence[int], lists: Sequence[tuple[str, ...]]
) -> list[Formula]:
    """The usual one first. `integers` and `lists` are the numbers and the lists of words in the source."""
    found = []
    for naming in _namings(die, lists):
        count = naming._count(die.options)
        for scaling in _scalings(shape, count, integers if die.kind == "roll" else ()):
            found.append(formula := replace(scaling, shift=naming.shift, table=naming.table))
            if die.kind == "roll" and not formula.fold and formula._span(shape, die.options) > count:
                found.append(replace(formula, redraws=True))
    return found


def _namings(die: Step, lists: Sequence[tuple[str, ...]]) -> Iterator[Formula]:
    options = tuple(die.options) if die.kind != "roll" else ()
    if die.kind == "roll":
        yield from (Formula(shift=shift) for shift in dict.fromkeys((0, -1, 1, -die.options[0])))
    elif die.kind == "card":
        yield from (Formula(table=order) for order in ORDERS_OF_RANKS)
        yield from (Formula(shift=shift) for shift in (-1, 1))
    elif die.kind == "word":
        yield from (Formula(table=words) for words in lists)
    else:
        few = len(options) <= _MOST_PERMUTED
        orders = list(itertools.permutations(options)) if few else [options, options[::-1]]
        yield from (Formula(table=order) for order in orders)
        yield from (Formula(table=(NO_FACE, *order[:end])) for end in (-1, None) for order in orders)


def _scalings(shape: Shape, count: int, integers: Sequence[int]) -> Iterator[Formula]:
    kind, low, high = shape
    if kind == "real":
        yield from (Formula(extra=extra) for extra in (0, -1, 1))
        yield from (Formula(extra=extra, rounds=True) for extra in (-1, 0))
        for steps in (10, PACK, 100, 1000):
            if steps > count and (steps != PACK or count == len(RANKS)):
                yield Formula(steps=steps, fold="%")
        if count == len(RANKS):
            yield Formula(steps=PACK, fold="/")
        yield from (
            Formula(steps=steps)
            for steps in integers
            if abs(steps - count) > 1 and 2 <= steps <= _MOST_LISTED
        )
        return
    size = high - low
    folds = ("abs %", "signed %", "%") if low < 0 else ("%", "/")
    folded = [Formula(fold=fold) for fold in folds] if size >= 2 * count else []
    plain = [Formula()] if size <= _MOST_LISTED else []
    yield from (*folded, *plain)
    if size > _MOST_LISTED:
        yield from (Formula(fold=folds[0], extra=extra) for extra in (-1, 1))
