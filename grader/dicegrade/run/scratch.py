"""The folder in which a contained process works. Every game finds the same files in it."""

import contextlib
import itertools
import os
import shutil
import stat
import tempfile
import time
from collections.abc import Iterator, Mapping
from pathlib import Path

from dicegrade.errors import GraderError

_PREFIX = "dicegrade-scratch-"
_BYTES_CHARGED_PER_FILE = 4096
_STALE_AFTER_SECONDS = 24 * 60 * 60
_DEEPEST = 32
_TOO_MUCH = 1 << 60
_LAID_AT = 1_000_000_000  # so long ago that any write shows


class Scratch:
    def __init__(self, most_mb: int) -> None:
        try:
            self.path = Path(tempfile.mkdtemp(prefix=_PREFIX))
        except OSError as error:
            raise GraderError(f"no scratch folder could be made ({error}). Make room on the disk.") from error
        self._most_bytes = most_mb << 20
        self._laid: dict[str, tuple[int, int]] = {}
        self._untouched = False

    def lay(self, files: Mapping[str, bytes]) -> None:
        """Leaves just these files, by their relative paths. Windows raises OSError while one is open."""
        if self._untouched:
            return
        _empty(self.path)
        for name, content in files.items():
            # A name that this system cannot hold could not be opened by the program either.
            with contextlib.suppress(FileExistsError, NotADirectoryError, IsADirectoryError):
                (self.path / name).parent.mkdir(parents=True, exist_ok=True)
                (self.path / name).write_bytes(content)
                os.utime(self.path / name, (_LAID_AT, _LAID_AT))
        self._laid = dict(_contents(self.path))

    def is_overfull(self) -> bool:
        """Whether the program has added more than it may."""
        room = self._most_bytes + sum(size for size, _ in self._laid.values())
        found = {}
        for path, state in _contents(self.path):
            found[path] = state
            if (room := room - state[0]) < 0:
                break
        self._untouched = found == self._laid
        return room < 0

    def remove(self) -> None:
        with contextlib.suppress(OSError):
            _empty(self.path)
        shutil.rmtree(self.path, ignore_errors=True)


def sweep_scratch_folders() -> None:
    """Removes what a killed grader left behind."""
    for folder in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        with contextlib.suppress(OSError, RecursionError):
            if time.time() - folder.lstat().st_mtime > _STALE_AFTER_SECONDS:
                shutil.rmtree(folder)


def _contents(folder: str | Path, depth: int = 0) -> Iterator[tuple[str, tuple[int, int]]]:
    """Each path, with the bytes charged for it and a file's time. What is hidden counts as too much."""
    try:
        with os.scandir(folder) as entries:
            for entry in entries:
                with contextlib.suppress(FileNotFoundError):
                    status = entry.stat(follow_symlinks=False)
                    is_folder = stat.S_ISDIR(status.st_mode)
                    size = max(_BYTES_CHARGED_PER_FILE, status.st_size) if depth < _DEEPEST else _TOO_MUCH
                    yield entry.path, (size, 0 if is_folder else status.st_mtime_ns)
                    if is_folder:
                        yield from _contents(entry.path, depth + 1)
    except (FileNotFoundError, NotADirectoryError):
        return  # The program has just removed it.
    except OSError:
        yield f"{folder}/?", (_TOO_MUCH, 0)


def _empty(top: Path) -> None:
    """Moves each folder up before it empties it, so no depth is too great."""
    spare_names = (top / f"{top.name}-{os.urandom(4).hex()}-{number}" for number in itertools.count())
    waiting = [top]
    while waiting:
        folder = waiting.pop()
        with os.scandir(folder) as found:
            entries = list(found)
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                os.chmod(entry.path, stat.S_IRWXU)
                waiting.append(Path(entry.path).rename(next(spare_names)))
            else:
                os.unlink(entry.path)
        if folder != top:
            folder.rmdir()
