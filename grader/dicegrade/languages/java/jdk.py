"""Finds a JDK with a compiler, or fetches one into the user's cache."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from dicegrade.errors import GraderError, UsageError
from dicegrade.run.cache import cache_folder, one_at_a_time

OLDEST = 17
FETCHED = 21
_EXE = ".exe" if os.name == "nt" else ""
_HOW_TO_INSTALL = (
    f"Install a JDK, version {OLDEST} to 25 (Debian or Ubuntu: `sudo apt install default-jdk-headless`; "
    "macOS: `brew install --cask temurin`; Windows: `winget install EclipseAdoptium.Temurin.21.JDK`), "
    "or set DICEGRADE_JDK to the folder of one."
)


@dataclass(frozen=True)
class Jdk:
    home: Path
    version: str  # "17.0.15"

    @property
    def major(self) -> int:
        return int(self.version.split(".")[0])

    def tool(self, name: str) -> str:
        return str(self.home / "bin" / f"{name}{_EXE}")

    @property
    def folders(self) -> list[Path]:
        """What it reads to run. A conda JDK links to the libraries beside it."""
        if os.name == "nt" and len(self.home.parents) > 2 and (self.home.parents[2] / "conda-meta").is_dir():
            return [self.home, self.home.parents[2], self.home.parents[1] / "bin"]
        return [self.home.parent if (self.home.parent.parent / "conda-meta").is_dir() else self.home]


def find_jdk(download: bool) -> Jdk:
    if named := os.environ.get("DICEGRADE_JDK"):
        if jdk := _jdk_in(Path(named)):
            return jdk
        raise UsageError(f"DICEGRADE_JDK names {named}, which is no JDK {OLDEST} or newer. {_HOW_TO_INSTALL}")
    for folder in _likely_folders():
        if jdk := _jdk_in(folder):
            return jdk
    if not download:
        raise GraderError(
            f"there is no JDK with a compiler here, and fetching is forbidden. {_HOW_TO_INSTALL}"
        )
    return _fetch()


def _likely_folders() -> Iterator[Path]:
    if home := os.environ.get("JAVA_HOME"):
        yield Path(home)
    if javac := shutil.which("javac"):
        yield Path(javac).resolve().parent.parent
    if sys.platform == "darwin":
        # There, the javac on the PATH only stands in for the real one.
        yield from sorted(Path("/Library/Java/JavaVirtualMachines").glob("*/Contents/Home"), reverse=True)
    if (_fetched_folder() / "complete").exists():
        yield _fetched_folder()


def _jdk_in(folder: Path) -> Jdk | None:
    for home in (folder, folder / "lib/jvm", folder / "Library/lib/jvm", folder / "Contents/Home"):
        try:
            release = (home / "release").read_text(encoding="utf-8", errors="replace")
        except OSError:
            continue
        version = re.search(r'^JAVA_VERSION="([\d.]*\d)', release, re.MULTILINE)
        jdk = version and Jdk(home.resolve(), version[1])
        if jdk and jdk.major >= OLDEST and os.path.exists(jdk.tool("javac")):
            return jdk
    return None


def _fetched_folder() -> Path:
    return cache_folder() / f"jdk-{FETCHED}"


def _fetch() -> Jdk:
    folder = _fetched_folder()
    with one_at_a_time("jdk"):
        if not (folder / "complete").exists():
            print(
                f"No JDK was found, so Java {FETCHED} is being fetched into {folder} (once).", file=sys.stderr
            )
            shutil.rmtree(folder, ignore_errors=True)
            # In a process of its own, because the installer's threads must not be there when we fork.
            # -P keeps a student's own rattler.py, in the current folder, from being imported.
            command = [
                sys.executable,
                "-P",
                "-m",
                "dicegrade.languages.java.fetch",
                str(folder),
                f"openjdk {FETCHED}.*",
            ]
            fetch = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", errors="replace")
            if fetch.returncode:
                raise GraderError(f"Java could not be fetched ({fetch.stdout.strip()}). {_HOW_TO_INSTALL}")
            (folder / "complete").touch()
    if jdk := _jdk_in(folder):
        return jdk
    raise GraderError(f"the Java in {folder} is incomplete. Delete that folder and try again.")
