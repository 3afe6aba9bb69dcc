"""What an instructor's own file of checks may import. docs/assignments.md describes each name."""

from dicegrade.checks.scenario.runs import Run, play
from dicegrade.findings import Verdict, failed, passed, undecided
from dicegrade.judge.evidence import Evidence

__all__ = ["Evidence", "Run", "Verdict", "failed", "passed", "play", "undecided"]
