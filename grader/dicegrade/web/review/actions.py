"""Turns what a person asks for on the page into decisions, or says why not."""

from collections.abc import Mapping, Sequence

from dicegrade.classroom.decisions.applying import notes_digest, row_of
from dicegrade.classroom.decisions.case import ReviewCase
from dicegrade.classroom.decisions.conflicts import lost_unrun
from dicegrade.classroom.decisions.file import number
from dicegrade.classroom.decisions.log import ACCEPTANCE, ADJUSTMENT, REPAIR, Decision, Subject, digest
from dicegrade.classroom.decisions.steps import DecisionStep
from dicegrade.classroom.similarity.tokens import tokens
from dicegrade.languages import JAVA
from dicegrade.model.result import tidy
from dicegrade.model.submission import SourceFile, Submission
from dicegrade.web.review.desk import Snapshot
from dicegrade.web.review.walk import Stop, group_walk

MOST_COMMENT_LENGTH = 2000

Form = Mapping[str, str]


class FormRefusal(Exception):
    """Nothing was saved. The page shows the message, and keeps what was typed."""

    status = 400


class OutOfDate(FormRefusal):
    status = 409

    def __init__(self) -> None:
        super().__init__(
            "This changed after the page was drawn, perhaps in another tab. Look again, then decide."
        )


def stamp(cases: Sequence[ReviewCase], subject: Subject | None = None) -> str:
    """Names all that a decision rests on. A form sends it back, so that nothing is overwritten unseen."""
    seen = []
    for case in cases:
        result = case.examined.result
        heads = [
            h for h in case.history.heads if not subject or h.subject == subject or h.kind != subject.kind
        ]
        verdicts = [row.status for row in result.rows]
        notes = notes_digest(case.original) if subject == ACCEPTANCE else ""
        seen.append((case.key, heads, case.files, case.copy, result.rubric_fingerprint, verdicts, notes))
    return digest(*seen)


def group_of(snapshot: Snapshot, stop: Stop) -> list[ReviewCase]:
    """Who is settled together with this student: nobody about whom there is a decision that is not shown."""
    subject = Subject("override", stop.row)
    shown = snapshot.cases[stop.key].history.ids_on(subject)

    def is_free(case: ReviewCase) -> bool:
        heads = [head for head in case.history.heads if not head.withdrawn]
        own = [head for head in heads if head.subject == subject and head.id not in shown]
        whole = lost_unrun(case.examined.result, stop.row) and any(h.kind != "override" for h in heads)
        return not (own or whole or any(head.subject == subject for head in case.disputed))

    cases = (snapshot.cases[each.key] for each in group_walk(snapshot, stop).waiting)
    return [case for case in cases if case.key == stop.key or is_free(case)]


def override(snapshot: Snapshot, stop: Stop, form: Form, step: DecisionStep) -> list[Decision]:
    case, subject = snapshot.cases[stop.key], Subject("override", stop.row)
    row = row_of(case.examined.result, stop.row)
    together = "group" in form
    cases = group_of(snapshot, stop) if together else [case]
    if row is None or not cases or form.get("group" if together else "seen") != stamp(cases, subject):
        raise OutOfDate
    least, most = min(row.points, 0), max(row.points, 0)
    chosen = {"full": most, "none": least}.get(form.get("give", ""))
    points = _points(form, least, most) if chosen is None else chosen
    comment = _comment(form.get("comment", ""))
    if points < most and row.status == "pass" and not comment:
        raise FormRefusal(
            "The grader passed this row, so write a comment that tells the student what was wrong."
        )
    return [step.decide(each, subject, points=points, out_of=row.points, comment=comment) for each in cases]


def adjust(case: ReviewCase, form: Form, step: DecisionStep) -> list[Decision]:
    _require_seen(case, form, ADJUSTMENT)
    most = case.original.result.max_score
    points, reason = _points(form, -most, most), _reason(form)
    if case.history.standing_on(ADJUSTMENT) and form.get("how") != "replace":
        earlier = case.in_force(ADJUSTMENT)
        if earlier is None or form.get("how") != "add":
            raise FormRefusal(
                "This student has an adjustment already. Say whether to add to it or replace it."
            )
        points = tidy(earlier.points + points)
        reason = _comment("; ".join(filter(None, (earlier.comment.removesuffix("."), reason))))
        if abs(points) > most:
            raise FormRefusal(
                f"Together they come to {points:+}, and an adjustment is from {-most} to {most}."
            )
    return [step.decide(case, ADJUSTMENT, points=points, comment=reason)]


