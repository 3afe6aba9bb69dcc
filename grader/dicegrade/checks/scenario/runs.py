"""Plays an instructor's scenarios to a program, whatever its own questions and formulas are."""

import functools
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from dicegrade.checks.scenario.following import Chance, ScenarioFollowing
from dicegrade.checks.scenario.measuring import MOST_CHOICES, Measurement, first_guess
from dicegrade.checks.scenario.names import with_names
from dicegrade.checks.scenario.questions import ScenarioQuestions
from dicegrade.checks.scenario.scales import Scale, ValueSpan, count_of, presumed, presumed_draw
from dicegrade.checks.scenario.steering import AS_MEASURED, Steering, dealings, numberings
from dicegrade.checks.scenario.trust import Doubt, Trust
from dicegrade.formats.scenario import Pick, Scenario, parse_scenario
from dicegrade.formats.text import listing
from dicegrade.interface.die import presumed_value
from dicegrade.interface.experiments import script_to
from dicegrade.interface.waste import wasted_sites
from dicegrade.judge.endings import game_of
from dicegrade.judge.evidence import CannotPlay, Evidence
from dicegrade.judge.steerable import require_steerable
from dicegrade.model.cases import cases_in
from dicegrade.model.findings import Proof, Verdict, undecided
from dicegrade.model.rubric import Rubric
from dicegrade.model.trace import Site, Trace, Value
from dicegrade.play.script import Script
from dicegrade.play.stage import Stage

OUT_OF_STEP, OUT_OF_REACH = "out of step", "value out of reach"
_MOST_FORMULAS = 8


@dataclass(frozen=True)
class Run:
    following: ScenarioFollowing
    proof: Proof
    doubt: Doubt | None = None
    out_of_reach: int | None = None  # a value of the scenario's that the program cannot make

    @property
    def scenario(self) -> Scenario:
        return self.following.scenario

    @property
    def trace(self) -> Trace:
        return self.following.trace

    @property
    def player(self) -> Script:
        """Plays this very game again."""
        events = self.following.whole_trace.events
        return script_to(events, len(events))

    @property
    def setting(self) -> str:
        values = [pick.value for pick in self.scenario.random][: len(self.trace.draws)]
        shown = listing([*values[:8], *["more"] * (len(values) > 8)])
        return f"With the random value{'s' * (len(values) > 1)} {shown}" if values else "In this run"

    @property
    def ended(self) -> bool:
        """It took every key, and then ended by itself."""
        return self.following.ended

    def output(self, after_key: int = 0, before_key: int = 0) -> str:
        """What the program printed, without the typed keys. The scenario's keys count from 1."""
        return self.following.output(after_key, before_key)


