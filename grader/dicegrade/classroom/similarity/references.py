"""What a class is compared against besides itself. A copy is kept, so that every later run uses it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from dicegrade.classroom.similarity.comparison import Work
from dicegrade.classroom.store import folder
from dicegrade.errors import UsageError
from dicegrade.intake.detect import open_download
from dicegrade.intake.files import clean_name
from dicegrade.intake.submission import read_files, read_submission
from dicegrade.languages.interface import Language
from dicegrade.model.submission import SourceFile

FILE_NAME = "similar-references.json"


@dataclass(frozen=True)
class References:
    starter: tuple[SourceFile, ...] = ()
    earlier: tuple[Work, ...] = ()


def load_references(directory: Path) -> References | None:
    """None if the stored copy is damaged."""
    if not (directory / folder.DATA / FILE_NAME).exists():
        return References()
    return folder.fetch(directory, FILE_NAME, References)


def remember(
    directory: Path, language: Language, starters: Sequence[Path], terms: Sequence[Path], forget: bool
) -> None:
    """Adds to what is stored. Nothing is stored if any of them cannot be read."""
    known = References() if forget else load_references(directory) or References()
    if any(path.exists() and path.samefile(directory) for path in terms):
        raise UsageError(f"'{directory}' is the class itself. Give --earlier the folder of another term.")
    starter = (*known.starter, *(file for path in starters for file in _starter(path, language)))
    earlier = (*known.earlier, *(work for path in terms for work in _earlier(path, language)))
    references = References(tuple(dict.fromkeys(starter)), tuple(dict.fromkeys(earlier)))
    folder.store(directory, FILE_NAME, references)


def _starter(path: Path, language: Language) -> tuple[SourceFile, ...]:
    if files := read_submission(path, language).files:
        return files
    raise UsageError(f"'{path}' has no {language.title} source. Give --starter the code that you handed out.")


def _earlier(path: Path, language: Language) -> list[Work]:
    term = clean_name(path.resolve().name)
    if works := [Work(student, files, term) for student, files in _handins(path, language) if files]:
        return works
    raise UsageError(f"'{path}' has no {language.title} source. Give --earlier a graded class or a download.")


def _handins(path: Path, language: Language) -> Iterator[tuple[str, tuple[SourceFile, ...]]]:
    if (path / folder.DATA).is_dir():
        yield from ((entry.student, entry.own_work.files) for entry in folder.load_class(path).entries)
        return
    with open_download(path) as download:
        for sender in download.senders:
            for attempt in sender.attempts:
                yield sender.name, read_files(attempt.files, language).submission.files
