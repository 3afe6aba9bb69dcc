"""Grades one submission: a source file, a folder or a zip."""

import argparse
import contextlib
import importlib
import json
import math
import os
import shutil
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from dicegrade.cli import options
from dicegrade.cli.output import emit, existing, wants_colour, warn, warn_if_unprotected, warn_of_blanks
from dicegrade.errors import GraderError, UsageError
from dicegrade.formats.text import command_line
from dicegrade.languages import JAVA, LANGUAGES, language_of
from dicegrade.languages.interface import Language, Machine
from dicegrade.model.defaults import DEFAULT_SEED

if TYPE_CHECKING:
    from dicegrade.grading.grader import Grader
    from dicegrade.model.result import Result
    from dicegrade.model.submission import Submission

FORMATS = ("text", "json", "html", "junit", "github", "gradescope")
_WATCH_SECONDS = 0.3
_BYTES_GLANCED_AT = 1 << 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_assignment(parser)
    parser.add_argument(
        "path", metavar="PATH", nargs="?", type=Path, default=Path(), help="default: this folder"
    )
    parser.add_argument("--format", choices=FORMATS, default="text")
    parser.add_argument("--output", type=Path, metavar="FILE", help="write the report there")
    parser.add_argument(
        "--min-score", type=float, metavar="N", help="exit with 0 from this score (default: full marks)"
    )
    parser.add_argument("--watch", action="store_true", help="grade again on each save")
    options.add_lines(parser)
    options.add_seed(parser)
    options.add_machine(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.min_score is not None and not math.isfinite(arguments.min_score):
        raise UsageError("--min-score needs a number, such as 12.")
    if (out := arguments.output) and (language_of(out.name) or out.suffix.lower() in (".yaml", ".zip")):
        raise UsageError(f"--output would write the report over {arguments.output}. Give it another name.")
    with contextlib.ExitStack() as stack:
        machine = _early_start(arguments, stack)
        # Imported only now, while the compiler starts.
        from dicegrade.grading.grader import Grader
        from dicegrade.intake.submission import read_submission
        from dicegrade.rubric.load import load_rubric

        rubric = load_rubric(arguments.assignment)
        warn_of_blanks(rubric)
        submission = read_submission(existing(arguments.path), LANGUAGES[rubric.language])
        grader = Grader(
            rubric,
            seed=arguments.seed,
            sandbox=arguments.sandbox,
            download=arguments.download,
            lines=arguments.lines,
            machine=machine if rubric.language == JAVA.name else None,
        )
        stack.enter_context(grader)
        warn_if_unprotected(grader.sandbox_name)
        result = _grade(grader, submission, arguments)
        while arguments.watch:
            warn("Watching for changes. Press Ctrl-C to stop.")
            submission = _next_save(arguments.path, grader.language, submission)
            if wants_colour():
                print("\x1b[2J\x1b[H", end="")
            _grade(grader, submission, arguments)
    return 3 if result.outcome == "grader_error" else 0 if result.meets(arguments.min_score) else 1


def _early_start(arguments: argparse.Namespace, stack: contextlib.ExitStack) -> Machine | None:
    """Starts the compiler at once if it can. What is amiss is reported later, after any bad argument."""
    if _may_be_in_another_language(arguments.assignment):
        return None
    try:
        machine = stack.enter_context(contextlib.closing(JAVA.machine(arguments.sandbox, download=False)))
        machine.warm_up()
    except (GraderError, UsageError):
        return None
    return machine


def _may_be_in_another_language(assignment: str) -> bool:
    """A glance, since loading the rubric is what the early start is to overlap with."""
    text, path = assignment, Path(assignment)
    with contextlib.suppress(OSError), (path / "rubric.yaml" if path.is_dir() else path).open("rb") as file:
        text += file.read(_BYTES_GLANCED_AT).replace(b"\0", b"").decode("latin-1")
    return any(name in text for name in LANGUAGES if name != JAVA.name)


def _grade(grader: "Grader", submission: "Submission", arguments: argparse.Namespace) -> "Result":
    from dicegrade.grading.repairing import graded

    submission, result = graded(grader, submission)
    seed = () if arguments.seed == DEFAULT_SEED else ("--seed", arguments.seed)

    def replay(row: str) -> str:
        path = f"./{arguments.path}" if str(arguments.path).startswith("-") else arguments.path
        return command_line(["replay", arguments.assignment, path, "--row", row, *seed])

    emit(_rendered(result, submission, arguments, replay), arguments.output)
    if arguments.format == "github":
        from dicegrade.report import github

        github.publish(result)
    if result.outcome == "grader_error" and (arguments.format != "text" or arguments.output):
        warn(result.problem)
    return result


def _rendered(
    result: "Result", submission: "Submission", arguments: argparse.Namespace, replay: Callable[[str], str]
) -> str:
    if arguments.format == "json":
        return json.dumps(result.as_json(), indent=2) + "\n"
    if arguments.format == "text":
        from dicegrade.report import terminal

        colour = wants_colour() and not arguments.output
        return terminal.render(result, colour=colour, width=shutil.get_terminal_size().columns, replay=replay)
    render = importlib.import_module(f"dicegrade.report.{arguments.format}").render
    if arguments.format == "html":
        return str(render(result, submission, replay=replay))
    return str(
        render(result, root=_folder_in_repository(arguments.path))
        if arguments.format == "github"
        else render(result)
    )


def _folder_in_repository(path: Path) -> str:
    folder = (path if path.is_dir() else path.parent).resolve()
    root = Path(os.environ.get("GITHUB_WORKSPACE") or ".").resolve()
    return "/".join(folder.relative_to(root).parts) if folder.is_relative_to(root) else ""


def _next_save(path: Path, language: Language, last: "Submission") -> "Submission":
    from dicegrade.intake.submission import read_submission

    seen = last
    while True:
        time.sleep(_WATCH_SECONDS)
        # An editor may remove or empty the file for a moment, so a change must be seen twice.
        with contextlib.suppress(UsageError):
            seen, before = read_submission(path, language), seen
            if seen == before != last:
                return seen
