"""The JDK, the sandbox and the warm processes that a grader works with."""

import contextlib
import functools
import importlib
from collections.abc import Iterator, Sequence

from dicegrade.errors import GraderError
from dicegrade.languages.interface import Prepared, Workshop
from dicegrade.languages.java.compiler import Compilation, Compiler
from dicegrade.languages.java.complaints import complaints
from dicegrade.languages.java.jdk import find_jdk
from dicegrade.languages.java.launcher import Launcher
from dicegrade.languages.java.line_ends import with_its_line_end
from dicegrade.languages.java.preparing import prepare
from dicegrade.languages.java.program import Program
from dicegrade.languages.java.toolchain import SOURCES, toolchain_for
from dicegrade.languages.mending import Check
from dicegrade.model.limits import Limits
from dicegrade.model.rubric import Rubric
from dicegrade.model.submission import SourceFile, Submission
from dicegrade.run.sandbox.choice import choose_sandbox
from dicegrade.run.scratch import sweep_scratch_folders
from dicegrade.run.session import Harness, Main, Session
from dicegrade.run.wire import Wire


def _import_the_parser() -> None:
    importlib.import_module("dicegrade.languages.java.source")


class Machine:
    def __init__(self, sandbox: str, download: bool) -> None:
        self.sandbox = choose_sandbox(sandbox)
        self.toolchain = toolchain_for(find_jdk(download), self.sandbox)
        if not self.toolchain.is_built():
            from dicegrade.languages.java.build import build  # slow to import, and needed once

            build(self.toolchain)
        self.version, self.executable = self.toolchain.jdk.version, self.toolchain.jdk.tool("java")
        self._compiler = Compiler(self.toolchain, _import_the_parser)
        self._started: Wire | None = None  # the next program's JVM, which no student's code has touched

    def warm_up(self, limits: Limits | None = None) -> None:
        self._compiler.start()
        if limits:
            self._started = self._started or self.toolchain.start_launcher(limits)

    def prepare(self, rubric: Rubric, submission: Submission) -> Prepared:
        # The program's JVM starts while the source compiles.
        self._started = self._started or self.toolchain.start_launcher(rubric.limits)

        def harness(program: Program, main: Main) -> Harness:
            return with_its_line_end(
                self._launcher(program), main, rubric.limits, submission.working_folder()
            )

        return prepare(self._compiler, self.toolchain.jdk.major, rubric, submission.files, harness)

    def workshop(self, files: Sequence[SourceFile], limits: Limits) -> Workshop:
        from dicegrade.languages.java import workshop  # only a faulty program needs it

        return workshop.Workshop(self._compiler, files, limits)

    @contextlib.contextmanager
    def checking(self, rubric: Rubric) -> Iterator[Check]:
        yield functools.partial(complaints, self._compiler, rubric.limits)

    def probe(self, limits: Limits) -> tuple[Harness, Main]:
        source = SourceFile("Probe.java", (SOURCES / "Probe.java").read_text(encoding="utf-8"))
        if (program := self.compile([source], limits).program) is None:
            raise GraderError(
                "the JDK cannot compile a sound program. Install it again, or set DICEGRADE_JDK to another."
            )
        return self._launcher(program), program.mains[0]

    def compile(self, files: Sequence[SourceFile], limits: Limits) -> Compilation:
        return self._compiler.compile(files, limits)

    def session(self, program: Program, limits: Limits) -> Session:
        return Session(self._launcher(program), limits)

    def close(self) -> None:
        self._compiler.close()
        if self._started:
            self._started.process.close()
            self._started = None
        sweep_scratch_folders()

    def _launcher(self, program: Program) -> Launcher:
        started, self._started = self._started, None
        return Launcher(self.toolchain, program, started)
