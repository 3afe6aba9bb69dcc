"""Finds out whether a program that reads single bytes counts on Windows' Enter, which sends two."""

import contextlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from dicegrade.languages.java.launcher import Launcher
from dicegrade.model.limits import Limits
from dicegrade.model.trace import Event, Read, Site
from dicegrade.run.session import STOP, Main, Plan, Session


class _Trial:
    """Types the usual keys, and stops when they are used up."""

    def plan(self, events: Sequence[Event], request: Site | None) -> Plan:
        return STOP if request else Plan([(None, key) for key in "RrRrHhYy1121" * 2], [(None, 3)] * 200)


def with_its_line_end(launcher: Launcher, main: Main, limits: Limits, files: Mapping[str, bytes]) -> Launcher:
    if "bytes" not in main.uses:
        return launcher
    swallowed = _keys_swallowed(launcher, main, limits, files)
    windows = replace(launcher, started=None, windows_enter=True)
    if swallowed and 2 * _keys_swallowed(windows, main, limits, files) < swallowed:
        return windows
    return replace(launcher, started=None)


def _keys_swallowed(launcher: Launcher, main: Main, limits: Limits, files: Mapping[str, bytes]) -> int:
    """A program that waits for a carriage return takes line after line without a word."""
    with contextlib.closing(Session(launcher, limits, files)) as session:
        events = session.play(main, _Trial(), frames=False).events
    return sum(type(first) is type(second) is Read for first, second in pairwise(events))
