"""Prints a rubric as the grading table for a handout, in Markdown, with the rulings in force."""

import argparse

from dicegrade.cli import options
from dicegrade.games.built_in import GAMES
from dicegrade.result import tidy
from dicegrade.rubric.load import filled, load_rubric
from dicegrade.rubric.model import Rubric
from dicegrade.rubric.pack import withheld_from
from dicegrade.text import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_assignment(parser)


def run(arguments: argparse.Namespace) -> int:
    print(printable(grading_table(load_rubric(arguments.assignment, recorded=False))))
    return 0


def grading_table(rubric: Rubric) -> str:
    shown, withheld = [row for row in rubric.rows if not row.hidden], withheld_from(rubric)
    cells = [
        (
            ("Deducted unless: " * (row.points < 0))
            + row.title
            + " (graded by a person)" * (row.check == "manual"),
            row.points,
        )
        for row in shown
    ]
    if withheld.points:
        cells.append(("Further checks, which are not shown", withheld.points))
    if withheld.deductions:
        cells.append(("Further deductions, which are not shown", -withheld.deductions))
    rows = [
        (" ".join(title.split()).replace("|", r"\|"), str(tidy(points)))
        for title, points in (*cells, ("Total", rubric.max_score + rubric.withheld.points))
    ]
    width = max(len(title) for title, _ in (*rows, ("Requirement", "")))
    lines = [f"# {rubric.title}: grading", "", *([rubric.about, ""] if rubric.about else [])]
    lines += [f"| {'Requirement':<{width}} | Points |", f"|{'-' * (width + 2)}|-------:|"]
    lines += [f"| {title:<{width}} | {points:>6} |" for title, points in rows]
    switches = GAMES[rubric.game].switches if rubric.game else {}
    rulings = [
        switch.when_on if rubric.switches[name] else switch.when_off for name, switch in switches.items()
    ]
    rulings = [*(filled(ruling, rubric.numbers) for ruling in rulings), *rubric.rulings]
    rulings += [
        f'{row.title}: {tidy(score)} of {tidy(row.points)} where the fault is "{cause}".'
        for row in shown
        for cause, score in row.partial.items()
    ]
    return "\n".join(lines + (["", *(f"- {ruling}" for ruling in rulings)] if rulings else []))
