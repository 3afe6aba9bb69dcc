"""Holds an account against the run, and finds the steps that it does not explain."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from dicegrade.games.pig.stories import proof_of
from dicegrade.games.pig.table import Table
from dicegrade.games.pig.turns import Choice, Throw, Turn
from dicegrade.interface.gauges import readings
from dicegrade.model.findings import Verdict, undecided
from dicegrade.model.trace import Trace
from dicegrade.rules.totals import Total

Puzzle = tuple[str, Turn, int]  # what does not fit, in which turn, and the place at which its proof ends


def first_puzzle(
    table: Table, trace: Trace, turns: Sequence[Turn], totals: Sequence[Total | str]
) -> Verdict | None:
    unseen = list(_faces_unseen(table, trace, turns))
    # A program may leave out one face, such as the one that wins.
    found = [*_disorder(table, turns, totals), *_moves_out_of_step(table, turns), *unseen[:-1]]
    if not found:
        return None
    what, turn, end = found[0]
    reason = f"The grader could not follow this program. {what}. A person must play it."
    return undecided("cannot be followed", reason, proof_of(trace, [turn], end, f"{what}.", end - 1))


def _disorder(table: Table, turns: Sequence[Turn], totals: Sequence[Total | str]) -> Iterator[Puzzle]:
    """Turns out of order, whose points do not add up either, are more likely misread than misplayed."""
    for turn, following in pairwise(turns):
        total = totals[turn.side]
        cut_short = table.dialect.asks(turn.side) and not (turn.held or turn.bust)
        out_of_order = turn.side == following.side or (
            cut_short and 2 * (turn.before or 0) < table.rules.target
        )
        misadded = isinstance(total, Total) and not total.is_orderly and turn.gain != turn.points
        if out_of_order and turn.points and misadded:
            yield "Neither the order of the turns nor the totals fit the dice", turn, following.start


def _moves_out_of_step(table: Table, turns: Sequence[Turn]) -> Iterator[Puzzle]:
    for turn in turns:
        for move, then in pairwise(turn.moves):
            if isinstance(move, Choice) and isinstance(then, Choice):
                yield f"The key '{table.dialect.roll}' was typed, and no die was drawn", turn, then.place
            elif isinstance(move, Throw) and isinstance(then, Throw) and table.dialect.asks(turn.side):
                yield (
                    "A second die was drawn in the player's turn, with no question before it",
                    turn,
                    then.place,
                )


def _faces_unseen(table: Table, trace: Trace, turns: Sequence[Turn]) -> Iterator[Puzzle]:
    """By the next move, a face or the sum so far must be on the screen or in a variable."""
    for turn in turns:
        for count, (move, then) in enumerate(pairwise(turn.moves), 1):
            if not isinstance(move, Throw) or move.place == then.place:
                continue
            visible = move.reused or move.site in table.dialect.shown_at_once or then.place in trace.variables
            so_far = replace(turn, moves=turn.moves[:count]).points
            signs = {move.faces[0], so_far, so_far + (turn.before or 0)}
            if visible and signs.isdisjoint(readings(trace, move.place, then.place).values()):
                yield (
                    f"The die should have shown {move.faces[0]}, and there is no sign of that",
                    turn,
                    then.place,
                )
