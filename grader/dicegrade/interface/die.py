"""Learns which face each random value gives, by trying values and watching the program.

No formula is assumed: `nextInt(6) + 1`, `(int) (Math.random() * 6) + 1` and
`Math.abs(nextInt()) % 6 + 1` all come out as the same die.
"""

import functools
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, TypeVar

from dicegrade.model.trace import Site, Value
from dicegrade_games.table import FACES

Label = TypeVar("Label", bound=Hashable)

_MOST_TRIED_ONE_BY_ONE = 24
_LONGEST_CYCLE = 12
_MARGIN = 0.004  # two boundaries, each this far out, still leave a share within one percentage point
_EDGE = 0.0005
_PRECISION = 0.0005
_GRID = 48
_MOST_STRETCHES = 16
_FINEST_STEP = 1e-7


@dataclass(frozen=True)
class Survey(Generic[Label]):
    """Each outcome's share of the draws, with a value that gives it, in the order of the values."""

    shares: Mapping[Label, float]
    values: Mapping[Label, Value]
    exact: bool = True  # False where the shares are only an estimate


@dataclass(frozen=True)
class Die:
    shares: Mapping[int, float]  # by face, leaving out draws that the program throws away
    values: Mapping[int, Value]
    exact: bool = True
    seen: bool = True  # False where the program never shows its faces, and they are presumed
    draws: int = 1  # that make one face. Each is given the same value.

    def value(self, face: int) -> Value:
        """For that face, or the closest that this die can show. A 1 is special, so no face turns into it."""
        if face in self.values:
            return self.values[face]
        others = [other for other in self.values if other in FACES[1:]] or list(self.values)
        return self.values[min(others, key=lambda other: abs(other - face))]

    @functools.cached_property
    def faces(self) -> Mapping[Value, int]:
        """By value. One that the grader would never draw has the face 0."""
        return defaultdict(int, {value: face for face, value in self.values.items()})


def presumed_value(site: Site, index: int, count: int = len(FACES)) -> Value:
    """The value that the usual formulas turn into the `index`th of `count` outcomes."""
    if site.kind == "real":
        return round((index + 0.5) / count, 9)
    size = site.high - site.low
    if size > _MOST_TRIED_ONE_BY_ONE and size > 2 * count:
        # In the right part of the range for a formula that divides, with the remainder for one that uses %.
        start = max(site.low, 0) if site.high > count else site.low
        middle = int(min(site.high - start, 1 << 31) * (index + 0.5) / count)
        return start + min(middle - middle % count + index, site.high - start - 1)
    return site.low + min(index, size - 1) if size >= count else site.low + index * size // count


def presumed_die(site: Site) -> Die:
    values = {face: presumed_value(site, face - 1) for face in FACES}
    return Die(dict.fromkeys(FACES, 1 / len(FACES)), values, seen=False)


def die_from(found: Survey[Label | None], faces: Mapping[Label, int]) -> Die:
    """Outcomes that `faces` does not name are draws thrown away."""
    kept = sum(found.shares[label] for label in faces)
    shares: dict[int, float] = defaultdict(float)
    for label, face in faces.items():
        shares[face] += found.shares[label] / kept
    return Die(dict(shares), {face: found.values[label] for label, face in faces.items()}, found.exact)


def survey(site: Site, observe: Callable[[Value], Label]) -> Survey[Label]:
    observe = functools.cache(observe)
    if site.kind == "real":
        return _by_stretches(observe, lambda place: place)
    size = site.high - site.low
    if size <= _MOST_TRIED_ONE_BY_ONE:
        return _tally(observe, [(value, 1 / size) for value in range(site.low, site.high)])
    return _by_cycles(observe, site.low, site.high, lambda number: number) or _by_stretches(
        observe, lambda place: site.low + int(place * size)
    )


def _tally(
    observe: Callable[[Value], Label], samples: list[tuple[Value, float]], exact: bool = True
) -> Survey[Label]:
    shares: dict[Label, float] = defaultdict(float)
    values: dict[Label, Value] = {}
    for value, share in samples:
        shares[observe(value)] += share
        values.setdefault(observe(value), value)
    return Survey(dict(shares), values, exact)


def _by_cycles(
    observe: Callable[[Value], Label], low: int, high: int, value_of: Callable[[int], Value]
) -> Survey[Label] | None:
    """For formulas that take a remainder. Java's differs on each side of zero, so each has its own cycle."""
    samples: list[tuple[Value, float]] = []
    for side in (range(max(low, 0), high), range(min(high, 0) - 1, low - 1, -1)):
        size = abs(side.stop - side.start) if side else 0
        if not size:
            continue
        places = [
            *range(min(size, _LONGEST_CYCLE + 2)),
            *(min(size, 1 << 31) * share // 7 for share in (2, 3, 5)),
        ]
        seen = {place: observe(value_of(side.start + place * side.step)) for place in places}
        lengths = range(2, min(size, _LONGEST_CYCLE) + 1)
        length = next((n for n in lengths if all(seen[place] == seen[place % n] for place in places)), None)
        if length is None:
            return None
        for place in range(length):
            count = (size - place + length - 1) // length
            samples.append((value_of(side.start + place * side.step), count / (high - low)))
    return _tally(observe, samples)


def _by_stretches(observe: Callable[[Value], Label], value_at: Callable[[float], Value]) -> Survey[Label]:
    """For formulas that scale. Midpoints alone would pass `Math.round`, so the boundaries are found."""

    def at(place: float) -> Label:
        return observe(value_at(place))

    sixths = [(face / 6 + _MARGIN, (face + 1) / 6 - _MARGIN) for face in range(6)]
    sixths[0], sixths[-1] = (_EDGE, sixths[0][1]), (sixths[-1][0], 1 - _EDGE)
    if all(at(start) == at(end) for start, end in sixths) and len({at(start) for start, _ in sixths}) == 6:
        return _tally(observe, [(value_at(end), 1 / 6) for _, end in sixths])

    places = [_EDGE, *((step + 0.37) / _GRID for step in range(_GRID)), 1 - _EDGE]
    changes = [(left, right) for left, right in pairwise(places) if at(left) != at(right)]
    if len(changes) >= _MOST_STRETCHES:
        return _by_fine_steps(observe, value_at) or _tally(
            observe, [(value_at(p), 1 / len(places)) for p in places], False
        )
    bounds = [0, *(_boundary(at, left, right, _PRECISION) for left, right in changes), 1]
    return _tally(observe, [(value_at((start + end) / 2), end - start) for start, end in pairwise(bounds)])


def _by_fine_steps(
    observe: Callable[[Value], Label], value_at: Callable[[float], Value]
) -> Survey[Label] | None:
    """For `(int) (Math.random() * 1000) % 6`: the first boundary gives the 1000."""

    def at(place: float) -> Label:
        return observe(value_at(place))

    place = _FINEST_STEP
    while place < 0.5 and at(place) == at(2 * place):
        place *= 2
    steps = round(1 / _boundary(at, place, 2 * place, place * place / 8))
    return (
        _by_cycles(observe, 0, steps, lambda number: value_at((number + 0.5) / steps)) if steps > 1 else None
    )


def _boundary(at: Callable[[float], Hashable], left: float, right: float, precision: float) -> float:
    while right - left > precision:
        middle = (left + right) / 2
        left, right = (middle, right) if at(middle) == at(left) else (left, middle)
    return (left + right) / 2
