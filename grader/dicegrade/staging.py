"""Makes a submission ready to play: compiles it, and chooses the `main` that starts the game."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dicegrade.findings import CompileError, Outcome, Verdict, failed, undecided
from dicegrade.judge.compile_errors import beyond_this_machine, with_hints
from dicegrade.languages.java.compiler import Compilation
from dicegrade.languages.java.program import Main, Program
from dicegrade.play.stage import Stage
from dicegrade.rubric.model import Rubric
from dicegrade.run.machine import Machine
from dicegrade.submission import SourceFile
from dicegrade.text import listing

_MOST_FILES_NAMED = 5


@dataclass(frozen=True)
class Staged:
    """A submission made ready to play, or the verdict on every row that needs it to run."""

    stage: Stage | Verdict
    files: Sequence[SourceFile]  # those that make up the program
    outcome: Outcome = "graded"
    program: Program | None = None
    errors: tuple[CompileError, ...] = ()
    notices: tuple[str, ...] = ()

    @property
    def problem(self) -> str:
        return self.stage.reason if self.outcome != "graded" and isinstance(self.stage, Verdict) else ""


@contextlib.contextmanager
def staged(machine: Machine, rubric: Rubric, sent: Sequence[SourceFile]) -> Iterator[Staged]:
    machine.start_launcher(rubric.limits)  # The program's JVM starts while the source compiles.
    files, compilation = sent, machine.compile(sent, rubric.limits)
    notices = []
    if compilation.errors and (game := _without_broken_files(machine, rubric, sent, compilation)):
        files, compilation = game
        names = listing([file.name for file in sent if file not in files][:_MOST_FILES_NAMED])
        notices.append(f"Left out, because they do not compile and the game does not use them: {names}.")
    program = compilation.program
    if program is None:
        yield _not_compiled(files, compilation, machine.toolchain.jdk.major)
    elif not program.mains:
        hint = "Java starts at: public static void main(String[] args)"
        yield Staged(failed("no main", "No class has a main method, so it cannot be run.", hint=hint), files)
    else:
        main = _choose_main(rubric, program.mains)
        if any(other.name != main.name for other in program.mains):
            notices.append(f"Several classes have a main method. The game was started from {main.name}.")
        with contextlib.closing(machine.session(program, rubric.limits)) as session:
            yield Staged(Stage(session, main), files, program=program, notices=tuple(notices))


def _without_broken_files(
    machine: Machine, rubric: Rubric, sent: Sequence[SourceFile], compilation: Compilation
) -> tuple[Sequence[SourceFile], Compilation] | None:
    """The files that compile, if the game is among them. The others may be another exercise's."""
    kept = list(sent)
    while compilation.errors:
        broken = {error.file for error in compilation.errors}
        rest = [file for file in kept if file.name not in broken]
        if not rest or rest == kept:
            return None
        kept, compilation = rest, machine.compile(rest, rubric.limits)
    mains = compilation.program.mains if compilation.program else ()
    game = next((main for main in mains if main.is_a_game), None)
    if game is None:
        return None
    real_one_is_broken = any(_is_named_for(rubric, file.name) for file in sent if file not in kept)
    return None if real_one_is_broken and not _is_named_for(rubric, game.file) else (kept, compilation)


def _choose_main(rubric: Rubric, mains: Sequence[Main]) -> Main:
    """The largest game, or one named for the assignment that is not merely a small part of the largest."""
    largest = mains[0]
    named = [main for main in mains if main.is_a_game and _is_named_for(rubric, main.name)]
    nearly_as_large = [main for main in named if 2 * main.size >= largest.size]
    unrelated = [main for main in named if not main.reach & largest.reach]
    return (nearly_as_large or unrelated or mains)[0]


def _is_named_for(rubric: Rubric, name: str) -> bool:
    words = [rubric.id.replace("-", ""), *(row.options.get("class_name") for row in rubric.rows)]
    return any(word and word.casefold() in name.rpartition("/")[2].casefold() for word in words)


def _not_compiled(files: Sequence[SourceFile], compilation: Compilation, java: int) -> Staged:
    if reason := beyond_this_machine(compilation, files, java):
        verdict, errors = undecided("cannot be compiled here", reason), compilation.errors
    else:
        errors = with_hints(compilation.errors)
        place = f" The first error is in {errors[0].file}, line {errors[0].line}." if errors else ""
        reason = compilation.problem or f"The program does not compile, so it could not be played.{place}"
        hint = "Mend the first compile error. The others often go with it."
        verdict = failed("does not compile", reason, hint=hint)
    return Staged(verdict, files, "does_not_compile", errors=errors)
