"""Prints what a terminal would show for one reference game, typed keys included."""

import argparse
import sys

from dicegrade.cli.play import game_of
from dicegrade.errors import UsageError, suggest
from dicegrade.formats.scenario import parse_scenario
from dicegrade.model.defaults import DEFAULT_SEED
from dicegrade.rubric.load import load_rubric


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="pig, run-for-it, or a rubric's YAML file")
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "--seed", type=int, metavar="N", help="the dice of Java's `new Random(N)` (default: 1)"
    )
    which.add_argument("--scenario", metavar="NAME", help="a named game; `sample` is the handout's run")


def run(arguments: argparse.Namespace) -> int:
    rubric = load_rubric(arguments.game)
    if arguments.scenario is None:
        scenario = game_of(rubric).scenarios.seeded(
            game_of(rubric).rules_in(rubric), DEFAULT_SEED if arguments.seed is None else arguments.seed
        )
    else:
        scenarios = game_of(rubric).scenarios.named(game_of(rubric).rules_in(rubric)) if rubric.game else {}
        scenarios |= {name: parse_scenario(text, name) for name, text in rubric.scenarios.items()}
        if arguments.scenario not in scenarios:
            raise UsageError(
                f"there is no scenario '{arguments.scenario}'. {suggest(arguments.scenario, scenarios)}"
            )
        scenario = scenarios[arguments.scenario]
    if scenario.screen is None:
        raise UsageError(f"that scenario has no transcript yet. Run: dicegrade record {rubric.argument}")
    sys.stdout.buffer.write(scenario.screen.encode())
    return 0
