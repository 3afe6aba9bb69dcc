"""Tells which face each outcome of a draw is, from printed numbers or from their order."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from dicegrade.games.pig.dialect import skeleton
from dicegrade.interface.die import Die, Label, Survey, die_from, presumed_die, presumed_value
from dicegrade.trace import Site
from dicegrade_games.pig import BUST
from dicegrade_games.table import FACES


def odd_one(counts: Sequence[int]) -> int | None:
    """The outcome after which the game goes most unlike the rest: the 1."""
    usual = sorted(counts)[len(counts) // 2]
    alone = [index for index, count in enumerate(counts) if counts.count(count) == 1]
    odd = max(alone, key=lambda index: abs(counts[index] - usual), default=None)
    # A low face may cost a computer one roll more, and that is no sign of a 1.
    return odd if odd is not None and (abs(counts[odd] - usual) > 1 or len(set(counts)) == 2) else None


def faces_shown(texts: Sequence[str]) -> dict[int, int]:
    """By outcome, the number that stands in one place of one line and differs for each."""
    columns: dict[object, dict[int, int]] = defaultdict(dict)
    for outcome, text in enumerate(texts):
        for line in text.split("\n"):
            for position, number in enumerate(re.findall(r"(?<![\w-])-?\d+|\d+", line)):
                columns[skeleton(line), position].setdefault(outcome, int(number))
    fitting = [
        column
        for column in columns.values()
        if len(set(column.values())) == len(column) >= max(3, len(texts) - 2) and min(column.values()) <= 2
    ]
    return min(fitting, key=lambda column: (max(column.values()), -len(column)), default={})


def die_of(
    site: Site,
    found: Survey[Label | None],
    outcomes: Sequence[Label],
    shown: Mapping[int, int],
    bust: int | None,
) -> Die:
    """Faces that are not printed follow from their order, counted from the 1."""
    shares = [share for outcome, share in found.shares.items() if outcome is not None]
    if not shown and len(outcomes) < len(FACES) and max(shares) > 1.5 * min(shares):
        in_sixths = all(abs(share * 6 - round(share * 6)) < 0.06 for share in shares)
        if in_sixths:
            return presumed_die(site)
        sides = round(1 / min(shares))
        return Die(
            dict.fromkeys(range(1, sides + 1), 1 / sides),
            {face: presumed_value(site, face - 1, sides) for face in range(1, sides + 1)},
            seen=False,
        )
    falling = bust is not None and bust >= len(outcomes) - 2 > 0
    if len(shown) >= 2:
        falling = shown[min(shown)] > shown[max(shown)]
    anchor, face = next(iter(shown.items())) if shown else (bust or 0, BUST)
    faces = [
        shown.get(index, face + (anchor - index if falling else index - anchor))
        for index in range(len(outcomes))
    ]
    if bust is not None and bust not in shown and BUST not in faces:
        faces[bust] = BUST
    return die_from(found, dict(zip(outcomes, faces, strict=True)))
