"""The autograder zip: its scripts, the assignment, and a copy of the dicegrade that is running."""

import io
import json
import re
import stat
import sys
import zipfile
from importlib import metadata
from pathlib import Path

import dicegrade_games
from dicegrade.data import RUBRICS, TRANSCRIPTS
from dicegrade.errors import GraderError, UsageError
from dicegrade.model.rubric import Rubric
from dicegrade.rubric.pack import packed

SETTINGS_FORMAT = 1

_PACKAGE = Path(__file__).parents[2]
_SCRIPTS = Path(__file__).parent / "scripts"


def autograder_zip(rubric: Rubric, seed: int) -> bytes:
    """The same assignment and dicegrade always give the same bytes."""
    settings = {"format": SETTINGS_FORMAT, "python": "{}.{}".format(*sys.version_info), "seed": seed}
    files = {
        # Bash cannot read the line ends that a checkout on Windows may have.
        **{name: data.replace(b"\r\n", b"\n") for name, data in _files(_SCRIPTS, "").items()},
        "assignment.yaml": packed(rubric).encode(),
        "settings.json": (json.dumps(settings, indent=2) + "\n").encode(),
        "requirements.txt": _requirements(rubric).encode(),
        **_files(_PACKAGE, "packages/dicegrade/"),
        **_files(Path(dicegrade_games.__file__).parent, "packages/dicegrade_games/"),
        **_files(RUBRICS, "packages/dicegrade/data/rubrics/"),
        **_files(TRANSCRIPTS, "packages/dicegrade/data/transcripts/"),
    }
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(_entry(name, executable=data.startswith(b"#!")), data)
    return buffer.getvalue()


def _files(folder: Path, prefix: str) -> dict[str, bytes]:
    names = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        prefix + name.as_posix(): (folder / name).read_bytes()
        for name in names
        if not any(part.startswith(".") or part in ("__pycache__", "data") for part in name.parts)
    }


def _entry(name: str, executable: bool) -> zipfile.ZipInfo:
    entry = zipfile.ZipInfo(name)
    entry.compress_type = zipfile.ZIP_DEFLATED
    entry.create_system = 3  # Unix, or unzip would ignore the mode in a zip made on Windows
    entry.external_attr = (stat.S_IFREG | (0o755 if executable else 0o644)) << 16
    return entry


def _requirements(rubric: Rubric) -> str:
    """dicegrade's libraries and the rubric's packages, at the versions that the instructor has tried."""
    try:
        declared = [*(metadata.requires("dicegrade") or []), *rubric.packages]
        return "".join(f"{_pinned(line)}\n" for line in declared if not re.search(r";.*\bextra\b", line))
    except metadata.PackageNotFoundError as error:
        if error.name in rubric.packages:
            raise UsageError(
                f"the rubric allows {error.name}, which is not installed. Install it with pip."
            ) from None
        raise GraderError(f"{error}. Install dicegrade again, as docs/install.md describes.") from None


def _pinned(requirement: str) -> str:
    if ";" in requirement:  # for some systems only, so it may not be installed on this one
        return requirement
    name = re.split(r"[^\w.-]", requirement, maxsplit=1)[0]
    return f"{name}=={metadata.version(name).partition('+')[0]}"
