"""Turns all that was received into the members of a class, each with the attempts that may count."""

import hashlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from dicegrade.classroom.gradebook.matching import match_all
from dicegrade.classroom.gradebook.model import Gradebook
from dicegrade.classroom.roster.attempts import Contender, contenders
from dicegrade.classroom.roster.exceptions import Exceptions
from dicegrade.classroom.roster.lateness import Deadline
from dicegrade.classroom.roster.people import Student, keys_for, roster
from dicegrade.classroom.roster.received import Received, Reception
from dicegrade.classroom.store.folder import EXCEPTIONS
from dicegrade.classroom.store.manifest import Counts, KeptAttempt, Member
from dicegrade.formats.text import counted
from dicegrade.intake.canvas import ANONYMOUS
from dicegrade.intake.download import Kind
from dicegrade.model.submission import Submission

# One student, once for each attempt that may count.
Entrant = tuple[Member, ...]


@dataclass(frozen=True)
class Terms:
    exceptions: Exceptions
    book: Gradebook | None
    counts: Counts
    max_score: float
    method: str  # names all that decides findings, besides the files


def enrol(
    reception: Reception,
    received: Received,
    terms: Terms,
    earlier_keys: Mapping[str, str],
    keep: Callable[[str, Submission], None],
) -> tuple[list[Entrant], tuple[str, ...]]:
    """The students, and what a person should know about the class as a whole. `keep` stores by name."""
    found = roster(received.senders, terms.exceptions.rules)
    keys = keys_for([student.sender for student in found.students], earlier_keys)
    entrants: list[Entrant] = []
    untimed: list[KeptAttempt] = []
    has_due = False
    for student in found.students:
        sender = student.sender
        deadline = Deadline(terms.exceptions, student.rule, reception.worksheet.about(sender))
        chosen = contenders(sender.attempts, reception.shelf.get, deadline, terms.counts, terms.max_score)
        notes = received.notes.get(sender.identity, ())
        entrants.append(
            tuple(
                _member(student, keys[sender.identity], one, notes, terms, reception.kind) for one in chosen
            )
        )
        for member, one in zip(entrants[-1], chosen, strict=True):
            keep(member.work, one.submission)
        has_due |= bool(deadline.due or student.rule.days_late or sender.kind == "canvas")
        first = chosen[0]
        if (
            deadline.due
            and not first.lateness.is_known
            and not (first.questions or first.attempt.former_number)
        ):
            untimed.append(first.attempt)
    if terms.book:
        asked = _who_is_who(terms.book, reception.kind, [entrant[0] for entrant in entrants])
        entrants = [
            tuple(replace(one, questions=(*asked.get(one.key, ()), *one.questions)) for one in entrant)
            for entrant in entrants
        ]
    return entrants, (*_about_lateness(terms.exceptions, untimed, has_due), *found.attention)


def _member(
    student: Student, key: str, one: Contender, notes: Sequence[str], terms: Terms, kind: Kind
) -> Member:
    sender = student.sender
    digest = hashlib.sha256(ascii((terms.method, one.submission)).encode()).hexdigest()[:16]
    # Feedback goes to Moodle even if the attempt that counts came by mail.
    prefix = one.attempt.origin.prefix or max(attempt.origin.prefix for attempt in sender.attempts)
    return Member(
        key=key,
        identity=sender.identity,
        student=sender.name,
        student_id=sender.id,
        work=f"{key}-{digest}",
        origin=replace(one.attempt.origin, prefix=prefix),
        known_as=student.rule.known_as,
        notices=one.notices,
        attention=(*one.attention, *notes),
        adjustments=one.adjustments,
        late=one.lateness.is_late,
        kind=None if sender.kind == kind else sender.kind,
        people=sender.people,
        questions=one.questions,
        attempt=one.number,
    )


def _who_is_who(book: Gradebook, kind: Kind, members: Sequence[Member]) -> dict[str, list[str]]:
    """The questions for each key."""
    matches, asked = match_all(book, kind, members), dict[str, list[str]]()
    owners = {person: member for member in members for person in matches[member.key].people}
    for member in members:
        match, source = matches[member.key], member.kind or kind
        if match.people:
            continue
        if source == "canvas" and member.student.startswith(ANONYMOUS) and not member.known_as:
            asked[member.key] = ["Canvas hides who sent this. See the note on anonymous grading."]
            continue
        asked[member.key] = [
            f"Who sent this is not known: {match.why_not}. Say who with 'is' in {EXCEPTIONS}."
        ]
        # An LMS's own ids tell two people apart. An address or a folder may be anyone's second.
        for owner in dict.fromkeys(owners[person] for person in match.candidates if person in owners):
            if source in ("mail", "folder") or source != (owner.kind or kind):
                asked.setdefault(owner.key, []).append(
                    f"The work from {member.identity} may be theirs too. "
                    f"Say whose it is with 'is' in {EXCEPTIONS}, or leave it out with 'ignore'."
                )
    return asked


def _about_lateness(exceptions: Exceptions, untimed: Sequence[KeptAttempt], has_due: bool) -> Iterator[str]:
    if untimed:
        is_moodle = any(attempt.kind == "moodle" for attempt in untimed)
        cure = "Give Moodle's worksheet with --gradebook, or set" if is_moodle else "Set"
        yield (
            f"No time is known for {counted(len(untimed), 'submission')}, so the due time was not "
            f"applied there. {cure} 'days_late' in {EXCEPTIONS}."
        )
    if exceptions.penalty and not has_due:
        yield f"{EXCEPTIONS} has a penalty but no due time, so nobody is late. Set 'due'."
