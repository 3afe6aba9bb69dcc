"""Small Java programs for tests, and ways to grade and to play them."""

import contextlib
from dataclasses import replace

from dicegrade.grading.grader import Grader
from dicegrade.model.result import score
from dicegrade.model.submission import SourceFile, Submission
from dicegrade.model.trace import UNWATCHED
from dicegrade.play.script import Script
from dicegrade.rubric.load import load_rubric
from support import PROGRAMS

RUN_FOR_IT = (PROGRAMS / "run-for-it/tidy/DiceGame.java").read_text(encoding="utf-8")
PIG = (PROGRAMS / "pig/tidy/Pig.java").read_text(encoding="utf-8")


def edited(source, *changes):
    """The source with each old text replaced by the new one that follows it."""
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in source, f"the test's program has no {old!r}"
        source = source.replace(old, new)
    return source


def rewritten(file, *changes):
    """Saves the file `edited`, and gives its new text."""
    file.write_text(text := edited(file.read_text(encoding="utf-8"), *changes), encoding="utf-8")
    return text


def submission(source, name="DiceGame.java", **others):
    extra = (SourceFile(f"{stem}.java", text) for stem, text in others.items())
    return Submission((SourceFile(name, source), *extra))


def main_that(body, members=""):
    imports = "".join(
        f"import java.{name}.*;" for name in ("util", "io", "net", "nio.file", "util.concurrent")
    )
    return f"{imports}\npublic class Trial {{\n{members}\npublic static void main(String[] args) throws Throwable {{\n{body}\n}}\n}}"


def rubric_with(name, switches=(), numbers=(), **limits):
    rubric = load_rubric(name)
    return replace(
        rubric,
        switches={**rubric.switches, **dict(switches)},
        numbers={**rubric.numbers, **dict(numbers)},
        limits=replace(rubric.limits, **limits),
    )


def graded(machine, rubric, work, seed=1):
    rubric = load_rubric(rubric) if isinstance(rubric, str) else rubric
    work = (
        submission(work, "Pig.java" if rubric.game == "pig" else "DiceGame.java")
        if isinstance(work, str)
        else work
    )
    return score(rubric, Grader(rubric, seed=seed, machine=machine).examine(work))


def not_passed(result):
    assert result.outcome != "grader_error", result.problem
    return {row.id: row.status for row in result.rows if row.status != "pass"}


def row_of(result, row_id):
    return next(row for row in result.rows if row.id == row_id)


def played(machine, source, keys=(), values=(), watch=UNWATCHED, **limits):
    return replayed(machine, source, keys, values, watch, games=1, **limits)[0]


def replayed(machine, source, keys=(), values=(), watch=UNWATCHED, *, games, **limits):
    """The traces of the same game, played several times in one session."""
    wanted = rubric_with("pig", **limits).limits
    compilation = machine.compile([SourceFile("Trial.java", source)], wanted)
    assert compilation.program, compilation
    with contextlib.closing(machine.session(compilation.program, wanted)) as session:
        main = compilation.program.mains[0]
        return [session.play(main, Script(keys, values), watch=watch) for _ in range(games)]
