"""Says which of a student's attempts may count, and chooses among them once they are graded."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from dicegrade.classroom.roster.joining import is_only_a_part, joined
from dicegrade.classroom.roster.lateness import Deadline, Lateness
from dicegrade.classroom.roster.received import LOST
from dicegrade.classroom.store.folder import EXCEPTIONS
from dicegrade.classroom.store.manifest import Counts, KeptAttempt, Member
from dicegrade.errors import UsageError
from dicegrade.formats.text import counted
from dicegrade.model.entry import Rival
from dicegrade.model.result import Adjustment
from dicegrade.model.submission import Submission

# In the others, an attempt is always all of the student's files.
_ONLY_NEW_FILES = ("blackboard", "brightspace", "canvas", "mail")
_NOTHING_ATTACHED = Submission((), problem="The message has nothing attached. Attach the source file.")


@dataclass(frozen=True)
class Contender:
    """An attempt that may count, and all that goes with it if it does."""

    number: int
    attempt: KeptAttempt
    submission: Submission
    lateness: Lateness
    notices: tuple[str, ...] = ()  # for the student
    attention: tuple[str, ...] = ()  # for the instructor
    questions: tuple[str, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()


def contenders(
    sent: Sequence[KeptAttempt],
    load: Callable[[KeptAttempt], Submission | None],
    deadline: Deadline,
    counts: Counts,
    max_score: float,
) -> list[Contender]:
    """In the order in which they win a tie."""
    sent, rule = _in_order(sent), deadline.rule
    # A message with nothing attached is no attempt, unless it is all there is.
    attempts = [one for one in sent if not (one.is_empty and one.origin.address)] or sent[-1:]
    every = list(_read(attempts, load, deadline))
    if rule.attempt:
        chosen = [one for one in every if one.number == rule.attempt]
        if not chosen:
            kept = f" Those before attempt {every[0].number} need their download again." * (
                every[0].number > 1
            )
            raise UsageError(
                f"{EXCEPTIONS}, line {rule.line}: there is no attempt {rule.attempt}. "
                f"{rule.who} made {counted(every[-1].number, 'attempt')}.{kept}"
            )
    else:
        chosen = _eligible(every, counts)
    last_message = f"Their last message{_when(sent[-1], deadline.due)} has nothing attached."
    bare = [doubt for one in sent if one not in attempts for doubt in one.doubts]
    bare += [last_message] * (sent[-1] is not attempts[-1])
    # A penalty can only lower a late attempt. Any other doubt could change which one counts.
    open_to_all = [one for one in chosen if not one.lateness.is_late or one.submission is LOST]
    return [
        replace(
            _explained(one, every, deadline, is_contest=len(chosen) > 1, more=bare),
            questions=tuple(
                dict.fromkeys(
                    asked for each in (one, *open_to_all) for asked in _questions(each, every, deadline)
                )
            ),
            adjustments=deadline.penalty(one.lateness, max_score) if one.submission.files else (),
        )
        for one in chosen
    ]


def best(members: Sequence[Member], worth: Callable[[Member], float | None]) -> Member:
    """Of one student's contenders. `worth` is the most that one may earn, or None if the grader failed."""
    if len(members) == 1:
        return members[0]
    scores = [worth(member) for member in members]
    if None in scores:
        return members[scores.index(None)]
    (_, winner), (score, second), *_ = sorted(
        zip(scores, members, strict=True), key=lambda pair: -(pair[0] or 0)
    )
    question = (
        f"Attempt {second.attempt} would now earn more, up to {score}. Set 'attempt: {second.attempt}' "
        f"for them in {EXCEPTIONS}, or 'attempt: {winner.attempt}' to keep this one."
    )
    return replace(winner, rival=Rival(score or 0, question))


def _in_order(attempts: Sequence[KeptAttempt]) -> list[KeptAttempt]:
    """By time. One with no time stays behind those that arrived before it."""
    latest, placed = datetime.min.replace(tzinfo=UTC), []
    for attempt in attempts:
        time = attempt.time and (attempt.time if attempt.time.tzinfo else attempt.time.replace(tzinfo=UTC))
        latest = max(latest, time or latest)
        placed.append((time or latest, attempt))
    return [attempt for _, attempt in sorted(placed, key=lambda pair: pair[0])]


