"""Moodle's "Download all submissions": Ada Example_4711_assignsubmission_file/DiceGame.java.

The folder may end in an underscore (before Moodle 4.1), or be a prefix of the file's name (folders off).
"""

import re

from dicegrade.intake.download import PathLabel

_PATH = re.compile(r"(?P<prefix>[^/]*?)_assignsubmission_[a-z0-9]+(?:_?/|_|$)(?P<path>.*)")
_NUMBERED = re.compile(r"(?P<name>.*)_(?P<id>[0-9]+)")


def label(path: str) -> PathLabel | None:
    match = _PATH.match(path)
    if not match:
        return None
    prefix = match["prefix"]
    numbered = _NUMBERED.fullmatch(prefix)  # the default group has no number
    name, number = (numbered["name"], numbered["id"]) if numbered else (prefix, None)
    return PathLabel(number or prefix, name, number, match["path"], prefix=prefix)
