"""The user's cache. It holds a fetched JDK and the built harness, and never a student's work."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dicegrade.errors import GraderError


def cache_folder() -> Path:
    if named := os.environ.get("DICEGRADE_CACHE"):
        return Path(named).absolute()
    import platformdirs

    return platformdirs.user_cache_path("dicegrade", appauthor=False)


@contextmanager
def one_at_a_time(job: str) -> Iterator[None]:
    """Keeps two runs from filling the same part of the cache at once."""
    from filelock import FileLock

    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        with FileLock(cache_folder() / f"{job}.lock"):
            yield
    except OSError as error:
        raise GraderError(
            f"the cache in {cache_folder()} cannot be written ({error.strerror}). "
            "Make room, or set DICEGRADE_CACHE to a folder of your own."
        ) from error
