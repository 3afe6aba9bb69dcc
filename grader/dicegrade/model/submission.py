"""One student's source files, decoded and ready to grade."""

import base64
import hashlib
from dataclasses import dataclass, field


@dataclass(frozen=True)
class SourceFile:
    name: str  # as the student knows it: a relative path with forward slashes
    text: str  # no byte-order mark, and lines end in "\n"
    guessed_encoding: str = field(default="", compare=False)  # if it was not saved as Unicode


@dataclass(frozen=True)
class DataFile:
    """A file that was handed in for the program to read."""

    name: str
    base64: str
    places: tuple[str, ...]  # its paths in the program's working folder


@dataclass(frozen=True)
class Submission:
    files: tuple[SourceFile, ...]
    notices: tuple[str, ...] = ()  # what intake did or left out, in words for the student
    problem: str = ""  # why there are no files
    data: tuple[DataFile, ...] = ()
    other_language: str = ""  # that of the source which was sent in place of the right kind

    def working_folder(self) -> dict[str, bytes]:
        return {place: base64.b64decode(file.base64) for file in self.data for place in file.places}

    @property
    def hash(self) -> str:
        """Names these files' content, whatever their encoding, line ends or wrapper folder."""
        digest = hashlib.sha256()
        for name, text in sorted((file.name.rpartition("/")[2], file.text) for file in self.files):
            digest.update(f"{name}\0{text}\0".encode(errors="replace"))
        for name, content in sorted((file.name.rpartition("/")[2], file.base64) for file in self.data):
            digest.update(f"{name}\1{content}\0".encode(errors="replace"))
        return digest.hexdigest()[:12]
