"""The checks named `scenario.*`, from which rows for any assignment can be built."""

from collections.abc import Mapping, Sequence
from typing import Unpack

from dicegrade.checks.scenario import judging
from dicegrade.checks.scenario.ranges import range_verdict
from dicegrade.checks.scenario.tables import row_verdict
from dicegrade.judge.evidence import Evidence
from dicegrade.model.cases import GameOptions, MatchOptions, ShowOptions, TextOptions
from dicegrade.model.findings import Verdict

__all__ = ["does_not_show", "ends", "matches", "random_range", "shows"]


def matches(
    evidence: Evidence, *, cases: Sequence[MatchOptions] = (), **options: Unpack[MatchOptions]
) -> Verdict:
    """The screen equals the recorded transcript, but for what `ignore` lists."""
    return row_verdict(evidence, judging.matches, {**options, "cases": cases})


def shows(
    evidence: Evidence,
    *,
    cases: Sequence[ShowOptions] = (),
    outcomes: Mapping[str, Sequence[str]] = {},
    **options: Unpack[ShowOptions],
) -> Verdict:
    """Each `text` appears in order, with the model's values and one of `any_of`, and none of `none_of`."""
    return row_verdict(evidence, judging.shows, {**options, "cases": cases, "outcomes": outcomes})


def does_not_show(
    evidence: Evidence, *, cases: Sequence[TextOptions] = (), **options: Unpack[TextOptions]
) -> Verdict:
    """No `text` appears, in a run that got that far."""
    return row_verdict(evidence, judging.does_not_show, {**options, "cases": cases})


def ends(evidence: Evidence, *, cases: Sequence[GameOptions] = (), **options: Unpack[GameOptions]) -> Verdict:
    """It takes all the scenario's keys and then ends by itself."""
    return row_verdict(evidence, judging.ends, {**options, "cases": cases})


def random_range(evidence: Evidence) -> Verdict:
    """The random value covers the rubric's whole range evenly, and has no constant seed."""
    return range_verdict(evidence)
