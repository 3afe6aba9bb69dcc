"""Puts people's decisions on the grader's results."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from dicegrade.classroom.decisions.file import FILE_NAME
from dicegrade.classroom.decisions.log import Decision, Decisions, digest
from dicegrade.classroom.decisions.repairs import load_repair, rubric_behind
from dicegrade.classroom.entry import Entry
from dicegrade.result import Adjustment, Result, RowResult, score, tidy
from dicegrade.text import counted, listing


@dataclass(frozen=True)
class Unapplied:
    decision: Decision
    why: str

    @property
    def in_words(self) -> str:
        return f"{self.decision.by} {self.decision.in_words}. That is not applied, because {self.why}."


@dataclass(frozen=True)
class DecidedEntry(Entry):
    """An entry after people's decisions. With a repair, `submission` is the repaired copy."""

    applied: tuple[Decision, ...] = ()
    unapplied: tuple[Unapplied, ...] = ()  # out of date, or in conflict; each is in `attention` too
    notes_read: bool = False  # a person let the grade stand, having seen today's notes and flags


class _DoesNotFit(Exception):
    """Says why a decision cannot be applied as it is."""


def apply(entry: Entry, decisions: Decisions) -> Entry:
    """The entry as people have decided it. A decision that no longer fits goes to `attention` instead."""
    histories = list(decisions.about(entry.key))
    if not histories:
        return entry
    standing = [history.standing for history in histories if history.standing]
    decided, applied = entry, []
    unapplied = [
        Unapplied(decision, "it conflicts with another decision")
        for history in histories
        for decision in history.conflicts
    ]
    # A repair replaces every row, so it goes first.
    for decision in sorted(standing, key=lambda decision: decision.kind != "repair"):
        try:
            if decision.files != entry.result.files_hash:
                raise _DoesNotFit("the student's files have changed since")
            decided = _with(decided, decision, decisions)
            applied.append(decision)
        except _DoesNotFit as why:
            unapplied.append(Unapplied(decision, str(why)))
    result = decided.result
    if result.outcome == "grader_error" and not result.reviews:
        by_hand = "The grader failed on this submission, so a person decided every row."
        result = replace(result, outcome="graded", problem="", notices=(*result.notices, by_hand))
    return DecidedEntry(
        entry.key,
        entry.student,
        entry.student_id,
        decided.submission,
        result,
        (*entry.attention, *(each.in_words for each in unapplied)),
        tuple(applied),
        tuple(unapplied),
        any(decision.notes == notes_digest(entry) for decision in applied),
    )


def settled(entry: Entry) -> bool:
    """Whether the grade of an entry that `apply` returned waits for nobody."""
    in_doubt = isinstance(entry, DecidedEntry) and entry.unapplied
    return not (entry.result.score is None or entry.result.reviews or in_doubt or waits_uncompiled(entry))


def waits_uncompiled(entry: Entry) -> bool:
    """A program that does not compile waits until it is let stand, adjusted, or decided row by row."""
    applied = entry.applied if isinstance(entry, DecidedEntry) else ()
    if entry.result.outcome != "does_not_compile" or any(each.kind != "override" for each in applied):
        return False
    return not applied or any(row.status == "fail" and not row.decided_by for row in entry.result.rows)


def strays(decisions: Decisions, keys: Collection[str]) -> tuple[str, ...]:
    """A line for `GradedClass.attention` if decisions stand for students who are not in the class."""
    gone = [
        student
        for student in decisions.students
        if student not in keys and any(history.standing for history in decisions.about(student))
    ]
    if not gone:
        return ()
    who = f"{counted(len(gone), 'student')} not in this class ({listing(gone)})"
    return (f"{FILE_NAME} has decisions for {who}. Correct their 'student' lines, or remove them.",)


def notes_digest(entry: Entry) -> str:
    """Names the notes and flags of an undecided entry, so that a new one is not dismissed unseen."""
    return digest(entry.attention, entry.result.flags)


def _with(entry: Entry, decision: Decision, decisions: Decisions) -> Entry:
    result = entry.result
    if decision.kind == "repair":
        return _repaired(entry, decision, decisions)
    if decision.kind == "override":
        if all(row.id != decision.row for row in result.rows):
            raise _DoesNotFit("the rubric has no such row")
        rows = tuple(_overridden(row, decision) if row.id == decision.row else row for row in result.rows)
        result = replace(result, rows=rows)
    elif decision.kind == "adjustment":
        result = _adjusted(result, decision, decision.comment or "Adjusted")
    return replace(entry, result=result)


def _overridden(row: RowResult, decision: Decision) -> RowResult:
    worth = row.points if decision.out_of is None else decision.out_of
    if (worth > 0, worth < 0) != (row.points > 0, row.points < 0):
        raise _DoesNotFit(f"the row is now worth {row.points}")
    if not min(worth, 0) <= decision.points <= max(worth, 0):
        raise _DoesNotFit(f"the points must be from {min(worth, 0)} to {max(worth, 0)}")
    # The same share of the row, if its weight has changed since.
    points = tidy(decision.points * row.points / worth) if worth else 0
    row = replace(row, score=points, decided_by=decision.by, comment=decision.comment)
    by_hand = "A person decided this row."
    if points == max(row.points, 0):
        return replace(row, status="pass", reason=by_hand, hint="", cause="", proof=None)
    if row.status == "pass":
        return replace(row, status="fail", reason=by_hand, cause="decided by a person", proof=None)
    return replace(row, status="fail")


def _adjusted(result: Result, decision: Decision, reason: str) -> Result:
    change = Adjustment(decision.points, f"{reason} (decided by {decision.by})")
    return replace(result, adjustments=(*result.adjustments, change))


def _repaired(entry: Entry, decision: Decision, decisions: Decisions) -> Entry:
    repair = load_repair(decisions.directory, decision)
    if repair is None:
        raise _DoesNotFit("the repaired copy is missing from repairs/")
    rubric = rubric_behind(decisions.directory, entry.result)
    if rubric is None or repair.judging_fingerprint != rubric.judging_fingerprint:
        raise _DoesNotFit("the rubric's checks have changed, so the repaired copy must be graded again")
    original = entry.result
    notice = f"This grade is for a repaired copy (files {decision.copy}), which is the source shown here."
    result = replace(
        score(rubric, repair.findings),
        files_hash=original.files_hash,
        adjustments=original.adjustments,
        notices=tuple(dict.fromkeys((notice, *original.notices, *repair.findings.notices))),
    )
    result = _adjusted(result, decision, f"Repaired: {decision.comment}" if decision.comment else "Repaired")
    return replace(entry, submission=repair.submission, result=result)