class Playing:
    """One program, with all that the rubric's scenarios have taught about it."""

    def __init__(
        self, stage: Stage, rubric: Rubric, scenarios: Sequence[Scenario], *, is_model: bool = False
    ) -> None:
        self._stage, self._rubric = stage, rubric
        self.scenarios = list(dict.fromkeys(scenarios))
        self._questions = ScenarioQuestions(
            stage, self.scenarios, lambda one: self._chance(one, {}), asides=not is_model
        )
        self._scales: dict[Hashable, Scale] = {}
        self._wasted: dict[Site, Value] = {}
        self._runs: dict[tuple[Scenario, Steering], ScenarioFollowing] = {}
        # The longest go first, so that a question is met where there is a key for it.
        self._first_runs = [
            self._follow(scenario, {}) for scenario in sorted(self.scenarios, key=lambda one: -len(one.keys))
        ]
        for run in self._first_runs:
            require_steerable(stage, run.whole_trace, rubric.limits, exactly=True)
        if not is_model:
            self._pass_over_wasted_draws()

    def run(self, scenario: Scenario, steering: Steering = AS_MEASURED) -> Run:
        following = self._measured(scenario, steering)
        trace, picks = following.trace, steering.dealt(scenario.random)
        beyond = (
            pick.value
            for draw, pick in zip(trace.draws, picks, strict=False)
            if self.scale(draw.site, pick).draw_for(pick.value) is None
        )
        dice = (
            tuple(pick.value for pick in picks[: len(trace.draws)]) if self._rubric.random == (1, 6) else ()
        )
        proof = Proof(dice, tuple(trace.keys), game=game_of(following.whole_trace, self._rubric.limits))
        return Run(
            following, proof, self._trust.doubt(following) or self._misfit(following), next(beyond, None)
        )

    def scale(self, site: Site, pick: Pick) -> Scale:
        return self._scales.get(self._formula(site, pick)) or presumed(site, self.span(pick))

    def span(self, pick: Pick) -> ValueSpan:
        return pick.span or self._rubric.random

    def draws(self, run: ScenarioFollowing) -> Iterator[tuple[Site, Pick]]:
        """Each draw's place, and the value that was meant for it."""
        picks = run.scenario.random
        return (
            (draw.site, picks[min(number, len(picks) - 1)]) for number, draw in enumerate(run.trace.draws)
        )

    def other_steerings(self) -> Iterator[Steering]:
        scales = self._scales.values()
        if not all(scale.reach or scale.named or scale.unused for scale in scales):
            yield from numberings(self._rubric.random)
        yield from dealings(max((len(scenario.random) for scenario in self.scenarios), default=0))

    @functools.cached_property
    def _trust(self) -> Trust:
        runs = [self._measured(scenario, AS_MEASURED) for scenario in self.scenarios]
        return Trust(runs, lambda scenario: self._follow(scenario, {}))

    def _pass_over_wasted_draws(self) -> None:
        """A constructor may roll a die that is rolled again before use. That must not use up a value."""
        runs = [
            run for run in self._first_runs if len(run.scenario.random) > 1 and not run.trace.ending.broken
        ]
        if not any(run.drawn > len(run.scenario.random) for run in runs):
            return
        wasted = wasted_sites(self._stage, [run.trace for run in runs])
        self._wasted.update((site, presumed_value(site, 0)) for site in wasted)
        again = [self._follow(run.scenario, {}) for run in self._first_runs]
        if _in_time(again) > _in_time(self._first_runs):
            self._first_runs = again
        else:
            self._wasted.clear()

    def _measured(self, scenario: Scenario, steering: Steering) -> ScenarioFollowing:
        while (scenario, steering) not in self._runs:
            run = self._follow(scenario, {}, steering)
            new = (self._formula(*draw) for draw in self.draws(run))
            formula = next((formula for formula in new if formula not in self._scales), None)
            if formula is None or len(self._scales) >= _MOST_FORMULAS:
                self._runs[scenario, steering] = run
            else:
                self._scales[formula] = self._measure(formula, run)
        return self._runs[scenario, steering]

    def _measure(self, formula: Hashable, met_in: ScenarioFollowing) -> Scale:
        """In the first of a few games that lets it be read."""
        candidates = []
        for run in [*self._first_runs, met_in]:
            for number, (site, pick) in enumerate(self.draws(run)):
                if self._formula(site, pick) == formula:
                    candidates.append(Measurement(self._follow, run, number, self.span(pick)))
                    break
        candidates = list({one.run.scenario: one for one in candidates}.values())
        guessed = [one for one in candidates if first_guess(one.run.scenario, one.number) is not None]
        order = [*guessed[:1], *(one for one in candidates if one not in guessed)][:3]
        scales = []
        for one in order:
            scales.append(scale := one.scale())
            if scale.reach or one.spent:
                return scale
            if count_of(one.span) <= MOST_CHOICES and scale.distinct:
                return with_names(one, scale, self.scenarios)
        # The game that tells most outcomes apart. One in which the draw did nothing tells least.
        return max(scales, key=lambda scale: 1.5 if scale.outcomes is None else scale.outcomes)

    def _follow(
        self, scenario: Scenario, replaced: Mapping[int, Value], steering: Steering = AS_MEASURED
    ) -> ScenarioFollowing:
        return self._questions.play(scenario, self._chance(scenario, replaced, steering))

    def _chance(
        self, scenario: Scenario, replaced: Mapping[int, Value], steering: Steering = AS_MEASURED
    ) -> Chance:
        picks = steering.dealt(scenario.random)

        def chance(number: int, site: Site) -> Value:
            if number in replaced:
                return replaced[number]
            pick = picks[min(number, len(picks) - 1)]
            scale, span, value = self.scale(site, pick), self.span(pick), pick.value
            value = value if scale.reach else steering.stand_in(value, span)
            return presumed_draw(site, value, span) if (draw := scale.draw_for(value)) is None else draw

        return Chance(chance, self._wasted)

    def _formula(self, site: Site, pick: Pick) -> Hashable:
        return site.shape, site.frames[:1], self.span(pick)

    def _misfit(self, run: ScenarioFollowing) -> Doubt | None:
        if run.trace.ending.waiting_at and not run.waiting and not run.scenario.random:
            return Doubt("The program draws a random value, and the scenario has none to give.", lost=True)
        for site, pick in list(self.draws(run))[: len(run.scenario.random)]:
            scale, count = self.scale(site, pick), count_of(self.span(pick))
            is_other = scale.reach and len(run.scenario.random) > 1 and abs(count_of(scale.reach) - count) > 2
            if is_other or not scale.fits:
                return Doubt("The program draws its random values in a way that the scenario does not fit.")
        return None


def _in_time(runs: Sequence[ScenarioFollowing]) -> int:
    """How many of the games drew just their scenario's values."""
    return sum(run.drawn == len(run.scenario.random) for run in runs)


def scenarios_of(rubric: Rubric) -> list[Scenario]:
    files = [parse_scenario(text, name) for name, text in rubric.scenarios.items()]
    return [*files, *(case.scenario for case in cases_in(rubric, rubric.rows))]


def playing_of(evidence: Evidence) -> Playing:
    return Playing(evidence.stage, evidence.rubric, scenarios_of(evidence.rubric))


def play(evidence: Evidence, *, random: Sequence[int] = (), keys: Sequence[str] = ()) -> Run:
    """Runs the program once with these random values and keys."""
    playing = evidence.once(playing_of)
    run = playing.run(Scenario("", tuple(map(Pick, random)), tuple(map(str, keys))))
    if run.out_of_reach is not None:
        raise CannotPlay(out_of_reach(run))
    doubts = [playing.run(scenario).doubt for scenario in playing.scenarios]
    if doubts and doubts[0] and all(doubt and doubt.lost for doubt in doubts):
        raise CannotPlay(undecided(OUT_OF_STEP, doubts[0].reason, run.proof))
    return run


def out_of_reach(run: Run) -> Verdict:
    reason = f"The program's random value is never {run.out_of_reach}, so this game could not be played."
    return undecided(OUT_OF_REACH, reason, run.proof)
