"""Brings the decisions made in a copy of a graded class back into the class."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from dicegrade.classroom.decisions.file import FILE_NAME, append, decisions_lock, load_decisions, read_log
from dicegrade.classroom.decisions.log import Decision, Decisions, History
from dicegrade.classroom.decisions.repairs import load_repair, save_repair
from dicegrade.classroom.folder import DATA, load_manifest
from dicegrade.errors import UsageError


@dataclass(frozen=True)
class Conflict:
    ours: Decision
    theirs: Decision


@dataclass(frozen=True)
class Merged:
    taken: list[Decision] = field(default_factory=list)
    conflicts: list[Conflict] = field(default_factory=list)  # all that are open, from earlier merges too
    strangers: list[Decision] = field(default_factory=list)  # about students who are not in the class
    known: int = 0


def merge(directory: Path, copy: Path) -> Merged:
    """`copy` is the other folder, or just its decisions.yaml. Merging it twice changes nothing more."""
    manifest = load_manifest(directory)
    theirs = _their_decisions(directory, copy, manifest.assignment)
    keys = {member.key for member in manifest.members}
    taken, conflicts, strangers, known = [], [], [], 0
    with decisions_lock(directory):
        ours = load_decisions(directory)
        new: list[Decision] = []
        for their_history in (history for key in theirs.students for history in theirs.about(key)):
            if (last := their_history.last) is None:
                continue
            if last.student not in keys:
                strangers.append(last)
                continue
            our_history = ours.history(last.subject)
            added = additions(our_history, their_history)
            new += added
            after = History([*our_history.decisions, *added])
            if after.last and replace(last, conflict=True) in after.conflicts:
                conflicts.append(Conflict(after.last, last))
            elif added:
                taken.append(last)
            else:
                known += 1
        for decision in (*ours.log, *new):
            is_wanted = decision.copy and (decision in new or not load_repair(directory, decision))
            if is_wanted and (repair := load_repair(theirs.directory, decision)):
                save_repair(directory, decision.student, repair)
        if new:
            append(directory, new)
    return Merged(taken, conflicts, strangers, known)


def additions(ours: History, theirs: History) -> Sequence[Decision]:
    """What to add to our history of one subject. Theirs replaces ours only if they had seen ours."""
    our_last, their_last = ours.last, theirs.last
    if their_last is None or _has_seen(ours, theirs):
        return []
    repeats = _times(their_last, theirs) - _times(their_last, ours)
    if our_last is None or _has_seen(theirs, ours):
        # What they decided on the way comes too, so that an undo steps back as it would have there.
        new = [each for each in theirs.decisions if not each.conflict and not _times(each, ours)]
        return new if their_last in new else [*new, *[their_last] * repeats]
    if _effect(our_last) == _effect(their_last):
        if their_last.comment in ("", our_last.comment):
            return []
        if not our_last.comment:
            return [their_last] * repeats
    return [replace(their_last, conflict=True)] * repeats


def _has_seen(one: History, other: History) -> bool:
    """Whether `one` holds the last decision of `other`. An undo brings a decision back, so repeats count."""
    last = other.last
    return last is None or _times(last, one) >= _times(last, other)


def _times(decision: Decision, history: History) -> int:
    return sum(replace(each, conflict=False) == decision for each in history.decisions)


def _effect(decision: Decision) -> object:
    return None if decision.undone else replace(decision, by="", at="", comment="")


def _their_decisions(directory: Path, copy: Path, assignment: str) -> Decisions:
    path = copy / FILE_NAME if copy.is_dir() else copy
    if (copy / DATA).is_dir() and not path.exists():
        raise UsageError(f"nobody has decided anything in '{copy}': it has no {FILE_NAME}.")
    if not path.is_file() or path.suffix.lower() == ".zip":
        raise UsageError(f"'{copy}' is not a graded class. Give the unpacked copy, or its {FILE_NAME}.")
    if (directory / FILE_NAME).exists() and path.samefile(directory / FILE_NAME):
        raise UsageError(f"'{copy}' is the class itself. Give the copy that was reviewed elsewhere.")
    if (path.parent / DATA).is_dir() and (other := load_manifest(path.parent).assignment) != assignment:
        raise UsageError(f"'{copy}' is a class for {other}, not for {assignment}. Give a copy of this class.")
    return Decisions(path.parent, read_log(path))
