"""The student's report: one page that needs no network and no script."""

from collections.abc import Callable

from dicegrade.report.html_evidence import remarks
from dicegrade.report.html_page import environment
from dicegrade.report.html_source import listings
from dicegrade.result import Result
from dicegrade.submission import Submission


def render(result: Result, submission: Submission, *, replay: Callable[[str], str], student: str = "") -> str:
    """`replay` gives the command line that plays a row's game again, or "" if there is none to offer."""
    files = listings(submission, remarks(result, result.rows))
    page = environment().get_template("report.html")
    return page.render(result=result, files=files, replay=replay, student=student)
