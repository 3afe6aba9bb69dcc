"""Makes edited copies of a Python program, for the process in which it has been played."""

import re
from collections.abc import Iterator, Sequence

from dicegrade.languages.python.syntax import Syntax
from dicegrade.languages.python.syntax_errors import for_this_python
from dicegrade.model.edit import Edit, changed
from dicegrade.model.submission import SourceFile
from dicegrade.run.session import Copy
from dicegrade.run.wire import encode

_WHILE = re.compile(r"(?m)^([ \t]*while\b)([^#\n]*):(?=[ \t]*(?:#.*)?$)")


class Workshop:
    def __init__(self, files: Sequence[SourceFile]) -> None:
        self._files = files
        self._needs_rewriting = _runnable(files) != list(files)

    def tracing(self) -> Copy | None:
        names = " ".join(encode(file.name) for file in self._files)
        return Copy(self._loading(self._files, rough=True), f"trace {names}")

    def exactly(self, files: Sequence[SourceFile]) -> Copy | None:
        return Copy(self._loading(files, rough=False))

    def rough_copies(self, edits: Sequence[Edit]) -> Iterator[tuple[Edit, Copy | None]]:
        for edit in edits:
            yield edit, Copy(self._loading(changed(self._files, edit.changes), rough=True, edit=edit))

    def _loading(self, files: Sequence[SourceFile], rough: bool, edit: Edit | None = None) -> list[str]:
        lines = []
        for before, file in zip(
            self._files, _runnable(files) if self._needs_rewriting else files, strict=True
        ):
            added = 0
            if edit and file.text.count("\n") > before.text.count("\n"):
                added = 1 + before.text.encode(errors="replace").count(b"\n", 0, edit.changes[0].start)
            text = _WHILE.sub(r"\1 __round__() and (\2):", file.text) if rough else file.text
            lines.append(f"copy {encode(file.name)} {encode(text)} {added}")
        return lines


def _runnable(files: Sequence[SourceFile]) -> list[SourceFile]:
    return [for_this_python(tree) for tree in Syntax(files).trees]
