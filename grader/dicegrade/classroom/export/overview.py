"""The class page: what needs a person, how the class did, and what to teach again."""

import math
import statistics
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from dicegrade.classroom.decisions import DecidedEntry, settled, waits_uncompiled
from dicegrade.classroom.decisions.applying import open_offer
from dicegrade.classroom.similarity.leads import Leads
from dicegrade.formats.text import counted
from dicegrade.model.entry import Entry, GradedClass
from dicegrade.model.result import RowResult, tidy
from dicegrade.report.html_page import environment

# What can be amiss with a submission as a whole, most pressing first.
CONCERNS = {
    "grader_error": "The grader failed",
    "question": "A question to answer",
    "conflict": "Decisions conflict",
    "unapplied": "A decision was not applied",
    "does_not_compile": "Does not compile",
    "repair": "A repair is ready",
    "no_source": "No source to grade",
    "flags": "The source reaches outside the program",
    "notes": "Notes on the submission",
}
_MOST_BINS = 20


@dataclass(frozen=True)
class Group:
    """Students with the same verdict on a row, for the same cause."""

    title: str
    members: list[Entry]
    row: str
    cause: str


@dataclass(frozen=True)
class Need:
    """All that one student waits for."""

    entry: Entry
    concerns: dict[str, list[str]]  # the particulars, by a key of CONCERNS
    rows: tuple[RowResult, ...]


@dataclass(frozen=True)
class RowTally:
    row: RowResult  # any student's, for its id, title and points
    groups: list[Group]  # of those who lost it with a program that ran, largest first
    not_run: int  # lost it with a program that did not
    open: int

    @property
    def lost(self) -> int:
        return self.not_run + sum(len(group.members) for group in self.groups)

    @property
    def width(self) -> int:
        return self.lost + self.open


@dataclass(frozen=True)
class Bin:
    low: float
    high: float  # not included
    final: int
    open: int  # may still change

    @property
    def count(self) -> int:
        return self.final + self.open


def render(graded: GradedClass, leads: Leads | None = None) -> str:
    return (
        environment()
        .get_template("overview.html")
        .render(context(graded, leads or Leads()), link=_report_link)
    )


def context(graded: GradedClass, leads: Leads) -> dict[str, Any]:
    """What the template needs, besides `link`."""
    entries = sorted(graded.entries, key=by_name)
    scores = [entry.result.score for entry in entries if entry.result.score is not None]
    return {
        "graded": graded,
        "entries": entries,
        "leads": leads,
        "needs": needs(entries),
        "open_groups": open_groups(entries),
        "tallies": tallies(entries),
        "bins": histogram(entries),
        "median": tidy(round(statistics.median(scores), 2)) if scores else None,
        "mean": tidy(round(statistics.fmean(scores), 1)) if scores else None,
        "concerns": concerns,
        "is_adjusted": _is_adjusted,
        "titles": CONCERNS,
    }


def by_name(entry: Entry) -> tuple[str, str]:
    return entry.student.casefold(), entry.key


def concerns(entry: Entry) -> Iterator[tuple[str, str]]:
    """What a person has yet to look at, besides rows: a key of CONCERNS, and the particulars."""
    result = entry.result
    decided = entry if isinstance(entry, DecidedEntry) else None
    warnings = decided.unapplied if decided else []
    if result.outcome == "grader_error":
        yield "grader_error", result.problem
    yield from (("question", question) for question in entry.questions)
    if decided:
        yield from (("conflict", conflict.in_words(result)) for conflict in decided.conflicts)
        yield from (("unapplied", each.in_words(result)) for each in decided.outdated)
    offer = open_offer(entry)
    if waits_uncompiled(entry):
        errors = result.compile_errors
        yield "does_not_compile", f"line {errors[0].line}: {errors[0].message}" if errors else result.problem
    if offer and (waits_uncompiled(entry) or result.outcome == "graded"):
        yield "repair", f"The review page offers a repair of {counted(len(offer.told.splitlines()), 'edit')}."
    if not (decided and decided.notes_read):
        if result.outcome == "no_source":
            yield "no_source", result.problem
        yield from (("flags", message) for message in dict.fromkeys(flag.message for flag in result.flags))
        yield from (("notes", note) for note in entry.attention if note not in warnings)


def needs(entries: Sequence[Entry]) -> list[Need]:
    """One for each student who waits, with the most pressing concerns first."""
    found = []
    for entry in entries:
        particulars: dict[str, list[str]] = {}
        for kind, words in concerns(entry):
            particulars.setdefault(kind, []).append(words)
        rows = () if entry.result.score is None else entry.result.reviews
        if particulars or rows:
            found.append(Need(entry, particulars, rows))
    order = [*CONCERNS, None]
    return sorted(found, key=lambda need: order.index(next(iter(need.concerns), None)))


def open_groups(entries: Sequence[Entry]) -> list[Group]:
    """The open rows that several students have for one cause, and that one decision could settle."""
    rows = _by_row(entry for entry in entries if entry.result.score is not None)
    groups = (group for cases in rows for group in _alike(c for c in cases if c[1].status == "review"))
    return [group for group in groups if group.members[1:]]


def tallies(entries: Sequence[Entry]) -> list[RowTally]:
    """The rows, with the one that most running programs lost first."""
    found = []
    for cases in _by_row(entry for entry in entries if entry.result.score is not None):
        failures = [(entry, row) for entry, row in cases if row.status == "fail"]
        ran = [(entry, row) for entry, row in failures if entry.result.outcome == "graded"]
        reviews = sum(row.status == "review" for _, row in cases)
        found.append(RowTally(cases[0][1], _alike(ran), len(failures) - len(ran), reviews))
    return sorted(found, key=lambda tally: (tally.not_run - tally.lost, -tally.open))


def histogram(entries: Sequence[Entry]) -> list[Bin]:
    """Bins of a round width from zero. The last holds full marks and above."""
    scored = [(entry.result.score, settled(entry)) for entry in entries if entry.result.score is not None]
    if not scored:
        return []
    most = entries[0].result.max_score
    widths = (step * 10**power for power in range(9) for step in (1, 2, 5))
    width = next(width for width in widths if most / width <= _MOST_BINS)
    lows = [*range(0, math.ceil(most), width), most]
    counts = [[0, 0] for _ in lows]
    for points, final in scored:
        counts[-1 if points >= most else int(points // width)][not final] += 1
    highs = [*lows[1:], most]
    return [Bin(low, high, *count) for low, high, count in zip(lows, highs, counts, strict=True)]


def _by_row(entries: Iterable[Entry]) -> Iterable[list[tuple[Entry, RowResult]]]:
    cases: dict[str, list[tuple[Entry, RowResult]]] = {}
    for entry in entries:
        for row in entry.result.rows:
            cases.setdefault(row.id, []).append((entry, row))
    return cases.values()


def _alike(cases: Iterable[tuple[Entry, RowResult]]) -> list[Group]:
    groups: dict[str, Group] = {}
    for entry, row in cases:
        groups.setdefault(row.cause, Group(row.title, [], row.id, row.cause)).members.append(entry)
    return sorted(groups.values(), key=lambda group: -len(group.members))


def _is_adjusted(entry: Entry) -> bool:
    return isinstance(entry, DecidedEntry) and any(each.kind == "adjustment" for each in entry.applied)


def _report_link(entry: Entry, row: str = "") -> str:
    return f"reports/{quote(entry.key)}.html" + (f"#why-{quote(row)}" if row else "")
