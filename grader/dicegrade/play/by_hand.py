"""The player that is a person at the keyboard."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from dicegrade.formats.text import printable, without_colour
from dicegrade.model.trace import Event, Output, Site, Value
from dicegrade.run.session import STOP, Plan


@dataclass
class ByHand:
    value_for: Callable[[Site], Value]
    _shown: int = 0

    def plan(self, events: Sequence[Event], request: Site | None) -> Plan:
        if request is None:
            return STOP
        if request.kind != "read":
            return Plan(values=[(request, self.value_for(request))])
        self.show(events)
        line = sys.stdin.readline()
        if not sys.stdin.isatty():
            print(printable(line.rstrip("\r\n")))  # as a terminal would have echoed it
        return Plan([(None, line.rstrip("\r\n"))]) if line else STOP

    def show(self, events: Sequence[Event]) -> None:
        """Prints the output that is new. The program gets no control of the terminal."""
        text = "".join(event.text for event in events[self._shown :] if type(event) is Output)
        self._shown = len(events)
        print(printable(without_colour(text)), end="", flush=True)