def _read(
    attempts: list[KeptAttempt], load: Callable[[KeptAttempt], Submission | None], deadline: Deadline
) -> Iterator[Contender]:
    before = Submission(())
    judged = zip(attempts, deadline.judge(attempts), strict=True)
    for number, (attempt, lateness) in enumerate(judged, attempts[0].former_number or 1):
        submission = (
            _NOTHING_ATTACHED if attempt.is_empty and attempt.origin.address else load(attempt) or LOST
        )
        if submission.files and before.files and attempt.kind in _ONLY_NEW_FILES:
            whole = joined(submission, before)
            attempt = replace(attempt, doubts=(*attempt.doubts, *whole.notices[len(submission.notices) :]))
            if is_only_a_part(whole, before):
                doubt = f"Attempt {number} is not a whole program, and the one before does not use its files."
                attempt = replace(attempt, unsure_files=(*attempt.unsure_files, doubt))
            submission = whole
        before = submission if submission.files else before
        yield Contender(number, attempt, submission, lateness)


def _eligible(every: list[Contender], counts: Counts) -> list[Contender]:
    usable = [one for one in every if one.submission.files or one.submission is LOST] or every[-1:]
    on_time = [one for one in reversed(usable) if not one.lateness.is_late]
    late = [one for one in usable if one.lateness.is_late]
    # An attempt whose time is in question may prove late, so the last that surely was not stays in.
    sure = [one for one in on_time if not one.lateness.question]
    return {
        "late_if_better": list(dict.fromkeys([*on_time[:1], *sure[:1], *late])),
        "best": on_time + late,
        "latest": usable[-1:],
        "on_time": on_time[:1] or late[-1:],
    }[counts]


def _questions(one: Contender, every: Sequence[Contender], deadline: Deadline) -> Iterator[str]:
    rule, attempt = deadline.rule, one.attempt
    if one.submission is LOST:
        yield f"The stored copy of attempt {one.number} is damaged. Give a download that has it again."
    if attempt.unsure_who and not rule.known_as:
        yield f"{attempt.unsure_who} Say whose work it is with 'is' in {EXCEPTIONS}."
    if one.lateness.question:
        yield f"Attempt {one.number}: " * (len(every) > 1) + one.lateness.question
    if rule.attempt:
        return
    for doubt in attempt.unsure_files:
        yield f"{doubt} To grade it so, set 'attempt: {one.number}' for them in {EXCEPTIONS}."
    undated = [other.attempt for other in every if not other.attempt.time and not other.attempt.former_number]
    is_mixed = len({other.attempt.kind for other in every}) > 1
    if len(every) > 1 and any(is_mixed or other.kind in ("brightspace", "mail") for other in undated):
        yield f"The order of their attempts is not known. Choose one with 'attempt' in {EXCEPTIONS}."


def _explained(
    one: Contender, every: Sequence[Contender], deadline: Deadline, is_contest: bool, more: Sequence[str]
) -> Contender:
    notices, attention, last = [], list(one.attempt.doubts), every[-1]
    if last.number > 1:
        if deadline.rule.attempt:
            why = "the instructor chose it"
        elif is_contest:
            why = "no other earns more, after any late penalty"
        elif one is last:
            why = "it is the latest"
        elif last.submission.files:
            why = "it was on time, and the last one was late"
        else:
            why = "it is the latest with source"
        notices.append(
            f"Attempt {one.number} of {last.number}{_when(one.attempt, deadline.due)} counts: {why}."
        )
        if not deadline.rule.attempt and one is not last:
            attention.append(f"{notices[0]} To grade the last, set 'attempt: {last.number}' in {EXCEPTIONS}.")
    if one.attempt.is_draft:
        attention.append("Moodle has this as a draft: it was never submitted for grading.")
    if one.attempt.unsure_when and not one.lateness.question and deadline.rule.days_late is None:
        attention.append(one.attempt.unsure_when)
    return replace(
        one,
        notices=tuple(filter(None, (*notices, one.lateness.notice))),
        attention=tuple(filter(None, dict.fromkeys((*attention, *more, one.lateness.note)))),
    )


def _when(attempt: KeptAttempt, due: datetime | None) -> str:
    time = attempt.time
    if time and time.tzinfo and due:
        time = time.astimezone(due.tzinfo)
    return f" ({time.strftime('%Y-%m-%d %H:%M %z').strip()})" if time else ""
