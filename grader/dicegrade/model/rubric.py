"""A rubric, once it has been read and found valid."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from dicegrade.formats.records import to_json
from dicegrade.formats.text import counted
from dicegrade.model.limits import Limits

# While they are off, these leave a fingerprint as it was before they existed: stored repairs depend on it.
_LATER_SWITCHES = ("scoring_roll_keeps_turn",)


@dataclass(frozen=True)
class Row:
    id: str
    title: str
    points: float  # negative for a deduction
    check: str
    options: Mapping[str, Any] = field(default_factory=dict)
    hint: str = ""
    partial: Mapping[str, float] = field(default_factory=dict)  # what a failure scores, by its cause
    hidden: bool = False  # left out of what students are given

    def score_for(self, cause: str) -> float:
        """What a failure with that cause scores."""
        return next(
            (score for named, score in self.partial.items() if _folded(named) == _folded(cause)),
            min(self.points, 0),
        )


@dataclass(frozen=True)
class Withheld:
    """What a rubric for students says of the hidden rows that it lacks."""

    rows: int = 0
    points: float = 0  # that they can add
    deductions: float = 0  # that they can take

    def __str__(self) -> str:
        amounts = {"add": self.points, "deduct": self.deductions}
        worth = [f"{verb} {n:g} point{'s' * (n != 1)}" for verb, n in amounts.items() if n]
        return counted(self.rows, "hidden row") + (f", which can {' or '.join(worth)}" if worth else "")


@dataclass(frozen=True)
class Repairs:
    """What a small repair that the grader finds is to cost."""

    deduction: float = 0
    accept: bool = False  # without asking a person

    @property
    def weights(self) -> list[float]:
        """What of it can change a score. A deduction that is only suggested cannot."""
        return [float(self.deduction)] * self.accept


@dataclass(frozen=True)
class Rubric:
    id: str
    title: str
    rows: tuple[Row, ...]
    path: Path
    argument: str  # what names this rubric on a command line: "pig", or a path
    game: str = ""  # the reference game behind it, if any
    language: str = "java"
    packages: tuple[str, ...] = ()  # those that a Python program may import besides the standard library
    about: str = ""
    rulings: tuple[str, ...] = ()  # in words for students
    random: tuple[int, int] = (1, 6)  # the range of a scenario's random values, both ends included
    numbers: Mapping[str, int] = field(default_factory=dict)
    switches: Mapping[str, bool] = field(default_factory=dict)
    limits: Limits = field(default_factory=Limits)
    scenarios: Mapping[str, str] = field(default_factory=dict)  # each file's text, by name
    recorded_cases: tuple[str, ...] = ()  # a scenario's text for each game that a row spells out itself
    code: str = ""  # the text of the instructor's Python checks
    code_file: str = "checks.py"  # what messages call it
    model: Path | None = None  # the model solution
    withheld: Withheld = field(default_factory=Withheld)
    repairs: Repairs = field(default_factory=Repairs)

    @property
    def max_score(self) -> float:
        return sum(row.points for row in self.rows if row.points > 0)

    @property
    def has_rules(self) -> bool:
        """Whether a row is judged by the instructor's own rules of the game."""
        return any(row.check.startswith("rules.") for row in self.rows)

    @property
    def judging_fingerprint(self) -> str:
        """Changes whenever a verdict could. Points, titles and hints are not part of it."""
        rows = {row.id: [row.check, dict(row.options)] for row in self.rows}
        switches = {name: on for name, on in self.switches.items() if on or name not in _LATER_SWITCHES}
        rules = [self.game, self.random, dict(self.numbers), switches, to_json(self.limits)]
        if self.language != "java":
            rules.append([self.language, self.packages])
        return _digest([rows, rules, dict(self.scenarios), self.code, *sorted(self.recorded_cases)])

    @property
    def fingerprint(self) -> str:
        """Changes whenever a score could."""
        return _digest([self.judging_fingerprint, self.weights, *self.repairs.weights])

    @property
    def weights(self) -> list[tuple[object, ...]]:
        """Each row's id and points, then its partial points."""
        return [
            (row.id, float(row.points), *sorted((cause, float(n)) for cause, n in row.partial.items()))
            for row in self.rows
        ]


def _folded(cause: str) -> list[str]:
    return cause.casefold().replace("‘", "'").replace("’", "'").split()


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]
