"""Records the model solution's transcript for each scenario, or a new scenario as you play it."""

import argparse
import random
import re
from contextlib import suppress
from pathlib import Path

from dicegrade.checks.scenario.recording import NotHonoured, recorded
from dicegrade.checks.scenario.runs import Playing
from dicegrade.checks.scenario.scales import presumed_draw, span_at
from dicegrade.cli import options
from dicegrade.cli.model_solution import model_of, rows_lost, stage_of
from dicegrade.cli.output import emit, warn, warn_if_unprotected, warn_of_blanks
from dicegrade.errors import UsageError
from dicegrade.formats.scenario import Pick, Scenario, parse_scenario
from dicegrade.formats.text import counted, without_colour
from dicegrade.grading.grader import Grader
from dicegrade.judge.endings import describe, last_line
from dicegrade.model.cases import CHECKS_WITH_CASES, NoSuchScenario, cases_of
from dicegrade.model.rubric import Rubric
from dicegrade.model.trace import Site, Value, screen_of
from dicegrade.play.by_hand import ByHand
from dicegrade.play.stage import Stage
from dicegrade.rubric.load import CASES_FILE, SCENARIO_FOLDER, load_rubric
from dicegrade.rubric.pack import cases_file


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
    warn_of_blanks(rubric)
    folder, model = rubric.path.parent / SCENARIO_FOLDER, model_of(rubric)
    files = {folder / f"{name}.txt": parse_scenario(text, name) for name, text in rubric.scenarios.items()}
    cases = _spelled_out(rubric)
    if arguments.random and arguments.play is None:
        raise UsageError("--random goes with --play NAME. Other scenarios keep the values in their files.")
    if arguments.play is not None and (
        not re.fullmatch(r"\w[\w-]*", arguments.play) or arguments.play in rubric.scenarios
    ):
        raise UsageError(
            "--play needs a new name of letters, digits and dashes. Delete a scenario to replace it."
        )
    if not (arguments.play or files or cases):
        raise UsageError(f"there are no scenarios in {folder}. Write one, or play one with --play NAME.")
    with Grader(rubric, sandbox=arguments.sandbox, download=arguments.download) as grader:
        warn_if_unprotected(grader.sandbox_name)
        with stage_of(grader, model) as stage:
            if arguments.play:
                scenario = _played(stage, rubric, [*files.values(), *cases], arguments.random)
                _save(folder / f"{arguments.play}.txt", str(scenario), changed=True)
                return 0
            playing = Playing(stage, rubric, [*files.values(), *cases], is_model=True)
            texts = {file: str(_recorded(playing, rubric, one, str(file))) for file, one in files.items()}
            games = [str(_recorded(playing, rubric, one, place)) for one, place in cases.items()]
        for file, text in texts.items():
            _save(file, text, changed=text != rubric.scenarios[file.stem])
        if games or rubric.recorded_cases:
            _save(folder / CASES_FILE, cases_file(games), changed=tuple(games) != rubric.recorded_cases)
        _try_the_rows(grader, arguments.assignment)
    return 0


def _spelled_out(rubric: Rubric) -> dict[Scenario, str]:
    """The games that rows give without a file, and where each is first given."""
    found: dict[Scenario, str] = {}
    for row in rubric.rows:
        with suppress(NoSuchScenario):
            for number, case in enumerate(
                cases_of(rubric, row.options) if row.check in CHECKS_WITH_CASES else (), 1
            ):
                if not case.name:
                    game = Scenario("", case.scenario.random, case.scenario.keys)
                    found.setdefault(game, f"{rubric.path}, row '{row.id}', case {number}")
    return found


def _save(file: Path, text: str, *, changed: bool) -> None:
    if changed:
        emit(text, file)
    print(f"{'recorded ' if changed else 'unchanged'} {file}")


def _try_the_rows(grader: Grader, assignment: str) -> None:
    try:
        grader.rubric = load_rubric(assignment)
    except UsageError as error:
        warn(f"The rubric cannot grade yet. {error}")
        return
    for row, verdict in rows_lost(grader).items():
        warn(f"The model solution does not pass the row '{row}'. {verdict.reason}")


def _recorded(playing: Playing, rubric: Rubric, scenario: Scenario, place: str) -> Scenario:
    try:
        scenario, trace = recorded(playing, scenario, rubric.limits)
    except NotHonoured as fault:
        raise UsageError(f"{place}: the model solution {fault}") from None
    if trace.ending.waiting_at:
        warn(f"{place}: the keys run out at '{last_line(trace.events)}', so the transcript stops there.")
    return scenario


def _played(stage: Stage, rubric: Rubric, others: list[Scenario], wanted: list[int]) -> Scenario:
    picks: list[Pick] = []
    known = Playing(stage, rubric, others, is_model=True)
    for other in others:
        known.run(other)  # which measures the model's formulas

    def value_for(site: Site) -> Value:
        span = span_at(site, rubric.random)
        value = wanted[len(picks)] if len(picks) < len(wanted) else random.randint(*span)
        if not span[0] <= value <= span[1]:
            raise UsageError(f"--random {value} is not from {span[0]} to {span[1]}.")
        picks.append(Pick(value, None if span == rubric.random else span))
        draw = known.scale(site, picks[-1]).draw_for(value)
        return presumed_draw(site, value, span) if draw is None else draw

    person = ByHand(value_for)
    trace = stage.play(person)
    person.show(trace.events)
    if trace.ending.broken:
        raise UsageError(f"the model solution {describe(trace.ending, rubric.limits)}, so nothing was saved.")
    if trace.ending.waiting_at and not trace.keys:
        raise UsageError("no key was typed, so nothing was saved.")
    if len(wanted) > len(picks):
        raise UsageError(
            f"--random has too many: the game drew {counted(len(picks), 'value')}. Nothing was saved."
        )
    game = Scenario("Recorded by playing.", tuple(picks), tuple(trace.keys))
    scenario = _recorded(
        Playing(stage, rubric, [*others, game], is_model=True), rubric, game, "nothing was saved"
    )
    if scenario.screen != without_colour(screen_of(trace.events)):
        raise UsageError(
            "the model solution made other values of its draws than were meant, so nothing was saved. "
            "Write one scenario by hand, and record that first."
        )
    return scenario
