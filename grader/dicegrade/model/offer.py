"""A small repair that the grader found for a program that cannot run, and what the repaired copy earns."""

from dataclasses import dataclass, replace

from dicegrade.model.findings import Findings
from dicegrade.model.result import Adjustment, Result, score, tidy
from dicegrade.model.rubric import Rubric
from dicegrade.model.submission import Submission

_BY_THE_RUBRIC = "Repaired by the grader, as the rubric allows"


@dataclass(frozen=True)
class Offer:
    """It is kept apart from the findings, so that nothing that a student is sent can hold it by mistake."""

    submission: Submission
    findings: Findings
    told: str  # each change, in words for the student


def result_with(offer: Offer, rubric: Rubric, original: Result) -> Result:
    """The copy's grade, with the original's late penalty and notices, before any deduction for the repair."""
    notice = (
        f"This grade is for a repaired copy (files {offer.submission.hash}), which is the source shown here."
    )
    return replace(
        score(rubric, offer.findings),
        files_hash=original.files_hash,
        # A person's repair replaces the rubric's, and is not charged on top of it.
        adjustments=tuple(each for each in original.adjustments if each.reason != _BY_THE_RUBRIC),
        notices=tuple(dict.fromkeys((notice, *_not_of_a_copy(original.notices), *offer.findings.notices))),
        repaired=offer.told,
    )


def accepted(offer: Offer | None, rubric: Rubric, original: Result) -> Result | None:
    """The grade that the rubric gives the copy, if it accepts repairs and this one gains points."""
    if offer is None or not rubric.repairs.accept:
        return None
    result = result_with(offer, rubric, original)
    deduction = Adjustment(tidy(-rubric.repairs.deduction), _BY_THE_RUBRIC)
    result = replace(result, adjustments=(*result.adjustments, deduction))
    return result if (result.score or 0) + result.pending > (original.score or 0) else None


def _not_of_a_copy(notices: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(notice for notice in notices if not notice.startswith("This grade is for a repaired copy"))
