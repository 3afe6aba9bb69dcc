"""Where no edit mends a row, names the method or loop in which the likeliest edits gather."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from dicegrade.languages.source import Source
from dicegrade.lines.causes import Place
from dicegrade.lines.ranking import Ranked
from dicegrade.model.findings import SourceNote

_TRUST = 0.6  # in the costs, now that the cheapest edits have all failed
_SURE_ENOUGH = 0.7  # of the odds
_MOST_LINES = 40  # A longer part is no help.


class _Part(NamedTuple):
    title: str
    file: str
    lines: range


def lead_among(ranked: Sequence[Ranked], source: Source) -> SourceNote | None:
    odds: Counter[Place] = Counter()
    for cost, edit in ranked:
        if math.isfinite(cost):
            odds.update({(edit.file, edit.line): math.exp(-_TRUST * cost)})
    parts = [
        *(_Part(f"`{one.name}`", one.file, range(one.line, one.last_line + 1)) for one in source.routines()),
        *(_Part("this loop", one.file, range(one.line, one.lines.stop)) for one in source.loops()),
    ]
    short = [part for part in parts if len(part.lines) <= _MOST_LINES]
    enough = _SURE_ENOUGH * odds.total()
    for title, file, lines in sorted(short, key=lambda part: len(part.lines)):
        own = {line: odds[file, line] for line in lines}
        if sum(own.values()) > enough:
            where = f"{title}, lines {lines[0]} to {lines[-1]}"
            message = f"This is only a lead: the fault seems to lie in {where}. Start reading here."
            return SourceNote(file, max(own, key=own.__getitem__), message)
    return None
