"""Arguments that several commands share."""

import argparse

from dicegrade.model.defaults import DEFAULT_SEED, default_sandbox, may_download


def add_assignment(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("assignment", metavar="ASSIGNMENT", help="pig, run-for-it, or a rubric's YAML file")


def add_lines(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--no-lines",
        dest="lines",
        action="store_false",
        help="do not search for the line that lost each point; quicker, and the grade is the same",
    )


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed",
        type=int,
        default=DEFAULT_SEED,
        metavar="N",
        help="varies the order of the dice (default: 1)",
    )


def add_machine(parser: argparse.ArgumentParser) -> None:
    """Adds `sandbox` and `download`, as `Grader` takes them."""
    parser.add_argument(
        "--sandbox",
        choices=("auto", "bubblewrap", "landlock", "none"),
        default=default_sandbox(),
        help="what contains the student's code (default: the best that works here)",
    )
    parser.add_argument(
        "--no-sandbox", dest="sandbox", action="store_const", const="none", help="run the code unprotected"
    )
    parser.add_argument(
        "--no-download",
        dest="download",
        action="store_false",
        default=may_download(),
        help="never fetch a JDK",
    )
