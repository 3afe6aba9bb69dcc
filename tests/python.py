"""Small Python programs for tests, and ways to grade and to play them."""

import contextlib
from dataclasses import replace
from textwrap import dedent

from dicegrade.grading.grader import Grader
from dicegrade.intake.files import held
from dicegrade.intake.submission import read_files
from dicegrade.languages import PYTHON
from dicegrade.model.result import score
from dicegrade.model.trace import output_of
from dicegrade.play.script import Script
from dicegrade.rubric.load import load_rubric
from java import rubric_with
from support import PROGRAMS

PIG = (PROGRAMS / "pig-python/tidy/pig.py").read_text(encoding="utf-8")
RUN_FOR_IT = (PROGRAMS / "run-for-it-python/tidy/dice_game.py").read_text(encoding="utf-8")


def submission(work, name="trial.py"):
    """`work` is one file's text, or each file's by its name."""
    files = work if isinstance(work, dict) else {name: work}
    return read_files([held(name, dedent(text).encode()) for name, text in files.items()], PYTHON).submission


def graded(rubric, work):
    rubric = load_rubric(rubric) if isinstance(rubric, str) else rubric
    with Grader(rubric) as grader:
        return score(
            rubric, grader.examine(submission(work, "pig.py" if rubric.game == "pig" else "dice_game.py"))
        )


@contextlib.contextmanager
def stage_for(work, sandbox="auto", packages=(), **limits):
    rubric = replace(rubric_with("pig-python", **limits), packages=packages)
    with Grader(rubric, sandbox=sandbox) as grader, grader.staged(submission(work)) as staged:
        assert isinstance(staged.program, tuple), (staged.stage, staged.errors)
        yield staged.stage


def played(work, keys=(), values=(), **settings):
    with stage_for(work, **settings) as stage:
        return stage.play(Script(keys, values))


def printed(work, keys=(), values=(), **settings):
    trace = played(work, keys, values, **settings)
    assert trace.ending.kind == "exit", trace.ending
    return output_of(trace.events)
