"""Draws the pages of a review."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from flask import request, url_for
from markupsafe import Markup, escape

from dicegrade.classroom.decisions.applying import apply, open_offer, row_of
from dicegrade.classroom.decisions.case import ReviewCase
from dicegrade.classroom.decisions.conflicts import lost_unrun
from dicegrade.classroom.decisions.log import REPAIR, Decision, Decisions, Subject
from dicegrade.classroom.decisions.repairs import load_repair
from dicegrade.classroom.decisions.steps import DecisionStep
from dicegrade.classroom.export import overview
from dicegrade.classroom.similarity.leads import stored_leads
from dicegrade.classroom.store.folder import stored_rubric
from dicegrade.formats.text import command_line, printable
from dicegrade.model.entry import Entry
from dicegrade.model.findings import CompileError
from dicegrade.model.offer import Offer, result_with
from dicegrade.model.result import Result, tidy
from dicegrade.model.submission import Submission
from dicegrade.report import html
from dicegrade.report.difference import LinePair, changed_lines
from dicegrade.report.html_evidence import remarks
from dicegrade.report.html_page import environment
from dicegrade.report.html_source import Remark, listings
from dicegrade.web.review import actions
from dicegrade.web.review.desk import Desk, Snapshot
from dicegrade.web.review.walk import Stop, open_walk, walks

MOST_ACTIONS_LISTED = 200
MOST_CHANGES_SHOWN = 40
_TEMPLATES = Path(__file__).parent / "templates"


@dataclass(frozen=True)
class Action:
    """What one person decided in one step."""

    decisions: list[Decision]
    undone: list[Decision]  # what it took back, if it is an undo
    can_undo: bool

    @property
    def students(self) -> list[str]:
        return list(dict.fromkeys(decision.student for decision in self.decisions))

    @property
    def told(self) -> list[Decision]:
        """What to say of it. It is the same for each student of a group."""
        return [each for each in self.undone or self.decisions if each.student == self.decisions[0].student]


@dataclass(frozen=True)
class RepairChange:
    """The lines that a repair changed in one file."""

    name: str
    lines: list[LinePair]


@dataclass(frozen=True)
class Proposal:
    """A repair that the grader found, as the page offers it."""

    offer: Offer
    changes: list[RepairChange]
    result: Result  # before the deduction
    deduction: float


def address(stop: Stop, walk: str = "", **more: Any) -> str:
    return url_for("student", key=stop.key, row=stop.row or None, walk=walk or None, **more)


def class_page(desk: Desk) -> str:
    def link(entry: Entry, row: str = "") -> str:
        return address(Stop(entry.key, row), "open")

    def group_link(group: overview.Group) -> str:
        return address(Stop(group.members[0].key, group.row), "group")

    snapshot = desk.snapshot()
    decided = snapshot.decided
    decided = replace(decided, attention=(*desk.publisher.attention, *decided.attention))
    context = overview.context(decided, stored_leads(desk.directory))
    return _render("class.html", desk, snapshot, link=link, group_link=group_link, **context)


def student_page(desk: Desk, stop: Stop, error: str = "") -> str:
    snapshot = desk.snapshot()
    case = snapshot.cases[stop.key]
    result, row = case.examined.result, row_of(case.examined.result, stop.row)
    flags = [Remark(flag, "flag", "") for flag in result.flags]
    choices = walks(snapshot, stop)
    walk = choices.get(request.args.get("walk", ""), choices["class"])
    return _render(
        "row.html" if row else "submission.html",
        desk,
        snapshot,
        case=case,
        stop=stop,
        walks=choices,
        walk=walk,
        walk_name=walk.name,
        row=row,
        decided_row=row_of(case.decided.result, stop.row),
        group=actions.group_of(snapshot, stop),
        is_unrun=lost_unrun(case.original.result, stop.row),
        files=listings(case.examined.submission, [*remarks(result, [row] if row else result.rows), *flags]),
        replay=partial(_replay, desk, case),
        concerns=list(overview.concerns(case.decided)),
        changes=[] if row else _changes(case.original.own_work, case.examined.submission),
        proposal=None if row else _proposal(desk, snapshot, case),
        error=error,
    )


def repair_page(desk: Desk, case: ReviewCase, error: str = "", errors: tuple[CompileError, ...] = ()) -> str:
    snapshot = desk.snapshot()
    standing = case.history.standing_on(REPAIR)
    if standing and standing.files != case.original.result.files_hash:
        standing = None
    earlier = load_repair(desk.directory, standing) if standing else None
    files = (earlier.submission if earlier else case.original.submission).files
    texts = [file.text for file in files] or [""]
    return _render(
        "repair.html",
        desk,
        snapshot,
        case=case,
        stop=Stop(case.key, ""),
        walk_name="open",
        standing=standing,
        sources=files,
        files={},
        texts=[_editable(request.form.get(f"file{index}", text)) for index, text in enumerate(texts)],
        errors=errors or (earlier.findings if earlier else case.original.result).compile_errors,
        error=error,
    )


def report_page(desk: Desk, case: ReviewCase) -> str:
    entry = case.decided
    page = html.render(
        entry.result, entry.submission, replay=partial(_replay, desk, case), student=entry.student
    )
    return html.for_instructor(
        page, case.decided.result, {"The class": url_for("home"), "Decide": address(Stop(case.key, ""))}
    )


def history_page(desk: Desk, error: str = "") -> str:
    snapshot = desk.snapshot()
    names = list(reversed(snapshot.decisions.steps))
    listed = _actions(snapshot, names[:MOST_ACTIONS_LISTED])
    return _render("history.html", desk, snapshot, listed=listed, more=len(names) - len(listed), error=error)


def trouble_page(message: str) -> str:
    """Needs nothing from the folder, which may be what is wrong."""
    return environment(_TEMPLATES).get_template("trouble.html").render(message=message, home=url_for("home"))


def _actions(snapshot: Snapshot, names: list[str]) -> list[Action]:
    found = []
    for name in names:
        if decisions := snapshot.decisions.steps.get(name):
            cases = (snapshot.cases.get(decision.student) for decision in decisions)
            undone = snapshot.decisions.steps.get(decisions[0].undoes, [])
            found.append(Action(decisions, undone, any(case and case.can_undo(name) for case in cases)))
    return found


def _just_saved(snapshot: Snapshot) -> Action | None:
    """The step that the address names, unless it has been overtaken."""
    names = request.args.getlist("saved")[:1] if request.method == "GET" else []
    for action in _actions(snapshot, names):
        if snapshot.decisions.written_about(action.students[0])[-1].id == names[0]:
            return action
    return None


def _result_after(directory: Path, case: ReviewCase, entries: Iterable[Decision]) -> Result:
    return apply(case.original, Decisions(directory, (*case.history.entries, *entries))).result


def _proposal(desk: Desk, snapshot: Snapshot, case: ReviewCase) -> Proposal | None:
    offer = open_offer(case.decided)
    if offer is None or case.conflicts:
        return None
    rubric = stored_rubric(desk.directory)
    # Without a word from the rubric, like cases should cost alike.
    earlier = [
        -each.points
        for each in snapshot.decisions.log
        if each.kind == "repair" and each.copy and not each.withdrawn
    ]
    deduction = rubric.repairs.deduction or (earlier[-1] if earlier else 0)
    changes = _changes(case.original.submission, offer.submission)
    return Proposal(offer, changes, result_with(offer, rubric, case.original.result), tidy(deduction))


def _changes(sent: Submission, copy: Submission) -> list[RepairChange]:
    changes = []
    for before, after in zip(sent.files, copy.files, strict=False):
        if before.text != after.text:
            lines = changed_lines(printable(before.text), printable(after.text), MOST_CHANGES_SHOWN)
            changes.append(RepairChange(before.name, lines))
    return changes


def _replay(desk: Desk, case: ReviewCase, row: str) -> str:
    return command_line(["replay", desk.directory, case.key, *(("--row", row) if row else ())])


def _editable(text: str) -> Markup:
    """Escaped, but with its control characters left in, so that saving changes only what the person did."""
    return escape(text.encode(errors="replace").decode())


def _render(template: str, desk: Desk, snapshot: Snapshot, **context: Any) -> str:
    shared = {
        "desk": desk,
        "snapshot": snapshot,
        "open_walk": open_walk(snapshot),
        "saved": _just_saved(snapshot),
        "trial": DecisionStep(desk.name),
        "result_after": partial(_result_after, desk.directory),
        "row_of": row_of,
        "Subject": Subject,
        "error": "",
        "request": request,
        "url_for": url_for,
        "address": address,
        "Stop": Stop,
        "actions": actions,
    }
    return environment(_TEMPLATES).get_template(template).render(shared | context)
