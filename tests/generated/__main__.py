"""Generates Pig programs whose right verdicts are known, grades them, and prints each disagreement."""

import argparse
import sys
import tempfile
from collections import Counter
from pathlib import Path

from generated.accuracy import grade_programs
from generated.programs import make_program, write_programs


def parse_arguments():
    parser = argparse.ArgumentParser(prog="scripts/accuracy.py", description=__doc__)
    parser.add_argument("--seed", type=int, required=True, help="use a new one for a figure at first sight")
    parser.add_argument("--count", type=int, default=1000, help="how many programs (default: 1000)")
    parser.add_argument("--only", type=int, nargs="+", metavar="K", help="just the programs of these numbers")
    parser.add_argument("--out", type=Path, metavar="DIR", help="keep the programs and their labels here")
    parser.add_argument("--jobs", type=int, default=2, help="how many to grade at once (default: 2)")
    parser.add_argument("--write-only", action="store_true", help="write them to --out, and grade nothing")
    arguments = parser.parse_args()
    if min(arguments.count, arguments.jobs) < 1:
        parser.error("--count and --jobs must be 1 or more")
    if arguments.write_only and not arguments.out:
        parser.error("--write-only needs --out DIR")
    if arguments.out and (arguments.out.is_file() or any(arguments.out.glob("*"))):
        parser.error(f"{arguments.out} is in use. Give --out a new or empty folder.")
    return arguments


def report(results):
    """Prints each disagreement as it comes, and then the totals. True if there was none."""
    programs, rows, kinds = 0, 0, Counter()
    for graded in results:
        programs += 1
        rows += graded.rows
        kinds.update(found.kind for found in graded.disagreements)
        if graded.disagreements:
            print(graded, flush=True)
    print(
        f"Programs: {programs} ({kinds['not graded']} not graded). Labelled rows: {rows}. "
        f"Wrong fails: {kinds['wrong fail']}. Wrong passes: {kinds['wrong pass']}. "
        f"Reviews: {kinds['review']} ({kinds['review'] / max(rows, 1):.1%})."
    )
    return not kinds


def main():
    arguments = parse_arguments()
    numbers = sorted(set(arguments.only or range(arguments.count)))
    programs = [make_program(arguments.seed, number) for number in numbers]
    with tempfile.TemporaryDirectory() as scratch:
        folder = arguments.out or Path(scratch)
        write_programs(programs, folder)
        if arguments.write_only:
            print(f"Wrote the programs and their labels to {folder}")
            return 0
        return 0 if report(grade_programs(programs, folder, arguments.jobs)) else 1


if __name__ == "__main__":
    sys.exit(main())
