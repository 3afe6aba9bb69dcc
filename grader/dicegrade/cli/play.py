"""Plays a reference game at the terminal."""

import argparse
import os

from dicegrade.errors import UsageError
from dicegrade.games.built_in import GAMES, ReferenceGame
from dicegrade.model.rubric import Rubric
from dicegrade.rubric.load import load_rubric
from dicegrade_games.java_random import JavaRandom


class _Console(JavaRandom):
    def say(self, line: str) -> None:
        print(line)

    def ask(self, prompt: str) -> str:
        return input(prompt)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="pig, run-for-it, or a rubric that is based on one")
    parser.add_argument(
        "--seed", type=int, metavar="N", help="the dice of Java's `new Random(N)` (default: random)"
    )


def run(arguments: argparse.Namespace) -> int:
    rubric = load_rubric(arguments.game)
    game = game_of(rubric)
    seed = int.from_bytes(os.urandom(6)) if arguments.seed is None else arguments.seed
    try:
        game.scenarios.reference(game.rules_in(rubric))(_Console(seed))
    except (EOFError, KeyboardInterrupt):
        print()
    return 0


def game_of(rubric: Rubric) -> ReferenceGame:
    if not rubric.game:
        raise UsageError(
            f"{rubric.argument} has no reference game. Play its model solution with `dicegrade replay`."
        )
    return GAMES[rubric.game]
