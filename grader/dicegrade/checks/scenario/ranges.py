"""Whether a program's random values cover the rubric's range evenly."""

from dataclasses import replace

from dicegrade.checks.scenario.measuring import MOST_CHOICES
from dicegrade.checks.scenario.runs import OUT_OF_STEP, Run, playing_of
from dicegrade.checks.scenario.scales import Scale, ValueSpan, count_of
from dicegrade.formats.scenario import Pick, Scenario
from dicegrade.judge.cutting import at_draw
from dicegrade.judge.endings import breakdown, tail
from dicegrade.judge.evidence import Evidence, never_seen
from dicegrade.judge.fairness import place_of, seed_fault
from dicegrade.model.findings import Verdict, failed, passed, undecided
from dicegrade.model.trace import Draw, Site, places_of
from dicegrade.play.stage import OTHER_CLOCK


def range_verdict(evidence: Evidence) -> Verdict:
    playing, span = evidence.once(playing_of), evidence.rubric.random
    scenarios = [one for one in playing.scenarios if one.random] or [Scenario("", (Pick(span[0]),), ())]
    runs = [playing.run(scenario) for scenario in scenarios]
    drawn = {
        site: (run, playing.scale(site, pick))
        for run in reversed(runs)
        for number, (site, pick) in enumerate(playing.draws(run.following))
        # A draw of another kind after the scenario's own may only choose a word of praise.
        if playing.span(pick) == span
        and (number < len(run.scenario.random) or site.shape == run.trace.draws[0].site.shape)
    }
    if not drawn:
        return _without_chance(evidence, runs)
    # A value that is drawn and never used is no fault.
    used = {site: found for site, found in drawn.items() if not found[1].unused} or drawn
    verdicts = {
        site: _shown(evidence, _judged(site, scale, span), run, site) for site, (run, scale) in used.items()
    }
    for site, (run, scale) in used.items():
        if (verdict := verdicts[site]).status == "fail":
            if any(asked.role and asked.role.kind == "guess" for asked in run.following.asides) and run.doubt:
                return undecided(OUT_OF_STEP, f"{run.doubt.reason} {verdict.reason}", verdict.proof)
            # Among several kinds of draw, one that shows no number may be for something else, such as a suit.
            if scale.reach or len({other.shape for other in used}) == 1:
                return verdict
            verdicts[site] = replace(verdict, status="review")
    site, (run, _) = next(iter(used.items()))
    later = evidence.stage.play(run.player, clock=OTHER_CLOCK)
    worst = min(verdicts.values(), key=lambda verdict: verdict.status == "pass")
    seeded = seed_fault(evidence, run.following.whole_trace, later, set(used))
    return _shown(evidence, seeded, run, site) if seeded else worst


def _shown(evidence: Evidence, verdict: Verdict, run: Run, site: Site) -> Verdict:
    """With that run as far as its first draw at that place."""
    trace = run.following.whole_trace
    place = next(
        place
        for place, draw in zip(places_of(Draw, trace.events), trace.draws, strict=True)
        if draw.site is site
    )
    return verdict if verdict.status == "pass" else at_draw(verdict, trace, place, evidence.rubric.limits)


def _judged(site: Site, scale: Scale, span: ValueSpan) -> Verdict:
    proof, count, due = place_of(site, "It is drawn here."), count_of(span), f"from {span[0]} to {span[1]}"
    if scale.reach and scale.reach != span:
        reason = f"The random value runs from {scale.reach[0]} to {scale.reach[1]}. It should run {due}."
        return failed("wrong range", reason, proof)
    size = site.high - site.low if site.kind == "whole" else count
    outcomes = size if size < count and not scale.reach else None if scale.unused else scale.outcomes
    if outcomes not in (None, count):
        return failed(
            "wrong range", f"The draw has {outcomes} outcomes. It should have {count}, {due}.", proof
        )
    if not scale.even:
        return failed("uneven values", f"The values {due} are not equally likely.", proof)
    if scale.reach:
        return passed(f"Each value {due} is equally likely.")
    if outcomes == count <= MOST_CHOICES:
        return passed(f"The draw has {count} outcomes, which are equally likely.")
    reason = f"The random value could not be read from what the program shows. Does it run {due}?"
    return undecided("range not measured", reason, proof)


def _without_chance(evidence: Evidence, runs: list[Run]) -> Verdict:
    run = runs[0]
    if all(one.trace.ending.broken for one in runs) and not run.doubt:
        return never_seen(breakdown(run.trace, evidence.rubric.limits))
    if all(one.doubt or one.following.waiting for one in runs) and not any(
        one.following.taken and not one.doubt for one in runs
    ):
        reason = run.doubt.reason if run.doubt else "The scenario's keys ran out."
        return undecided(OUT_OF_STEP, f"No random value was drawn. {reason}", run.proof)
    return failed(
        "no chance",
        "The program never draws a random value.",
        replace(run.proof, actual=tail(run.trace.events)),
    )
