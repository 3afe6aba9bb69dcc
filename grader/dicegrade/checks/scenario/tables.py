"""A row's verdict from those on its cases. Whatever may be the scenario's doing goes to review."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from dicegrade.checks.scenario import judging
from dicegrade.checks.scenario.judging import CaseJudge, PlayedCase
from dicegrade.checks.scenario.runs import (
    OUT_OF_REACH,
    OUT_OF_STEP,
    out_of_reach,
    playing_of,
)
from dicegrade.checks.scenario.steering import AS_MEASURED, Steering
from dicegrade.judge.evidence import Evidence
from dicegrade.model.cases import CHECKS_WITH_CASES, Case, cases_of
from dicegrade.model.findings import Verdict, undecided


def row_verdict(evidence: Evidence, judge: CaseJudge, options: Mapping[str, Any]) -> Verdict:
    cases = cases_of(evidence.rubric, options)
    verdicts = _verdicts(evidence, judge, cases, AS_MEASURED)
    if any(verdict.status == "fail" for verdict in verdicts):
        for steering in evidence.once(_better_steerings):
            others = _verdicts(evidence, judge, cases, steering)
            verdicts = [_unless_cured(*pair) for pair in zip(verdicts, others, strict=True)]
    # A case that the program's range puts out of reach costs nothing more.
    verdicts = [verdict for verdict in verdicts if verdict.cause != OUT_OF_REACH] or verdicts[:1]
    for status in ("fail", "review"):
        if found := [verdict for verdict in verdicts if verdict.status == status]:
            if status == "review" or len(cases) == 1:
                return found[0]
            count = f"wrong in {len(found)} of {len(cases)} cases"
            return replace(found[0], cause=count, reason=f"It is {count}. {found[0].reason}")
    return verdicts[0]


def _verdicts(
    evidence: Evidence, judge: CaseJudge, cases: Sequence[Case], steering: Steering
) -> list[Verdict]:
    playing = evidence.once(playing_of)
    table = [PlayedCase(evidence, case, playing.run(case.scenario, steering)) for case in cases]
    seen = [played for played in table if played.run.out_of_reach is None and not played.is_cut_short]
    return [_gated(played, judge(played, seen)) for played in table]


def _gated(played: PlayedCase, verdict: Verdict) -> Verdict:
    run = played.run
    if run.out_of_reach is not None:
        return out_of_reach(run)
    if run.trace.ending.kind == "unplayed":
        return replace(played.ending_fault(), status="review")
    if run.doubt is None:
        return verdict
    if verdict.status == "pass" and not run.doubt.lost:
        return verdict
    seen = "" if verdict.status == "pass" else f" {verdict.reason}"
    return undecided(OUT_OF_STEP, run.doubt.reason + seen, verdict.proof or run.proof)


def _unless_cured(verdict: Verdict, other: Verdict) -> Verdict:
    if verdict.status != "fail" or other.status != "pass":
        return verdict
    reason = (
        "The program may number or deal its random values in an order of its own, in which this is right."
    )
    return undecided("values in another order", f"{reason} {verdict.reason}", verdict.proof)


def _better_steerings(evidence: Evidence) -> list[Steering]:
    """Those under which the program has fewer faults in the whole rubric."""
    rubric = evidence.rubric
    rows = [
        (getattr(judging, row.check.partition(".")[2]), cases_of(rubric, row.options))
        for row in rubric.rows
        if row.check in CHECKS_WITH_CASES
    ]

    def faults(steering: Steering, enough: float) -> int:
        count = 0
        for judge, cases in rows:
            count += sum(verdict.status != "pass" for verdict in _verdicts(evidence, judge, cases, steering))
            if count >= enough:
                break
        return count

    playing = evidence.once(playing_of)
    if any(playing.run(scenario).trace.ending.kind == "limit" for scenario in playing.scenarios):
        return []
    usual = faults(AS_MEASURED, float("inf"))
    return [steering for steering in playing.other_steerings() if faults(steering, usual) < usual]
