"""What an instructor's own file of checks may import. docs/assignments.md and docs/rules.md describe it."""

from dicegrade.checks.scenario.runs import Run, play
from dicegrade.judge.evidence import Evidence
from dicegrade.model.findings import Verdict, failed, passed, undecided
from dicegrade.rules.fitting.game import Game

__all__ = ["Evidence", "Game", "Run", "Verdict", "failed", "passed", "play", "undecided"]
