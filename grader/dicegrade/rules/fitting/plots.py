"""Games that are worth playing, found in the rules alone. A plot is the steps of one such game."""

import functools
import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from dicegrade.rules.fitting.book import Book, RulesRun, Variant
from dicegrade.rules.fitting.game import DRAWS, INPUTS, KEYS, MOST_OPTIONS, Halt, Step
from dicegrade.rules.fitting.slips import RuleSlip

Plot = tuple[Step, ...]
# The faces that a program can draw, for each name whose faces are not simply the rules' own.
DieFaces = frozenset[tuple[str, tuple[Any, ...]]]

_MOST_PLOTS = 600
_STEPS_TRIED = 80_000
_STEPS_KEPT = 7_000
_FEWEST_PLOTS = 14
_PLOTS_FOR_A_RARE_EDGE = 4
_MOST_KEYS = 120
_PLOTS_FOR_AN_EDGE = 2
_FEW_VALUES = 24
_SUITS = 4


class Edge(NamedTuple):
    """Where a slip first makes a difference."""

    name: str
    plots: tuple[Plot, ...]
    visible: bool  # the difference reaches something that every program must do or show


@dataclass(frozen=True, eq=False)
class Pool:
    book: Book
    variant: Variant
    plots: Sequence[Plot]  # in the order of their making, which is random

    @functools.cached_property
    def covering(self) -> list[Plot]:
        """Between them they reach every call, each value of a call that has few, and each rule after it."""
        values: dict[object, set[object]] = {}
        for step in (step for plot in self.plots for step in plot):
            values.setdefault(step.spot, set()).add(step.value)
        seen: set[object] = set()
        found = []
        for plot in self.plots:
            marks: set[object] = set()
            latest = None
            for step in plot:
                if step.kind != "rule":
                    latest = _mark(step, len(values[step.spot]) <= _FEW_VALUES)
                marks.add((step.spot, step.value, latest) if step.kind == "rule" else latest)
            if not marks <= seen:
                seen |= marks
                found.append(plot)
        return found

    @functools.cached_property
    def edges(self) -> Mapping[RuleSlip, Edge]:
        taken = {slip.node for slip in self.variant.slips}
        free = [slip for slip in self.book.slips if slip.node not in taken]
        return {slip: edge for slip in free if (edge := self.edge(self.variant.toggled(slip)))}

    @functools.cached_property
    def forks(self) -> list[Edge]:
        """Where each other style first makes a difference."""
        return [edge for other in self.book.restyled(self.variant) if (edge := self.edge(other))]

    @functools.cached_property
    def _by_length(self) -> list[Plot]:
        return sorted(self.plots, key=len)

    def edge(self, other: Variant, most: int = _PLOTS_FOR_AN_EDGE) -> Edge | None:
        visible: list[tuple[str, Plot]] = []
        faint: list[tuple[str, Plot]] = []
        for plot in self._by_length:
            run = self.book.run(other, _Replay(plot))
            if run.error:
                return None
            if (place := parting(plot, run.steps)) is None:
                continue
            ours, theirs = plot[place : place + 1], run.steps[place : place + 1]
            if ours and theirs and ours[0].spot == theirs[0].spot and ours[0].options != theirs[0].options:
                return None  # It changes the dice or the legal moves, which is another game.
            name = rule_at(plot, place) or rule_at(run.steps, place)
            if _outward(plot, "may_show") != _outward(run.steps, "may_show") or not run.finished:
                visible.append((name, plot))
            elif _outward(plot) != _outward(run.steps):
                faint.append((name, plot))
            if len(visible) == most:
                break
        found = (visible or faint)[:most]
        return Edge(found[0][0], tuple(plot for _, plot in found), bool(visible)) if found else None


@functools.lru_cache(maxsize=64)
def pool_of(book: Book, variant: Variant, faces: DieFaces, seed: int) -> Pool:
    """Of long games only the first few are kept, and those that come close to an edge that is rare."""
    plots: dict[Plot, None] = {}
    chance, met = random.Random(seed), Counter[object]()
    steps = 0
    for _ in range(_MOST_PLOTS):
        near: set[object] = set()
        run = book.run(variant, _RandomPlayer(chance, dict(faces)), near)
        steps += len(run.steps)
        is_wanted = steps < _STEPS_KEPT or len(plots) < _FEWEST_PLOTS
        is_rare = any(met[mark] < _PLOTS_FOR_A_RARE_EDGE for mark in near)
        if not run.error and (run.finished or variant.slips) and (is_wanted or is_rare):
            plots[tuple(run.steps)] = None
            met.update(near)
        if steps > _STEPS_TRIED:
            break
    return Pool(book, variant, list(plots))


