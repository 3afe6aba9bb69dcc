"""Compiles submissions with one warm, contained compiler."""

import binascii
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from dicegrade.errors import GraderError
from dicegrade.languages.compiling import Overwhelmed, time_guard, with_caret
from dicegrade.languages.java.program import Program, load_program
from dicegrade.languages.java.toolchain import Toolchain
from dicegrade.model.findings import CompileError
from dicegrade.model.limits import Limits
from dicegrade.model.submission import SourceFile
from dicegrade.run.wire import Died, Wire, decode, encode

_MOST_BYTES_OF_CLASSES = 16 << 20
_TOO_BIG = "The source is too large or too deeply nested for the compiler's memory."


@dataclass(frozen=True)
class Compilation:
    program: Program | None = None
    errors: tuple[CompileError, ...] = ()
    codes: tuple[str, ...] = ()  # javac's own name for each error
    problem: str = ""  # the limit that it ran into


class Compiler:
    def __init__(self, toolchain: Toolchain, meanwhile: Callable[[], object]) -> None:
        """`meanwhile` is called now and then during a slow compile, as the first one is."""
        self._toolchain, self._meanwhile = toolchain, meanwhile
        self._wire: Wire | None = None

    def start(self) -> Wire:
        self._wire = self._wire or self._toolchain.start_compiler()
        return self._wire

    def compile(self, files: Sequence[SourceFile], limits: Limits) -> Compilation:
        try:
            try:
                return self._compile(files, limits)
            except Died:
                # Perhaps it had been killed while idle. A new one tells whether this source is to blame.
                return self._compile(files, limits)
        except Died as death:
            if "OutOfMemoryError" in death.last_words:
                return Compilation(problem=_TOO_BIG)
            raise GraderError(f"the compiler ended unexpectedly ({death.last_words}).") from None
        except Overwhelmed as limit:
            return Compilation(problem=str(limit))

    def close(self) -> None:
        if self._wire:
            self._wire.process.close()
        self._wire = None

    def _compile(self, files: Sequence[SourceFile], limits: Limits) -> Compilation:
        names = {_safe_name(index, file): file.name for index, file in enumerate(files)}
        lines = [f"source {name} {encode(file.text)}" for name, file in zip(names, files, strict=True)]
        try:
            events = [
                part.split(b" ") for part in self._exchange("\n".join([*lines, "compile"]), limits)[1::2]
            ]
            if events[-1] == [b"overwhelmed"]:
                raise Overwhelmed(_TOO_BIG)
        except BaseException:
            self.close()
            raise
        if events[-1] == [b"compiled"]:
            return Compilation(load_program([binascii.a2b_base64(event[1]) for event in events[:-1]], names))
        errors = tuple(_error(event, files) for event in events[:-1])
        return Compilation(errors=errors, codes=tuple(event[4].decode() for event in events[:-1]))

    def _exchange(self, message: str, limits: Limits) -> list[bytes]:
        wire = self.start()
        in_time = time_guard(wire, limits)

        def guard(seconds: float, received: int) -> None:
            if received > _MOST_BYTES_OF_CLASSES:
                raise Overwhelmed(_TOO_BIG)
            self._meanwhile()
            in_time(seconds, received)

        return wire.exchange(message, guard)


def _safe_name(index: int, file: SourceFile) -> str:
    """A name of our own. A file with no class in it is named after this, in Java 25."""
    stem = re.sub(r"\W", "", file.name.rpartition("/")[2].removesuffix(".java"), flags=re.ASCII)[:40]
    return f"_{index}_{stem}.java"


def _error(event: list[bytes], files: Sequence[SourceFile]) -> CompileError:
    index, line, offset = map(int, event[1:4])
    first, *rest = decode(event[5]).split("\n")
    if index < 0 or line < 1:
        return CompileError(files[max(index, 0)].name, 0, 0, first, "\n".join([f"error: {first}", *rest]))
    file = files[index]
    # javac counts UTF-16 units.
    before = file.text.encode("utf-16-le", "replace")[: 2 * offset].decode("utf-16-le", "replace")
    column = len(before) - before.rfind("\n")
    source = [*file.text.split("\n"), ""][min(line - 1, file.text.count("\n") + 1)]
    text = "\n".join([f"{file.name}:{line}: error: {first}", with_caret(source, column), *rest])
    return CompileError(file.name, line, column, first, text)
