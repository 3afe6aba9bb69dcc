"""The folder of a graded class. All that is not for people to open lies in dicegrade-data/.

class.json there names every other stored file, and those never change once written. So a run that is cut
short leaves the last finished run whole. It alone cannot be made again, so it has a spare.
"""

import contextlib
import functools
import hashlib
import json
import os
import secrets
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path
from typing import IO, Any, TypeVar

from filelock import FileLock, Timeout

from dicegrade.classroom.store.manifest import MANIFEST_FORMAT, Export, Manifest, Member
from dicegrade.errors import UsageError
from dicegrade.formats.records import from_json, to_json
from dicegrade.model.entry import Entry, GradedClass
from dicegrade.model.findings import Findings
from dicegrade.model.offer import Offer, accepted
from dicegrade.model.result import score
from dicegrade.model.rubric import Rubric
from dicegrade.model.submission import Submission

T = TypeVar("T")

DATA = "dicegrade-data"
EXCEPTIONS = "exceptions.yaml"
PUBLISHED = "published.json"
_MANIFEST, _SPARE = "class.json", "class.spare.json"
_FORMAT = 1  # of the other files
_PARTIAL = ".part"


class Damaged(UsageError):
    """The record of who is in the class cannot be read."""


def check_is_free(directory: Path) -> None:
    """Refuses a folder that holds anything but a graded class."""
    if (directory / DATA).is_dir() or not os.path.lexists(directory):
        return
    if not directory.is_dir():
        raise UsageError(f"'{directory}' is a file. Give --out a new folder.")
    if set(os.listdir(directory)) - {EXCEPTIONS, DATA, ".DS_Store", "Thumbs.db", "desktop.ini"}:
        raise UsageError(
            f"'{directory}' holds files that dicegrade did not write, so it is left alone. "
            "Give --out a new or empty folder."
        )


def claim(directory: Path) -> None:
    check_is_free(directory)
    try:
        (directory / DATA).mkdir(parents=True, exist_ok=True)
    except (PermissionError, NotADirectoryError, FileNotFoundError) as error:
        raise UsageError(
            f"cannot make '{directory}': {error.strerror}. Give --out another folder."
        ) from error


@contextlib.contextmanager
def lock(directory: Path, patience: float = 30) -> Iterator[None]:
    """Keeps other writers out. The system releases it if the holder is killed."""
    if not (directory / DATA).is_dir():
        raise _not_ours(directory)
    held = FileLock(directory / DATA / "lock", timeout=patience)
    try:
        held.acquire()
    except Timeout:
        raise UsageError(f"another dicegrade is at work in '{directory}'. Try again when it ends.") from None
    try:
        yield
    finally:
        held.release()


@contextlib.contextmanager
def replacing(path: Path, *, durable: bool = False) -> Iterator[IO[bytes]]:
    """A file to write, which takes the place of `path` only once it is whole."""
    partial = path.with_name(f".{secrets.token_hex(6)}{_PARTIAL}")
    try:
        with partial.open("xb") as file:
            yield file
            if durable:
                file.flush()
                os.fsync(file.fileno())
        partial.replace(path)
    except BaseException:
        partial.unlink(missing_ok=True)
        raise


def write_atomically(path: Path, data: bytes | str, *, durable: bool = True) -> None:
    """`durable` waits for the disk, which is needless for what can be drawn again."""
    with replacing(path, durable=durable) as file:
        file.write(data.encode(errors="replace") if isinstance(data, str) else data)


def store(directory: Path, name: str, value: object, *, durable: bool = True) -> None:
    """The first field is a checksum of the rest, so that any damage shows."""
    rest = json.dumps({"format": _FORMAT} | to_json(value), separators=(",", ":")).encode()[1:]
    write_atomically(
        directory / DATA / name, b'{"sum":"%s",%s' % (checksum(rest).encode(), rest), durable=durable
    )


def fetch(directory: Path, name: str, kind: type[T]) -> T | None:
    """A stored value, or None if it is missing or damaged."""
    try:
        data = _whole(directory, name)
        return None if data is None else from_json(kind, data)
    except (ValueError, TypeError, KeyError):
        return None


def is_stored(directory: Path, name: str) -> bool:
    return _whole(directory, name) is not None


def _whole(directory: Path, name: str) -> Any:
    try:
        stored = (directory / DATA / name).read_bytes()
        data = json.loads(stored)
        if data["format"] > MANIFEST_FORMAT:
            raise UsageError(f"'{directory}' was written by a newer dicegrade. Upgrade this one.")
        # The first release wrote no checksums.
        return data if "sum" not in data or data["sum"] == checksum(stored.partition(b",")[2]) else None
    except (FileNotFoundError, ValueError, TypeError, KeyError):
        return None


def checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def is_whole_copy(directory: Path, name: str) -> bool:
    """Whether what `keep_copy` stored under this name is still there, unchanged."""
    path = directory / DATA / name
    return path.is_file() and path.stem.endswith(checksum(path.read_bytes()))


def keep_copy(directory: Path, label: str, suffix: str, data: bytes) -> str:
    """Stores data under a name that only this data has, and returns the name."""
    name = f"{label}-{checksum(data)}{suffix}"
    write_atomically(directory / DATA / name, data)
    return name


