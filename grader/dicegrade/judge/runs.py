"""Plays an instructor's scenarios to a program, whatever formula it has for its random values."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from dicegrade.findings import Proof, undecided
from dicegrade.judge.endings import escaped_chance, game_of, opens_window, window_verdict
from dicegrade.judge.evidence import CannotPlay, Evidence
from dicegrade.play.formula import FORMULAS, USUAL, Formula, ScenarioPlayer
from dicegrade.play.stage import behaviour
from dicegrade.scenario import Pick, Scenario, parse_scenario
from dicegrade.text import listing, without_colour
from dicegrade.trace import Read, Trace, output_of, places_of, screen_of

_NEAR_THE_EDGE = 0.03


@dataclass(frozen=True)
class Run:
    scenario: Scenario
    player: ScenarioPlayer
    trace: Trace
    proof: Proof

    @property
    def setting(self) -> str:
        values = [pick.value for pick in self.scenario.random]
        return (
            f"With the random value{'s' * (len(values) > 1)} {listing(values[:8])}"
            if values
            else "In this game"
        )

    @property
    def ended(self) -> bool:
        """It took every key, and then ended by itself."""
        return self.trace.ending.kind == "exit" and len(self.trace.keys) == len(self.scenario.keys)

    def output(self, after_key: int = 0, before_key: int = 0) -> str:
        """What the program printed, without the typed keys. Keys count from 1."""
        events = self.trace.events
        reads = [0, *places_of(Read, events)]
        start = reads[after_key] if after_key < len(reads) else len(events)
        end = reads[before_key] if 0 < before_key < len(reads) else len(events)
        return without_colour(output_of(events[start:end]))


def play(evidence: Evidence, *, random: Sequence[int] = (), keys: Sequence[str] = ()) -> Run:
    """Runs the program once with these random values and keys."""
    return _run(
        evidence, Scenario("", tuple(map(Pick, random)), tuple(map(str, keys))), evidence.once(learn_formula)
    )


def run_named(evidence: Evidence, name: str, strict: bool = True) -> Run:
    run = evidence.once(_all_runs)[name]
    span, formula = evidence.rubric.random, run.player.formula
    for draw, pick in zip(run.trace.draws, run.scenario.random, strict=False):
        first, last = formula.reach(draw.site, pick.span or span)
        if strict and not first <= pick.value <= last:
            reason = (
                f"The program's random value is never {pick.value}, so "
                f"the scenario '{name}' could not be played."
            )
            raise CannotPlay(undecided("value out of reach", reason, run.proof))
    return run


def learn_formula(evidence: Evidence) -> Formula:
    """The formula under which the program behaves most like the model solution. The usual one wins ties."""
    scenarios = [scenario for scenario in _scenarios(evidence).values() if scenario.screen is not None]
    best, best_likeness = USUAL, -1.0
    for formula in FORMULAS:
        runs = [_run(evidence, scenario, formula) for scenario in scenarios]
        likenesses = [_likeness(run) for run in runs]
        if sum(likenesses) > best_likeness + 0.05:
            best, best_likeness = formula, sum(likenesses)
        hangs = any(run.trace.ending.kind == "limit" for run in runs)
        if hangs or all(likeness == 2 for likeness in likenesses):
            break
    return best


def uneven_value(evidence: Evidence) -> int | None:
    """A value whose share of a real draw is short, as with Math.round. Each scenario's value is tried."""
    for other in evidence.once(_all_runs).values():
        if other.trace.draws and other.trace.draws[0].site.kind == "real":
            for within in (_NEAR_THE_EDGE, 1 - _NEAR_THE_EDGE):
                at_the_edge = evidence.stage.play(replace(other.player, within=within))
                if behaviour(at_the_edge) != behaviour(other.trace):
                    return other.scenario.random[0].value
    return None


def _scenarios(evidence: Evidence) -> dict[str, Scenario]:
    return {name: parse_scenario(text, name) for name, text in evidence.rubric.scenarios.items()}


def _all_runs(evidence: Evidence) -> dict[str, Run]:
    formula, limits = evidence.once(learn_formula), evidence.rubric.limits
    runs = {name: _run(evidence, scenario, formula) for name, scenario in _scenarios(evidence).items()}
    for run in runs.values():
        if opens_window(run.trace, evidence.stage):
            raise CannotPlay(window_verdict(run.trace, limits))
        again = run.trace if run.trace.ending.broken else evidence.stage.play(run.player)
        if behaviour(again) != behaviour(run.trace):
            raise CannotPlay(escaped_chance(run.trace, again, limits))
    return runs


def _run(evidence: Evidence, scenario: Scenario, formula: Formula) -> Run:
    player = ScenarioPlayer(scenario, evidence.rubric.random, formula)
    trace = evidence.stage.play(player)
    dice = tuple(pick.value for pick in scenario.random) if evidence.rubric.random == (1, 6) else ()
    return Run(
        scenario, player, trace, Proof(dice, scenario.keys, game=game_of(trace, evidence.rubric.limits))
    )


def _likeness(run: Run) -> float:
    """From 0 to 2: half for taking just the scenario's keys, and half for printing the model's words."""
    words = [
        re.findall(r"\w+", text.casefold())[:2000]
        for text in (run.scenario.screen or "", screen_of(run.trace.events))
    ]
    return run.ended + (
        1 if words[0] == words[1] else 0.7 * SequenceMatcher(None, words[0], words[1], False).ratio()
    )
