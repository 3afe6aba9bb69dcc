"""A grade in a few lines, for a gradebook's comment or the text of a reply."""

from dicegrade.model.result import Result, tidy


def grade_lines(result: Result) -> list[str]:
    """Where the points went, and what a person added."""
    if result.outcome == "graded":
        lines = [f"Lost {tidy(row.lost)} on: {row.title}" for row in result.rows if row.status == "fail"]
    else:
        lines = [result.problem]
    lines += [f"{row.title}: {row.comment}" for row in result.rows if row.comment]
    lines += [f"{change.reason}: {change.points:+}" for change in result.adjustments]
    return [" ".join(line.split()) for line in lines if line]
