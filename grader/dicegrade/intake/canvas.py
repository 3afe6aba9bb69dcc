"""Canvas's submissions.zip: exampleada_LATE_1234_98765_DiceGame.java."""

import re

from dicegrade.intake.download import Label

_WORK = r"(?:[0-9]+_(?P<path>[^/]+)|(?P<entry>(?:text|link)\.html))"
_NAMED = re.compile(rf"(?P<name>[^\s/A-Z]*?)(?P<late>_(?i:late))?_(?P<id>[0-9]+)_{_WORK}")
_ANONYMOUS = re.compile(rf"(?P<late>(?i:late)_)?(?P<name>anon_[A-Za-z0-9]{{5}})_{_WORK}")


def label(path: str) -> Label | None:
    match = _ANONYMOUS.fullmatch(path) or _NAMED.fullmatch(path)
    if not match:
        return None
    name, user_id = match["name"], match.groupdict().get("id")
    work = match["path"] or match["entry"]
    return Label(user_id or name, name or str(user_id), user_id, work, late=bool(match["late"]))
