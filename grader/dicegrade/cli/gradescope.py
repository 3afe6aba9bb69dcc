"""Builds the zip to upload on Gradescope's "Configure Autograder" page."""

import argparse
import re
from pathlib import Path

from dicegrade.cli import options
from dicegrade.cli.output import warn_of_blanks
from dicegrade.errors import UsageError
from dicegrade.formats.text import printable
from dicegrade.integrations.gradescope.bundle import autograder_zip
from dicegrade.model.result import tidy
from dicegrade.rubric.load import load_rubric


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_assignment(parser)
    parser.add_argument(
        "--output", type=Path, metavar="FILE", help="the zip to write (default: ASSIGNMENT-autograder.zip)"
    )
    options.add_seed(parser)


def run(arguments: argparse.Namespace) -> int:
    rubric = load_rubric(arguments.assignment)
    warn_of_blanks(rubric)
    output: Path = arguments.output or Path(re.sub(r"[^\w-]", "_", rubric.id) + "-autograder.zip")
    if output.suffix.lower() != ".zip":
        raise UsageError(f"--output names the zip to write, so it must end in .zip, and '{output}' does not.")
    data = autograder_zip(rubric, arguments.seed)
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
        output.write_bytes(data)
    except OSError as error:
        raise UsageError(f"cannot write {output}: {error.strerror}. Give --output another path.") from None
    print(printable(f"Wrote {output}: {rubric.title}, rubric {rubric.fingerprint}."))
    print(f'Upload it under "Configure Autograder", and set its points to {tidy(rubric.max_score)}.')
    return 0