def accept(case: ReviewCase, form: Form, step: DecisionStep) -> list[Decision]:
    _require_seen(case, form, ACCEPTANCE)
    return [step.decide(case, ACCEPTANCE, notes=notes_digest(case.original))]


def repair(case: ReviewCase, form: Form, step: DecisionStep, suffix: str = JAVA.suffix) -> list[Decision]:
    _require_seen(case, form, REPAIR)
    copy = repaired_copy(case, form, suffix)
    if copy.hash == case.files:
        raise FormRefusal("This is the same as the original. Change the source first.")
    points = tidy(-_points(form, 0, case.original.result.max_score))
    return [step.decide(case, REPAIR, points=points, comment=_reason(form), copy=copy.hash)]


def take_offer(case: ReviewCase, form: Form, step: DecisionStep) -> list[Decision]:
    """The repair that the grader found becomes this person's decision."""
    _require_seen(case, form, REPAIR)
    offer = case.original.offer
    if offer is None or form.get("copy") != offer.submission.hash:
        raise OutOfDate
    points = tidy(-_points(form, 0, case.original.result.max_score, "deduction"))
    return [step.decide(case, REPAIR, points=points, comment=offer.told, copy=offer.submission.hash)]


def repaired_copy(case: ReviewCase, form: Form, suffix: str = JAVA.suffix) -> Submission:
    """With no files to repair, the form gives one, such as code copied out of a PDF."""
    names = [file.name for file in case.original.submission.files]
    if not names:
        names = [form.get("name", "").strip()]
        if not (names[0].endswith(suffix) and names[0].removesuffix(suffix).isidentifier()):
            raise FormRefusal(f"Give the file the name that the program needs, such as Game{suffix}.")
    texts = [form.get(f"file{index}", "").replace("\r\n", "\n") for index in range(len(names))]
    files = tuple(map(SourceFile, names, texts))
    if not any(map(tokens, files)):
        raise FormRefusal("The copy has no code. Put the student's program in it.")
    return Submission(files, data=case.original.submission.data)


def choose(case: ReviewCase, form: Form, step: DecisionStep) -> list[Decision]:
    """Answers a conflict."""
    _require_seen(case, form)
    for conflict in case.conflicts:
        for name, sides in conflict.choices.items():
            if (form.get("which"), form.get("keep")) == (conflict.stamp, name):
                return step.choose(case, conflict, sides)
    raise OutOfDate


def reconsider(case: ReviewCase, form: Form, step: DecisionStep) -> list[Decision]:
    """Confirms or withdraws an outdated decision, or withdraws them all."""
    _require_seen(case, form)
    meant = [each for place, each in enumerate(case.outdated) if form.get("which") in ("all", str(place))]
    if meant and form.get("choice") == "withdraw":
        return step.withdraw(case, (each.position for each in meant))
    if len(meant) == 1 and meant[0].can_confirm and form.get("choice") == "confirm":
        return [step.confirm(case, meant[0])]
    raise OutOfDate


def undo(snapshot: Snapshot, form: Form, step: DecisionStep) -> list[Decision]:
    """Takes back one step, for one student or for all whom it still stands for."""
    undone = form.get("step", "")
    keys = [form["student"]] if "student" in form else snapshot.cases
    if new := [e for key in keys if key in snapshot.cases for e in step.undo(snapshot.cases[key], undone)]:
        return new
    raise OutOfDate


def _require_seen(case: ReviewCase, form: Form, subject: Subject | None = None) -> None:
    if form.get("seen") != stamp([case], subject):
        raise OutOfDate


def _points(form: Form, least: float, most: float, field: str = "points") -> float:
    points = number(form.get(field, ""))
    if points is None or not least <= points <= most:
        raise FormRefusal(f"Give the points as a number from {least} to {most}.")
    return points


def _comment(typed: str) -> str:
    comment = typed.replace("\r\n", "\n").strip()
    if len(comment) > MOST_COMMENT_LENGTH:
        raise FormRefusal(f"A comment may have {MOST_COMMENT_LENGTH:,} characters. Shorten this one.")
    return comment


def _reason(form: Form) -> str:
    if reason := _comment(form.get("comment", "")):
        return reason
    raise FormRefusal("Give a reason. The student will read it.")
