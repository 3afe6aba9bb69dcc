"""Brings the decisions made in a copy of a graded class back into it, and shows the conflicts."""

import argparse
from pathlib import Path

from dicegrade.classroom.decisions import DecidedEntry, apply, load_decisions
from dicegrade.classroom.decisions.log import Decision
from dicegrade.classroom.decisions.merging import Merged, merge
from dicegrade.classroom.folder import load_entry, load_manifest, lock, rubric_of
from dicegrade.classroom.publish import publish
from dicegrade.text import counted, listing, printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("directory", metavar="DIR", type=Path, help="the folder that `dicegrade batch` wrote")
    parser.add_argument("copy", metavar="COPY", type=Path, help="the reviewed copy, or its decisions.yaml")


def run(arguments: argparse.Namespace) -> int:
    directory = arguments.directory
    with lock(directory):
        merged = merge(directory, arguments.copy)
        # A repaired copy can arrive after the decision that names it.
        publish(directory, {decision.student for decision in load_decisions(directory).log if decision.copy})
    for line in _summary(directory, merged):
        print(printable(line))
    return 0


def _summary(directory: Path, merged: Merged) -> list[str]:
    manifest = load_manifest(directory)
    members = {member.key: member for member in manifest.members}
    lines = [
        f"Merged {counted(len(merged.taken), 'decision')}: {merged.known} already here, "
        f"{counted(len(merged.conflicts), 'conflict')}."
    ]
    for conflict in merged.conflicts:
        lines += ["", f"Conflict for {members[conflict.ours.student].student}:"]
        lines += [f"  here   {_told(conflict.ours)}", f"  copy   {_told(conflict.theirs)}"]
    waiting = bool(merged.conflicts)
    rubric, decisions = rubric_of(directory, manifest), load_decisions(directory)
    for key in dict.fromkeys(decision.student for decision in merged.taken):
        entry = apply(load_entry(directory, rubric, members[key]), decisions)
        for unapplied in entry.unapplied if isinstance(entry, DecidedEntry) else ():
            if unapplied.decision in merged.taken:
                lines += ["", f"For {entry.student}: {unapplied.in_words}"]
                waiting = True
    if merged.strangers:
        who = listing(dict.fromkeys(decision.student for decision in merged.strangers))
        lines += ["", f"Left out, because they are not in this class: {who}."]
    if waiting:
        lines += ["", "These grades stay out of the upload until you settle them with `dicegrade review`."]
    return lines


def _told(decision: Decision) -> str:
    comment = f': "{" ".join(decision.comment.split())}"' if decision.comment else ""
    return f"{decision.by} {decision.in_words} on {decision.at[:16].replace('T', ' at ')}{comment}"
