"""Grades labelled programs, and reports each row that disagrees with its label."""

import argparse
from collections import Counter
from pathlib import Path

from dicegrade.cli import options
from dicegrade.cli.model_solution import model_of, rows_lost
from dicegrade.cli.output import existing, warn_if_unprotected, warn_of_blanks
from dicegrade.errors import UsageError, suggest
from dicegrade.formats.text import counted, listing, printable
from dicegrade.grading.grader import Grader
from dicegrade.intake.submission import read_submission
from dicegrade.model.findings import Verdict
from dicegrade.model.rubric import Rubric
from dicegrade.rubric.document import Document
from dicegrade.rubric.files import read_text
from dicegrade.rubric.load import load_rubric
from dicegrade.rules.fitting.book import NEVER_REACHED, WORDING, rule_names

LABELS = "expected.yaml"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_assignment(parser)
    parser.add_argument(
        "folder",
        metavar="FOLDER",
        type=Path,
        nargs="?",
        help=f"a subfolder for each program, and {LABELS}. Without it, the model solution alone is tried.",
    )
    options.add_seed(parser)
    options.add_machine(parser)


def run(arguments: argparse.Namespace) -> int:
    rubric = load_rubric(arguments.assignment)
    warn_of_blanks(rubric)
    labels = read_labels(existing(arguments.folder), rubric) if arguments.folder else {}
    if not arguments.folder:
        model_of(rubric)
    tally: Counter[str] = Counter()
    ever_failed = set()
    with Grader(
        rubric, seed=arguments.seed, sandbox=arguments.sandbox, download=arguments.download
    ) as grader:
        warn_if_unprotected(grader.sandbox_name)
        if rubric.has_rules or not arguments.folder:
            tally.update(_try_the_model(grader))
        if not arguments.folder:
            return 1 if tally else 0
        for name, expected in labels.items():
            findings = grader.examine(read_submission(arguments.folder / name, grader.language))
            if not findings.verdicts:
                tally[findings.outcome] += 1
                print(printable(f"✗ {name}: {findings.problem}"), flush=True)
                continue
            tally["rows"] += len(expected)
            ever_failed |= {
                row for row in expected if expected[row] == findings.verdicts[row].status == "fail"
            }
            apart = {
                row: findings.verdicts[row]
                for row in expected
                if findings.verdicts[row].status != expected[row]
            }
            print(printable(f"{'✗' if apart else '✓'} {name}"), flush=True)
            for row, verdict in apart.items():
                tally.update(["review"] if verdict.status == "review" else ["wrong", verdict.status])
                print(
                    printable(f"    {row}: labelled {expected[row]}, got {verdict.status}. {_told(verdict)}")
                )
    if unproven := [row.id for row in rubric.rows if row.id not in ever_failed and row.check != "manual"]:
        print(
            f"No program fails {listing(unproven, 'or')} as labelled. It takes one that does to prove a row."
        )
    if tally["wrong"]:
        print(f"Against the labels: {counted(tally['fail'], 'row')} failed, and {tally['pass']} passed.")
    ungraded = tally["grader_error"] + tally["no_source"]
    print(
        f"{counted(len(labels), 'program')}{f' ({ungraded} not graded)' if ungraded else ''}, "
        f"{counted(tally['rows'], 'labelled row')}: {tally['wrong']} wrong, {tally['review']} left for review"
    )
    return 3 if tally["grader_error"] else 1 if tally["wrong"] or tally["review"] or ungraded else 0


def _told(verdict: Verdict) -> str:
    cure = " If the words are right, add them to WORDS in the rules." * verdict.cause.startswith(WORDING)
    return verdict.reason + cure


def _try_the_model(grader: Grader) -> list[str]:
    """Plays the rules against the model solution. Gives "wrong" or "review" for each row that it loses."""
    rubric = grader.rubric
    checks = {row.check.removeprefix("rules.") for row in rubric.rows}
    if ungraded := [name for name in rule_names(rubric.code) if name not in checks]:
        print(f"No row grades the rules' {listing(ungraded, 'or')}, so a fault there costs nothing.")
    if rubric.model is None or not rubric.model.exists():
        print("There is no model solution to play the rules against. Name yours under `model` in the rubric.")
        return []
    lost = rows_lost(grader)
    exercised = ": its games exercised every graded rule" * rubric.has_rules
    print("✗ the model solution" if lost else f"✓ the model solution{exercised}")
    for row, verdict in lost.items():
        what = "no game exercised this rule." if verdict.cause == NEVER_REACHED else f"got {verdict.status}."
        print(printable(f"    {row}: {what} {_told(verdict)}"), flush=True)
    return ["review" if verdict.status == "review" else "wrong" for verdict in lost.values()]


def read_labels(folder: Path, rubric: Rubric) -> dict[str, dict[str, str]]:
    """For each program, the status that each labelled row must have. A row that a person grades has none."""
    file = folder / LABELS
    if not file.is_file():
        raise UsageError(
            f"there is no {file}. Write one with a line for each program, such as `tidy: {{fails: []}}`."
        )
    rows = {"type": "array", "items": {"type": "string", "enum": [row.id for row in rubric.rows]}}
    label = {
        "type": "object",
        "properties": {"fails": rows, "open": rows, "note": {}},
        "additionalProperties": False,
    }
    document = Document(read_text(file), str(file))
    labels = document.read(document.root, {"type": "object", "additionalProperties": label}, "the labels")
    programs = sorted(
        entry.name for entry in folder.iterdir() if entry.is_dir() and not entry.name.startswith((".", "_"))
    )
    for name in labels:
        if not (folder / name).exists():
            document.fail(document.find(name), f"there is no program '{name}'. {suggest(name, programs)}")
    for name in programs:
        if name not in labels:
            print(printable(f"- {name} has no label, and is left out"))
    return {
        name: {
            row.id: "fail" if row.id in label.get("fails", ()) else "pass"
            for row in rubric.rows
            if row.id not in label.get("open", ()) and row.check != "manual"
        }
        for name, label in labels.items()
    }
