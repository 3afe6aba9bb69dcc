"""Measures how often a report's first note is at the line that was broken.

Each fault of faults.yaml is made in a program that plays rightly. The note is that of the row to mend first.
"""

import functools
import sys
import time
from collections import Counter
from dataclasses import replace
from multiprocessing import Pool
from pathlib import Path
from typing import Any

import yaml

from dicegrade.grading.grader import Grader
from dicegrade.intake.submission import read_submission
from dicegrade.languages.source import Source
from dicegrade.model.result import Result, score
from dicegrade.model.submission import SourceFile, Submission
from dicegrade.rubric.load import load_rubric

PROGRAMS = Path(__file__).parent.parent / "tests" / "programs"
NO_ROW_LOST = "no row was lost in play"


@functools.cache
def _grader(assignment: str) -> Grader:
    return Grader(load_rubric(assignment), lines=True)


def _graded(assignment: str, submission: Submission) -> Result:
    grader = _grader(assignment)
    return score(grader.rubric, grader.examine(submission))


@functools.cache
def _unbroken(program: str) -> tuple[Submission, set[str]]:
    """With the rows that the fault cannot be blamed for."""
    assignment, name = program.split("/")
    folder = next(
        path for end in ("", "-other-styles") if (path := PROGRAMS / (assignment + end) / name).exists()
    )
    submission = read_submission(folder, _grader(assignment).language)
    lost = {row.id for row in _graded(assignment, submission).rows if row.status != "pass"}
    return submission, lost | {
        row.id for row in _grader(assignment).rubric.rows if row.check.startswith("source.")
    }


def _broken(file: SourceFile, fault: dict[str, Any]) -> SourceFile:
    lines, index = file.text.split("\n"), fault["line"] - 1
    indent = lines[index].removesuffix(lines[index].lstrip())
    lines[index : index + 1] = [indent + fault["new"]] if fault["new"] else []
    return replace(file, text="\n".join(lines))


def _routine_at(source: Source, file: str, line: int) -> object:
    around = (one for one in source.routines() if one.file == file and one.line <= line <= one.last_line)
    return max(around, key=lambda routine: routine.line, default=file)


def outcome_of(fault: dict[str, Any]) -> tuple[str, float]:
    assignment, (unbroken, excused) = fault["program"].partition("/")[0], _unbroken(fault["program"])
    name = next(file.name for file in unbroken.files if file.name.endswith(fault["file"]))
    files = tuple(_broken(file, fault) if file.name == name else file for file in unbroken.files)
    started = time.monotonic()
    result = _graded(assignment, replace(unbroken, files=files))
    seconds = time.monotonic() - started
    first = replace(result, rows=tuple(row for row in result.rows if row.id not in excused)).mend_first
    if first is None or result.outcome != "graded":
        return NO_ROW_LOST, seconds
    if not (first.proof and first.proof.notes):
        return "no note", seconds
    note, source = first.proof.notes[0], _grader(assignment).language.source(files)
    if note.file == name and abs(note.line - fault["line"]) <= 1:
        return "within one line", seconds
    is_near = _routine_at(source, note.file, note.line) == _routine_at(source, name, fault["line"])
    kind = "an edit that mends it" if first.proved_line else "a lead"
    return f"{'further off' if is_near else 'in another method'}, at {kind}", seconds


def main() -> None:
    faults = yaml.safe_load(Path(__file__).with_name("faults.yaml").read_text(encoding="utf-8"))
    found: list[tuple[str, float]] = []
    with Pool() as pool:
        for fault, (outcome, seconds) in zip(faults, pool.imap(outcome_of, faults, 3), strict=True):
            place = f"{fault['program']}:{fault['line']}"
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
