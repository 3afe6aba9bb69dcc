"""Canvas's submissions.zip: exampleada_LATE_1234_98765_DiceGame.java."""

import re
import statistics
from collections.abc import Collection, Iterator
from dataclasses import replace

from dicegrade.intake.download import PathLabel
from dicegrade.intake.files import SentFile

ANONYMOUS = "anon_"
_WORK = r"(?:(?P<file>[0-9]{1,18})_(?P<path>[^/]+)|(?P<entry>(?:text|link)\.html))"
_NAME = re.compile(r"[^\s/A-Z]*")
_AFTER_NAME = re.compile(rf"(?P<late>_(?i:late))?_(?P<id>[0-9]+)_{_WORK}")
_ANONYMOUS = re.compile(rf"(?P<late>(?i:late)_)?(?P<name>{ANONYMOUS}[A-Za-z0-9]{{5}})_{_WORK}")
_USUAL_DIGITS = 3  # the least, where nothing else tells an id from the end of a name


def label(path: str) -> PathLabel | None:
    """Provisional, until `with_ids_settled`."""
    return next(_readings(path), None)


def with_ids_settled(
    labelled: list[tuple[PathLabel, SentFile]], known_ids: Collection[str]
) -> Iterator[tuple[PathLabel, SentFile]]:
    """A group's name may end in a number, as Red_1 does, and a file's name may start with one."""
    every = [(list(_readings(file.base)) or [found], file) for found, file in labelled]
    sure = [one for (one, *others), _ in every if one.id and one.serial and not others]
    usual = [statistics.median(lengths) for lengths in zip(*map(_digits, sure), strict=True)]

    def oddness(reading: PathLabel) -> tuple[bool, float, bool]:
        digits = _digits(reading)[: 2 if reading.serial else 1]
        unlike_others = sum(abs(own - common) for own, common in zip(digits, usual, strict=False))
        return reading.id not in known_ids, unlike_others, min(digits) < _USUAL_DIGITS

    for readings, file in every:
        best, *others = sorted(readings, key=oddness)
        if others and oddness(others[0]) == oddness(best):
            doubt = f"The name {file.base} fits both Canvas id {best.id} and {others[0].id}."
            best = replace(best, unsure_who=doubt)
        yield best, file


def _digits(reading: PathLabel) -> tuple[int, int]:
    return len(reading.id or ""), len(str(reading.serial))


def _readings(path: str) -> Iterator[PathLabel]:
    if match := _ANONYMOUS.fullmatch(path):
        yield _label(match, match["name"], None)
        return
    for gap in re.finditer("_", path):
        name = path[: gap.start()]
        if _NAME.fullmatch(name) and (match := _AFTER_NAME.fullmatch(path, gap.start())):
            yield _label(match, name, match["id"])
            if match["late"]:
                return


def _label(match: re.Match[str], name: str, user_id: str | None) -> PathLabel:
    work, serial = match["path"] or match["entry"], int(match["file"] or 0)
    return PathLabel(
        user_id or name, name or str(user_id), user_id, work, late=bool(match["late"]), serial=serial
    )
