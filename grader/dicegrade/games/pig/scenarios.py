"""The games of Pig that reach each edge of the rules, for any target and threshold."""

import functools
import re
from collections.abc import Callable, Mapping, Sequence

from dicegrade.formats.scenario import Scenario
from dicegrade.games.built_in import PIG
from dicegrade.play.reference import record, typing
from dicegrade_games import pig
from dicegrade_games.pig import BUST, COMPUTER_STARTS, HOLD, NO, PLAYER_STARTS, ROLL, YES, Rules
from dicegrade_games.table import FACES, Table

Rolls = Sequence[int]

_SEEDS = (1, 2, 3)
_STEPS = FACES[1:]


def reference(numbers: Mapping[str, int]) -> Callable[[Table], None]:
    return functools.partial(pig.play, rules=Rules(**numbers))


def seeded(numbers: Mapping[str, int], seed: int) -> Scenario:
    about = f"The dice of `new Random({seed})`. The player holds when the computer would."
    return record(reference(numbers), about, functools.partial(_sensible_key, Rules(**numbers)), seed=seed)


def named(numbers: Mapping[str, int]) -> dict[str, Scenario]:
    rules = Rules(**numbers)
    target, holds_at = rules.target, rules.computer_holds_at
    one = (BUST,)

    def game(about: str, turns: Sequence[Rolls], first: int = PLAYER_STARTS, games: int = 1) -> Scenario:
        players = turns[0 if first == PLAYER_STARTS else 1 :: 2]
        keys = [key for faces in players for key in [ROLL] * len(faces) + [HOLD] * (BUST not in faces)]
        values = [first, *(face for faces in turns for face in faces)]
        moves, again = typing(keys * games), typing([YES] * (games - 1) + [NO])

        def choose(screen: list[str]) -> str | None:
            return (again if _offers_another(screen) else moves)(screen)

        return record(reference(numbers), about, choose, values * games)

    def making(points: int) -> Rolls:
        return _route(points, points) or ()

    def computer_turns(total: int) -> list[Rolls]:
        turns: list[Rolls] = []
        while points := _next_points(holds_at, total):
            turns += [_route(points, holds_at) or (), one]
            total -= points
        return turns

    win = making(target)
    short = making(holds_at - 1)
    sample = PIG.stored("sample")
    keys = typing(sample.keys) if numbers == PIG.default_numbers else functools.partial(_sensible_key, rules)
    scenarios = {
        "sample": record(reference(numbers), sample.about, keys, [pick.value for pick in sample.random]),
        "one-on-the-first-roll": game("Each side rolls a 1 at once.", [one, one, win]),
        "one-after-points": game(
            "A 1 loses the turn's points, and only those.",
            [(4, 6), (*short, BUST), (5, 3, BUST), one, making(target - 10)],
        ),
        "computer-one-short-rolls-on": game(
            "The computer rolls on one short of its threshold.", [one, (*short, 2), win]
        ),
        "computer-holds-exactly": game("The computer holds at its threshold.", [one, making(holds_at), win]),
        "player-wins-exactly": game("The player lands on the target, which is enough.", [win]),
        "player-stops-short-then-wins": game(
            "One short of the target is not enough.", [making(target - 1), one, (6,)]
        ),
        "computer-wins-exactly": game(
            "The computer starts, and lands on the target if it can.",
            computer_turns(target) + computer_turns(holds_at),
            COMPUTER_STARTS,
        ),
        "computer-stops-short-then-wins": game(
            "The computer stands just short, then wins.",
            computer_turns(target - 1) + computer_turns(holds_at) * 2,
            COMPUTER_STARTS,
        ),
        "second-game": game(
            "A second game starts from 0 to 0.", [(6,), making(holds_at), making(target - 6)], games=2
        ),
    }
    return scenarios | {f"seed-{seed}": seeded(numbers, seed) for seed in _SEEDS}


def _offers_another(screen: list[str]) -> bool:
    return screen[-1].startswith("Play again")


def _sensible_key(rules: Rules, screen: list[str]) -> str:
    if _offers_another(screen):
        return NO
    total, turn, _ = (int(number) for line in screen[-4:-1] for number in re.findall(r"\d+", line))
    return HOLD if rules.computer_holds(turn) or rules.has_won(total + turn) else ROLL


@functools.cache
def _route(goal: int, holds_at: int) -> Rolls | None:
    """The rolls that make `goal` for a side that stops at `holds_at`, the high ones first."""
    if holds_at <= 0:
        return None if goal else ()
    routes = ((step, _route(goal - step, holds_at - step)) for step in reversed(_STEPS) if step <= goal)
    return next(((step, *rest) for step, rest in routes if rest is not None), None)


@functools.cache
def _next_points(holds_at: int, missing: int) -> int:
    """What the computer should score this turn, to score exactly `missing` in the fewest turns; else 0."""
    options = range(min(holds_at + _STEPS[-1], missing), 0, -1)
    fitting = (
        n for n in options if _route(n, holds_at) and (n == missing or _next_points(holds_at, missing - n))
    )
    return next(fitting, 0)
