"""Where commands send their results and warnings."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from dicegrade.errors import UsageError, nearest
from dicegrade.formats.text import printable

if TYPE_CHECKING:
    from dicegrade.model.rubric import Rubric


def emit(text: str, file: Path | None) -> None:
    if file is None:
        sys.stdout.write(text)
        sys.stdout.flush()
        return
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8", newline="\n")
    except (
        PermissionError,
        IsADirectoryError,
        NotADirectoryError,
        FileExistsError,
        FileNotFoundError,
    ) as error:
        raise UsageError(f"{file} cannot be written: {error.strerror}. Give another path.") from None


def warn(message: str) -> None:
    print(printable(message), file=sys.stderr)


def warn_of_blanks(rubric: "Rubric") -> None:
    from dicegrade.rubric.blanks import blanks_in

    for warning in blanks_in(rubric):
        warn(warning)


def warn_if_unprotected(sandbox: str) -> None:
    if sandbox == "none":
        warn("Running without a sandbox. That is fine for your own code, but not for anyone else's.")


def wants_colour() -> bool:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" or not sys.stdout.isatty():
        return False
    # Windows' old console shows the codes themselves.
    return os.name != "nt" or any(name in os.environ for name in ("WT_SESSION", "TERM_PROGRAM", "TERM"))


def existing(path: Path) -> Path:
    """The path, or an error with the nearest one that exists."""
    if path.exists():
        return path
    missing = next(step for step in [*reversed(path.parents), path] if not step.exists())
    names = [entry.name for entry in missing.parent.iterdir()] if missing.parent.is_dir() else []
    guess = nearest(missing.name, names)
    cure = (
        f"Did you mean '{missing.parent / guess / path.relative_to(missing)}'?"
        if guess
        else f"You are in {Path.cwd()}."
    )
    raise UsageError(f"there is no file or folder '{path}'. {cure}")
