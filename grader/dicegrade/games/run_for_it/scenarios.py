"""The games of Run For It! that reach each edge of the rules, for any target and points."""

import functools
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations_with_replacement
from typing import Any

from dicegrade.formats.scenario import Scenario
from dicegrade.games.built_in import RUN_FOR_IT
from dicegrade.play.reference import record
from dicegrade_games import run_for_it
from dicegrade_games.run_for_it import DICE, KEY, Rules
from dicegrade_games.table import FACES, Table

Roll = tuple[int, ...]

ALL_ROLLS: tuple[Roll, ...] = tuple(combinations_with_replacement(FACES, DICE))
BLANK: Roll = (3, 5, 4, 3, 5, 5)
_SEEDS = (1, 2, 3)
# By how many numbers their sequences hold. The last die is never one of them, but in the longest.
SCORING: dict[int, Roll] = {
    2: (4, 2, 1, 5, 4, 5),
    3: (3, 1, 5, 2, 5, 3),
    4: (2, 4, 1, 3, 4, 3),
    5: (5, 1, 4, 2, 3, 5),
}


@functools.cache
def sequences_in(roll: Roll) -> tuple[str, ...]:
    return tuple(run_for_it.sequences(roll))


def rules_of(numbers: Mapping[str, Any]) -> Rules:
    return Rules(**numbers)


def reference(numbers: Mapping[str, int]) -> Callable[[Table], None]:
    return functools.partial(run_for_it.play, rules=rules_of(numbers))


def seeded(numbers: Mapping[str, int], seed: int) -> Scenario:
    return record(reference(numbers), f"The game of `new Random({seed})`.", lambda _: KEY, seed=seed)


def named(numbers: Mapping[str, int]) -> dict[str, Scenario]:
    rules = rules_of(numbers)
    needed = -(-rules.target // rules.points_per_number)  # numbers in sequences, to win

    def replay(about: str, rolls: Sequence[Roll]) -> Scenario:
        return record(reference(numbers), about, lambda _: KEY, [face for roll in rolls for face in roll])

    def game(about: str, moves: Sequence[tuple[int, Roll]]) -> Scenario:
        """Each move is a player and a roll. Whoever else has the turn rolls nothing."""
        rolls, player = [], 1
        for mover, roll in moves:
            rolls += [roll] if mover == player else [BLANK, roll]
            player = rules.next_player(mover, roll)
        return replay(about, rolls)

    def race(winner: int, counts: Sequence[int]) -> list[tuple[int, Roll]]:
        return [(winner, SCORING[count]) for count in counts]

    def opening(about: str, *rolls: Roll) -> Scenario:
        return game(
            about, [(player, roll) for roll in rolls for player in (1, 2)] + race(1, _summing_to(needed))
        )

    sample = RUN_FOR_IT.stored("sample")
    short = _summing_to(needed - 1)
    scenarios = {"sample": replay(sample.about, [tuple(pick.value for pick in sample.random)])}
    for player in (1, 2):
        scenarios[f"player-{player}-wins-exactly"] = game(
            f"Player {player} lands on the target, which is enough.", race(player, _summing_to(needed))
        )
        scenarios[f"player-{player}-stops-short-then-wins"] = game(
            f"Player {player} stands one number short of the target, and then passes it.",
            race(player, [*short, 5]),
        )
    both = [(player, SCORING[count]) for count in short for player in (1, 2)]
    scenarios["both-stop-short"] = game(
        "Both stand one number short, and player 2 wins.", [*both, (2, SCORING[2])]
    )
    scenarios["no-sequence"] = opening(
        "A lone 1 is no sequence, nor is a run without a 1.", (1, 3, 4, 1, 5, 6), (2, 3, 4, 5, 6, 2)
    )
    scenarios["several-sequences"] = opening(
        "Sequences are taken longest first, and a 1 left over is none.",
        (1, 1, 2, 2, 3, 4), (1, 2, 1, 2, 1, 2), (1, 2, 3, 1, 5, 5),
    )  # fmt: skip
    scenarios["all-six"] = opening("All six dice make one sequence.", (6, 5, 4, 3, 2, 1))
    return scenarios | {f"seed-{seed}": seeded(numbers, seed) for seed in _SEEDS}


def rolls_of(scenario: Scenario) -> list[Roll]:
    faces = [pick.value for pick in scenario.random]
    return [tuple(faces[start : start + DICE]) for start in range(0, len(faces), DICE)]


def _summing_to(total: int) -> list[int]:
    fours, rest = divmod(max(total, 2), 4)
    return [4] * fours + {0: [], 2: [2], 3: [3]}[rest] if rest != 1 else [4] * (fours - 1) + [5]
