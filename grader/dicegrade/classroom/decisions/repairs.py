"""Repaired copies of submissions, kept with what grading them found, so that reading one needs no JDK."""

import json
import re
from dataclasses import dataclass, replace
from pathlib import Path

from dicegrade.classroom.decisions.log import Decision
from dicegrade.classroom.store.folder import DATA, load_manifest, rubric_of, write_atomically
from dicegrade.formats.records import from_json, to_json
from dicegrade.model.findings import Findings
from dicegrade.model.result import Result
from dicegrade.model.rubric import Rubric
from dicegrade.model.submission import Submission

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


def rubric_behind(directory: Path, result: Result) -> Rubric | None:
    """The stored rubric that gave this result. During a run it is newer than the one the manifest names."""
    manifest = load_manifest(directory)
    copies = sorted((directory / DATA).glob("rubric-*"), key=lambda path: -path.stat().st_mtime_ns)
    rubrics = (rubric_of(directory, replace(manifest, rubric=path.name)) for path in copies)
    return next((rubric for rubric in rubrics if rubric.fingerprint == result.rubric_fingerprint), None)


def _path(directory: Path, student: str, copy: str) -> Path:
    # Both parts come from a file that anyone may have edited.
    return directory / "repairs" / (re.sub(r"[^\w.-]", "_", f"{student}-{copy}") + ".json")
