"""Follows what went wrong back through the lines that the failing game ran.

It goes by names in the text alone, whatever the language. That is rough, and it only ranks edits.
"""

import functools
import re
from collections.abc import Iterable, Mapping, Sequence

from dicegrade.languages.source import Routine

Place = tuple[str, int]  # a file and a line

_TEXT = re.compile(r"""f?"(?:\\.|[^"\\])*"|f?'(?:\\.|[^'\\])*'|#.*|\s//\s.*""")
_NAME = re.compile(r"[A-Za-z_]\w*")
_INDEX = r"(?:\[[^=]*\])?"
_SET = re.compile(
    rf"(\w+){_INDEX}\s*(?:[-+*/]?=(?!=)|\+\+|--)|(?:\+\+|--)(\w+)|^\s*(\w+)\.\w+\(|\bfor\W.*?(\w+)\s*(?::|in)\s"
)
_TEST = re.compile(r"\b(?:if|elif|while|for|switch)\b")
_JUMP = re.compile(r"\b(?:break|continue|return)\b")


@functools.lru_cache(maxsize=4096)
def names_in(code: str) -> frozenset[str]:
    return frozenset(_NAME.findall(_bare(code)))


@functools.lru_cache(maxsize=4096)
def names_set_by(code: str) -> frozenset[str]:
    return frozenset("".join(groups) for groups in _SET.findall(_bare(code))) - {"System", "self", "this"}


def _bare(code: str) -> str:
    """Without comments and texts, but for what an f-string takes in."""
    return _TEXT.sub(lambda text: " ".join(re.findall("{(.*?)}", text[0])) * (text[0][0] == "f"), code)


def routines_by_line(routines: Sequence[Routine]) -> dict[Place, Routine]:
    by_start = sorted(routines, key=lambda routine: routine.line)
    return {(one.file, line): one for one in by_start for line in range(one.line, one.last_line + 1)}


class Causes:
    """How many steps lie between each line, or variable, and what went wrong."""

    def __init__(self, code: Mapping[Place, str], routines: Sequence[Routine]) -> None:
        self.lines: dict[Place, int] = {}
        self.names: dict[str, int] = {}
        self._code = code
        self._owners = routines_by_line(routines)

    def follow(self, run: Sequence[Place], seen_at: Iterable[int], names: Iterable[str]) -> None:
        """From those moments of the run, and from those variables at its end."""
        self.names.update(dict.fromkeys(names, 0))
        starts, test_due = set(seen_at), None
        for moment in reversed(range(len(run))):
            place = run[moment]
            code = self._code.get(place, "")
            steps = [self.names[name] for name in self._set_at(place) if name in self.names]
            steps += [0] * (moment in starts)
            if _TEST.search(_bare(code)) or _JUMP.search(code):
                steps += [test_due] if test_due is not None else []
                test_due = test_due if _JUMP.search(code) else None
            if steps:
                nearest = min(steps)
                self._reach(place, nearest)
                test_due = min(nearest + 1, test_due or nearest + 1)
        # Constants and fields are set once, before the trace begins.
        for place in sorted(self._code.keys() - self._owners.keys() - self.lines.keys(), reverse=True):
            if steps := [self.names[name] for name in names_set_by(self._code[place]) if name in self.names]:
                self._reach(place, min(steps))

    def _reach(self, place: Place, steps: int) -> None:
        self.lines[place] = min(steps, self.lines.get(place, steps))
        for name in names_in(self._code.get(place, "")):
            self.names[name] = min(steps + 1, self.names.get(name, steps + 1))
        if owner := self._owners.get(place):  # Whoever calls it gives it its values.
            key = f"{owner.name}("
            self.names[key] = min(steps + 1, self.names.get(key, steps + 1))

    def _set_at(self, place: Place) -> Iterable[str]:
        code, owner = self._code.get(place, ""), self._owners.get(place)
        result = [owner.name] if owner and "return" in names_in(code) else []
        return *names_set_by(code), *result, *re.findall(r"\w+\(", code)
