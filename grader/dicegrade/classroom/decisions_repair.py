"""Repaired copies of submissions, kept with what grading them found, so that reading one needs no JDK."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from dicegrade.classroom.decisions_log import Decision
from dicegrade.classroom.folder import write_atomically
from dicegrade.findings import Findings
from dicegrade.records import from_json, to_json
from dicegrade.submission import Submission

FORMAT = 1


@dataclass(frozen=True)
class Repair:
    submission: Submission
    findings: Findings
    judging_fingerprint: str  # of the rubric that it was graded under


def save_repair(directory: Path, student: str, repair: Repair) -> None:
    path = _path(directory, student, repair.submission.hash)
    path.parent.mkdir(exist_ok=True)
    write_atomically(path, json.dumps({"format": FORMAT} | to_json(repair), indent=1).encode())


def load_repair(directory: Path, decision: Decision) -> Repair | None:
    """None if the copy that the decision names is missing or cannot be read."""
    try:
        data = json.loads(_path(directory, decision.student, decision.copy).read_bytes())
        return from_json(Repair, data) if data["format"] == FORMAT else None
    except (OSError, ValueError, TypeError, KeyError):
        return None


def _path(directory: Path, student: str, copy: str) -> Path:
    # Both parts come from a file that anyone may have edited.
    return directory / "repairs" / (re.sub(r"[^\w.-]", "_", f"{student}-{copy}") + ".json")
