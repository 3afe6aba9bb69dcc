"""What a language supplies: a package of its name, with the modules `files`, `machine`, `source`, `mends`."""

import importlib
import re
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol, cast

from dicegrade.languages.lexicon import Lexicon
from dicegrade.model.findings import CompileError, Outcome, SourceNote, Verdict
from dicegrade.model.submission import SourceFile

if TYPE_CHECKING:
    from dicegrade.languages.mending import Check, Complaints, Mend
    from dicegrade.languages.source import Source
    from dicegrade.model.edit import Edit
    from dicegrade.model.limits import Limits
    from dicegrade.model.rubric import Rubric
    from dicegrade.model.submission import Submission
    from dicegrade.run.session import Copy, Harness, Main


@dataclass(frozen=True)
class Selection:
    files: tuple[SourceFile, ...]
    notices: tuple[str, ...]
    doubts: tuple[str, ...]  # the notices of choices that could change the grade
    unsure: tuple[str, ...] = ()  # those of the doubts where nothing but a name's form told the copies apart


@dataclass(frozen=True)
class Links:
    """How one file hangs together with the others of its program, by their names without an ending."""

    starts: bool  # whether the program can start in it
    uses: frozenset[str]
    replaces: frozenset[str] = frozenset()  # those whose part it holds itself


def bare_code(text: str, token: re.Pattern[str]) -> str:
    """Without comments and quoted text, which name nothing."""
    return token.sub(lambda found: " " if found.lastgroup in ("comment", "string") else found[0], text)


class Files(Protocol):
    """Recognises source. It must work on code that does not compile, and cost next to nothing."""

    SIGN: re.Pattern[bytes]  # what every program holds, to rule out other files without decoding them
    # Highlights a comment, string, keyword or literal, by those groups. Pygments takes several times the rest
    # of a report. No branch may fail after it has started, so that the time is linear in any text.
    TOKEN: re.Pattern[str]
    LEXICON: Lexicon

    def source_name(self, name: str) -> str:
        """The name without what editors and download sites add, or nothing if it is not a source file's."""

    def code_in(self, name: str, text: str) -> str:
        """The code that a source file holds. ValueError completes a sentence about the file."""

    def name_if_program(self, text: str) -> str:
        """A name for text that came without one, or nothing if it is not a program."""

    def links(self, text: str) -> Links: ...

    def select(self, files: list[SourceFile]) -> Selection:
        """The program out of a project: no tests, no build output, and one copy of each part."""


@dataclass(frozen=True)
class Prepared:
    """A submission made ready to play, or the verdict on every row that needs it to run."""

    program: "tuple[Harness, Main] | Verdict"
    files: Sequence[SourceFile]  # those that make up the program
    outcome: Outcome = "graded"
    errors: tuple[CompileError, ...] = ()
    notices: tuple[str, ...] = ()
    flags: tuple[SourceNote, ...] = ()


# What a tracing copy prints before each statement: the file's place in the list, and the line.
LINE_MARK = re.compile("\2([0-9]{1,4}):([0-9]{1,7})\3")


class Workshop(Protocol):
    """Makes copies of a program, for the session that has played it. None is one that does not compile."""

    def tracing(self) -> "Copy | None": ...

    def exactly(self, files: Sequence[SourceFile]) -> "Copy | None": ...

    def rough_copies(self, edits: "Sequence[Edit]") -> "Iterator[tuple[Edit, Copy | None]]":
        """Made as asked for, in about that order. Lines keep their numbers; an endless loop soon crashes."""


class Mends(Protocol):
    def mends(self, files: Sequence[SourceFile], complaints: "Complaints") -> "Iterator[Mend]":
        """Small repairs that may answer the first complaint, the likeliest first."""

    def missing_imports(self, files: Sequence[SourceFile]) -> list[CompileError]:
        """Those that do not keep a program from starting."""


class Machine(Protocol):
    """The compiler or interpreter, the sandbox, and the warm processes that a grader works with."""

    sandbox: str
    version: str
    executable: str

    def warm_up(self, limits: "Limits | None" = None) -> None:
        """Optional. It lets a slow start overlap with other work. `limits` are the next submission's."""

    def prepare(self, rubric: "Rubric", submission: "Submission") -> Prepared: ...

    def workshop(self, files: Sequence[SourceFile], limits: "Limits") -> Workshop: ...

    def checking(self, rubric: "Rubric") -> "AbstractContextManager[Check]":
        """Compiles one copy after another, and runs none."""

    def probe(self, limits: "Limits") -> "tuple[Harness, Main]":
        """A program that tries whatever `doctor` types: a trial's name, and then its target."""

    def close(self) -> None: ...


@dataclass(frozen=True)
class Language:
    name: str  # as a rubric gives it
    title: str
    suffix: str
    tool: str  # what runs it
    routine: str  # its word for a named piece of code

    @property
    def files(self) -> Files:
        return cast(Files, self._part("files"))

    @property
    def mends(self) -> Mends:
        return cast(Mends, self._part("mends"))

    def machine(self, sandbox: str, download: bool) -> Machine:
        return cast(Machine, self._part("machine").Machine(sandbox, download))

    def source(self, files: Sequence[SourceFile], main: "Main | None" = None) -> "Source":
        return cast("Source", self._part("source").Source(files, main))

    def _part(self, name: str) -> Any:
        """Imported at first need, so that no command pays for a language that it does not use."""
        return importlib.import_module(f"dicegrade.languages.{self.name}.{name}")


def is_named_for(rubric: "Rubric", name: str) -> bool:
    """Whether a file or a class is named for the assignment."""

    def letters(text: object) -> str:
        return re.sub("[-_]", "", str(text).casefold())

    words = [rubric.id, rubric.game, *(row.options.get("class_name") for row in rubric.rows)]
    return any(word and letters(word) in letters(name.rpartition("/")[2]) for word in words)
