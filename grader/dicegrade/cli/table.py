"""Prints a rubric as the grading table for a handout, in Markdown, with the rulings in force."""

import argparse

from dicegrade.cli import options
from dicegrade.cli.output import warn_of_blanks
from dicegrade.formats.text import printable
from dicegrade.model.rubric import Rubric
from dicegrade.report.grading_table import requirements, rulings
from dicegrade.rubric.load import load_rubric


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_assignment(parser)


def run(arguments: argparse.Namespace) -> int:
    rubric = load_rubric(arguments.assignment, recorded=False)
    warn_of_blanks(rubric)
    print(printable(grading_table(rubric)))
    return 0


def grading_table(rubric: Rubric) -> str:
    rows = [(title.replace("|", r"\|"), str(points)) for title, points in requirements(rubric)]
    width = max(len(title) for title, _ in (*rows, ("Requirement", "")))
    lines = [f"# {rubric.title}: grading", "", *([rubric.about, ""] if rubric.about else [])]
    lines += [f"| {'Requirement':<{width}} | Points |", f"|{'-' * (width + 2)}|-------:|"]
    lines += [f"| {title:<{width}} | {points:>6} |" for title, points in rows]
    in_force = [f"- {ruling}" for ruling in rulings(rubric)]
    return "\n".join(lines + (["", *in_force] if in_force else []))
