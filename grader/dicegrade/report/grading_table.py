"""What students are told of a rubric beforehand: its rows' points, and the rulings in force."""

from dicegrade.games.built_in import GAMES
from dicegrade.model.result import tidy
from dicegrade.model.rubric import Rubric
from dicegrade.rubric.load import filled
from dicegrade.rubric.pack import withheld_from


def requirements(rubric: Rubric) -> list[tuple[str, float]]:
    """Each with its points. The total comes last."""
    withheld = withheld_from(rubric)
    cells = [
        (
            ("Deducted unless: " * (row.points < 0))
            + row.title
            + " (graded by a person)" * (row.check == "manual"),
            row.points,
        )
        for row in rubric.rows
        if not row.hidden
    ]
    if withheld.points:
        cells.append(("Further checks, which are not shown", withheld.points))
    if withheld.deductions:
        cells.append(("Further deductions, which are not shown", -withheld.deductions))
    cells.append(("Total", rubric.max_score + rubric.withheld.points))
    return [(" ".join(title.split()), tidy(points)) for title, points in cells]


def rulings(rubric: Rubric) -> list[str]:
    switches = GAMES[rubric.game].switches if rubric.game else {}
    chosen = [
        switch.when_on if rubric.switches[name] else switch.when_off for name, switch in switches.items()
    ]
    partial = [
        f'{row.title}: {tidy(score)} of {tidy(row.points)} where the fault is "{cause}".'
        for row in rubric.rows
        if not row.hidden
        for cause, score in row.partial.items()
    ]
    return [*(filled(ruling, rubric.numbers) for ruling in chosen), *rubric.rulings, *partial]
