"""Puts people's decisions on the grader's results."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path

from dicegrade.classroom.decisions.conflicts import Conflict, find_conflicts
from dicegrade.classroom.decisions.file import FILE_NAME
from dicegrade.classroom.decisions.log import Decision, Decisions, Position, digest
from dicegrade.classroom.decisions.repairs import load_repair, rubric_behind
from dicegrade.formats.text import counted, listing
from dicegrade.model.entry import Entry
from dicegrade.model.offer import Offer, result_with
from dicegrade.model.result import Adjustment, Result, RowResult, tidy


@dataclass(frozen=True)
class Outdated:
    """A decision whose grounds have changed. It waits until a person confirms or withdraws it."""

    position: Position
    why: str
    can_confirm: bool = False

    @property
    def decision(self) -> Decision:
        return self.position.decision

    def in_words(self, result: Result) -> str:
        said = f"{self.decision.credited} {self.decision.in_words(result)}"
        return f"{said}. That is not applied, because {self.why}."


@dataclass(frozen=True)
class DecidedEntry(Entry):
    """An entry after people's decisions. With a repair, `submission` is the repaired copy."""

    applied: tuple[Decision, ...] = ()
    conflicts: tuple[Conflict, ...] = ()
    outdated: tuple[Outdated, ...] = ()
    notes_read: bool = False  # a person let the grade stand, having seen today's notes and flags

    @property
    def unapplied(self) -> list[str]:
        """A sentence for each conflict and outdated decision. They are in `attention` too."""
        waiting: tuple[Conflict | Outdated, ...] = (*self.conflicts, *self.outdated)
        return [each.in_words(self.result) for each in waiting]


class _DoesNotFit(Exception):
    """Says why a decision cannot be applied as it is."""


class _GroundsChanged(_DoesNotFit):
    """It could be applied, but was made on other evidence."""


def apply(entry: Entry, decisions: Decisions) -> Entry:
    """The entry as people have decided it. A decision that no longer fits goes to `attention` instead."""
    history = decisions.about(entry.key)
    if not history.heads:
        return entry
    conflicts = find_conflicts(history, entry.result)
    disputed = [position for conflict in conflicts for position in conflict.positions]
    waiting = [position for conflict in conflicts for side in conflict.sides[1:] for position in side]
    standing = [position for position in history.standing if position not in waiting]
    decided, applied, outdated = entry, [], []
    copy: str | None = ""  # the repaired copy that counts; None while there is one that cannot be used
    # A repair replaces every row, so it goes first.
    for position in sorted(standing, key=lambda position: position.decision.kind != "repair"):
        decision = position.decision
        try:
            _check_grounds(decision, entry, decided.result, copy, decisions.directory)
            decided = _with(decided, decision, decisions.directory)
            applied.append(position)
            copy = decision.copy if decision.kind == "repair" else copy
        except _DoesNotFit as why:
            if decision.kind == "repair" and decision.files == entry.result.files_hash:
                copy = None
            if position not in disputed:
                outdated.append(Outdated(position, str(why), isinstance(why, _GroundsChanged)))
    notes_read = any(head.notes == notes_digest(entry) for position in applied for head in position.heads)
    after = DecidedEntry(
        **{field.name: getattr(decided, field.name) for field in fields(Entry)},
        applied=tuple(position.decision for position in applied),
        conflicts=conflicts,
        outdated=tuple(outdated),
        notes_read=notes_read,
    )
    result, questions = _with_score(decided.result), () if notes_read else entry.questions
    if entry.rival and result.score is not None and tidy(result.score + result.pending) < entry.rival.score:
        questions += (entry.rival.question,)
    return replace(
        after,
        result=result,
        attention=(*entry.attention, *after.unapplied),
        questions=questions,
    )


def examined(entry: Entry, applied: Sequence[Decision], directory: Path) -> Entry:
    """The evidence that rows are decided on: the repaired copy if one is applied, else the entry itself."""
    return next((_repaired(entry, each, directory) for each in applied if each.kind == "repair"), entry)


def settled(entry: Entry) -> bool:
    """Whether the grade of an entry that `apply` returned waits for nobody."""
    in_doubt = entry.questions or (isinstance(entry, DecidedEntry) and (entry.conflicts or entry.outdated))
    return not (entry.result.score is None or entry.result.reviews or in_doubt or waits_uncompiled(entry))


def waits_uncompiled(entry: Entry) -> bool:
    """A program that does not compile waits until it is let stand, adjusted, or decided row by row."""
    applied = entry.applied if isinstance(entry, DecidedEntry) else ()
    if entry.result.outcome != "does_not_compile" or any(each.kind != "override" for each in applied):
        return False
    return not applied or any(row.status == "fail" and not row.decided_by for row in entry.result.rows)


def open_offer(entry: Entry) -> Offer | None:
    """The grader's repair, until a person settles the submission in that way or another."""
    applied = entry.applied if isinstance(entry, DecidedEntry) else ()
    return None if any(each.kind != "override" for each in applied) else entry.offer


