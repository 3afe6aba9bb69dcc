"""Steers a program to its ending by its own scores, with rolls whose effect on them has been seen."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from dicegrade.games.run_for_it.scenarios import BLANK, Roll
from dicegrade.games.run_for_it.turns import PlayedGame, Turn
from dicegrade_games.run_for_it import DICE

_MOST_ROLLS_TO_WIN = 100


class Move(NamedTuple):
    player: int
    roll: Roll
    next_player: int  # as the program has it


def endgames(games: Sequence[PlayedGame], target: int) -> Iterator[list[Roll]]:
    """The rolls of each ending that `games` lack. The caller adds each game to them as it is played."""
    routes = {side: route for side in (1, 2) if (route := _route(_gains(games, side), target))}
    first = next((game.turns[0].player for game in games if game.turns), 1)
    for side, route in routes.items():
        if not any(_lands_first(turn, side, target) for game in games for turn in game.turns):
            yield _rolls(route, first)
    # A program that plays on after a win can bring both players to the target.
    late = next((turn for game in games for turn in game.turns if turn.won and not turn.last), None)
    if late and len(routes) == 2:
        early, other = routes[late.player], routes[3 - late.player]
        yield _rolls([*early[:-1], *other[:-1], early[-1], other[-1]], first)


def _lands_first(turn: Turn, side: int, target: int) -> bool:
    return max(turn.before) < target and turn.after[side - 1] == target > turn.after[2 - side]


def _gains(games: Sequence[PlayedGame], side: int) -> dict[int, Move]:
    """For each amount, a move that added it to that side's score alone: one of their own, if any did."""
    found: dict[bool, dict[int, Move]] = {True: {}, False: {}}
    for game in games:
        for turn, following in zip(game.turns, game.turns[1:], strict=False):
            gain = turn.gain(side) or 0
            if gain > 0 and not turn.gain(3 - side) and len(turn.rolled) == DICE:
                found[turn.player == side].setdefault(gain, Move(turn.player, turn.rolled, following.player))
    return found[True] or found[False]


def _route(gains: Mapping[int, Move], target: int) -> list[Move]:
    """The fewest moves that make the target, or else the nearest score above it."""
    routes: dict[int, list[Move]] = {0: []}
    for score in range(target):
        if score in routes and len(route := routes[score]) < _MOST_ROLLS_TO_WIN:
            for gain, move in gains.items():
                if score + gain not in routes or len(routes[score + gain]) > len(route) + 1:
                    routes[score + gain] = [*route, move]
    winning = [score for score in routes if score >= target]
    return routes[min(winning)] if winning else []


def _rolls(moves: Sequence[Move], player: int) -> list[Roll]:
    """Whoever else has the turn rolls nothing."""
    rolls: list[Roll] = []
    for move in moves:
        rolls += [move.roll] if move.player == player else [BLANK, move.roll]
        player = move.next_player
    return rolls
