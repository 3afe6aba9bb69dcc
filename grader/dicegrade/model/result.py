"""A submission's grade. Every report is drawn from this one value."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from dicegrade.formats.records import to_json
from dicegrade.model.findings import (
    CompileError,
    Findings,
    Outcome,
    Proof,
    ProvedEdit,
    SourceNote,
    Status,
    Verdict,
)
from dicegrade.model.rubric import Row, Rubric
from dicegrade.version import __version__

RESULT_FORMAT = 1


@dataclass(frozen=True)
class RowResult:
    id: str
    status: Status
    score: float
    points: float  # negative for a deduction
    reason: str
    title: str
    hint: str = ""
    cause: str = ""
    proof: Proof | None = None
    decided_by: str = ""  # who overrode the grader's verdict
    comment: str = ""  # what they wrote
    hidden: bool = False  # students are not to see it before their grades
    edit: ProvedEdit | None = field(default=None, repr=False)  # for instructors only

    @property
    def proved_line(self) -> SourceNote | None:
        """The line at which one small edit makes this row pass."""
        is_proved = self.status == "fail" and self.proof and self.proof.line_is_proved
        return self.proof.notes[0] if is_proved and self.proof else None

    @property
    def lost(self) -> float:
        return 0 if self.status == "review" else max(self.points, 0) - self.score


@dataclass(frozen=True)
class Adjustment:
    """A change to the total that belongs to no row, such as a late penalty."""

    points: float
    reason: str


@dataclass(frozen=True)
class Result:
    assignment: str
    title: str
    outcome: Outcome
    max_score: float
    rows: tuple[RowResult, ...]
    version: str
    rubric_fingerprint: str
    files_hash: str
    seed: int
    adjustments: tuple[Adjustment, ...] = ()
    problem: str = ""
    compile_errors: tuple[CompileError, ...] = ()
    notices: tuple[str, ...] = ()
    flags: tuple[SourceNote, ...] = ()
    comparison: Proof | None = None
    java: str = ""
    sandbox: str = ""
    python: str = ""
    repaired: str = ""  # what was changed, where this is the grade of a repaired copy

    @property
    def score(self) -> float | None:
        if self.outcome == "grader_error":
            return None
        earned = max(0, sum(row.score for row in self.rows))
        return tidy(max(0, earned + sum(change.points for change in self.adjustments)))

    @property
    def pending(self) -> float:
        """The points that rows under review could still add."""
        return tidy(sum(row.points for row in self.reviews if row.points > 0))

    @property
    def at_risk(self) -> float:
        """The points that deductions under review could still take."""
        return tidy(-sum(row.points for row in self.reviews if row.points < 0))

    @property
    def reviews(self) -> tuple[RowResult, ...]:
        return tuple(row for row in self.rows if row.status == "review")

    @property
    def mend_first(self) -> RowResult | None:
        """A failed row of the fault that costs most; the earliest where several cost the same."""
        failures = [row for row in self.rows if row.status == "fail"]

        def cost(row: RowResult) -> float:
            fault = row.proved_line or row.cause
            return sum(other.lost for other in failures if (other.proved_line or other.cause) == fault)

        return max(failures, key=cost, default=None)

    @property
    def total_in_words(self) -> str:
        """The total, which never stands bare while a review is open."""
        if self.score is None:
            return "no score, because the grader failed"
        if not self.reviews:
            return f"{self.score} / {self.max_score}"
        lost = tidy(max(0, self.max_score - self.score - self.pending))
        parts = [f"{self.score} earned"]
        if self.pending or not self.at_risk:
            parts.append(f"{self.pending} for a person to decide")
        if self.at_risk:
            parts.append(f"{self.at_risk} that a person may still deduct")
        return f"{', '.join(parts)}, {lost or 'none'} lost (of {self.max_score})"

    @property
    def runtime(self) -> str:
        return f"Java {self.java}" if self.java else f"Python {self.python}" if self.python else ""

    @property
    def provenance(self) -> str:
        """What two people compare when their scores differ."""
        return (
            f"dicegrade {self.version}, rubric {self.rubric_fingerprint}, "
            f"files {self.files_hash}, seed {self.seed}"
        )

    def meets(self, min_score: float | None = None) -> bool:
        """Whether the points that are certain reach `min_score` (default: full marks)."""
        needed = self.max_score if min_score is None else min_score
        return self.score is not None and tidy(max(0, self.score - self.at_risk)) >= needed

    def as_json(self, *, edits: bool = False) -> dict[str, Any]:
        """The object that `check --format json` prints. `edits` adds what only an instructor may see."""
        head = {
            "format": RESULT_FORMAT,
            "assignment": self.assignment,
            "outcome": self.outcome,
            "score": self.score,
            "pending": self.pending,
            "at_risk": self.at_risk,
        }
        whole: dict[str, Any] = head | dict(to_json(self))
        for row in whole["rows"] if not edits else ():
            del row["edit"]
        return whole


def tidy(points: float) -> float:
    """Points as people write them: 13 and not 13.0, 0.3 and not 0.30000000000000004."""
    rounded = round(points, 4)
    return int(rounded) if rounded == int(rounded) else rounded


def score(rubric: Rubric, findings: Findings) -> Result:
    """Puts the rubric's points, titles and hints on what was found."""
    more = f"There is more. Your instructor also grades {rubric.withheld}."
    return Result(
        assignment=rubric.id,
        title=rubric.title,
        outcome=findings.outcome,
        max_score=tidy(rubric.max_score),
        rows=_rows(rubric.rows, findings),
        version=__version__,
        rubric_fingerprint=rubric.fingerprint,
        files_hash=findings.files_hash,
        seed=findings.seed,
        problem=findings.problem,
        compile_errors=findings.compile_errors,
        notices=(*findings.notices, *[more] * bool(rubric.withheld.rows)),
        flags=findings.flags,
        comparison=findings.comparison,
        java=findings.java,
        python=findings.python,
        sandbox=findings.sandbox,
    )


def _rows(rows: Sequence[Row], findings: Findings) -> tuple[RowResult, ...]:
    return tuple(_row(row, findings.verdicts.get(row.id) or _unexamined(row, findings)) for row in rows)


def _unexamined(row: Row, findings: Findings) -> Verdict:
    if findings.outcome == "grader_error":
        return Verdict("review", "Not judged, because the grader failed.", "the grader failed")
    if row.points < 0:
        return Verdict("pass", "There is no source, so there is nothing to deduct for.")
    return Verdict("fail", "There is no source to grade.", "no source", hint="Hand in the source file.")


def _row(row: Row, verdict: Verdict) -> RowResult:
    earned = {"pass": max(row.points, 0), "fail": row.score_for(verdict.cause), "review": 0}[verdict.status]
    result = RowResult(row.id, verdict.status, tidy(earned), tidy(row.points), verdict.reason, row.title)
    hint = (verdict.hint or row.hint) if verdict.status == "fail" else ""
    return replace(
        result, hint=hint, cause=verdict.cause, proof=verdict.proof, hidden=row.hidden, edit=verdict.edit
    )
