"""What an instructor's own file of checks may import. docs/assignments.md and docs/rules.md describe it."""

import importlib
from typing import TYPE_CHECKING

from dicegrade.judge.evidence import Evidence
from dicegrade.model.findings import Verdict, failed, passed, undecided

__all__ = ["Evidence", "Game", "Run", "Verdict", "failed", "passed", "play", "undecided"]

if TYPE_CHECKING:
    from dicegrade.checks.scenario.runs import Run, play
    from dicegrade.rules.fitting.game import Game
else:

    def __getattr__(name):
        """Loads these on first use, since most rubrics need only the checks in `source`."""
        if name not in __all__:
            raise AttributeError(f"module 'dicegrade.checks' has no attribute {name!r}")
        home = "dicegrade.rules.fitting.game" if name == "Game" else "dicegrade.checks.scenario.runs"
        return getattr(importlib.import_module(home), name)
