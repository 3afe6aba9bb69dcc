"""Which value a program makes of each draw, worked out from readings of that value."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from dicegrade.interface.die import presumed_value
from dicegrade.model.trace import Site, Value

ValueSpan = tuple[int, int]
DrawReading = Callable[[Value, int], int | None]  # the value made of a draw, given a hint of where to look

_TOLERANCE = 0.06  # of a fair share: for a die, one percentage point
_START = 0.037
_HALVINGS = 20
_LONGEST_LINE = 1_000_000


@dataclass(frozen=True)
class Scale:
    draw_for: Callable[[int], Value | None]  # None for a value that the program cannot make
    reach: ValueSpan | None = None  # the lowest and the highest value, where they were measured
    outcomes: int | None = None  # how many different things can happen, where that was measured
    even: bool = True
    distinct: bool = False  # each of a few values was seen to lead somewhere of its own
    fits: bool = True  # False where it may be another kind of draw than the scenario's, as from a deck
    named: bool = False  # the program calls each value by the model's word for it

    @property
    def unused(self) -> bool:
        return self.outcomes == 1 and self.reach is None


def count_of(span: ValueSpan) -> int:
    return span[1] - span[0] + 1


def presumed_draw(site: Site, value: int, span: ValueSpan) -> Value:
    """What the usual formulas turn into that value."""
    count = count_of(span)
    return presumed_value(site, max(0, min(count - 1, value - span[0])), count)


def span_at(site: Site, usual: ValueSpan) -> ValueSpan:
    """The usual range, or one from the same start if the draw plainly has another number of values."""
    size = site.high - site.low
    return (usual[0], usual[0] + size - 1) if site.kind == "whole" and size < 2 * count_of(usual) else usual


def presumed(site: Site, span: ValueSpan) -> Scale:
    return Scale(lambda value: presumed_draw(site, value, span), fits=site.high - site.low == count_of(span))


def are_even(shares: Sequence[float]) -> bool:
    return all(abs(share * len(shares) / sum(shares) - 1) <= _TOLERANCE + 1e-9 for share in shares)


def numbered(numbers: Sequence[int | None]) -> list[int] | None:
    """Each outcome's value, from the number that it shows. A few may show none, as a king does."""
    seen = [number for number in numbers if number is not None]
    if len(set(seen)) == len(numbers) > 1 and max(seen) - min(seen) == len(seen) - 1:
        return seen
    lines = Counter(
        (step, number - step * place)
        for step in (1, -1)
        for place, number in enumerate(numbers)
        if number is not None
    )
    for (step, start), support in lines.most_common(1):
        if support >= 3 and 2 * support > len(numbers):
            return [start + step * place for place in range(len(numbers))]
    return None


def fitted(site: Site, span: ValueSpan, read: DrawReading) -> Scale | None:
    """For a range too wide to try each value: a line through two readings, tested at its ends."""
    count = count_of(span)
    if not (cells := _cells(site, span, read)):
        return None
    size, draw_in, whole_ends = cells
    near = min(size, count) // 3
    value = read(draw_in(near), span[0] + near)
    after = None if value is None else read(draw_in(near + 1), value + 1)
    if value is None or after is None or abs(step := after - value) != 1:
        return None
    start = value - step * near

    def may_be_refused(value: int) -> bool:
        """A program may refuse to be asked about a value just outside the range."""
        return 0 < max(span[0] - value, value - span[1]) <= 2

    def holds(period: int) -> bool:
        places = {0, 1, size // 2, size * 5 // 7, size - 2, size - 1, period - 1, min(period, size - 1)}
        for place in sorted(places):
            due = start + step * (place % period)
            if (seen := read(draw_in(place), due)) != due and (seen is not None or not may_be_refused(due)):
                return False
        return True

    periods = [period for period in (count, count + 1, count - 1, size) if period <= min(size, _LONGEST_LINE)]
    if (period := next(filter(holds, periods), None)) is None:
        return None
    ends = [start, start + step * (period - 1)]
    if site.kind == "whole" and site.low < -period:  # A remainder may keep the sign of a negative draw.
        seen = read(-near, start - step * near)
        if seen == start - step * near:
            ends.append(start - step * (period - 1))
        elif seen not in (value, start + step * (-near % period)):
            return None
    return Scale(
        lambda wanted: draw_in(place) if 0 <= (place := (wanted - start) * step) < period else None,
        (min(ends), max(ends)),
        even=whole_ends and (size % period == 0 or period / size <= _TOLERANCE),
    )


def _cells(site: Site, span: ValueSpan, read: DrawReading) -> tuple[int, Callable[[int], Value], bool] | None:
    """The draw as so many steps: their number, a draw in each, and whether the outer two are whole."""
    if site.kind == "whole":
        low = 0 if site.low < -_LONGEST_LINE else site.low
        return min(site.high - low, 1 << 31), lambda place: low + place, True
    first = _edge(read, span, _START)
    second = None if first is None else _edge(read, span, first)
    if first is None or second is None:
        return None
    size = round(1 / (second - first))
    phase = abs(first * size - round(first * size))
    if abs(1 / (second - first) - size) > 0.05 or size < 3:
        return None
    if phase < 0.05:
        return size, lambda place: (place + 0.5) / size, True
    if phase > 0.45:  # It rounds, so each end has half a share.
        return size + 1, lambda place: max(0.25, min(place, size - 0.25)) / size, False
    return None


def _edge(read: DrawReading, span: ValueSpan, left: float) -> float | None:
    """Just past the next real draw at which the value changes."""
    value, width = read(left, span[0] + int(left * count_of(span))), 1 / (64 * count_of(span))
    hint = span[0] if value is None else value
    while read(right := left + width, hint) == value:
        if (width := 2 * width) > 0.4:
            return None
    for _ in range(_HALVINGS):
        middle = (left + right) / 2
        left, right = (middle, right) if read(middle, hint) == value else (left, middle)
    return right
