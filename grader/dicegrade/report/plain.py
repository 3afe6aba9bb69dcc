"""The plain text that the reports for CI hosts and Gradescope share.

The terminal's report will not do there: it says that nothing has been handed in.
"""

from dicegrade.formats.text import printable, shortened
from dicegrade.model.result import Result, RowResult
from dicegrade.report.terminal import proof_text

MOST_CHARACTERS = 8_000


def total(result: Result) -> str:
    return printable(f"{result.title}: {result.total_in_words}")


def footer(result: Result) -> str:
    return f"{total(result)}\n{result.provenance}"


def row_points(row: RowResult) -> str:
    if row.status == "review":
        return f"{row.points} for a person to decide"
    if row.points < 0:
        return f"{row.score}" if row.score else "no deduction"
    return f"{row.score} / {row.points}"


def remarks(result: Result) -> str:
    """All that belongs to no row. It may be empty."""
    flags = [f"{flag.file}, line {flag.line}, {flag.message}." for flag in result.flags]
    first = result.mend_first if result.outcome == "graded" else None
    advice = f"Mend first: {first.title}" if first else ""
    repaired = result.repaired and f"The program was repaired before it was graded:\n{result.repaired}"
    changes = [f"{change.reason}: {change.points:+}" for change in result.adjustments]
    return _joined(obstacle(result), repaired, *changes, *result.notices, *flags, advice)


def obstacle(result: Result) -> str:
    """Why the program was not run, or nothing if it was."""
    errors = [
        f"{error.text.rstrip()}\nHint: {error.hint}" if error.hint else error.text
        for error in result.compile_errors
    ]
    return _joined(result.problem, *errors)


def row_text(row: RowResult) -> str:
    return _joined(proof_text(row))


def row_text_alone(result: Result, row: RowResult) -> str:
    """For a host that shows a row by itself, where the compiler's errors would be out of sight."""
    return obstacle(result) if was_not_run(result, row) else row_text(row)


def was_not_run(result: Result, row: RowResult) -> bool:
    """Whether the row is lost, or left open, only because there was no program to run."""
    return row.status != "pass" and (result.outcome == "no_source" or row.reason == result.problem)


def _joined(*paragraphs: str) -> str:
    text = "\n\n".join(paragraph.strip("\n") for paragraph in paragraphs if paragraph)
    return shortened(printable(text), MOST_CHARACTERS)
