"""A file that someone sent, wherever it lies: in a folder, an archive or a message."""

import os
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from dicegrade.formats.decoding import decode
from dicegrade.formats.text import printable

MB = 1024 * 1024
_CLUTTER = {"__macosx", "thumbs.db", "desktop.ini", "node_modules", "__pycache__"}


class Unreadable(Exception):
    """A file or archive cannot be used. The message completes a sentence that starts with its name."""


@dataclass(frozen=True, slots=True)
class SentFile:
    """Nothing is ever unpacked to disk: a file is only a name and a way to read it."""

    name: str  # a relative path with forward slashes; a folder's ends in one
    size: int
    fetch: Callable[[int], bytes]  # gives at most that many bytes, or raises Unreadable
    path: str = ""  # where it lies, if on disk

    def read(self, most: int) -> bytes:
        if self.size > most:
            raise Unreadable(f"is larger than the limit of {most // MB} MB")
        return self.fetch(self.size + 1)

    def named(self, name: str) -> "SentFile":
        return replace(self, name=name)

    @property
    def is_folder(self) -> bool:
        return self.name.endswith("/")

    @property
    def base(self) -> str:
        return self.name.rpartition("/")[2]

    @property
    def suffix(self) -> str:
        return os.path.splitext(self.base)[1].lower()


def held(name: str, data: bytes) -> SentFile:
    return SentFile(name, len(data), lambda most: data[:most])


def refused(name: str, why: str) -> SentFile:
    """A file that is listed, so that it does not vanish, but never read."""

    def fetch(most: int) -> bytes:
        raise Unreadable(why)

    return SentFile(name, 0, fetch)


def on_disk(name: str, path: str | Path) -> SentFile:
    try:
        return SentFile(name, os.stat(path).st_size, partial(_read_disk, path), str(path))
    except OSError as error:
        return refused(name, f"cannot be read ({error.strerror})")


def clean_name(name: str) -> str:
    """One spelling for a name, which is safe to show."""
    name = unicodedata.normalize("NFC", name)
    if name.isprintable():
        return name
    # A spelled-out control must not gain a backslash, which would be a folder on Windows.
    return "".join(" " if c in "\n\t" else c if c == "\\" else printable(c).replace("\\", "%") for c in name)


def is_clutter(part: str) -> bool:
    """Whether a file or folder of this name is made by a system or a tool, and not by a person."""
    return part.startswith((".", "~$")) or part.lower() in _CLUTTER


def walk(folder: Path, leave_out: Callable[[str], bool] = lambda path: False) -> Iterator[SentFile]:
    """Every file and folder below a folder, in a fixed order. Links are listed but never followed."""
    waiting = [("", str(folder))]
    while waiting:
        prefix, directory = waiting.pop()
        try:
            with os.scandir(directory) as found:
                entries = sorted(found, key=lambda entry: entry.name)
        except OSError as error:
            if not prefix:
                raise
            yield refused(prefix + "(folder)", f"cannot be read ({error.strerror})")
            continue
        for entry in entries:
            name = prefix + clean_name(
                entry.name if entry.name.isprintable() else decode(os.fsencode(entry.name))
            )
            if is_clutter(entry.name) or leave_out(entry.path):
                continue
            if entry.is_dir(follow_symlinks=False):
                waiting.append((name + "/", entry.path))
                yield held(name + "/", b"")
            elif entry.is_file(follow_symlinks=False):
                yield on_disk(name, entry.path)
            else:
                yield refused(name, "is a link, not a file")


def _read_disk(path: str | Path, most: int) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(most)
    except OSError as error:
        raise Unreadable(f"cannot be read ({error.strerror})") from error
