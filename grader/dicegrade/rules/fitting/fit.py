"""A fit says how one program's draws and keys stand for the rules' own, and which way it plays."""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from dicegrade.model.trace import Frame, Site
from dicegrade.rules.fitting.book import Book, Variant
from dicegrade.rules.fitting.decks import Deck
from dicegrade.rules.fitting.formulas import Formula, formulas_for
from dicegrade.rules.fitting.game import DRAWS, KEYS, Step
from dicegrade.rules.fitting.plots import pool_of, random_runs


@dataclass(frozen=True, eq=False)
class Cast:
    """The dice and the choices of a game, and what the program's source offers to make them from."""

    book: Book
    dice: Mapping[str, Step]  # by name. Names whose dice are alike share the first one's.
    choices: Mapping[str, Step]
    outcomes: frozenset[str]
    decides: bool
    integers: Sequence[int]
    lists: Sequence[tuple[str, ...]]

    @functools.cached_property
    def distinct_dice(self) -> list[Step]:
        return list({die.name: die for die in self.dice.values()}.values())

    def formulas(self, site: Site, die: Step) -> list[Formula]:
        return formulas_for(site.shape, die, self.integers, self.lists)


def cast_of(book: Book, seed: int, integers: Sequence[int], lists: Sequence[tuple[str, ...]]) -> Cast:
    plots = list(pool_of(book, Variant(), frozenset(), seed).plots)
    for variant in book.restyled(Variant()):
        plots += [tuple(run.steps) for run in islice(random_runs(book, variant, frozenset(), seed), 30)]
    widest: dict[tuple[bool, str], Step] = {}
    steps = {step[:2] + step[3:4]: step for plot in plots for step in plot if step.options}
    for step in steps.values():
        known = widest.setdefault((step.kind in DRAWS, step.name), step)
        if step.kind == "choose":
            widest[False, step.name] = known._replace(
                options=tuple(dict.fromkeys([*known.options, *step.options]))
            )
        elif len(step.options) > len(known.options):
            widest[step.kind in DRAWS, step.name] = step
    alike: dict[object, Step] = {}
    return Cast(
        book,
        {s.name: alike.setdefault((s.kind, s.options), s) for s in widest.values() if s.kind in DRAWS},
        {step.name: step for step in widest.values() if step.kind in KEYS},
        frozenset(step.value for plot in plots for step in plot if step.kind == "announce"),
        any(step.kind == "decide" for step in steps.values()),
        integers,
        lists,
    )


class DrawGroup(NamedTuple):
    """Some of the places at which a program draws."""

    kind: str
    size: int | None = None
    frames: tuple[Frame, ...] = ()

    def holds(self, site: Site) -> bool:
        alike = site.kind == self.kind and self.size in (None, site.high - site.low)
        return alike and site.frames[: len(self.frames)] == self.frames


class Use(NamedTuple):
    die: str
    way: Formula | Deck


@dataclass(frozen=True)
class Fit:
    cast: Cast
    variant: Variant = field(default_factory=Variant)
    uses: tuple[
        tuple[DrawGroup, Use | None], ...
    ] = ()  # the last that holds a site decides. None: it is no die.
    # For a choice whose keys no prompt explains: what each of its options' keys really does.
    turns: frozenset[tuple[str, tuple[str, ...]]] = frozenset()
    loose: bool = False  # it draws sooner or later than the rules do
    # A choice and an option after which one value is drawn for nothing, as is the card of a player who stays.
    spare: tuple[str, str] | None = None

    @functools.cached_property
    def _known(self) -> dict[Site, Use | None]:
        return {}

    def use(self, site: Site) -> Use | None:
        if site not in self._known:
            named = [use for group, use in self.uses if group.holds(site)]
            self._known[site] = named[-1] if named else _usual_use(self.cast, site)
        return self._known[site]

    def using(self, group: DrawGroup, use: Use | None) -> "Fit":
        kept = [entry for entry in self.uses if entry[0] != group]
        return replace(self, uses=(*kept, (group, use)))

    def meaning(self, choice: str, option: str) -> str:
        """What the key does that was first taken for that option."""
        order = dict(self.turns).get(choice)
        return order[self.cast.choices[choice].options.index(option)] if order else option


@functools.lru_cache(maxsize=1024)
def _usual_use(cast: Cast, site: Site) -> Use | None:
    def distance(die: Step) -> int:
        return abs(len(die.options) - (site.high - site.low)) if site.kind == "whole" else -len(die.options)

    ways = (
        Use(die.name, way)
        for die in sorted(cast.distinct_dice, key=distance)
        for way in cast.formulas(site, die)
    )
    return next(ways, None)
