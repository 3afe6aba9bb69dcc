"""What to make of the edits that the spot checks did not pass."""

import heapq
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from dicegrade.lines.moves import SUSPECT
from dicegrade.lines.ranking import Ranked
from dicegrade.lines.sieve import Damage
from dicegrade.model.edit import Edit

# "unseen": nothing spoke against the edit. "unclear": something did, but not a failure of the row itself.
Showing = Literal["right", "unseen", "unclear", "wrong"]

# What each showing adds to an edit's cost. A shaky spot check says less when it is unclear.
_DOUBTS = {"right": 0.0, "unseen": 1.0, "unclear": 4.0, "wrong": 11.0}
_IF_SHAKY, _FOR_DAMAGE = 3.0, 2.5
_FOR_A_CHECK_PASSED = 1.0
_FOR_EACH_REFUTED = 0.6  # Where spot checks tell edits apart badly, second chances grow dearer.
_FAVOURITES, _MOST_FOR_A_FAVOURITE = 2, 6.0
_SECOND_CHANCES = 10
_MOST_DOUBT_AT_THE_END = 3.0  # beyond the cost of the last edit tried
_LIKE_A_NEAR_MISS = 2.0


class Trial(NamedTuple):
    edit: Edit
    cost: float
    passed: int  # spot checks
    showing: Showing
    damage: Damage

    @property
    def came_near(self) -> bool:
        return self.passed > 0 and not self.damage


def worth_a_grading(trials: Iterable[Trial], are_shaky: bool) -> Iterator[Edit]:
    """A spot check goes by what the faulty program taught, so it can turn the right edit away.

    An edit that it doubts therefore waits until the search has come to edits as far-fetched as it now is.
    """
    waiting: list[tuple[float, int, Edit]] = []
    used, dearest = 0, -math.inf

    def due(cost: float) -> Iterator[Edit]:
        nonlocal used
        while used < _SECOND_CHANCES and waiting and waiting[0][0] + _FOR_EACH_REFUTED * used <= cost:
            used += 1
            yield heapq.heappop(waiting)[-1]

    for order, trial in enumerate(trials):
        dearest = max(dearest, trial.cost)
        yield from due(trial.cost)
        if trial.edit.move in SUSPECT or (trial.showing == "right" and (trial.passed or not trial.damage)):
            yield trial.edit
        else:
            doubt = _DOUBTS[trial.showing] + _FOR_DAMAGE * trial.damage - _FOR_A_CHECK_PASSED * trial.passed
            doubt -= _IF_SHAKY * (are_shaky and trial.showing == "unclear")
            doubt = min(doubt, _MOST_FOR_A_FAVOURITE) if order < _FAVOURITES else doubt
            heapq.heappush(waiting, (trial.cost + doubt, order, trial.edit))
            yield from due(trial.cost)
    yield from due(dearest + _MOST_DOUBT_AT_THE_END)


def in_the_light_of(trials: Sequence[Trial], ranked: Sequence[Ranked]) -> list[Ranked]:
    """A near miss speaks for other edits of its line, and for its statement in other places."""
    near = {_gist(trial.edit) for trial in trials if trial.came_near}
    costs = (Ranked(cost - _LIKE_A_NEAR_MISS * (_gist(edit) in near), edit) for cost, edit in ranked)
    return sorted(costs, key=lambda one: one.cost)


def _gist(edit: Edit) -> object:
    file, start, end, text = edit.changes[0]
    return (file, edit.line) if start < end else text.strip("; \n")
