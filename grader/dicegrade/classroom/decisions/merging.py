"""Brings the decisions made in a copy of a graded class back into the class."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path

from dicegrade.classroom.decisions.file import FILE_NAME, append, decisions_lock, load_decisions, read_log
from dicegrade.classroom.decisions.log import Decision, Decisions, History, Subject, digest
from dicegrade.classroom.decisions.repairs import load_repair, save_repair
from dicegrade.classroom.store.folder import DATA, load_manifest
from dicegrade.errors import UsageError


@dataclass(frozen=True)
class Merged:
    before: Decisions
    after: Decisions
    theirs: Decisions


def merge(directory: Path, copy: Path) -> Merged:
    """`copy` is the other folder, or just its decisions.yaml. Merging it twice changes nothing more."""
    manifest = load_manifest(directory)
    theirs = _their_decisions(directory, copy, manifest.assignment)
    return pool(directory, theirs, {member.key for member in manifest.members})


def pool(directory: Path, theirs: Decisions, students: Collection[str]) -> Merged:
    """Adds the entries about these students that our log lacks, and the repaired copies that they name."""
    with decisions_lock(directory):
        ours = load_decisions(directory)
        wanted = (key for key in theirs.students if key in students)
        new = [entry for key in wanted for entry in _lacking(ours.about(key), theirs.about(key))]
        order = {step: place for place, step in enumerate(theirs.steps)}
        new.sort(key=lambda entry: order.get(entry.id, len(order)))
        # A copy that they graded again is the newer one, so it takes the place of ours.
        repairs = [each for each in ours.log if each.kind == "repair" and not load_repair(directory, each)]
        for decision in (*repairs, *(each for each in new if each.kind == "repair")):
            if repair := load_repair(theirs.directory, decision):
                save_repair(directory, decision.student, repair)
        if new:
            append(directory, new)
        return Merged(ours, load_decisions(directory), theirs)


def _lacking(ours: History, theirs: History) -> list[Decision]:
    known = {(entry.subject, entry.id): entry for entry in ours.entries}
    # An entry that was edited by hand in one copy is two decisions under one id. Theirs gets its own.
    renamed: dict[tuple[Subject, str], str] = {}
    for entry in theirs.entries:
        twin = known.get((entry.subject, entry.id))
        if twin and _content(twin) != _content(entry) and (twin in ours.heads or entry in theirs.heads):
            renamed[entry.subject, entry.id] = digest(entry.id, _content(entry))

    def relinked(entry: Decision) -> Decision:
        def name(step: str) -> str:
            return renamed.get((entry.subject, step), step)

        links = tuple(map(name, entry.replaces))
        return replace(entry, id=name(entry.id), replaces=links, undoes=name(entry.undoes))

    return [entry for entry in map(relinked, theirs.entries) if (entry.subject, entry.id) not in known]


def _content(entry: Decision) -> object:
    return replace(entry, conflict=False).effect, entry.comment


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
