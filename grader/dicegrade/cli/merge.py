"""Brings the decisions made in a copy of a graded class back into it, and shows the conflicts."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from dicegrade.classroom.decisions.case import ReviewCase
from dicegrade.classroom.decisions.log import Decision, History, Subject
from dicegrade.classroom.decisions.merging import Merged, merge
from dicegrade.classroom.export.publish import publish
from dicegrade.classroom.store.folder import load_entry, load_manifest, lock, rubric_of
from dicegrade.formats.text import counted, listing, printable
from dicegrade.model.result import Result


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("directory", metavar="DIR", type=Path, help="the folder that `dicegrade batch` wrote")
    parser.add_argument("copy", metavar="COPY", type=Path, help="the reviewed copy, or its decisions.yaml")


def run(arguments: argparse.Namespace) -> int:
    directory = arguments.directory
    with lock(directory):
        merged = merge(directory, arguments.copy)
        # A repaired copy can arrive after the decision that names it.
        publish(directory, {decision.student for decision in merged.after.log if decision.copy})
    for line in _summary(directory, merged):
        print(printable(line))
    return 0


def _summary(directory: Path, merged: Merged) -> list[str]:
    manifest = load_manifest(directory)
    rubric, members = rubric_of(directory, manifest), {member.key: member for member in manifest.members}
    taken = known = conflicts = 0
    lines: list[str] = []
    for key in filter(members.__contains__, merged.theirs.students):
        entry = load_entry(directory, rubric, members[key])
        before, after = ReviewCase.of(entry, merged.before), ReviewCase.of(entry, merged.after)
        for subject in {each.subject for each in merged.theirs.about(key).entries}:
            if all(head.subject != subject for head in after.disputed):
                is_new = _gist(before, subject) != _gist(after, subject)
                taken, known = taken + is_new, known + (not is_new)
        conflicts += len(after.conflicts)
        lines += _what_waits(before, after, merged.theirs.about(key))
    waiting = bool(lines)
    if strangers := [key for key in merged.theirs.students if key not in members]:
        lines += ["", f"Left out, because they are not in this class: {listing(strangers)}."]
    if waiting:
        lines += ["", "These grades stay out of the upload until you settle them with `dicegrade review`."]
    counts = f"{counted(taken, 'decision')}: {known} already here, {counted(conflicts, 'conflict')}"
    return [f"Merged {counts}.", *lines]


def _gist(case: ReviewCase, subject: Subject) -> object:
    standing = case.history.standing_on(subject)
    return standing and (standing.effect, standing.comment)


def _what_waits(before: ReviewCase, after: ReviewCase, theirs: History) -> Iterator[str]:
    student, result = after.original.student, after.original.result
    for conflict in after.conflicts:
        yield from ("", f"Conflict for {student}:")
        for decision in conflict.decisions:
            is_theirs = decision in theirs.heads or decision not in before.history.heads
            yield f"  {'copy' if is_theirs else 'here'}   {_told(decision, result)}"
    for each in after.outdated:
        if each not in before.outdated:
            yield from ("", f"For {student}: {each.in_words(result)}")


def _told(decision: Decision, result: Result) -> str:
    comment = f': "{" ".join(decision.comment.split())}"' if decision.comment else ""
    when = decision.at[:16].replace("T", " at ")
    return f"{decision.credited} {decision.in_words(result)} on {when}{comment}"
