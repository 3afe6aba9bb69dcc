"""Chooses the attempt that counts, and works out how late it is."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from dicegrade.classroom.folder import EXCEPTIONS
from dicegrade.classroom.roster.exceptions import Exceptions, Rule
from dicegrade.errors import UsageError
from dicegrade.intake.download import Attempt
from dicegrade.intake.submission import Reading, read_files
from dicegrade.result import Adjustment, tidy
from dicegrade.submission import Submission
from dicegrade.text import counted

_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Choice:
    attempt: Attempt
    submission: Submission
    notices: tuple[str, ...]  # for the student
    attention: tuple[str, ...]  # for the instructor
    adjustments: tuple[Adjustment, ...] = ()
    late: bool = False


def choose(sent: Sequence[Attempt], rule: Rule, exceptions: Exceptions, max_score: float) -> Choice:
    """The latest attempt with source counts, and one that was on time comes before any that was not."""
    # A message with nothing attached is no attempt, unless it is all there is.
    sent = sorted(sent, key=_moment)
    attempts = [attempt for attempt in sent if attempt.files or not attempt.origin.address] or sent[-1:]
    due = rule.due or exceptions.due
    if rule.attempt and rule.attempt > len(attempts):
        raise UsageError(
            f"{EXCEPTIONS}, line {rule.line}: there is no attempt {rule.attempt}. "
            f"{rule.who} made {counted(len(attempts), 'attempt')}."
        )
    forgiven = rule.days_late == 0
    overdue = [None if forgiven else _overdue(attempt, due) for attempt in attempts]
    preferred = sorted(range(len(attempts)), key=lambda index: (overdue[index] is not None, -index))
    index, reading = _first_with_source(attempts, [rule.attempt - 1] if rule.attempt else preferred)
    counts = attempts[index]
    notices, attention = (
        [],
        [
            *reading.doubts,
            *dict.fromkeys(doubt for one in sent for doubt in (*one.doubts, one.unsure_who) if doubt),
        ],
    )
    if len(attempts) > 1:
        why = _why(index, overdue, chosen_by_hand=bool(rule.attempt))
        notices.append(f"Attempt {index + 1} of {len(attempts)}{_when(counts, due)} counts: {why}.")
        if not rule.attempt and index < len(attempts) - 1:
            attention.append(
                f"{notices[0]} To grade the last, set 'attempt: {len(attempts)}' in {EXCEPTIONS}."
            )
        if not rule.attempt and any(attempt.time is None for attempt in attempts):
            attention.append(
                f"The order of their attempts is not known. Choose with 'attempt' in {EXCEPTIONS}."
            )
    if sent[-1] is not attempts[-1]:
        attention.append(f"Their last message{_when(sent[-1], due)} has nothing attached.")
    submission = reading.submission
    if not counts.files and counts.origin.address:
        submission = Submission((), problem="The message has nothing attached. Attach the .java file.")
    choice = Choice(counts, submission, tuple(notices), tuple(attention))
    return choice if forgiven else _with_lateness(choice, overdue[index], rule, exceptions, max_score)


def _first_with_source(attempts: Sequence[Attempt], order: Sequence[int]) -> tuple[int, Reading]:
    for index in order:
        if (reading := read_files(attempts[index].files)).submission.files:
            return index, reading
    return max(order), read_files(attempts[max(order)].files)


def _why(index: int, overdue: Sequence[timedelta | None], chosen_by_hand: bool) -> str:
    if chosen_by_hand:
        return "the instructor chose it"
    if index == len(overdue) - 1:
        return "it is the latest"
    if overdue[index] is None and overdue[-1] is not None:
        return "it was on time, and the last one was late"
    return "it is the latest with Java source"


def _with_lateness(
    choice: Choice, overdue: timedelta | None, rule: Rule, exceptions: Exceptions, max_score: float
) -> Choice:
    penalty, attention = exceptions.penalty, choice.attention
    if rule.days_late:
        days, notice = rule.days_late, f"Handed in {counted(rule.days_late, 'day')} late."
    elif overdue:
        days, notice = math.ceil(overdue / _DAY), f"Handed in {_span(overdue)} late."
        attention += (notice,)
    elif choice.attempt.marked_late:
        days, notice = 0, "The LMS marks this as late."
        cure = f" It does not say by how much: to apply the penalty, set 'days_late' in {EXCEPTIONS}."
        attention += (notice + (cure if penalty else ""),)
    else:
        return choice
    points = tidy(penalty.points(days, max_score)) if penalty and choice.submission.files else 0
    adjustments = (Adjustment(-points, f"Late by {counted(days, 'day')}"),) if points else ()
    return replace(
        choice, notices=(*choice.notices, notice), attention=attention, adjustments=adjustments, late=True
    )


def _overdue(attempt: Attempt, due: datetime | None) -> timedelta | None:
    if attempt.time is None or due is None:
        return None
    # An LMS gives its own wall clock, with no zone. Mail gives a moment.
    wall_clock = attempt.time.tzinfo is None
    overdue = attempt.time - (due.replace(tzinfo=None) if wall_clock else due.astimezone(due.tzinfo))
    return overdue if overdue > timedelta(0) else None


def _moment(attempt: Attempt) -> datetime:
    time = attempt.time or datetime.min
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def _when(attempt: Attempt, due: datetime | None) -> str:
    time = attempt.time
    if time and time.tzinfo and due:
        time = time.astimezone(due.tzinfo)
    return f" ({time.strftime('%Y-%m-%d %H:%M %z').strip()})" if time else ""


def _span(overdue: timedelta) -> str:
    hours, minutes = divmod(math.ceil(overdue.total_seconds() / 60), 60)
    days, hours = divmod(hours, 24)
    parts = [
        counted(count, unit) for count, unit in ((days, "day"), (hours, "hour"), (minutes, "minute")) if count
    ]
    return " and ".join(parts[:2])
