"""Reads the text files of an assignment, however an editor has saved them."""

from pathlib import Path

from dicegrade.errors import UsageError
from dicegrade.formats.decoding import decode_lines

MOST_BYTES = 2 << 20


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise UsageError(f"{path} cannot be read: {error.strerror}. Check the path.") from None
    if len(data) > MOST_BYTES:
        raise UsageError(f"{path} is over {MOST_BYTES >> 20} MB, which is the limit. Is it the right file?")
    return decode_lines(data).replace("\u00a0", " ").rstrip("\x1a")
