"""Turns a download into the members of a class, and stores the files that count for each."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime

from dicegrade.classroom.folder import EXCEPTIONS
from dicegrade.classroom.gradebook.model import Gradebook
from dicegrade.classroom.manifest import Member
from dicegrade.classroom.roster.attempts import choose
from dicegrade.classroom.roster.exceptions import Exceptions
from dicegrade.classroom.roster.people import keys_for, roster
from dicegrade.intake.dates import prose_time
from dicegrade.intake.download import Download, Sender
from dicegrade.intake.names import name_words
from dicegrade.submission import Submission
from dicegrade.text import counted


def with_worksheet_times(download: Download, book: Gradebook | None) -> Download:
    """A Moodle download has no times, but its worksheet does."""
    if not book or not book.kind == download.kind == "moodle":
        return download
    by_id = {person.id: prose_time(person.handing_in.time) for person in book.people}
    by_group = {
        tuple(name_words(p.group)): prose_time(p.handing_in.time)
        for p in book.people
        if p.group and p.handing_in.time
    }

    def timed(sender: Sender) -> Sender:
        time: datetime | None = by_group.get(tuple(name_words(sender.name))) or by_id.get(sender.id or "")
        return replace(sender, attempts=tuple(replace(attempt, time=time) for attempt in sender.attempts))

    return replace(download, senders=tuple(map(timed, download.senders)))


def enrol(
    download: Download,
    exceptions: Exceptions,
    *,
    max_score: float,
    earlier_keys: Mapping[str, str],
    method: str,
    keep: Callable[[str, Submission], None],
) -> tuple[tuple[Member, ...], tuple[str, ...]]:
    """The members, and what a person should know about the class as a whole.

    `method` names all that decides findings, besides the files. `keep` stores a submission by name.
    """
    found = roster(download.senders, exceptions.rules)
    keys = keys_for([student.sender for student in found.students], earlier_keys)
    members, untimed = [], 0
    for student in found.students:
        sender, rule = student.sender, student.rule
        choice, key = choose(sender.attempts, rule, exceptions, max_score), keys[sender.identity]
        work = f"{key}-{hashlib.sha256(ascii((method, choice.submission)).encode()).hexdigest()[:16]}"
        keep(work, choice.submission)
        untimed += choice.attempt.time is None and bool(rule.due or exceptions.due) and rule.days_late is None
        members.append(
            Member(
                key=key,
                identity=sender.identity,
                student=sender.name,
                student_id=sender.id,
                work=work,
                origin=choice.attempt.origin,
                known_as=rule.known_as,
                notices=choice.notices,
                attention=choice.attention,
                adjustments=choice.adjustments,
                late=choice.late,
            )
        )
    attention = (*_about_lateness(download, exceptions, untimed), *found.attention, *download.strays)
    return tuple(members), attention


def _about_lateness(download: Download, exceptions: Exceptions, untimed: int) -> list[str]:
    if download.kind == "canvas":  # it marks late work itself
        return []
    if untimed:
        worksheet = "Give Moodle's worksheet with --gradebook, or set" if download.kind == "moodle" else "Set"
        return [
            f"No time is known for {counted(untimed, 'submission')}, so the due time was not applied there. "
            f"{worksheet} 'days_late' in {EXCEPTIONS}."
        ]
    if exceptions.penalty and not exceptions.due and not any(r.due or r.days_late for r in exceptions.rules):
        return [f"{EXCEPTIONS} has a penalty but no due time, so nobody is late. Set 'due'."]
    return []
