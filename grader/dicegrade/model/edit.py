"""A small change to a program's source, which is only ever made on a copy."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from dicegrade.model.submission import SourceFile


class Change(NamedTuple):
    file: str
    start: int  # in bytes of UTF-8
    end: int
    text: str


class Edit(NamedTuple):
    """It removes no line break, and adds at most one."""

    changes: tuple[Change, ...]  # several only where one slip is repeated
    line: int  # of the first change
    runs_at: range  # one of these lines must run for it to matter
    move: str  # what it does, as lines/moves.py names it
    traits: tuple[str, ...] = ()  # what may speak for it or against it
    family: int = 0  # unless 0, the edits that share it do the same, each in another place

    @property
    def file(self) -> str:
        return self.changes[0].file


@dataclass(frozen=True)
class Clues:
    """What a right program is likely to hold."""

    numbers: frozenset[int] = frozenset()
    lines: tuple[str, ...] = ()  # that it may have to print
    rewordings: tuple[tuple[str, str], ...] = ()  # what it printed, and what was due in its place


def changed(files: Sequence[SourceFile], changes: Iterable[Change]) -> list[SourceFile]:
    """Changes at one place are made in the order given."""
    ordered = sorted(changes, key=lambda change: (change.start, change.end))
    return [_changed(file, [change for change in ordered if change.file == file.name]) for file in files]


def _changed(file: SourceFile, changes: Sequence[Change]) -> SourceFile:
    data, parts, at = file.text.encode(errors="replace"), [], 0
    for change in changes:
        parts += [data[at : change.start], change.text.encode()]
        at = change.end
    return replace(file, text=b"".join([*parts, data[at:]]).decode()) if changes else file
