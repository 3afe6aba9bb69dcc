"""Brightspace's download: "12345-67890 - Ada Example - Mar 2, 2026 926 PM", as a folder or a prefix."""

import re

from dicegrade.intake.dates import prose_time
from dicegrade.intake.download import Label

# Names and file names may hold " - " too, so the date is the anchor.
_DATE = r"(?:[^-/]{3,30}?[0-9]{4}|[0-9]{4}-[0-9]{2}-[0-9]{2})[^-/]{0,3}?\s[^-/]{0,3}[0-9]{2}[^-/]{0,8}?"
_PATH = re.compile(
    rf"(?P<user>[0-9]+)-(?P<item>[0-9]+) ?- (?P<name>[^/]+?) ?- (?P<date>{_DATE})(?: ?- |/|$)(?P<path>.*)"
)


def label(path: str) -> Label | None:
    match = _PATH.match(path)
    if not match:
        return None
    user, date = match["user"], match["date"]
    return Label(f"{user}-{match['item']}", match["name"], user, match["path"], date, prose_time(date))
