"""The grader's side of the Java harness."""

from dataclasses import dataclass

from dicegrade.errors import GraderError
from dicegrade.languages.java.crashes import explained
from dicegrade.languages.java.program import Program
from dicegrade.languages.java.toolchain import Toolchain
from dicegrade.model.limits import Limits
from dicegrade.model.trace import Ending
from dicegrade.run.session import Main
from dicegrade.run.wire import Died, Wire


@dataclass
class Launcher:
    toolchain: Toolchain
    program: Program
    started: Wire | None
    windows_enter: bool = False

    def start(self, limits: Limits) -> Wire:
        return self.toolchain.start_launcher(limits)

    def loading(self, main: Main) -> list[str]:
        lines = self.program.loading()
        return [*lines, "windows-enter"] if self.windows_enter else lines

    def file_name(self, reported: str) -> str:
        return self.program.file_names.get(reported, reported)

    def explained(self, crash: Ending) -> Ending:
        return explained(crash)

    def ending_of(self, death: Died) -> Ending:
        if "OutOfMemoryError" in death.last_words:
            return Ending("limit", "memory_mb")
        if any("reflection" in flag.message for flag in self.program.flags):
            return Ending("crash", "it brought down the Java machine")
        # Ordinary code cannot end the JVM, so something else did.
        raise GraderError(
            "Java was ended from outside in the middle of a game. Is the machine short of memory?"
        )
