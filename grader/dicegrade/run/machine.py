"""The JDK, the sandbox and the warm processes that a grader works with."""

from collections.abc import Sequence

from dicegrade.languages.java.compiler import Compilation, Compiler
from dicegrade.languages.java.jdk import find_jdk
from dicegrade.languages.java.program import Program
from dicegrade.languages.java.toolchain import toolchain_for
from dicegrade.limits import Limits
from dicegrade.run.process import sweep_scratch_folders
from dicegrade.run.sandbox.choice import choose_sandbox
from dicegrade.run.session import Session
from dicegrade.run.wire import Wire
from dicegrade.submission import SourceFile


class Machine:
    def __init__(self, sandbox: str, download: bool) -> None:
        chosen = choose_sandbox(sandbox)
        self.toolchain = toolchain_for(find_jdk(download), chosen)
        self._compiler = Compiler(self.toolchain)
        self._launcher: Wire | None = None

    def start_compiler(self) -> None:
        """Optional. It lets the compiler's start overlap with other work."""
        self._compiler.start()

    def start_launcher(self, limits: Limits) -> None:
        """Starts the JVM for the next session, which no student's code has touched."""
        self._launcher = self._launcher or self.toolchain.start_launcher(limits)

    def compile(self, files: Sequence[SourceFile], limits: Limits) -> Compilation:
        return self._compiler.compile(files, limits)

    def session(self, program: Program, limits: Limits) -> Session:
        launcher, self._launcher = self._launcher, None
        return Session(self.toolchain, program, limits, launcher)

    def close(self) -> None:
        self._compiler.close()
        if self._launcher:
            self._launcher.process.close()
            self._launcher = None
        sweep_scratch_folders()
