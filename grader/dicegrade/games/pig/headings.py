"""Finds where one turn ends and the same side's next begins, by the lines that announce a turn."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from dicegrade.games.pig.turns import Choice, Turn
from dicegrade.interface.prompts import skeletons_in
from dicegrade.model.trace import Trace

_EARLY_MOVES = 4  # A side's first turn is unlikely to end within these.


def headings_in(games: Sequence[tuple[Trace, Sequence[Turn]]], side: int) -> frozenset[str]:
    """The lines that come before each of its turns after the other side's, and never surely within one."""
    before, within = [], []
    for trace, turns in games:
        changes = (pair for pair in pairwise(turns) if pair[0].side != side == pair[1].side)
        before += [skeletons_in(trace.events[a.last : b.start]) for a, b in changes if not b.doubtful]
        own = [turn.moves for turn in turns if turn.side == side]
        steps = [(a, b) for moves in own for a, b in pairwise(moves) if Choice in (type(a), type(b))]
        steps += pairwise(own[0][:_EARLY_MOVES] if own else ())
        within += [skeletons_in(trace.events[a.place : b.place]) for a, b in steps]
    lines = frozenset.intersection(*before).difference(*within) if before and within else ()
    return frozenset(line for line in lines if re.search(r"[^\W\d]{2}", line))


def with_headings(headings: Sequence[frozenset[str]], trace: Trace, turns: Iterable[Turn]) -> Iterator[Turn]:
    last = 0
    for turn in turns:
        steps, own = pairwise([last, *(move.place for move in turn.moves)]), headings[turn.side]
        cuts = [n for n, (a, b) in enumerate(steps) if own and own & skeletons_in(trace.events[a:b])]
        for first, end in pairwise(sorted({0, *cuts, len(turn.moves)})):
            moves = turn.moves[first:end]
            yield replace(turn, moves=moves, start=moves[0].place, announced=first in cuts)
        last = turn.last
