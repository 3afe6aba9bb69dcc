"""Puts an assignment into one YAML file for students, without the model solution and the hidden rows."""

import argparse
from pathlib import Path

from dicegrade.cli import options
from dicegrade.cli.output import emit, warn, warn_of_blanks
from dicegrade.errors import UsageError
from dicegrade.rubric.files import MOST_BYTES
from dicegrade.rubric.load import load_rubric
from dicegrade.rubric.pack import for_students, packed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_assignment(parser)
    parser.add_argument("--output", type=Path, metavar="FILE", help="default: standard output")


def run(arguments: argparse.Namespace) -> int:
    whole = load_rubric(arguments.assignment)
    warn_of_blanks(whole)
    rubric = for_students(whole)
    if arguments.output and arguments.output.resolve() == rubric.path.resolve():
        raise UsageError(f"--output would replace {rubric.path} itself. Give it another name.")
    text = packed(rubric)
    if len(text.encode()) > MOST_BYTES:
        raise UsageError(
            f"the assignment is over {MOST_BYTES >> 20} MB, which is the limit. Use shorter scenarios."
        )
    emit(text, arguments.output)
    if rubric.withheld.rows:
        warn(f"Left out: {rubric.withheld}. Students are told so. Grade with {rubric.path} itself.")
    if rubric.code:
        warn("The file holds your Python checks. Students can read them, and their machines will run them.")
    return 0
