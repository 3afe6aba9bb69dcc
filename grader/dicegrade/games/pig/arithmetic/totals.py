"""Looks for a side's total among the numbers on the screen."""

import re
from itertools import accumulate, pairwise

from dicegrade.games.pig.outcome import still_shown
from dicegrade.games.pig.referee import Turn
from dicegrade.games.pig.table import Match

_MOST_IN_A_ROLL = 12
_FEWEST_STEPS_OF_A_RUNNING_SUM = 5
_ROLLS_LIKE_A_FACE = 3  # so early in a turn, a face can pass for the sum
_TOTAL_LABEL = re.compile("total|score", re.I)


def total_shown(match: Match, turn: Turn) -> bool:
    """Whether the total after that turn appears before that side rolls again."""
    return turn.after in match.numbers(turn.end, match.next_roll(turn))


def carried(match: Match, turn: Turn) -> set[int]:
    """The numbers, too large for a roll, that are still shown once the other side is rolling."""
    start = next((other.rolls[0].place for other in match.following(turn) if other.rolls), turn.end)
    return {number for number in match.numbers(start, match.next_roll(turn)) if number > _MOST_IN_A_ROLL}


def shows_winning_total(match: Match, turn: Turn, target: int) -> bool:
    """Whether a game that ended too soon, after that turn, shows a total that would have won."""
    lines = set(match.lines(turn.end)) - set(match.lines(0, turn.start))
    shown = {int(number) for line in lines for number in re.findall(r"\d{2,4}", line)}
    return any(number > target or (number == target and turn.after not in shown) for number in shown)


def shows_false_sums(match: Match, turn: Turn, never_won: bool) -> bool:
    """Whether a running sum is shown that is never the true one, or that leaves a total of 0 when held."""
    shown = [match.numbers(roll.place, later.place) for roll, later in pairwise(turn.rolls)]
    largest = {max(numbers, default=0) for numbers in shown}
    if sum(number > _MOST_IN_A_ROLL for number in largest) < _FEWEST_STEPS_OF_A_RUNNING_SUM:
        return False
    sums = accumulate(sum(roll.faces) for roll in turn.rolls)
    true = [points in numbers for points, numbers in zip(sums, shown, strict=False)]
    if not any(true[_ROLLS_LIKE_A_FACE:]):
        return True
    is_zero = 0 in match.numbers(turn.end) and any(map(_TOTAL_LABEL.search, match.lines(turn.end)))
    return never_won and is_zero and not still_shown(match, turn)
