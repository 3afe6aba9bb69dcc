"""The simplest player: fixed keys and fixed random values."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicegrade.model.trace import Draw, Event, Read, Site, Value
from dicegrade.run.session import Plan


@dataclass(frozen=True)
class Script:
    """Stops the game when the program asks for more than it has."""

    keys: Sequence[str]
    values: Sequence[Value]

    def plan(self, events: Sequence[Event], request: Site | None) -> Plan:
        typed, drawn = progress(events)
        return Plan(
            [(None, key) for key in self.keys[typed:]], [(None, value) for value in self.values[drawn:]]
        )


def progress(events: Sequence[Event]) -> tuple[int, int]:
    """How many keys have been typed, and how many values drawn."""
    kinds = list(map(type, events))
    return kinds.count(Read), kinds.count(Draw)
