"""Turns away, by a game or two, the edits that cannot be right."""

from collections import Counter
from enum import IntEnum

from dicegrade.interface.experiments import played_again
from dicegrade.judge.spot_checks import Hurdles, keys_before_the_step
from dicegrade.lines.causes import Place
from dicegrade.lines.moves import kind_of
from dicegrade.model.edit import Edit
from dicegrade.model.findings import Game
from dicegrade.model.trace import Draw, Read, Site, Trace, places_of
from dicegrade.play.stage import Stage, behaviour

_MOST_FAILURES_ALIKE = 4
# A game that seems faultless may hide the fault. So the likeliest edits may spoil all, and the next one.
_FAVOURITES, _LIKELY = 40, 150


class Damage(IntEnum):
    """What a copy no longer does in the failing game, if it does nothing new."""

    NONE = 0
    CUT_SHORT = 1  # it misses some place of a draw or a read
    WRECKED = 2  # or a whole kind of them


class Sieve:
    def __init__(self, stage: Stage, before: Trace, game: Game | None, hurdles: Hurdles) -> None:
        self._stage, self._faultless = stage, hurdles.faultless_games
        self._is_about_the_course = hurdles.is_about_the_course
        self._keys = max(0, keys_before_the_step(game) - 1)
        self._course = _course(before, Read)[: self._keys]
        self._unchanged = self._step_in(before) if game else None
        self._sites = _sites(before)
        self._places = {lines for _, lines in _sites(before, before.ending.waiting_at)}
        self._may_draw_anew = hurdles.are_shaky or not hurdles.spot_checks
        self._failures: Counter[object] = Counter()
        self._promising: set[object] = set()
        self._failed_at: set[tuple[object, str, int]] = set()

    def lets_through(self, edit: Edit, rank: int, after: Trace) -> bool:
        """`after` is the failing game on the edit's copy, which is on the stage."""
        step = self._step_in(after)
        if step == self._unchanged or _course(after, Read)[: self._keys] != self._course:
            return False
        if rank >= _LIKELY and self.damage(edit, after) == Damage.WRECKED:
            return False
        is_new_here = rank < _LIKELY and (step, edit.file, edit.line) not in self._failed_at
        if self._failures[step] >= _MOST_FAILURES_ALIKE and not (step in self._promising or is_new_here):
            return False
        spoilt = (game for game in self._faultless if not self._takes_the_course_of(game))
        is_spared_one = rank < _LIKELY and len(self._faultless) > 2
        return rank < _FAVOURITES or not (next(spoilt, None) and (not is_spared_one or next(spoilt, None)))

    def damage(self, edit: Edit, after: Trace) -> Damage:
        """A right edit may take out a move at its own line, or change a draw if chance is in question."""
        now = _sites(after, after.ending.waiting_at)
        shapes, places = {shape for shape, _ in now}, {lines for _, lines in now}
        if not places <= self._places or (self._may_draw_anew and kind_of(edit) == "die"):
            return Damage.NONE
        lost = [
            (shape, lines)
            for shape, lines in self._sites - now
            if not (self._may_draw_anew and lines in places)
        ]
        if any(shape not in shapes for shape, _ in lost):
            return Damage.WRECKED
        return Damage(any((edit.file, edit.line) not in lines for _, lines in lost))

    def learn(self, edit: Edit, after: Trace, helped: bool) -> None:
        """Edits that play the failing step alike mostly fare alike in the first spot check."""
        step = self._step_in(after)
        if helped:
            self._promising.add(step)
        else:
            self._failures[step] += 1
            self._failed_at.add((step, edit.file, edit.line))

    def _step_in(self, trace: Trace) -> object:
        """With the variables, since a wrong total may not be on the screen yet."""
        start = max(places_of(Read, trace.events)[: self._keys], default=0)
        step = Trace(trace.events[start:], trace.ending)
        if self._is_about_the_course:
            return *_course(step, Read, Draw), step.ending.kind, step.ending.waiting_at
        return behaviour(step), *(tuple(held.items()) for held in trace.variables.values())

    def _takes_the_course_of(self, faultless: Trace) -> bool:
        again = played_again(self._stage, faultless)
        return not again.ending.broken and _course(again, Read, Draw) == _course(faultless, Read, Draw)


def _sites(trace: Trace, *more: Site | None) -> set[tuple[object, tuple[Place, ...]]]:
    """By the innermost calls only, or a recursive game would have a new one at each move."""
    sites = {*(event.site for event in trace.events if isinstance(event, Read | Draw)), *filter(None, more)}
    return {(site.shape, tuple((one.file, one.line) for one in site.frames[:2])) for site in sites}


def _course(trace: Trace, *kinds: type) -> list[object]:
    """The lines at which it read or drew."""
    return [
        event.site.frames for event in trace.events if isinstance(event, Read | Draw) and type(event) in kinds
    ]
