"""Finds the files that a program reads, and the paths at which it may look for them."""

import base64
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import PurePosixPath

from dicegrade.intake.files import MB, SentFile, Unreadable
from dicegrade.model.submission import DataFile, SourceFile

MOST_DATA_FILES = 200
MOST_DATA_BYTES = 4 * MB

_MOST_PLACES = 6
_COMPILED = (".class", ".jar", ".pyc", ".ctxt")
_LITERAL = re.compile(r""""([^"\n]{1,150})"|'([^'\n]{1,150})\'""")
_ADDED_BY_AN_LMS = re.compile(r"(?:-\d{1,2}| ?\(\d{1,2}\))(?=\.\w+$)")
# Relative, short, and below the working folder on every system.
_SAFE_PATH = re.compile(
    r'(?!(?:.*[/\\])?[. ]+(?:[/\\]|$))(?:[^/\\\0-\x1f:*?"<>|]+[/\\]){0,8}[^/\\\0-\x1f:*?"<>|]+'
)
_LONGEST_PATH = 200


def data_files(
    sources: Sequence[SourceFile], others: Sequence[SentFile], read: Callable[[SentFile], bytes]
) -> tuple[tuple[DataFile, ...], list[str]]:
    """Those whose name, folder or ending the source spells out, and why any of them was left out."""
    paths = _paths_in(sources) if others else {}
    words = {
        part.casefold() for spelled in paths.values() for path in spelled for part in re.split(r"[/\\]", path)
    }
    words |= {word.rpartition(".")[2] for word in words}  # a bundle in a package
    named = [file for file in others if file.suffix not in _COMPILED and words & _words_for(file)]
    contents: dict[SentFile, bytes] = {}
    faults, room = [], MOST_DATA_BYTES
    for file in sorted(named, key=lambda file: (file.size, file.name)):
        try:
            if file.size > room or len(contents) == MOST_DATA_FILES:
                raise Unreadable(
                    f"is past the limit of {MOST_DATA_FILES} data files, {MOST_DATA_BYTES // MB} MB in all"
                )
            contents[file] = read(file)
            room -= len(contents[file])
        except Unreadable as fault:
            faults.append(f"{file.name} {fault}")
    places = _places(sorted(contents, key=lambda file: (file.name.count("/"), file.name)), sources, paths)
    found = (
        DataFile(file.name, base64.b64encode(contents[file]).decode(), tuple(places[file])) for file in places
    )
    return tuple(found), faults


def _paths_in(sources: Sequence[SourceFile]) -> dict[str, list[str]]:
    """Each quoted text, taken as a path, by its last part in lower case."""
    paths = defaultdict(list)
    for literal in dict.fromkeys(
        match[1] or match[2] for file in sources for match in _LITERAL.finditer(file.text)
    ):
        path = re.sub(r"^\.?[/\\]", "", literal.replace("\\\\", "\\"))
        paths[re.split(r"[/\\]", path)[-1].casefold()].append(path)
    return paths


def _names(file: SentFile) -> list[str]:
    return [file.base.casefold(), _ADDED_BY_AN_LMS.sub("", file.base).casefold()]


def _words_for(file: SentFile) -> set[str]:
    """A name may be put together, as in "die" + face + ".txt", or left to a resource bundle."""
    path = PurePosixPath(file.name.casefold())
    bundle = [path.stem, path.stem.partition("_")[0]] if path.suffix == ".properties" else []
    return {*_names(file), path.suffix, path.parent.name, *bundle} - {""}


def _places(
    files: Sequence[SentFile], sources: Sequence[SourceFile], paths: dict[str, list[str]]
) -> dict[SentFile, list[str]]:
    """Where it lies, seen from each folder in which the program may start, and where the source says."""
    starts = {folder for source in sources for folder in PurePosixPath(source.name).parents}

    def as_handed_in(file: SentFile) -> Iterator[str]:
        path = PurePosixPath(file.name)
        return (str(path.relative_to(folder)) for folder in path.parents if folder in starts)

    def as_spelled(file: SentFile) -> Iterator[str]:
        return (path for name in _names(file) for path in [*paths.get(name, ()), file.base])

    places: dict[SentFile, list[str]] = {file: [] for file in files}
    taken = set()
    for way, most in ((as_handed_in, _MOST_PLACES // 2), (as_spelled, _MOST_PLACES)):
        for file in files:
            for place in way(file):
                fits = len(place.encode(errors="replace")) <= _LONGEST_PATH and _SAFE_PATH.fullmatch(place)
                if fits and place not in taken and len(places[file]) < most:
                    taken.add(place)
                    places[file].append(place)
    return places