def strays(decisions: Decisions, keys: Collection[str]) -> tuple[str, ...]:
    """A line for `GradedClass.attention` if decisions stand for students who are not in the class."""
    gone = [key for key in decisions.students if key not in keys and decisions.about(key).standing]
    if not gone:
        return ()
    who = f"{counted(len(gone), 'student')} not in this class ({listing(gone)})"
    return (f"{FILE_NAME} has decisions for {who}. Correct their 'student' lines, or remove them.",)


def notes_digest(entry: Entry) -> str:
    """Names the notes, flags and questions of an undecided entry, so that none is dismissed unseen."""
    return digest(entry.attention, entry.result.flags, *entry.questions)


def row_of(result: Result, row_id: str) -> RowResult | None:
    return next((row for row in result.rows if row.id == row_id), None)


def _check_grounds(decision: Decision, entry: Entry, now: Result, copy: str | None, directory: Path) -> None:
    """`entry` is as handed in, and `now` is the result of the copy that counts."""
    # A repair of the old files says nothing about the new ones.
    changed = _DoesNotFit if decision.kind == "repair" else _GroundsChanged
    if decision.kind == "override":
        _share(row_of(now, decision.row), decision)
    if decision.conflict:
        raise changed("it conflicts with another decision")
    if decision.files != entry.result.files_hash:
        raise changed("the student's files have changed since")
    if decision.kind in ("repair", "acceptance") or copy is None:
        return
    if decision.copy != copy and not _same_verdict(decision, entry, now, directory):
        stale = "it was made on a repaired copy that no longer counts"
        raise changed(stale if decision.copy else "it was made before the program was repaired")
    if decision.outcome and now.outcome == "graded":
        raise changed("it was made when the program did not run, and now it does")


def _same_verdict(decision: Decision, entry: Entry, now: Result, directory: Path) -> bool:
    """Whether it is about a row on which the grader says the same of both sources."""
    if decision.kind != "override":
        return False
    try:
        then = _repaired(entry, decision, directory) if decision.copy else entry
    except _DoesNotFit:
        return False
    rows = row_of(then.result, decision.row), row_of(now, decision.row)
    return len({(row.status, row.cause) if row else None for row in rows}) == 1


def _with(entry: Entry, decision: Decision, directory: Path) -> Entry:
    result = entry.result
    if decision.kind == "repair":
        return _repaired(entry, decision, directory)
    if decision.kind == "override":
        rows = tuple(_overridden(row, decision) if row.id == decision.row else row for row in result.rows)
        result = replace(result, rows=rows)
    elif decision.kind == "adjustment":
        result = _adjusted(result, decision, decision.comment or "Adjusted")
    return replace(entry, result=result)


def _with_score(result: Result) -> Result:
    if result.outcome != "grader_error" or result.reviews:
        return result
    by_hand = "The grader failed on this submission, so a person decided every row."
    return replace(result, outcome="graded", problem="", notices=(*result.notices, by_hand))


def _share(row: RowResult | None, decision: Decision) -> float:
    """The decision's points, or the same share of the row if its weight has changed since."""
    if row is None:
        raise _DoesNotFit("the rubric has no such row")
    worth = row.points if decision.out_of is None else decision.out_of
    if (worth > 0, worth < 0) != (row.points > 0, row.points < 0):
        raise _DoesNotFit(f"the row is now worth {row.points}")
    if not min(worth, 0) <= decision.points <= max(worth, 0):
        raise _DoesNotFit(f"the points must be from {min(worth, 0)} to {max(worth, 0)}")
    return tidy(decision.points * row.points / worth) if worth else 0


def _overridden(row: RowResult, decision: Decision) -> RowResult:
    row = replace(row, score=_share(row, decision), decided_by=decision.credited, comment=decision.comment)
    by_hand = "A person decided this row."
    if row.score == max(row.points, 0):
        return replace(row, status="pass", reason=by_hand, hint="", cause="", proof=None)
    if row.status == "pass":
        return replace(row, status="fail", reason=by_hand, cause="decided by a person", proof=None)
    return replace(row, status="fail")


def _adjusted(result: Result, decision: Decision, reason: str) -> Result:
    change = Adjustment(decision.points, f"{reason} (decided by {decision.credited})")
    return replace(result, adjustments=(*result.adjustments, change))


def _repaired(entry: Entry, decision: Decision, directory: Path) -> Entry:
    repair = load_repair(directory, decision)
    if repair is None:
        raise _DoesNotFit("the repaired copy is missing from repairs/")
    rubric = rubric_behind(directory, entry.result)
    if rubric is None or repair.judging_fingerprint != rubric.judging_fingerprint:
        raise _DoesNotFit("the rubric's checks have changed, so the repaired copy must be graded again")
    told = decision.comment or "The source was changed."
    result = result_with(Offer(repair.submission, repair.findings, told), rubric, entry.result)
    result = _adjusted(result, decision, f"Repaired: {decision.comment}" if decision.comment else "Repaired")
    return replace(entry, submission=repair.submission, result=result, handed_in=None)
