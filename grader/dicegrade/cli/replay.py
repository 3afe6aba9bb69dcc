"""Runs a student's program in the sandbox: with the dice and keys of one row's proof, or by hand."""

import argparse
import contextlib
import random
import re
from dataclasses import replace
from pathlib import Path

from dicegrade.cli import options
from dicegrade.cli.output import existing, wants_colour, warn, warn_if_unprotected
from dicegrade.errors import UsageError, suggest
from dicegrade.formats.text import listing, printable
from dicegrade.grading.grader import Grader
from dicegrade.grading.repairing import graded
from dicegrade.grading.witness import game_behind
from dicegrade.intake.submission import read_submission
from dicegrade.judge.endings import describe
from dicegrade.languages import LANGUAGES
from dicegrade.languages.interface import Language
from dicegrade.model.findings import Game, Verdict
from dicegrade.model.result import Result, RowResult
from dicegrade.model.rubric import Rubric
from dicegrade.model.submission import Submission
from dicegrade.model.trace import Site, Trace, Value
from dicegrade.play.by_hand import ByHand
from dicegrade.play.script import Script
from dicegrade.play.stage import Stage
from dicegrade.report import replayed
from dicegrade.report.terminal import SYMBOLS, proof_text
from dicegrade.rubric.files import read_text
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
    parser.add_argument("--whole", action="store_true", help="show all of that game, and not only its end")
    options.add_seed(parser)
    options.add_machine(parser)


def run(arguments: argparse.Namespace) -> int:
    rubric, submission, result = _subject(arguments.assignment, arguments.which)
    if arguments.row and arguments.row not in (ids := [row.id for row in rubric.rows]):
        raise UsageError(f"there is no row '{arguments.row}'. {suggest(arguments.row, ids)}")
    if not submission.files:
        raise UsageError(f"there is nothing to run. {submission.problem}")
    sandbox = arguments.sandbox if result is None else require_sandbox(arguments.sandbox)
    seed = arguments.seed if result is None else result.seed
    with Grader(rubric, seed=seed, sandbox=sandbox, download=arguments.download) as grader:
        warn_if_unprotected(grader.sandbox_name)
        if result is None and (arguments.row or rubric.repairs.accept):
            submission, result = graded(grader, submission)
        if result and result.repaired:
            warn(f"[This is the repaired copy.]\n{result.repaired}")
        with grader.staged(submission) as staged:
            if isinstance(staged.stage, Verdict):
                raise UsageError(staged.stage.reason)
            if not (result and arguments.row):
                person = ByHand(_at_random)
                trace = staged.stage.play(person)
                person.show(trace.events)
                _say_how_it_ended(trace, rubric)
                return 0
            row, verdict = rubric.rows[place := ids.index(arguments.row)], result.rows[place]
            game = verdict.proof.game if verdict.proof else None
            if game is None and verdict.status == "pass":
                game = game_behind(rubric, row, seed, list(staged.files), staged.stage)
            if game:
                _replay(staged.stage, rubric, game, verdict, arguments.whole)
            else:
                warn("[No game stands behind this verdict. Leave out --row to play by hand.]")
    if verdict.proof and verdict.proof.game and not verdict.proof.expected:
        verdict = replace(verdict, proof=replace(verdict.proof, actual=""))  # It has just been shown.
    print(f"\n{SYMBOLS[verdict.status]} {printable(verdict.title)}\n{proof_text(verdict)}")
    return 0


def _replay(stage: Stage, rubric: Rubric, game: Game, verdict: RowResult, whole: bool) -> None:
    trace = stage.play(Script(game.keys, game.draws))
    now = trace.game()
    if replayed.screen_text(now.screen) != replayed.screen_text(game.screen) and not trace.ending.broken:
        warn("[With these dice and keys, the screen is not the one in the report.]")
        game = now
    print(
        replayed.render(game, failed=verdict.status == "fail", whole=whole, colour=wants_colour()), flush=True
    )
    _say_how_it_ended(trace, rubric)


def _say_how_it_ended(trace: Trace, rubric: Rubric) -> None:
    stopped = trace.ending.kind == "stopped"
    warn("[The replay stops here.]" if stopped else f"[The program {describe(trace.ending, rubric.limits)}.]")


def _handed_out(assignment: str) -> str | Path:
    """A report names a packed rubric by its id, and the student's copy may have any name."""
    path = Path(assignment)
    if path.exists() or path.suffix != ".yaml" or path.name != assignment:
        return assignment
    for candidate in sorted(
        [*Path().glob("*.y*ml*"), *Path("..").glob("*.y*ml*")], key=lambda one: len(one.parts)
    ):
        with contextlib.suppress(UsageError):
            # Loading a rubric runs its Python, so no other is loaded to find out.
            if re.search(rf"(?m)^id: *['\"]?{re.escape(path.stem)}['\"]? *$", read_text(candidate)):
                warn(f"[The assignment is {candidate}.]")
                return candidate
    raise UsageError(
        f"there is no assignment '{assignment}' here. Put the YAML file that your instructor handed out "
        "in this folder, or give its path in place of that name."
    )


def _own_work(which: str, language: Language) -> Submission:
    """A report gives a file's name as it was graded. It may lie deeper, or be saved as Pig.java.txt."""
    path = Path(which)
    if path.exists() or path.name != which or not language.files.source_name(which):
        return read_submission(existing(path), language)
    work = read_submission(Path(), language)
    if not work.files:
        existing(path)
    named = tuple(file for file in work.files if file.name.rpartition("/")[2] == which)
    work = replace(work, files=named or work.files)
    warn(f"[The program is {listing(file.name for file in work.files)}.]")
    return work


def _subject(first: str, second: str) -> tuple[Rubric, Submission, Result | None]:
    from dicegrade.classroom import decisions
    from dicegrade.classroom.store import folder

    directory = Path(first)
    if not (directory / folder.DATA).is_dir() or (directory / RUBRIC_FILE).exists():
        rubric = load_rubric(_handed_out(first))
        return rubric, _own_work(second, LANGUAGES[rubric.language]), None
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


def _at_random(site: Site) -> Value:
    return random.random() if site.kind == "real" else random.randrange(site.low, site.high)
