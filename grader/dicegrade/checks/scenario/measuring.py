"""Reads a program's random value: from the guess that it accepts, or from where it prints it."""

import functools
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile

from dicegrade.checks.scenario.following import ScenarioFollowing
from dicegrade.checks.scenario.prompts import masked
from dicegrade.checks.scenario.scales import (
    Scale,
    ValueSpan,
    are_even,
    count_of,
    fitted,
    numbered,
    presumed,
    presumed_draw,
)
from dicegrade.formats.scenario import Scenario
from dicegrade.formats.text import without_colour
from dicegrade.interface.die import survey
from dicegrade.model.trace import Draw, Event, Site, Value, output_of, places_of

NumberPosition = tuple[str, int]  # what stands before a number on its line, and which such number it is
Rerun = Callable[
    [Scenario, Mapping[int, Value]], ScenarioFollowing
]  # with some draws replaced, by their number

MOST_CHOICES = 4  # Up to here, values are taken for moves or sides, whose numbers mean nothing.
_MOST_SURVEYED = 14
_MOST_GAMES = 1200
_MOST_LIMITS = 2
_MOST_GUESSES = 130
_MOST_POSITIONS = 12
_MOST_OTHER_DRAWS = 12
_MOST_CHARACTERS = 8000
_SLACK = 2  # how far from the range a number may lie, and still be taken for the value


class _TooDear(Exception):
    """Measuring must leave the submission's budget to its scenarios."""


