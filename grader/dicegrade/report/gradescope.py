"""Gradescope's results.json: one test for each row."""

import json
from dataclasses import replace
from typing import Any

from dicegrade.formats.text import printable
from dicegrade.model.result import Result, RowResult
from dicegrade.report import plain

_MORE = "There is more. The hidden rows and the total are shown when the grades are published."


def render(result: Result) -> str:
    if result.score is None:
        return render_failure(f"{plain.obstacle(result)}\n\n{result.provenance}")
    # Gradescope keeps the total back while a test is hidden, so the text must not give it away.
    shown = replace(result, rows=tuple(row for row in result.rows if not row.hidden))
    total = plain.total(result) if shown == result else _MORE
    return _document(
        "\n\n".join(filter(None, (total, plain.remarks(shown), result.provenance))),
        # It overrides the sum of the tests, which deductions could take below zero.
        score=result.score,
        tests=[_test(number, row) for number, row in enumerate(result.rows, 1)],
        extra_data={"outcome": result.outcome, "pending": result.pending, "at_risk": result.at_risk},
    )


def render_failure(problem: str) -> str:
    """Gradescope needs a score or tests. One test that is worth nothing carries the message, and no total."""
    return _document(
        "The grader failed, so this submission has no score yet. "
        f"It is not your fault: tell your instructor.\n\n{printable(problem)}",
        tests=[{"name": "The grader failed: not graded yet", "score": 0, "max_score": 0, "status": "failed"}],
        extra_data={"outcome": "grader_error"},
    )


def _test(number: int, row: RowResult) -> dict[str, Any]:
    name = printable(row.title)
    output = "" if row.reason.rstrip(".") == row.title else plain.row_text(row)
    test = {"number": str(number), "name": name, "output": output, "tags": [row.id]}
    if row.hidden:
        test["visibility"] = "after_published"
    if row.status == "review":
        # Gradescope has no third status, and would show a test with a score of 0 as failed.
        return test | {"name": f"{name} ({plain.row_points(row)})"}
    status = "passed" if row.status == "pass" else "failed"
    return test | {"score": row.score, "max_score": max(row.points, 0), "status": status}


def _document(output: str, **fields: object) -> str:
    # The default format of `output` is HTML, in which List<String> would vanish.
    formats = dict.fromkeys(("output_format", "test_output_format", "test_name_format"), "text")
    return json.dumps({"output": output, **formats, **fields}, indent=2) + "\n"
