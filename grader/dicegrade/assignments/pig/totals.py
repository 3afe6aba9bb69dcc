"""Looks for a side's total among the numbers on the screen."""

from dicegrade.assignments.pig.referee import Turn
from dicegrade.assignments.pig.table import Match

_MOST_IN_A_ROLL = 12


def total_shown(match: Match, turn: Turn) -> bool:
    """Whether the total after that turn appears before that side rolls again."""
    return turn.after in match.numbers(turn.end, match.next_roll(turn))


def carried(match: Match, turn: Turn) -> set[int]:
    """The numbers, too large for a roll, that are still shown once the other side is rolling."""
    start = next((other.rolls[0].place for other in match.following(turn) if other.rolls), turn.end)
    return {number for number in match.numbers(start, match.next_roll(turn)) if number > _MOST_IN_A_ROLL}
