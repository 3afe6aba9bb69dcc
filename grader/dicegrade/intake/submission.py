"""Finds the source in whatever one student sent."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from dicegrade.errors import UsageError
from dicegrade.formats.decoding import decode_lines, guessed_encoding
from dicegrade.formats.text import listing
from dicegrade.intake.data_files import MOST_DATA_BYTES, data_files
from dicegrade.intake.files import MB, SentFile, Unreadable, clean_name, on_disk, walk
from dicegrade.languages import JAVA, language_of
from dicegrade.languages.interface import Language
from dicegrade.model.submission import SourceFile, Submission

# For one student, with all their archives opened.
MOST_FILES = 10_000
MOST_BYTES = 100 * MB
MOST_NESTING = 4
MOST_SOURCE_FILES = 200
MOST_SOURCE_BYTES = 2 * MB

_ARCHIVES = (".zip", ".tar", ".tgz", ".gz")
_MAYBE_SOURCE = ("", ".txt", ".text", ".jav", ".jave", ".html")
_ADVICE = {
    (".class", ".jar"): "A .class or .jar file is the compiled program, not its source.",
    (".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages"): "A document cannot be compiled.",
    (".png", ".jpg", ".jpeg", ".heic"): "A picture cannot be compiled.",
    (".rar", ".7z", ".dat"): "Only zip and tar archives can be opened.",
    (".html",): "Text typed into a web page is graded only if it is a whole program and nothing else.",
}


@dataclass(frozen=True)
class Reading:
    submission: Submission
    doubts: tuple[str, ...] = ()  # those of its notices that an instructor should see
    unsure: tuple[str, ...] = ()  # those of its doubts that only a person can settle


class _TooMuch(Exception):
    pass


@dataclass
class _SourceSearch:
    """What has been found so far, and what is left of the limits."""

    language: Language
    sources: list[SourceFile] = field(default_factory=list)
    others: list[SentFile] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    files_left: int = MOST_FILES
    bytes_left: int = MOST_BYTES
    source_files_left: int = MOST_SOURCE_FILES
    source_bytes_left: int = MOST_SOURCE_BYTES


def read_submission(path: Path, language: Language = JAVA) -> Submission:
    """Reads a source file, a folder or a zip."""
    try:
        if path.is_dir():
            return read_files(walk(path), language).submission
        if not path.is_file():
            raise UsageError(
                f"there is no file or folder '{path}'. Give a {language.suffix} file, a folder or a zip."
            )
        path.open("rb").close()
    except OSError as error:
        raise UsageError(f"cannot read '{path}': {error.strerror}. Check its permissions.") from error
    return read_files([on_disk(clean_name(path.name), path)], language).submission


def read_files(files: Iterable[SentFile], language: Language = JAVA) -> Reading:
    """Never raises for what a student sent: that becomes the submission's `problem`."""
    search = _SourceSearch(language)
    try:
        listed = islice((file for file in files if not file.is_folder), MOST_FILES + 1)
        _look_through(list(listed), search, depth=0)
        if not search.sources:
            _look_harder(search)
    except _TooMuch as limit:
        return Reading(
            Submission(
                (), problem=f"The submission holds {limit}. Hand in the {language.suffix} files alone."
            )
        )
    if not search.sources:
        other = next(filter(None, (language_of(file.name) for file in search.others)), None)
        return Reading(
            Submission((), problem=_why_no_source(search), other_language=other.name if other else "")
        )
    selection = language.files.select(search.sources)
    data, left_out = data_files(
        selection.files, search.others, lambda file: _read(file, search, MOST_DATA_BYTES)
    )
    faults = tuple(f"Left out: {fault}." for fault in _few(search.faults + left_out))
    notices = (*search.notices, *selection.notices, *faults)
    return Reading(
        Submission(selection.files, notices, data=data), selection.doubts + faults, selection.unsure
    )


def _look_through(files: list[SentFile], search: _SourceSearch, depth: int, prefix: str = "") -> None:
    search.files_left -= len(files)
    if search.files_left < 0:
        raise _TooMuch(f"more than {MOST_FILES:,} files")
    # Archives last, so that a bad one cannot use up the limits before the source beside it is read.
    for inner in sorted(files, key=lambda file: (file.suffix in _ARCHIVES, file.name)):
        file = inner.named(prefix + inner.name)
        try:
            if file.suffix in _ARCHIVES:
                # The name of a lone wrapper tells the student nothing.
                _open_archive(file, search, depth, prefix if len(files) == 1 else f"{file.name}/")
            elif search.language.files.source_name(file.name):
                _take_source(file, search, depth)
            else:
                search.others.append(file)
        except Unreadable as fault:
            search.faults.append(f"{file.name} {fault}")


