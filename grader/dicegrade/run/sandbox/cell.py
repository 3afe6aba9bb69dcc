"""What a contained process is given."""

import glob
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

# Shared libraries, and the settings that distributions' JDKs link to. No user keeps files here.
_SYSTEM = (
    "/usr/lib",
    "/usr/lib64",
    "/lib",
    "/lib64",
    "/nix/store",
    "/etc/ld.so.cache",
    "/etc/ld-musl-*",
    "/etc/java*",
    "/etc/crypto-policies",
    "/usr/share/crypto-policies",
    "/usr/share/javazi*",
)


@dataclass(frozen=True)
class Cell:
    readable: tuple[Path, ...]
    scratch: Path
    address_space_mb: int
    scratch_mb: int
    cpu_seconds: int | None = None  # over the process's whole life
    hidden: tuple[Path, ...] = ()  # folders that cannot be read, though they lie in one that can

    def hidden_in(self, folder: str) -> list[Path]:
        """By their paths through that folder, which may be a link."""
        real = Path(folder).resolve()
        inside = (path for path in self._really_hidden if real in path.parents)
        return [folder / path.relative_to(real) for path in inside]

    @cached_property
    def _really_hidden(self) -> list[Path]:
        return [path.resolve() for path in self.hidden]


def system_paths() -> list[str]:
    return [path for pattern in _SYSTEM for path in glob.glob(pattern)]
