"""Runs a student's program in the sandbox: with the dice and keys of one row's proof, or by hand."""

import argparse
import random
from pathlib import Path

from dicegrade.cli import options
from dicegrade.cli.output import existing, warn, warn_if_unprotected
from dicegrade.errors import UsageError, suggest
from dicegrade.formats.text import printable, without_colour
from dicegrade.grading.grader import Grader
from dicegrade.intake.submission import read_submission
from dicegrade.judge.endings import describe
from dicegrade.languages import LANGUAGES
from dicegrade.model.findings import Game, Verdict
from dicegrade.model.result import Result, score
from dicegrade.model.rubric import Rubric
from dicegrade.model.submission import Submission
from dicegrade.model.trace import Site, Value, screen_of
from dicegrade.play.by_hand import ByHand
from dicegrade.play.script import Script
from dicegrade.rubric.load import RUBRIC_FILE, load_rubric
from dicegrade.run.sandbox.choice import require_sandbox


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "assignment", metavar="ASSIGNMENT|DIR", help="an assignment, or a folder that `batch` wrote"
    )
    parser.add_argument(
        "which", metavar="PATH|KEY", help="the submission, or the student's key in that folder"
    )
    parser.add_argument("--row", metavar="ID", help="replay the game behind this row (default: play by hand)")
    options.add_seed(parser)
    options.add_machine(parser)


def run(arguments: argparse.Namespace) -> int:
    rubric, submission, result = _subject(arguments.assignment, arguments.which)
    if arguments.row and arguments.row not in (ids := [row.id for row in rubric.rows]):
        raise UsageError(f"there is no row '{arguments.row}'. {suggest(arguments.row, ids)}")
    if not submission.files:
        raise UsageError(f"there is nothing to run. {submission.problem}")
    sandbox = arguments.sandbox if result is None else require_sandbox(arguments.sandbox)
    with Grader(rubric, seed=arguments.seed, sandbox=sandbox, download=arguments.download) as grader:
        warn_if_unprotected(grader.sandbox_name)
        game = None
        if arguments.row:
            game = _game(result or score(rubric, grader.examine(submission)), arguments.row)
        with grader.staged(submission) as staged:
            if isinstance(staged.stage, Verdict):
                raise UsageError(staged.stage.reason)
            if game:
                trace = staged.stage.play(Script(game.keys, game.draws))
                print(printable(without_colour(screen_of(trace.events))).removesuffix("\n"), flush=True)
            else:
                person = ByHand(_at_random)
                trace = staged.stage.play(person)
                person.show(trace.events)
    stopped = trace.ending.kind == "stopped"
    warn("[The replay stops here.]" if stopped else f"[The program {describe(trace.ending, rubric.limits)}.]")
    return 0


def _subject(first: str, second: str) -> tuple[Rubric, Submission, Result | None]:
    from dicegrade.classroom import decisions
    from dicegrade.classroom.store import folder

    directory = Path(first)
    if not (directory / folder.DATA).is_dir() or (directory / RUBRIC_FILE).exists():
        rubric = load_rubric(first)
        return rubric, read_submission(existing(Path(second)), LANGUAGES[rubric.language]), None
    manifest = folder.load_manifest(directory)
    members = {member.key: member for member in manifest.members}
    named = [member for member in manifest.members if second in (member.student, member.student_id)]
    if second not in members and len(named) != 1:
        raise UsageError(
            f"no one student in {directory} is '{second}'. {suggest(second, list(members)[:40])}"
        )
    rubric = folder.rubric_of(directory, manifest)
    entry = folder.load_entry(directory, rubric, members.get(second) or named[0])
    entry = decisions.apply(entry, decisions.load_decisions(directory))  # so that a repaired copy is run
    return rubric, entry.submission, entry.result


def _game(result: Result, row_id: str) -> Game:
    games = {row.id: row.proof.game for row in result.rows if row.proof and row.proof.game}
    if row_id not in games:
        others = f"Rows that have one: {', '.join(games)}." if games else "Leave out --row to play by hand."
        raise UsageError(f"no game stands behind the verdict on '{row_id}'. {others}")
    return games[row_id]


def _at_random(site: Site) -> Value:
    return random.random() if site.kind == "real" else random.randrange(site.low, site.high)
