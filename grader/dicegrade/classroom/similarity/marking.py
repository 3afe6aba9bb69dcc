"""Finds the lines that two submissions share, to be marked side by side."""

import functools
from collections.abc import Callable, Collection
from typing import NamedTuple

from dicegrade.classroom.similarity import engine
from dicegrade.classroom.similarity.comparison import Work
from dicegrade.classroom.similarity.tokens import CodedToken, tokens

WORKS_KEPT = 8  # Pairs that follow each other often have a student in common.


class FileLine(NamedTuple):
    file: str
    line: int


Marks = dict[FileLine, FileLine]  # each shared line, and the line of the other submission that is like it


class _Scanned(NamedTuple):
    tokens: list[CodedToken]
    fingerprints: engine.Fingerprints
    lines: list[str]


def marks(
    one: Work, other: Work, counts: Callable[[int], bool], whole: Collection[str]
) -> tuple[Marks, Marks]:
    """`whole` names the files of `one` that the other has too, of which every line is marked."""
    found: tuple[Marks, Marks] = {}, {}
    if engine.is_installed():
        ours, theirs = _scanned(one), _scanned(other)
        found = _shared(ours, theirs, counts), _shared(theirs, ours, counts)
    for file in (file for file in one.files if file.name in whole):
        for twin in (each for each in other.files if each.text.strip() == file.text.strip()):
            for line in range(1, file.text.count("\n") + 2):
                here, there = FileLine(file.name, line), FileLine(twin.name, line)
                found[0][here], found[1][there] = there, here
    return found


@functools.lru_cache(maxsize=WORKS_KEPT)
def _scanned(work: Work) -> dict[str, _Scanned]:
    found = ((file, tokens(file)) for file in work.compared_files)
    return {
        file.name: _Scanned(each, engine.fingerprints(each), file.text.split("\n")) for file, each in found
    }


def _shared(ours: dict[str, _Scanned], theirs: dict[str, _Scanned], counts: Callable[[int], bool]) -> Marks:
    elsewhere = {
        key: (name, starts) for name, file in theirs.items() for key, starts in file.fingerprints.items()
    }
    found: Marks = {}
    for name, file in ours.items():
        twins = {
            start: elsewhere[key]
            for key, starts in file.fingerprints.items()
            if key in elsewhere and counts(key)
            for start in starts
        }
        shift = 0  # from our tokens to theirs
        for passage in engine.passages(list(twins)):
            last_line = file.tokens[passage[0]].line - 1
            for index in passage:
                if index in twins:
                    twin, starts = twins[index]
                    # A passage that they have twice is matched to the one that carries on from the last.
                    shift = shift if index + shift in starts else starts[0] - index
                there = FileLine(twin, theirs[twin].tokens[index + shift].line)
                line = file.tokens[index].line
                # Braces and blank lines between two tokens lie in the passage. Comments and messages do not.
                between = (n for n in range(last_line + 1, line) if not file.lines[n - 1].strip("{}); \t"))
                for number in (*between, line):
                    found.setdefault(FileLine(name, number), there)
                last_line = line
    return found
