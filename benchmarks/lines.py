"""Measures how often a report's first note is at the line that was broken.

The note is that of the row to mend first. The faults are those of faults/measure.yaml.
"""

import sys
import time
from collections import Counter
from dataclasses import replace
from multiprocessing import Pool

from faulty import OneLineFault, faults_in, graded

from dicegrade.lines.causes import routines_by_line

NO_ROW_LOST = "no row was lost in play"


def outcome_of(fault: OneLineFault) -> tuple[str, float]:
    submission, excused, name = fault.submission, fault.excused, fault.right_file.name
    started = time.monotonic()
    result = graded(fault.grader, submission)
    seconds = time.monotonic() - started
    first = replace(result, rows=tuple(row for row in result.rows if row.id not in excused)).mend_first
    if first is None or result.outcome != "graded":
        return NO_ROW_LOST, seconds
    if not (first.proof and first.proof.notes):
        return "no note", seconds
    note, owners = (
        first.proof.notes[0],
        routines_by_line(fault.grader.language.source(submission.files).routines()),
    )
    if note.file == name and abs(note.line - fault.line) <= 1:
        where = "within one line"
    elif note.file == name and owners.get((name, note.line)) == owners.get((name, fault.line)):
        where = "further off"
    else:
        where = "in another method"
    return f"{where}, at {'an edit that mends it' if first.proved_line else 'a lead'}", seconds


def main() -> None:
    faults = faults_in("measure.yaml")
    found: list[tuple[str, float]] = []
    with Pool() as pool:
        for fault, (outcome, seconds) in zip(faults, pool.imap(outcome_of, faults, 5), strict=True):
            place = f"{fault.program}:{fault.line}"
            print(f"{len(found)} {place}: {outcome} ({seconds:.1f} s)", file=sys.stderr, flush=True)
            found.append((outcome, seconds))
    counts = Counter(outcome for outcome, _ in found)
    lost = len(found) - counts.pop(NO_ROW_LOST, 0)
    print(f"{lost} of {len(found)} faults lost a row. Their first note:")
    for outcome, count in counts.most_common():
        print(f"| {outcome} | {count} ({count / lost:.1%}) |")
    times = sorted(seconds for outcome, seconds in found if outcome != NO_ROW_LOST)
    print(f"Seconds for each: median {times[lost // 2]:.1f}, nine in ten under {times[lost * 9 // 10]:.1f}.")


if __name__ == "__main__":
    main()
