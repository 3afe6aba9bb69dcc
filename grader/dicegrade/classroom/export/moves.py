"""Says which grades moved between two runs, and why."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from dicegrade.classroom.decisions import Decisions
from dicegrade.classroom.store.manifest import Manifest, Member
from dicegrade.formats.text import listing
from dicegrade.model.entry import Entry
from dicegrade.model.result import tidy


@dataclass(frozen=True)
class Standing:
    """A grade, with everything that it came from."""

    student: str
    total: str
    files: str
    judging: str
    points: str
    seed: int
    code: str
    penalty: float
    decisions: str
    failed: bool


def standing(entry: Entry, member: Member, manifest: Manifest, decisions: Decisions) -> Standing:
    result = entry.result
    still_open = f" ({len(result.reviews)} to review)" if result.reviews else ""
    return Standing(
        student=entry.student,
        total="no score" if result.score is None else f"{result.score}{still_open}",
        files=result.files_hash,
        judging=manifest.judging,
        points=manifest.points,
        seed=result.seed,
        code=manifest.code,
        penalty=tidy(sum(change.points for change in member.adjustments)),
        decisions=decisions.stamp(entry.key),
        failed=result.score is None,
    )


def moves(before: Mapping[str, Standing], after: Mapping[str, Standing]) -> Iterator[str]:
    """A line for each grade that moved, came or went. A first run has none."""
    if not before:
        return
    for key, new in after.items():
        if key not in before:
            yield f"{new.student}: none → {new.total} (a new submission)"
        elif before[key].total != new.total:
            yield f"{new.student}: {before[key].total} → {new.total} ({listing(_causes(before[key], new))})"
    for key, old in before.items():
        if key not in after:
            yield f"{old.student}: {old.total} → none (no longer a submission of its own)"


def _causes(old: Standing, new: Standing) -> list[str]:
    changes = {
        "other files count": old.files != new.files,
        "the rubric's checks changed": old.judging != new.judging,
        "the rubric's points changed": old.points != new.points,
        "the seed changed": old.seed != new.seed,
        "dicegrade changed": old.code != new.code,
        "the late penalty changed": old.penalty != new.penalty,
        "a person decided": old.decisions != new.decisions,
        "the grader had failed": old.failed,
        "the grader failed": new.failed,
    }
    return [cause for cause, changed in changes.items() if changed] or ["it was graded again"]
