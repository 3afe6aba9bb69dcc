"""The student's report: one page that needs no network and no script."""

from collections.abc import Callable, Mapping

from dicegrade.model.result import Result
from dicegrade.model.submission import Submission
from dicegrade.report.html_evidence import remarks
from dicegrade.report.html_page import environment
from dicegrade.report.html_source import listings


def render(result: Result, submission: Submission, *, replay: Callable[[str], str], student: str = "") -> str:
    """`replay` gives the command line that plays a row's game again, or "" if there is none to offer."""
    files = listings(submission, remarks(result, result.rows))
    page = environment().get_template("report.html")
    return page.render(result=result, files=files, replay=replay, student=student)


def for_instructor(page: str, result: Result, links: Mapping[str, str]) -> str:
    """The instructor's copy of a report, which adds the edits. `links` are addresses, by their labels."""
    head, body, rest = page.partition("<body>\n")
    return (
        head
        + body
        + environment().get_template("for_instructor.html").render(result=result, links=links)
        + rest
    )
