"""What people decided about a class, and what that does to its grades."""

from dicegrade.classroom.decisions.applying import (
    DecidedEntry,
    apply,
    notes_digest,
    settled,
    strays,
    waits_uncompiled,
)
from dicegrade.classroom.decisions.file import load_decisions
from dicegrade.classroom.decisions.log import Decisions

__all__ = [
    "DecidedEntry",
    "Decisions",
    "apply",
    "load_decisions",
    "notes_digest",
    "settled",
    "strays",
    "waits_uncompiled",
]