def random_runs(book: Book, variant: Variant, faces: DieFaces, seed: int) -> Iterator[RulesRun]:
    chance = random.Random(seed)
    return (book.run(variant, _RandomPlayer(chance, dict(faces))) for _ in range(_MOST_PLOTS))


def parting(one: Sequence[Step], other: Sequence[Step]) -> int | None:
    """The place of the first step in which two runs differ."""
    if len(one) == len(other) and all(map(tuple.__eq__, one, other)):
        return None
    pairs = enumerate(zip(one, other, strict=False))
    return next((place for place, (ours, theirs) in pairs if ours != theirs), min(len(one), len(other)))


def rule_at(steps: Sequence[Step], place: int) -> str:
    """The rule to blame for a difference at that step: its own, or else the nearest one."""
    nearest = (*steps[place:], *reversed(steps[:place]))
    return next((step.name for step in nearest if step.kind not in INPUTS), "")


class _RandomPlayer:
    """Plays at random, but leans to where faults hide: the ends of a range, and guesses next to a secret."""

    def __init__(self, chance: random.Random, faces: Mapping[str, Sequence[Any]]) -> None:
        self._chance = chance
        self._faces = faces
        self._aim = chance.choice((0.08, 0.3, 0.6, 0.9))
        self._leaning = chance.choice((0.25, 0.5, 0.75))
        self._keys = 0

    def __call__(self, step: Step, steps: Sequence[Step]) -> Any:
        if step.kind == "rule":
            return step.value
        chance, options = self._chance, step.options
        self._keys += step.kind in KEYS
        if self._keys > _MOST_KEYS:
            raise Halt
        if step.kind in DRAWS and (faces := self._faces.get(step.name)):
            options = faces if step.kind == "word" else [face for face in faces if face in options] or options
        if step.kind == "card":
            dealt = [earlier.value for earlier in steps if earlier.kind == "card"]
            left = [rank for rank in options if dealt.count(rank) < _SUITS] or options
            return 1 if 1 in left and chance.random() < self._aim / 4 else chance.choice(left)
        if step.kind == "choose" and len(options) == 2:
            return options[chance.random() < self._leaning]
        aimed = step.kind == "enter" and chance.random() < self._aim
        if aimed and (near := [value for value in _near_the_secrets(steps) if value in options]):
            return chance.choice(near)
        if len(options) > _FEW_VALUES and chance.random() < 0.2:
            return chance.choice((options[0], options[-1]))
        return chance.choice(options)


def _near_the_secrets(steps: Sequence[Step]) -> Iterator[Any]:
    latest = next((step for step in reversed(steps) if step.kind in ("roll", "word")), None)
    if latest and latest.kind == "word":
        yield from (*latest.value, latest.value)
    elif latest and _FEW_VALUES // 4 < len(latest.options) <= MOST_OPTIONS:
        yield from (latest.value + step for step in (0, 0, 1, -1))


class _Replay:
    """Gives a plot's inputs again, for as long as the same ones are asked for."""

    def __init__(self, plot: Plot) -> None:
        self._inputs = (step for step in plot if step.kind in INPUTS)

    def __call__(self, step: Step, steps: Sequence[Step]) -> Any:
        if step.kind == "rule":
            return step.value
        given = next(self._inputs, None)
        if given is None or given[:2] != step[:2]:
            raise Halt
        return given.value


def _outward(steps: Sequence[Step], ignored: str = "") -> list[tuple[object, ...]]:
    return [(step.kind, step.value) for step in steps if step.kind not in ("rule", ignored)]


def _mark(step: Step, has_few: bool) -> object:
    is_end = step.kind in DRAWS and step.value in (step.options[0], step.options[-1])
    return step.spot, step.value if has_few or is_end else None
