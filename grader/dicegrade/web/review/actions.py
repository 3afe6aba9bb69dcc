"""Turns what a person asks for on the page into decisions, or says why not."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from dicegrade.classroom.decisions import notes_digest
from dicegrade.classroom.decisions.file import number
from dicegrade.classroom.decisions.log import Decision, History, Kind, digest, now
from dicegrade.result import tidy
from dicegrade.submission import SourceFile, Submission
from dicegrade.web.review.desk import Case, Snapshot, row_of
from dicegrade.web.review.walk import Stop, group_walk

MOST_COMMENT_LENGTH = 2000

Form = Mapping[str, str]


class Refusal(Exception):
    """Nothing was saved. The page shows the message, and keeps what was typed."""

    status = 400


class OutOfDate(Refusal):
    status = 409

    def __init__(self) -> None:
        super().__init__(
            "This changed after the page was drawn, perhaps in another tab. Look again, then decide."
        )


def stamp(snapshot: Snapshot, keys: Sequence[str], kind: Kind, row: str = "") -> str:
    """Names all that a decision rests on. A form sends it back, so that nothing is overwritten unseen."""
    seen = []
    for key in keys:
        entry = snapshot.cases[key].examined
        notes = notes_digest(snapshot.cases[key].original) if kind == "acceptance" else ""
        history = snapshot.decisions.history((key, kind, row))
        seen.append((key, history.stamp, entry.submission.hash, entry.result.rubric_fingerprint, notes))
    return digest(*seen)


def group_keys(snapshot: Snapshot, stop: Stop) -> list[str]:
    """Who is settled together with this student. One who has a decision of their own keeps it."""

    def action(key: str) -> str | None:
        standing = snapshot.decisions.history((key, "override", stop.row)).standing
        return standing.action if standing else None

    shared = (None, action(stop.key))
    return [each.key for each in group_walk(snapshot, stop).waiting if action(each.key) in shared]


def override(snapshot: Snapshot, stop: Stop, form: Form, by: str) -> list[Decision]:
    row = row_of(snapshot.cases[stop.key].examined, stop.row)
    together = "group" in form
    keys = group_keys(snapshot, stop) if together else [stop.key]
    if row is None or form.get("group" if together else "seen") != stamp(snapshot, keys, "override", row.id):
        raise OutOfDate
    least, most = min(row.points, 0), max(row.points, 0)
    chosen = {"full": most, "none": least}.get(form.get("give", ""))
    points = _points(form, least, most) if chosen is None else chosen
    comment = _comment(form)
    if points < most and row.status == "pass" and not comment:
        raise Refusal("The grader passed this row, so write a comment that tells the student what was wrong.")
    model = Decision("", "override", by, now(), "", row.id, points, row.points, comment)
    return [replace(model, student=key, files=snapshot.cases[key].original.result.files_hash) for key in keys]


def adjust(snapshot: Snapshot, case: Case, form: Form, by: str) -> list[Decision]:
    decision, most = _begun(snapshot, case, "adjustment", form, by), case.original.result.max_score
    return [replace(decision, points=_points(form, -most, most), comment=_reason(form))]


def accept(snapshot: Snapshot, case: Case, form: Form, by: str) -> list[Decision]:
    return [replace(_begun(snapshot, case, "acceptance", form, by), notes=notes_digest(case.original))]


def repair(snapshot: Snapshot, case: Case, form: Form, by: str) -> list[Decision]:
    decision, most = _begun(snapshot, case, "repair", form, by), case.original.result.max_score
    copy = repaired_copy(case, form)
    if copy.hash == case.original.submission.hash:
        raise Refusal("This is the same as the original. Change the source first.")
    return [replace(decision, points=tidy(-_points(form, 0, most)), comment=_reason(form), copy=copy.hash)]


def repaired_copy(case: Case, form: Form) -> Submission:
    """With no files to repair, the form gives one, such as code copied out of a PDF."""
    names = [file.name for file in case.original.submission.files]
    if not names:
        names = [form.get("name", "").strip()]
        if not (names[0].endswith(".java") and names[0].removesuffix(".java").isidentifier()):
            raise Refusal("Name the file after its class, such as Game.java.")
    texts = [form.get(f"file{index}", "").replace("\r\n", "\n") for index in range(len(names))]
    return Submission(tuple(map(SourceFile, names, texts)))


def undo(snapshot: Snapshot, form: Form, by: str) -> list[Decision]:
    """Takes back one action, for one student or for all whom it still stands for."""
    new, at = [], now()
    for key in [form["student"]] if "student" in form else snapshot.decisions.students:
        for history in snapshot.decisions.about(key):
            standing = history.standing
            if standing and standing.action == form.get("action"):
                new.append(_undoing(standing, by, at))
                if before := history.before(standing):
                    new.append(before)
    if not new:
        raise OutOfDate
    return new


def resolve(snapshot: Snapshot, case: Case, form: Form, by: str) -> list[Decision]:
    """Takes or drops a decision that was not applied."""
    for decision in (unapplied.decision for unapplied in case.unapplied):
        history = snapshot.decisions.history(decision.subject)
        if form.get("seen") == unapplied_stamp(case, history, decision):
            break
    else:
        raise OutOfDate
    take = form.get("choice") == "take"
    if decision.conflict:
        chosen = decision if take else history.last or _undoing(decision, by, "")
    elif take and can_carry_over(case, decision):
        chosen = replace(decision, files=case.original.result.files_hash)
    else:
        chosen = _undoing(decision, by, "")
    return [replace(chosen, by=by, at=now(), conflict=False)]


def unapplied_stamp(case: Case, history: History, decision: Decision) -> str:
    return digest(history.stamp, decision, case.original.result.files_hash)


def can_carry_over(case: Case, decision: Decision) -> bool:
    """A repair of the old files says nothing about the new ones."""
    return decision.kind != "repair" and decision.files != case.original.result.files_hash


def _undoing(decision: Decision, by: str, at: str) -> Decision:
    return Decision(decision.student, decision.kind, by, at, decision.files, decision.row, undone=True)


def _begun(snapshot: Snapshot, case: Case, kind: Kind, form: Form, by: str) -> Decision:
    if form.get("seen") != stamp(snapshot, [case.key], kind):
        raise OutOfDate
    return Decision(case.key, kind, by, now(), case.original.result.files_hash)


def _points(form: Form, least: float, most: float) -> float:
    points = number(form.get("points", ""))
    if points is None or not least <= points <= most:
        raise Refusal(f"Give the points as a number from {least} to {most}.")
    return points


def _comment(form: Form) -> str:
    comment = form.get("comment", "").replace("\r\n", "\n").strip()
    if len(comment) > MOST_COMMENT_LENGTH:
        raise Refusal(f"A comment may have {MOST_COMMENT_LENGTH:,} characters. Shorten this one.")
    return comment


def _reason(form: Form) -> str:
    if reason := _comment(form):
        return reason
    raise Refusal("Give a reason. The student will read it.")
