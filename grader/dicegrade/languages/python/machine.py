"""Checks a submission's syntax, and chooses the file that starts the game."""

import contextlib
import functools
import platform
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from dicegrade.formats.text import listing
from dicegrade.languages.compiling import Overwhelmed
from dicegrade.languages.interface import Prepared, is_named_for
from dicegrade.languages.mending import Check
from dicegrade.languages.python import interpreter, syntax_errors
from dicegrade.languages.python.complaints import complaints
from dicegrade.languages.python.launcher import Launcher, Refusal
from dicegrade.languages.python.project import Start, package_of, starts
from dicegrade.languages.python.syntax import Syntax
from dicegrade.languages.python.workshop import Workshop
from dicegrade.languages.source import Unparsable
from dicegrade.model.findings import CompileError, Proof, SourceNote, failed, undecided
from dicegrade.model.limits import Limits
from dicegrade.model.rubric import Rubric
from dicegrade.model.submission import SourceFile, Submission
from dicegrade.run.sandbox.choice import choose_sandbox
from dicegrade.run.scratch import sweep_scratch_folders
from dicegrade.run.session import Harness, Main

_WORTH_A_LOOK = ("reflection", "processes", "files", "sockets")
_MOST_FILES_NAMED = 5


class Machine:
    def __init__(self, sandbox: str, download: bool) -> None:
        self.sandbox = choose_sandbox(sandbox)
        self.version, self.executable = platform.python_version(), interpreter.EXECUTABLE
        self._packages: dict[tuple[str, ...], interpreter.Packages] = {}

    def warm_up(self, limits: Limits | None = None) -> None:
        """Python starts while the source is parsed, which is soon enough."""

    def prepare(self, rubric: Rubric, submission: Submission) -> Prepared:
        if rubric.packages not in self._packages:
            self._packages[rubric.packages] = interpreter.find_packages(rubric.packages)
        launcher = Launcher(self.sandbox, self._packages[rubric.packages])
        launcher.started = launcher.start(rubric.limits)
        prepared = None
        try:
            prepared = _prepared(launcher, rubric, submission)
            return prepared
        except (Unparsable, Overwhelmed) as limit:
            return Prepared(undecided("cannot be parsed", str(limit)), submission.files, "does_not_compile")
        finally:
            if prepared is None or not isinstance(prepared.program, tuple):
                launcher.close()

    def workshop(self, files: Sequence[SourceFile], limits: Limits) -> Workshop:
        return Workshop(files)

    @contextlib.contextmanager
    def checking(self, rubric: Rubric) -> Iterator[Check]:
        with contextlib.closing(Launcher(self.sandbox, interpreter.find_packages(()))) as launcher:
            yield functools.partial(complaints, launcher, rubric.limits)

    def probe(self, limits: Limits) -> tuple[Harness, Main]:
        source = SourceFile("probe.py", Path(__file__).with_name("probe.py").read_text(encoding="utf-8"))
        launcher = Launcher(self.sandbox, interpreter.find_packages(()), [source])
        return launcher, Main(source.name, source.name, frozenset())

    def close(self) -> None:
        sweep_scratch_folders()


def _prepared(launcher: Launcher, rubric: Rubric, submission: Submission) -> Prepared:
    syntax = Syntax(submission.files)
    start, *others = starts(syntax, lambda name: is_named_for(rubric, name))
    name, in_use = start.tree.name, {tree.name for tree in start.trees}
    files = list(submission.files)
    notices = []
    if any(other.signs and other.tree not in start.trees for other in others):
        notices.append(f"Several files could be run. The game was started from {name}.")
    launcher.files = [syntax_errors.for_this_python(tree) for tree in syntax.trees]
    refusals = launcher.refusals(rubric.limits)
    if unfit := _unfit(syntax, start, [one for one in refusals if one.file in in_use], files):
        return replace(unfit, notices=tuple(notices))
    if broken := [one.file for one in refusals]:
        names = listing(broken[:_MOST_FILES_NAMED])
        notices.append(f"Left out, because they have syntax errors and the game does not use them: {names}.")
        files = [file for file in files if file.name not in broken]
        launcher.files = [file for file in launcher.files if file.name not in broken]
    launcher.modules = {module: file for module, file in start.modules.items() if file not in broken}
    if any(found.module.startswith(".") for found in syntax.imports[start.tree]):
        launcher.package = package_of(name, start.modules)
    launcher.may_end_itself = not start.uses.keys().isdisjoint(("reflection", "processes"))
    flags = tuple(
        SourceNote(*node.at, f"reaches for {use} ({syntax.dotted(node)})")
        for use, node in start.uses.items()
        if use in _WORTH_A_LOOK
    )
    return Prepared(
        (launcher, Main(name, name, frozenset(start.uses))), files, notices=tuple(notices), flags=flags
    )


def _unfit(syntax: Syntax, start: Start, refusals: list[Refusal], files: list[SourceFile]) -> Prepared | None:
    trees = {tree.name: tree for tree in start.trees}
    errors: tuple[CompileError, ...] = tuple(
        syntax_errors.compile_error(one, trees[one.file]) for one in refusals
    )
    newer = max((syntax_errors.needs_newer_python(one, trees[one.file]) for one in refusals), default="")
    if old := syntax_errors.sign_of_python_2(syntax, start.trees):
        reason = f"This is Python 2 ({old.tree.name}, line {old.line}), and the grader plays only Python 3."
        verdict = undecided("Python 2", reason, Proof(notes=(old.note("Only Python 2 has this."),)))
    elif newer:
        reason = (
            f"The source needs a newer Python ({newer}) than the {platform.python_version()} in use. "
            "Install dicegrade under a newer one, and grade it again."
        )
        verdict = undecided("cannot be compiled here", reason)
    elif errors:
        place = f"{errors[0].file}, line {errors[0].line}" if errors[0].line else errors[0].file
        reason = f"The program has a syntax error, so it could not be played. It is in {place}."
        verdict = failed(
            "does not compile", reason, hint="Mend the syntax error. Python shows one at a time."
        )
    else:
        return None
    return Prepared(verdict, files, "does_not_compile", errors)