def sweep(directory: Path, manifest: Manifest, works: Collection[str], started: float) -> None:
    """Removes findings but those of `works`, old copies, and what was left half written before `started`."""
    data = directory / DATA
    unused = [path for path in data.glob("work/*") if path.name.partition(".")[0] not in works]
    copies = (*data.glob("rubric-*"), *data.glob("gradebook-*"))
    unused += [path for path in copies if path.name not in (manifest.rubric, manifest.export.copy)]
    unused += [data / failure_name(work) for work in works if (data / findings_name(work)).exists()]
    for path in directory.rglob(f".*{_PARTIAL}"):
        with contextlib.suppress(FileNotFoundError):  # a decision is being saved, which takes no folder lock
            unused += [path] if path.stat().st_mtime < started else []
    for path in unused:
        path.unlink(missing_ok=True)


def store_manifest(directory: Path, manifest: Manifest) -> None:
    for name in (_SPARE, _MANIFEST):
        store(directory, name, manifest)


def find_manifest(directory: Path) -> Manifest | None:
    """None if no run has finished there."""
    if not (directory / DATA).is_dir():
        return None
    manifest = fetch(directory, _MANIFEST, Manifest) or fetch(directory, _SPARE, Manifest)
    if manifest is None and any(
        (directory / DATA / name).exists() for name in (_MANIFEST, _SPARE, PUBLISHED)
    ):
        raise Damaged(
            f"{directory / DATA / _MANIFEST} is damaged or missing, and has no spare. Nothing was changed. "
            "Restore it from a backup. Or run `dicegrade batch` with the whole class's download, --gradebook "
            "and --forget-earlier: decisions and exceptions are kept."
        )
    return manifest


def runs_on_the_spare(directory: Path) -> bool:
    return (directory / DATA / _SPARE).exists() and fetch(directory, _MANIFEST, Manifest) is None


def manifest_stamp(directory: Path) -> bytes:
    """Changes whenever the class does, and is quicker to get than the class."""
    paths = (directory / DATA / name for name in (_MANIFEST, _SPARE))
    return b"".join(path.read_bytes() for path in paths if path.is_file())


def load_manifest(directory: Path) -> Manifest:
    manifest = find_manifest(directory)
    if manifest is None:
        raise _not_ours(directory)
    return manifest


def stored_gradebook(directory: Path, export: Export) -> bytes:
    if not is_whole_copy(directory, export.copy):
        raise UsageError(
            f"the copy of '{export.gradebook}' in '{directory}' is damaged or missing. "
            "Run `dicegrade batch` with --gradebook to give it again."
        )
    return (directory / DATA / export.copy).read_bytes()


def stored_rubric(directory: Path) -> Rubric:
    """The rubric as it was at the last finished run."""
    return rubric_of(directory, load_manifest(directory))


def rubric_of(directory: Path, manifest: Manifest) -> Rubric:
    return _load_packed((directory / DATA / manifest.rubric).absolute())


def load_class(directory: Path) -> GradedClass:
    """The grader's own results, late penalties included, before any decision."""
    manifest = load_manifest(directory)
    rubric = rubric_of(directory, manifest)
    entries = tuple(load_entry(directory, rubric, member) for member in manifest.members)
    return GradedClass(manifest.assignment, manifest.title, entries, manifest.attention)


def load_entry(directory: Path, rubric: Rubric, member: Member) -> Entry:
    submission = fetch(directory, submission_name(member.work), Submission)
    findings = fetch(directory, findings_name(member.work), Findings)
    findings = findings or fetch(directory, failure_name(member.work), Findings)
    if submission is None or findings is None:
        raise UsageError(
            f"what '{directory}' stored for {member.student} is missing or damaged. "
            "Run `dicegrade batch` again to restore it."
        )
    return entry_for(directory, rubric, member, submission, findings)


def entry_for(
    directory: Path, rubric: Rubric, member: Member, submission: Submission, findings: Findings
) -> Entry:
    result = score(rubric, findings)
    result = replace(result, notices=(*member.notices, *result.notices), adjustments=member.adjustments)
    entry = Entry(
        member.key,
        member.student,
        member.student_id,
        submission,
        result,
        member.attention,
        questions=member.questions,
        late=member.late,
        rival=member.rival,
        offer=fetch(directory, offer_name(member.work), Offer),
    )
    if entry.offer and (repaired := accepted(entry.offer, rubric, result)):
        return replace(
            entry, submission=entry.offer.submission, result=repaired, offer=None, handed_in=submission
        )
    return entry


def submission_name(work: str) -> str:
    return f"work/{work}.submission.json"


def findings_name(work: str) -> str:
    return f"work/{work}.findings.json"


def offer_name(work: str) -> str:
    return f"work/{work}.offer.json"


def failure_name(work: str) -> str:
    """A fault of the grader is kept apart from findings: it is shown, but never spares a new try."""
    return f"work/{work}.failure.json"


@functools.lru_cache(maxsize=2)
def _load_packed(path: Path) -> Rubric:
    from dicegrade.rubric.load import load_rubric

    if not is_whole_copy(path.parent.parent, path.name):
        raise UsageError(f"{path} is damaged or missing. Run `dicegrade batch` again to restore it.")
    return load_rubric(path)


def _not_ours(directory: Path) -> UsageError:
    if (directory / DATA).is_dir():
        return UsageError(f"the grading of '{directory}' has not finished. Run `dicegrade batch` again.")
    return UsageError(f"'{directory}' is not a graded class. Give the folder that `dicegrade batch` wrote.")
