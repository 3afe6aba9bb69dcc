"""Brightspace's download: "12345-67890 - Ada Example - Mar 2, 2026 926 PM", as a folder or a prefix.

Some sites join the parts after the numbers with underscores.
"""

import re

from dicegrade.formats.dates import prose_time
from dicegrade.intake.download import PathLabel

# Names and file names may hold " - " and "_" too, so the date is the anchor.
_DAY = r"[^-/_]{3,30}?(?:199|20[0-9])[0-9]|[0-9]{4}-[0-9]{2}-[0-9]{2}"
_DATE = rf"(?:{_DAY})[^-/_]{{0,3}}?\s[^-/]{{0,3}}[0-9]{{2}}[^-/]{{0,8}}?"
_PATH = re.compile(
    r"(?P<user>[0-9]+)-(?P<item>[0-9]+) ?- (?P<name>[^/]+?)(?: ?- |_)"
    rf"(?P<date>{_DATE})(?: ?- |_(?![0-9]{{2}}\b)|/|$)(?P<path>.*)"
)


def label(path: str) -> PathLabel | None:
    match = _PATH.match(path)
    if not match:
        return None
    user, date, time = match["user"], match["date"], prose_time(match["date"])
    identity = f"{user}-{match['item']}"
    return PathLabel(
        identity, match["name"], user, match["path"], date, time, unread_time="" if time else date
    )