def _open_archive(file: SentFile, search: _SourceSearch, depth: int, prefix: str) -> None:
    from dicegrade.intake.archives import GZIP, gunzip, unpack

    if depth >= MOST_NESTING:
        raise Unreadable(f"lies inside {MOST_NESTING} other archives, which is too deep")
    data = _read(file, search, MOST_BYTES)
    if data.startswith(GZIP):
        allowed, search.bytes_left = search.bytes_left, 0  # all is spent if it proves a bomb
        data = gunzip(data, allowed)
        search.bytes_left = allowed - len(data)
    members = unpack(data, search.files_left)
    if not members:
        raise Unreadable("holds no files")
    _look_through(members, search, depth + 1, prefix)


def _take_source(file: SentFile, search: _SourceSearch, depth: int) -> None:
    data = _read(file, search, MOST_SOURCE_BYTES)
    if data.startswith(b"PK\x03\x04"):
        _open_archive(file, search, depth, f"{file.name}/")
        return
    text = _decoded(data, search)
    if not text.strip():
        raise Unreadable("is empty")
    if text.startswith("{\\rtf"):
        raise Unreadable("was saved as rich text, not as plain text")
    if data.startswith((b"%PDF", b"\xca\xfe\xba\xbe")) or text.count("\0") > 2:
        raise Unreadable("is not a text file, whatever its name says")
    name = search.language.files.source_name(file.name)
    try:
        _keep(file, name, search.language.files.code_in(name, text), search, guessed_encoding(data))
    except ValueError as fault:
        raise Unreadable(str(fault)) from None


def _decoded(data: bytes, search: _SourceSearch) -> str:
    search.source_files_left -= 1
    search.source_bytes_left -= len(data)
    if search.source_files_left < 0:
        raise _TooMuch(f"more than {MOST_SOURCE_FILES} {search.language.title} files")
    if search.source_bytes_left < 0:
        raise _TooMuch(f"more than {MOST_SOURCE_BYTES // MB} MB of {search.language.title} source")
    return decode_lines(data)


def _keep(file: SentFile, name: str, text: str, search: _SourceSearch, encoding: str = "") -> None:
    if name != file.name:
        search.notices.append(f"{file.name} was read as {name.rpartition('/')[2]}.")
    search.sources.append(SourceFile(name, text.rstrip() + "\n", encoding))


def _look_harder(search: _SourceSearch) -> None:
    """With no source file in sight: source under another ending, in a text box or inside a jar."""
    for file in list(search.others):
        try:
            if file.suffix == ".jar" or (not file.suffix and file.fetch(4) == b"PK\x03\x04"):
                _open_archive(file, search, MOST_NESTING - 1, f"{file.name}/")
            elif file.suffix in _MAYBE_SOURCE:
                data = _read(file, search, MOST_SOURCE_BYTES)
                text = (
                    _decoded(data, search)
                    if search.language.files.SIGN.search(data.replace(b"\0", b""))
                    else ""
                )
                text = _typed_text(text) if file.suffix == ".html" else text
                if name := search.language.files.name_if_program(text):
                    _keep(file, file.name.removesuffix(file.base) + name, text, search)
        except Unreadable as fault:
            search.faults.append(f"{file.name} {fault}")


def _typed_text(page: str) -> str:
    """What a student pasted into an LMS's text box, from the page that the LMS made of it."""
    import html

    body = re.split(r"(?i)</head>|</h1>", page)[-1]  # Canvas puts a heading first
    lines = re.sub(r"(?i)(?:<br\s*/?>|</p>|</div>)\n?", "\n", body)
    return html.unescape(re.sub(r"<[^<>]*>", "", lines)).replace("\xa0", " ").strip()


def _read(file: SentFile, search: _SourceSearch, most: int) -> bytes:
    if search.bytes_left < file.size <= most:
        raise Unreadable(f"is past the limit of {MOST_BYTES // MB} MB for all that is unpacked")
    # Charged in advance, so that a thousand files which each fail late cannot add up to much work.
    search.bytes_left -= file.size if file.size <= most else 0
    return file.read(most)


def _why_no_source(search: _SourceSearch) -> str:
    sentences = [f"{fault}." for fault in _few(search.faults)]
    if search.others:
        names = listing(_few([file.name for file in search.others]))
        sentences.append(f"There is no {search.language.title} source, only {names}.")
        suffixes = {file.suffix for file in search.others}
        sentences += [advice for kinds, advice in _ADVICE.items() if suffixes.intersection(kinds)]
    return " ".join([*(sentences or ["There are no files."]), f"Hand in the {search.language.suffix} file."])


def _few(items: list[str], most: int = 5) -> Iterator[str]:
    yield from items[:most]
    if len(items) > most:
        yield f"{len(items) - most:,} more"
