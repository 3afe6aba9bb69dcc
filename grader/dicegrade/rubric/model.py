"""A rubric, once it has been read and found valid."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from dicegrade.limits import Limits
from dicegrade.records import to_json


@dataclass(frozen=True)
class Row:
    id: str
    title: str
    points: float  # negative for a deduction
    check: str
    options: Mapping[str, Any] = field(default_factory=dict)
    hint: str = ""


@dataclass(frozen=True)
class Rubric:
    id: str
    title: str
    rows: tuple[Row, ...]
    path: Path
    argument: str  # what names this rubric on a command line: "pig", or a path
    game: str = ""  # the reference game behind it, if any
    about: str = ""
    rulings: tuple[str, ...] = ()  # in words for students
    random: tuple[int, int] = (1, 6)  # the range of a scenario's random values, both ends included
    numbers: Mapping[str, int] = field(default_factory=dict)
    switches: Mapping[str, bool] = field(default_factory=dict)
    limits: Limits = field(default_factory=Limits)
    scenarios: Mapping[str, str] = field(default_factory=dict)  # each file's text, by name
    code: str = ""  # the text of the instructor's Python checks
    model: Path | None = None  # the model solution

    @property
    def max_score(self) -> float:
        return sum(row.points for row in self.rows if row.points > 0)

    @property
    def judging_fingerprint(self) -> str:
        """Changes whenever a verdict could. Points, titles and hints are not part of it."""
        rows = {row.id: [row.check, dict(row.options)] for row in self.rows}
        rules = [self.game, self.random, dict(self.numbers), dict(self.switches), to_json(self.limits)]
        return _digest([rows, rules, dict(self.scenarios), self.code])

    @property
    def fingerprint(self) -> str:
        """Changes whenever a score could."""
        return _digest([self.judging_fingerprint, [[row.id, float(row.points)] for row in self.rows]])


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]
