"""Counts checks and their faults for the instructor. It keeps no name and no code."""

import threading
from collections import Counter, OrderedDict
from dataclasses import dataclass
from typing import NamedTuple

from dicegrade.model.findings import Outcome
from dicegrade.model.result import Result
from dicegrade.model.submission import Submission

_MOST_BROWSERS_REMEMBERED = 1000
_MOST_KINDS_OF_FAULT = 500
_LONGEST_CAUSE = 80
_UNPLAYED = {"does_not_compile": "The program does not compile", "no_source": "There is no source to grade"}


class CountedFault(NamedTuple):
    row: str  # its title
    cause: str = ""


@dataclass(frozen=True)
class Summary:
    """All that is counted of one check."""

    outcome: Outcome
    faults: frozenset[CountedFault] = frozenset()


@dataclass(frozen=True)
class Figures:
    totals: Counter[str]  # of checks, of each outcome, of students, and of those who got to "clean"
    # The commonest first: each row's title, how many students and checks failed it, and its causes.
    rows: list[tuple[str, int, int, list[tuple[str, int]]]]


def summary_of(result: Result, submission: Submission) -> Summary:
    if result.outcome == "grader_error":
        return Summary(result.outcome)
    if result.outcome != "graded":
        return Summary(result.outcome, frozenset([CountedFault(_UNPLAYED[result.outcome])]))
    failures = [row for row in result.rows if row.status == "fail"]
    faults = {
        CountedFault(row.title, cause)
        for row in failures
        for cause in ("", _anonymous(row.cause, submission))
    }
    return Summary(result.outcome, frozenset(faults))


def _anonymous(cause: str, submission: Submission) -> str:
    """A crash's cause is its exception's name, which the student may have chosen."""
    is_theirs = any(
        file.name in cause or (cause.isidentifier() and cause in file.text) for file in submission.files
    )
    return "a crash" if is_theirs or len(cause) > _LONGEST_CAUSE else cause


class Tally:
    """A student is a browser, so fifty tries at one fault count as one student who had it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._totals: Counter[str] = Counter()
        self._checks: Counter[CountedFault] = Counter()
        self._students: Counter[CountedFault | str] = Counter()
        self._counted: OrderedDict[str, set[CountedFault | str]] = OrderedDict()

    def add(self, browser: str, summary: Summary) -> None:
        with self._lock:
            self._totals.update(["checks", summary.outcome])
            has_room = len(self._checks) < _MOST_KINDS_OF_FAULT
            faults = {
                fault for fault in summary.faults if has_room or fault in self._checks or not fault.cause
            }
            self._checks.update(faults)
            is_clean = summary.outcome == "graded" and not faults
            facts: set[CountedFault | str] = {*faults, "students", *["clean"] * is_clean}
            counted = self._counted.pop(browser, set())
            self._students.update(facts - counted)
            if browser:
                self._counted[browser] = counted | facts
            if len(self._counted) > _MOST_BROWSERS_REMEMBERED:
                self._counted.popitem(last=False)

    def figures(self) -> Figures:
        with self._lock:
            totals = self._totals + Counter({name: self._students[name] for name in ("students", "clean")})
            faults = [
                (fault, n) for fault, n in self._students.most_common() if isinstance(fault, CountedFault)
            ]

            def causes(row: str) -> list[tuple[str, int]]:
                return [(fault.cause, n) for fault, n in faults if fault.row == row and fault.cause]

            rows = [(one.row, n, self._checks[one], causes(one.row)) for one, n in faults if not one.cause]
        return Figures(totals, sorted(rows, key=lambda row: (-row[1], -row[2], row[0])))
