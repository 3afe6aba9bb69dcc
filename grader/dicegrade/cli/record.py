"""Records the model solution's transcript for each scenario, or a new scenario as you play it."""

import argparse
import random
import re
from dataclasses import replace
from pathlib import Path

from dicegrade.cli import options
from dicegrade.cli.output import emit, warn, warn_if_unprotected
from dicegrade.errors import UsageError
from dicegrade.findings import Verdict
from dicegrade.grading import Grader
from dicegrade.intake.submission import read_submission
from dicegrade.judge.endings import describe, last_line
from dicegrade.play.by_hand import ByHand
from dicegrade.play.formula import USUAL, ScenarioPlayer
from dicegrade.play.stage import Stage
from dicegrade.rubric.load import SCENARIO_FOLDER, load_rubric
from dicegrade.rubric.model import Rubric
from dicegrade.scenario import Pick, Scenario, parse_scenario
from dicegrade.text import counted, without_colour
from dicegrade.trace import Site, Trace, Value, screen_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("assignment", metavar="ASSIGNMENT", help="a rubric's YAML file that names a `model`")
    parser.add_argument(
        "--play", metavar="NAME", help="play the model solution, and save the game under this name"
    )
    parser.add_argument(
        "--random", type=int, nargs="+", default=[], metavar="N", help="with --play: the random values"
    )
    options.add_machine(parser)


def run(arguments: argparse.Namespace) -> int:
    rubric = load_rubric(arguments.assignment, recorded=False)
    folder = rubric.path.parent / SCENARIO_FOLDER
    if rubric.model is None or not rubric.model.exists():
        raise UsageError(
            f"{rubric.path} needs a line such as `model: model/Solution.java` that names an existing file."
        )
    if arguments.play and (
        not re.fullmatch(r"\w[\w-]*", arguments.play) or arguments.play in rubric.scenarios
    ):
        raise UsageError(
            "--play needs a new name of letters, digits and dashes. Delete a scenario to replace it."
        )
    if not arguments.play and not rubric.scenarios:
        raise UsageError(f"there are no scenarios in {folder}. Write one, or play one with --play NAME.")
    model = read_submission(rubric.model)
    if not model.files:
        raise UsageError(f"the model solution is unusable. {model.problem}")
    with (
        Grader(rubric, sandbox=arguments.sandbox, download=arguments.download) as grader,
        grader.staged(model) as staged,
    ):
        warn_if_unprotected(grader.sandbox_name)
        if isinstance(staged.stage, Verdict):
            errors = "".join(f"\n{error.text}" for error in staged.errors[:3])
            raise UsageError(f"the model solution cannot be run. {staged.stage.reason}{errors}")
        if arguments.play:
            recorded = {arguments.play: _played(staged.stage, rubric, arguments.random)}
        else:
            recorded = {
                name: _recorded(staged.stage, rubric, folder / f"{name}.txt") for name in rubric.scenarios
            }
    for name, scenario in recorded.items():
        changed = str(scenario) != rubric.scenarios.get(name)
        if changed:
            emit(str(scenario), folder / f"{name}.txt")
        print(f"{'recorded ' if changed else 'unchanged'} {folder / name}.txt")
    return 0


def _recorded(stage: Stage, rubric: Rubric, file: Path) -> Scenario:
    scenario = parse_scenario(rubric.scenarios[file.stem], str(file))
    trace = stage.play(ScenarioPlayer(scenario, rubric.random, spare_draws=0))
    waiting = trace.ending.waiting_at
    if trace.ending.broken:
        raise UsageError(f"{file}: the model solution {describe(trace.ending, rubric.limits)}.")
    if waiting and waiting.kind != "read":
        raise UsageError(
            f"{file}: the model solution draws more than "
            f"{counted(len(scenario.random), 'value')}. Add to `random:`."
        )
    if len(trace.keys) < len(scenario.keys):
        raise UsageError(
            f"{file}: the model solution ended after {counted(len(trace.keys), 'key')}. Remove the rest."
        )
    for draw, pick in zip(trace.draws, scenario.random, strict=False):
        span = pick.span or rubric.random
        if (reach := USUAL.reach(draw.site, span)) != span:
            raise UsageError(
                f"{file}: the model solution draws one of {reach[1] - reach[0] + 1} values, but the range is "
                f"{span[0]} to {span[1]}. Mend `random` in the rubric, or "
                "give this value its own range, as in 2@1..6."
            )
    if waiting:
        warn(f"{file}: the keys run out at '{last_line(trace.events)}', so the transcript stops there.")
    return _with_screen(scenario, trace)


def _played(stage: Stage, rubric: Rubric, wanted: list[int]) -> Scenario:
    picks: list[Pick] = []

    def value_for(site: Site) -> Value:
        span = USUAL.reach(site, rubric.random)
        value = wanted[len(picks)] if len(picks) < len(wanted) else random.randint(*span)
        if not span[0] <= value <= span[1]:
            raise UsageError(f"--random {value} is not from {span[0]} to {span[1]}.")
        picks.append(Pick(value, None if span == rubric.random else span))
        return USUAL.draw(site, value, span)

    person = ByHand(value_for)
    trace = stage.play(person)
    person.show(trace.events)
    if trace.ending.broken:
        raise UsageError(f"the model solution {describe(trace.ending, rubric.limits)}, so nothing was saved.")
    return _with_screen(Scenario("Recorded by playing.", tuple(picks), tuple(trace.keys)), trace)


def _with_screen(scenario: Scenario, trace: Trace) -> Scenario:
    return replace(scenario, screen=without_colour(screen_of(trace.events)))