@dataclass(eq=False)
class Measurement:
    """Measures one draw of one game."""

    replay: Rerun
    run: ScenarioFollowing
    number: int  # of the draw
    span: ValueSpan
    _games: int = 0
    _limits: int = 0

    @property
    def site(self) -> Site:
        return self.run.trace.draws[self.number].site

    @property
    def spent(self) -> bool:
        return self._games >= _MOST_GAMES or self._limits > _MOST_LIMITS

    def scale(self) -> Scale:
        with suppress(_TooDear):
            if scale := self._by_guessing() or self._by_screen():
                return scale
        return presumed(self.site, self.span)

    def outputs(self, draw: Value, games: Sequence[Scenario]) -> list[str]:
        """What the program prints in each of those games with that draw."""
        return [self.replay(game, {self.number: draw}).output() for game in games]

    def _play(self, draws: Mapping[int, Value], scenario: Scenario | None = None) -> ScenarioFollowing:
        if self.spent:
            raise _TooDear
        run = self.replay(scenario or self.run.scenario, draws)
        self._games += 1
        self._limits += run.trace.ending.kind in ("limit", "unplayed")
        return run

    def _by_guessing(self) -> Scale | None:
        """For a secret: it is the one guess that is answered unlike its neighbours."""
        scenario, (low, high) = self.run.scenario, self.span
        first = first_guess(scenario, self.number)
        if first is None or count_of(self.span) <= MOST_CHOICES:
            return None

        @functools.cache
        def reply(draw: Value, guess: int) -> tuple[str, str]:
            game = Scenario("", scenario.random, (*scenario.keys[:first], str(guess)))
            run = self._play({self.number: draw}, game)
            return run.trace.ending.kind, masked(run.output(first + 1))

        def around(hint: int) -> Iterator[int]:
            mirrored = low + high - hint
            near = [centre + step for centre in (hint, mirrored) for step in (0, 1, -1, 2, -2)]
            rest = range(
                max(low - _SLACK, hint - _MOST_GUESSES), min(high + _SLACK, hint + _MOST_GUESSES) + 1
            )
            yield from list(dict.fromkeys([*near, *sorted(rest, key=lambda guess: abs(guess - hint))]))[
                :_MOST_GUESSES
            ]

        middle = (low + high) // 2
        # A draw that is far too wide still makes a value within the range of its lowest outcomes.
        draws = presumed_draw(self.site, middle, self.span), _low_draw(self.site, self.span)
        hits = (
            reply(draw, guess)
            for draw in draws
            for guess in around(middle)
            if low < guess < high
            and reply(draw, guess) not in (reply(draw, guess - 1), reply(draw, guess + 1))
        )
        hit = next(hits, None)
        if hit is None:
            return None
        known: dict[Value, int | None] = {}

        def read(draw: Value, hint: int = middle) -> int | None:
            if draw not in known:
                known[draw] = next((guess for guess in around(hint) if reply(draw, guess) == hit), None)
            return known[draw]

        if count_of(self.span) > _MOST_SURVEYED:
            return fitted(self.site, self.span, read)
        found = survey(self.site, read)
        values = numbered(list(found.shares)) if found.exact else None
        return _tabled(values, list(found.values.values()), list(found.shares.values())) if values else None

    def _by_screen(self) -> Scale | None:
        @functools.cache
        def what_follows(draw: Value) -> tuple[int, str, str]:
            """How many draws follow at once, what is then printed, and how the game ends."""
            trace = self._play({self.number: draw}).trace
            rest = trace.events[_place(trace.events, self.number) :]
            at_once = len(list(takewhile(lambda event: type(event) is Draw, rest)))
            return at_once, _text(rest), trace.ending.kind

        if count_of(self.span) > _MOST_SURVEYED:
            return self._wide(lambda draw: what_follows(draw)[1])
        found = survey(self.site, what_follows)
        if not found.exact:
            return None
        fewest = min(outcome[0] for outcome in found.shares)
        kept = [outcome for outcome in found.shares if outcome[0] == fewest]  # The others are drawn again.
        return self._narrow(
            [_numbers(outcome[1]) for outcome in kept],
            [found.values[outcome] for outcome in kept],
            [found.shares[outcome] for outcome in kept],
        )

    def _wide(self, text: Callable[[Value], str]) -> Scale | None:
        low, count = self.span[0], count_of(self.span)
        draws = [presumed_draw(self.site, low + count * tenths // 10, self.span) for tenths in (1, 4, 6, 9)]
        if len({*map(text, draws)}) == 1:
            return replace(presumed(self.site, self.span), outcomes=1, fits=True)
        screens = [_numbers(text(draw)) for draw in draws]
        varying = [
            place for place in screens[1] if len({screen.get(place) for screen in screens} - {None}) > 2
        ]

        def read(place: NumberPosition, draw: Value, _: int) -> int | None:
            return _numbers(text(draw)).get(place)

        for place in varying[:_MOST_POSITIONS]:
            scale = fitted(self.site, self.span, functools.partial(read, place))
            if scale and scale.reach and self._is_near(scale.reach) and self._addends(place, draws[1]) == []:
                return scale
        return None

    def _narrow(
        self, screens: Sequence[Mapping[NumberPosition, int]], draws: Sequence[Value], shares: Sequence[float]
    ) -> Scale:
        count, total = count_of(self.span), sum(shares)
        even = are_even(shares)
        in_whole_shares = all(
            abs(share / total * count - round(share / total * count)) < 0.06 for share in shares
        )
        merged = len(draws) < count and in_whole_shares  # Some values may only look the same.
        values = self._values(screens, draws)
        if count <= MOST_CHOICES:
            # They may be the program's own numbers for its moves, or just a score.
            is_odd = any(
                values == [*range(self.span[0] + shift, self.span[1] + shift + 1)] for shift in (-1, 1)
            )
            if len(draws) == count:
                in_order = _tabled(range(self.span[0], self.span[1] + 1), draws, shares)
                return replace(
                    in_order, reach=None, distinct=True, outcomes=None if is_odd and count > 2 else count
                )
        elif values and (even or not merged):
            return _tabled(values, draws, shares)
        too_few = self.site.kind == "whole" and self.site.high - self.site.low == len(draws)
        is_sure = too_few or not merged or len(draws) == 1
        fits = len(draws) == count or (merged and not too_few)
        return replace(
            presumed(self.site, self.span),
            outcomes=len(draws) if is_sure else None,
            even=even or merged,
            fits=fits,
        )

    def _values(
        self, screens: Sequence[Mapping[NumberPosition, int]], draws: Sequence[Value]
    ) -> list[int] | None:
        """From the first number that follows this draw alone, or else from one that adds it to others."""
        alone, summed = [], []
        places = dict.fromkeys(place for screen in screens for place in screen)
        lines = [(place, numbered([screen.get(place) for screen in screens])) for place in places]
        for place, line in [(place, line) for place, line in lines if line][:_MOST_POSITIONS]:
            index = next(index for index, screen in enumerate(screens) if screen.get(place) == line[index])
            if (addends := self._addends(place, draws[index])) is None:
                continue
            if not addends:
                alone += [line] * self._is_near((min(line), max(line)))
                continue
            # If all were made by one formula, each is as far from its intended value as this one.
            shift, rest = divmod(min(line) - sum(addends) - self.span[0], len(addends) + 1)
            if not rest and abs(shift) <= 1:
                summed.append([number - min(line) + self.span[0] + shift for number in line])
        found = alone or summed
        is_right = [(min(line), max(line)) == self.span for line in found]
        return found[0] if found and is_right[0] == any(is_right) else None

    def _addends(self, place: NumberPosition, draw: Value) -> list[int] | None:
        """The intended values of the other draws on which that number depends, if that can be told."""

        def number(draws: Mapping[int, Value]) -> int | None:
            events = self._play({**draws, self.number: draw}).trace.events
            return _numbers(_text(events[_place(events, self.number) :])).get(place)

        usual, found = number({}), []
        pairs = list(zip(self.run.trace.draws, self.run.scenario.random, strict=False))[:_MOST_OTHER_DRAWS]
        for index, (other, pick) in enumerate(pairs):
            span = pick.span or self.span
            values = [value for value in range(span[0], span[1] + 1)[:_MOST_SURVEYED] if value != pick.value]
            # The lowest go last, since an ace may count as more. Some values keep the number off the screen.
            seen = (
                number({index: presumed_draw(other.site, value, span)}) for value in values[1:] + values[:1]
            )
            changed = usual if index == self.number else next((n for n in seen if n is not None), None)
            if changed is None:
                return None
            if changed != usual:
                found.append(pick.value)
        return found

    def _is_near(self, reach: ValueSpan) -> bool:
        return min(abs(reach[0] - self.span[0]), abs(reach[1] - self.span[1])) <= _SLACK


def first_guess(scenario: Scenario, number: int) -> int | None:
    """Where a scenario's guesses start, if one of them is the value of that draw."""
    value = str(scenario.random[min(number, len(scenario.random) - 1)].value)
    if value not in scenario.keys:
        return None
    before = scenario.keys[: scenario.keys.index(value)]
    return len(before) - len(list(takewhile(lambda key: key.lstrip("-").isdigit(), reversed(before))))


def _low_draw(site: Site, span: ValueSpan) -> Value:
    return 0.037 if site.kind == "real" else min(max(site.low, 0) + count_of(span) // 3, site.high - 1)


def _tabled(values: Sequence[int], draws: Sequence[Value], shares: Sequence[float]) -> Scale:
    return Scale(
        dict(zip(values, draws, strict=True)).get, (min(values), max(values)), len(values), are_even(shares)
    )


def _place(events: Sequence[Event], number: int) -> int:
    return [*places_of(Draw, events)[number:], len(events)][0]


def _text(events: Sequence[Event]) -> str:
    return without_colour(output_of(events))[:_MOST_CHARACTERS]


def _numbers(text: str) -> dict[NumberPosition, int]:
    found: dict[NumberPosition, int] = {}
    seen: Counter[str] = Counter()
    for line in text.split("\n"):
        for match in re.finditer(r"(?:(?<![\w-])-)?\d{1,9}", line[:200]):
            before = masked(line[: match.start()])
            seen[before] += 1
            found[before, seen[before]] = int(match[0])
    return found
