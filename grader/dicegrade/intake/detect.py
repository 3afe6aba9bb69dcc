"""Opens a class's source, and tells from the names of its files where it came from."""

import contextlib
import io
import posixpath
import tempfile
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from dicegrade.errors import UsageError
from dicegrade.intake import blackboard, brightspace, canvas, folders, gradescope, mail, moodle
from dicegrade.intake.archives import zip_files
from dicegrade.intake.download import KIND_IN_WORDS, Download, Kind, PathLabel, gather, stray
from dicegrade.intake.files import MB, SentFile, Unreadable, clean_name, on_disk, walk
from dicegrade.languages import language_of

MOST_CLASS_FILES = 500_000
MOST_STUDENTS = 10_000
_MOST_INNER_ZIP_BYTES = 200 * MB
_MOST_WRAPPERS = 4

Labeller = Callable[[str], PathLabel | None]
# The most telling pattern comes first, and wins a tie.
_LABELLERS: dict[Kind, Labeller] = {
    "moodle": moodle.label,
    "blackboard": blackboard.label,
    "brightspace": brightspace.label,
    "canvas": canvas.label,
}


@contextlib.contextmanager
def open_download(
    path: Path,
    kind: Kind | None = None,
    leave_out: Callable[[str], bool] = lambda path: False,
    known_ids: Collection[str] = (),
) -> Iterator[Download]:
    """The students' files can be read until the block ends.

    `leave_out` is asked of each path in a folder. `known_ids` are those of a Canvas gradebook.
    """
    with contextlib.ExitStack() as stack:
        files, strays = _unwrapped(_listed(path, leave_out, stack))
        chosen = kind or _detected(files)
        if chosen == "mail":
            download = mail.read(files, stack.enter_context(tempfile.TemporaryFile()))
        elif chosen == "folder":
            download = folders.read(files)
        elif chosen == "gradescope":
            download = gradescope.read(files)
        else:
            download = _from_lms(chosen, files, known_ids)
        download = replace(download, strays=(*strays, *download.strays))
        if not download.senders:
            found = f" {download.strays[0]}" if download.strays else ""
            cure = (
                "Leave out --kind, or give another." if kind else "Give the download as it came, or a folder."
            )
            raise UsageError(f"read as {KIND_IN_WORDS[chosen]}, '{path}' has no submissions.{found} {cure}")
        if len(download.senders) > MOST_STUDENTS:
            raise UsageError(f"'{path}' has more than {MOST_STUDENTS:,} students. Grade it in parts.")
        yield download


def _listed(path: Path, leave_out: Callable[[str], bool], stack: contextlib.ExitStack) -> list[SentFile]:
    try:
        if path.is_dir():
            files = list(islice(walk(path.resolve(), leave_out), MOST_CLASS_FILES + 1))
        elif not path.is_file():
            raise UsageError(f"there is no file or folder '{path}'. Give a download, a mailbox or a folder.")
        elif mail.is_mail(file := on_disk(clean_name(path.name), path)):
            path.open("rb").close()
            files = [file]
        else:
            files = zip_files(stack.enter_context(path.open("rb")))
    except OSError as error:
        raise UsageError(f"cannot read '{path}': {error.strerror}. Check its permissions.") from error
    except Unreadable as fault:
        raise UsageError(f"'{path}' {fault}. {_cure(path)}") from fault
    if len(files) > MOST_CLASS_FILES:
        raise UsageError(
            f"'{path}' holds more than {MOST_CLASS_FILES:,} files. Give the class's folder alone."
        )
    return files


def _cure(path: Path) -> str:
    if language_of(path.name):
        return "To grade one submission, use `dicegrade check`."
    return {
        ".zip": "Download it again.",
        ".csv": "A gradebook goes after --gradebook.",
    }.get(path.suffix.lower(), "Give a zip, an mbox file or a folder; unpack anything else first.")


def _unwrapped(files: list[SentFile]) -> tuple[list[SentFile], list[str]]:
    """Looks inside a lone zip that is itself a download, as when a download was zipped again or put aside."""
    zips = [file for file in files if file.suffix == ".zip"]
    if len(zips) == 1 and _detected(files) == "folder" and not any(language_of(file.name) for file in files):
        with contextlib.suppress(Unreadable):
            inner = zip_files(io.BytesIO(zips[0].read(_MOST_INNER_ZIP_BYTES)))
            if _detected(inner) != "folder":
                return inner, [stray(file) for file in files if file is not zips[0] and not file.is_folder]
    return files, []


def _detected(files: list[SentFile]) -> Kind:
    """A kind wins if it explains as many students as it leaves programs unexplained."""
    if gradescope.metadata_in(files):
        return "gradescope"
    wrapper = (
        posixpath.commonpath({posixpath.dirname(file.name) for file in files if not file.is_folder} or {""})
        + "/"
    )
    for kind, labeller in _LABELLERS.items():
        labelled = [(_labelled(file, labeller), file) for file in files]
        owners = {label.identity for label, file in labelled if label and folders.may_be_program(file)}
        unexplained = folders.count_programs([file for label, file in labelled if not label], wrapper)
        if any(label for label, _ in labelled) and len(owners) >= unexplained:
            return kind
    # Telling a file with no ending from a mailbox means reading it, so a class's projects are spared that.
    letters = [file for file in files if (file.suffix or file.name.count("/") <= 2) and mail.is_mail(file)]
    return "mail" if letters and len(letters) >= folders.count_programs(files, wrapper) else "folder"


def _labelled(file: SentFile, labeller: Labeller) -> PathLabel | None:
    """The outermost match counts, so that no name inside a student's folder can pose as another student."""
    path = file.name
    for _ in range(_MOST_WRAPPERS):
        if label := labeller(path[:1000]):
            return label
        if not (path := path.partition("/")[2]):
            break
    return None


def _from_lms(kind: Kind, files: list[SentFile], known_ids: Collection[str]) -> Download:
    labelled, strays = [], []
    for file in sorted(files, key=lambda file: file.name):
        if label := _labelled(file, _LABELLERS[kind]):
            labelled.append((label, file))
        elif not file.is_folder and (kind, file.base) != ("brightspace", "index.html"):
            strays.append(stray(file))
    if kind == "blackboard" and labelled:
        labelled = list(blackboard.with_receipts(labelled))
    if kind == "canvas":
        labelled = list(canvas.with_ids_settled(labelled, known_ids))
    return Download(kind, gather(labelled), tuple(strays))
