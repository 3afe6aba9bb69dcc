"""How far-fetched an edit is, as the mend of one failure.

A cost is a log of odds, so one more makes an edit about a third as likely. It is the move's first guess,
plus a weight for each of the edit's features. `benchmarks/fit_costs.py` fits the weights to model-written
faults, and writes `costs.json`. They only order the search, and choose a lead.
"""

import functools
import json
from collections.abc import Iterator, Mapping
from importlib.resources import files
from typing import NamedTuple

from dicegrade.lines.moves import FIRST_GUESSES, KINDS

WORD = "word "  # begins a trait that is a word of the edit's line


class Fault(NamedTuple):
    check: str
    cause: str


def features_of(fault: Fault, move: str, trait: str | None) -> Iterator[str]:
    """Those of the move itself, or else of one of its traits: alone, and with what is known of the fault."""
    kind = KINDS[move]
    sort = "put in" if kind == "missing_step" else "changed"
    if trait is None:
        yield move
        yield from (f"{what} | {part}" for what in fault for part in (move, kind))
    elif trait.startswith(WORD):
        yield f"{sort} | {trait}"
        yield from (f"{what} | {sort} | {trait}" for what in fault)
    else:
        yield from (trait, f"{kind} | {trait}", f"{move} | {trait}", f"{fault.check} | {sort} | {trait}")


class Costs:
    def __init__(self, fault: Fault) -> None:
        self._fault, self._part = fault, functools.cache(self._part_of)

    def of(self, move: str, traits: tuple[str, ...]) -> float:
        part = self._part
        return FIRST_GUESSES[move] + part(move, None) + sum([part(move, trait) for trait in traits])

    def _part_of(self, move: str, trait: str | None) -> float:
        weights = _weights()
        return sum(weights.get(feature, 0) for feature in features_of(self._fault, move, trait))


@functools.cache
def _weights() -> Mapping[str, float]:
    return dict(json.loads(files(__package__).joinpath("costs.json").read_text(encoding="utf-8")))
