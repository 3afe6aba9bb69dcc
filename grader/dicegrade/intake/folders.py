"""A folder with one file, folder, archive or cloned repository for each student."""

import re

from dicegrade.formats.decoding import decode_lines
from dicegrade.formats.text import word_set
from dicegrade.intake.download import Attempt, Download, Sender, stray
from dicegrade.intake.files import MB, SentFile, Unreadable
from dicegrade.languages import LANGUAGES, language_of

# What an instructor keeps beside the submissions.
_PAPERWORK = word_set(".csv .tsv .xls .xlsx .ods .yaml .yml .json .md .html .log .sh")
_PROJECT_PARTS = {"src", "nbproject", "pom.xml", "build.xml", "build.gradle"}
_ENDINGS = re.compile(r"(?i)(?<=.)(?:\.tar)?\.\w+$")
_ARCHIVES = (".zip", ".tar", ".tgz", ".gz", ".jar")


def read(files: list[SentFile]) -> Download:
    entries = by_top_level(files)
    strays: list[str] = []
    while len(entries) == 1 and _is_wrapper(inner := _inside(*entries.values())):
        entries = inner
    senders = []
    for entry, held in entries.items():
        if entry.endswith("/"):
            name, sent = entry[:-1], [file.named(file.name[len(entry) :]) for file in held]
        elif _is_paperwork(held[0]):
            strays.append(stray(held[0]))
            continue
        else:
            language = language_of(entry)
            name, sent = _ENDINGS.sub("", language.files.source_name(entry) if language else entry), held
        attempt = Attempt(tuple(file for file in sent if file.name and not file.is_folder))
        senders.append(Sender(entry.rstrip("/"), name, None, (attempt,)))
    return Download("folder", tuple(senders), tuple(strays))


def by_top_level(files: list[SentFile]) -> dict[str, list[SentFile]]:
    """A folder's key ends in a slash."""
    entries: dict[str, list[SentFile]] = {}
    for file in files:
        first, slash, _ = file.name.partition("/")
        entries.setdefault(first + slash, []).append(file)
    return entries


def count_programs(files: list[SentFile], wrapper: str) -> int:
    """How many students there would be, were `wrapper` a folder of students."""
    return len({file.name.removeprefix(wrapper).partition("/")[0] for file in files if may_be_program(file)})


def may_be_program(file: SentFile) -> bool:
    return file.suffix in _ARCHIVES or language_of(file.base) is not None


def _inside(held: list[SentFile]) -> dict[str, list[SentFile]]:
    return by_top_level([file.named(rest) for file in held if (rest := file.name.partition("/")[2])])


def _is_wrapper(entries: dict[str, list[SentFile]]) -> bool:
    """Whether a lone folder with these entries holds the class, and not one student's project."""
    if any(entry.rstrip("/") in _PROJECT_PARTS for entry in entries):
        return False
    if len(entries) == 1:
        return _is_wrapper(_inside(*entries.values()))
    return sum(_is_a_program(entry, held) for entry, held in entries.items()) > 1


def _is_a_program(entry: str, held: list[SentFile]) -> bool:
    if entry.endswith("/") or not language_of(held[0].base):
        return any(map(may_be_program, held))
    return _has_main(held[0])


def _is_paperwork(file: SentFile) -> bool:
    if file.suffix in ("", ".txt") and not language_of(file.base):
        return file.size > 0 and not _has_main(file)
    return file.suffix in _PAPERWORK


def _has_main(file: SentFile) -> bool:
    try:
        text = decode_lines(file.read(MB))
    except Unreadable:
        return False
    return any(language.files.name_if_program(text) for language in LANGUAGES.values())
