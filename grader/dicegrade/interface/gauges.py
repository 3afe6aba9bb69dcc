"""The numbers that a program shows or keeps. A gauge is one place that holds a number."""

import functools
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from dicegrade.formats.text import without_colour
from dicegrade.interface.prompts import NUMBER, skeleton
from dicegrade.model.trace import Trace, output_of

_MOST_CHARACTERS = 2_000


class Shown(NamedTuple):
    """A number on the screen."""

    line: str  # without its numbers
    later: int  # how many lines like it follow
    position: int


Gauge = Shown | str  # a string is a variable's name
Readings = Mapping[Gauge, int]


@functools.lru_cache(maxsize=4096)
def shown_in(text: str) -> Mapping[Shown, int]:
    found: dict[Shown, int] = {}
    met: Counter[str] = Counter()
    for line in reversed(without_colour(text[-_MOST_CHARACTERS:]).split("\n")):
        if numbers := NUMBER.findall(line):
            kind = skeleton(line)
            found |= {Shown(kind, met[kind], place): int(number) for place, number in enumerate(numbers)}
            met[kind] += 1
    return found


def readings(trace: Trace, start: int, end: int) -> Readings:
    """What the events from `start` up to `end` showed, and what the variables held after them."""
    found: dict[Gauge, int] = {}
    found.update(trace.variables.get(end, {}).items())
    found.update(shown_in(output_of(trace.events[start:end])).items())
    return found
