"""The grader's side of the Python harness."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from dicegrade.errors import GraderError
from dicegrade.languages.compiling import time_guard
from dicegrade.languages.python import interpreter
from dicegrade.languages.python.crashes import explained
from dicegrade.model.limits import Limits
from dicegrade.model.submission import SourceFile
from dicegrade.model.trace import Ending
from dicegrade.run.session import Main
from dicegrade.run.wire import Died, Wire, decode, encode

_SIGNS_OF_NO_MEMORY = ("MemoryError", "memory allocation", "Cannot allocate")


@dataclass(frozen=True)
class Refusal:
    """What Python says of a file that it cannot compile."""

    file: str
    line: int
    column: int
    message: str


@dataclass
class Launcher:
    sandbox: str
    packages: interpreter.Packages
    files: Sequence[SourceFile] = ()
    modules: Mapping[str, str] = field(default_factory=dict)
    package: str = ""  # the one that the main file is run as a part of
    may_end_itself: bool = False
    started: Wire | None = None

    def start(self, limits: Limits) -> Wire:
        return interpreter.start(self.sandbox, limits, self.packages)

    def refusals(self, limits: Limits) -> list[Refusal]:
        """Compiles the files in the process that will play them."""
        wire = self.started = self.started or self.start(limits)
        try:
            parts = wire.exchange("\n".join([*self._sources(), "check"]), time_guard(wire, limits))
        except Died as death:
            raise GraderError(f"Python ended unexpectedly ({death.last_words}).") from None
        events = [part.split(b" ") for part in parts[1::2]]
        return [
            Refusal(decode(file), int(line), int(column), decode(text))
            for _, file, line, column, text in events[:-1]
        ]

    def loading(self, main: Main) -> list[str]:
        return [
            *self._sources(),
            *(f"module {encode(name)} {encode(file)}" for name, file in self.modules.items()),
            *(f"allow {encode(name)} {encode(path)}" for name, path in self.packages.origins.items()),
            f"package {encode(self.package)}",
        ]

    def file_name(self, reported: str) -> str:
        return reported

    def explained(self, crash: Ending) -> Ending:
        return explained(crash)

    def ending_of(self, death: Died) -> Ending:
        if any(sign in death.last_words for sign in _SIGNS_OF_NO_MEMORY):
            return Ending("limit", "memory_mb")
        if self.may_end_itself:
            return Ending("crash", "it brought down the Python interpreter")
        # Ordinary code cannot end the interpreter, so something else did.
        raise GraderError(
            "Python was ended from outside in the middle of a game. Is the machine short of memory?"
        )

    def close(self) -> None:
        if self.started:
            self.started.process.close()

    def _sources(self) -> list[str]:
        return [f"source {encode(file.name)} {encode(file.text)}" for file in self.files]
