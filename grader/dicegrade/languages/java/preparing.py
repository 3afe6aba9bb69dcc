"""Compiles a submission, and chooses the `main` that starts the game."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from dicegrade.formats.text import listing
from dicegrade.languages.interface import Prepared, is_named_for
from dicegrade.languages.java.compile_errors import beyond_this_machine, with_hints, without_library_imports
from dicegrade.languages.java.compiler import Compilation, Compiler
from dicegrade.languages.java.program import Main, Program
from dicegrade.model.findings import failed, undecided
from dicegrade.model.rubric import Rubric
from dicegrade.model.submission import SourceFile
from dicegrade.run.session import Harness

_MOST_FILES_NAMED = 5


def prepare(
    compiler: Compiler,
    java: int,
    rubric: Rubric,
    sent: Sequence[SourceFile],
    harness: Callable[[Program, Main], Harness],
) -> Prepared:
    files, compilation = sent, compiler.compile(sent, rubric.limits)
    notices = []
    if compilation.errors and (bare := without_library_imports(sent, compilation.errors)):
        # An editor adds these unasked, and they compile on the student's own Java.
        retried = compiler.compile(bare, rubric.limits)
        compilation = retried if retried.program else compilation
    if compilation.errors and (game := _without_broken_files(compiler, rubric, sent, compilation)):
        files, compilation = game
        names = listing([file.name for file in sent if file not in files][:_MOST_FILES_NAMED])
        notices.append(f"Left out, because they do not compile and the game does not use them: {names}.")
    program = compilation.program
    if program is None:
        return _not_compiled(files, compilation, java)
    if not program.mains:
        hint = "Java starts at: public static void main(String[] args)"
        reason = (
            "No class has a main method, and there is no one clear way to start it. A person must try it."
        )
        return Prepared(replace(undecided("no main", reason), hint=hint), files)
    main = _choose_main(rubric, program.mains)
    if "#" in main.name:
        owner, start = main.name.split("#")
        call = f"new {owner}()" if start == "<init>" else f"{start}() in {owner}"
        notices.append(f"There is no main method, so the game was started as in BlueJ, with {call}.")
    if any(other.name != main.name for other in program.mains):
        notices.append(f"Several classes have a main method. The game was started from {main.name}.")
    return Prepared((harness(program, main), main), files, notices=tuple(notices), flags=program.flags)


def _without_broken_files(
    compiler: Compiler, rubric: Rubric, sent: Sequence[SourceFile], compilation: Compilation
) -> tuple[Sequence[SourceFile], Compilation] | None:
    """The files that compile, if the game is among them. The others may be another exercise's."""
    kept = list(sent)
    while compilation.errors:
        broken = {error.file for error in compilation.errors}
        rest = [file for file in kept if file.name not in broken]
        if not rest or rest == kept:
            return None
        kept, compilation = rest, compiler.compile(rest, rubric.limits)
    mains = compilation.program.mains if compilation.program else ()
    game = next((main for main in mains if main.is_a_game), None)
    if game is None:
        return None
    real_one_is_broken = any(is_named_for(rubric, file.name) for file in sent if file not in kept)
    return None if real_one_is_broken and not is_named_for(rubric, game.file) else (kept, compilation)


def _choose_main(rubric: Rubric, mains: Sequence[Main]) -> Main:
    """The largest game, or one named for the assignment that is not merely a small part of the largest."""
    largest = mains[0]
    named = [main for main in mains if main.is_a_game and is_named_for(rubric, main.name)]
    nearly_as_large = [main for main in named if 2 * main.size >= largest.size]
    unrelated = [main for main in named if not main.reach & largest.reach]
    return (nearly_as_large or unrelated or mains)[0]


def _not_compiled(files: Sequence[SourceFile], compilation: Compilation, java: int) -> Prepared:
    if reason := beyond_this_machine(compilation, files, java):
        verdict, errors = undecided("cannot be compiled here", reason), compilation.errors
    else:
        errors = with_hints(compilation.errors)
        place = f" The first error is in {errors[0].file}, line {errors[0].line}." if errors else ""
        reason = compilation.problem or f"The program does not compile, so it could not be played.{place}"
        hint = "Mend the first compile error. The others often go with it."
        verdict = failed("does not compile", reason, hint=hint)
    return Prepared(verdict, files, "does_not_compile", errors=errors)
