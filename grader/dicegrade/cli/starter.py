"""Fits the starter rubric to a model solution: a first game, its range, and only the rows that it passes."""

import argparse
import re
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from dicegrade.checks.scenario.exploring import first_game
from dicegrade.checks.scenario.recording import NotHonoured, recorded
from dicegrade.checks.scenario.runs import Playing
from dicegrade.cli.model_solution import model_of, rows_lost, stage_of
from dicegrade.cli.output import emit, warn, warn_if_unprotected
from dicegrade.errors import UsageError
from dicegrade.formats.text import printable
from dicegrade.grading.grader import Grader
from dicegrade.rubric.files import read_text
from dicegrade.rubric.load import SCENARIO_FOLDER, load_rubric

_FIRST_GAME = "first-game"
_ASK_FOR_KEYS = "Give the keys of one whole game, as in: --keys 50 25 42"


def fit_to_the_model(file: Path, arguments: argparse.Namespace) -> None:
    rubric, text = load_rubric(file, recorded=False), read_text(file)
    model = model_of(rubric)
    with Grader(rubric, sandbox=arguments.sandbox, download=arguments.download) as grader:
        warn_if_unprotected(grader.sandbox_name)
        with stage_of(grader, model) as stage:
            found = first_game(stage, rubric, model.files, arguments.keys)
            if found is None and arguments.keys:
                raise UsageError(f"the model solution does not end after just those keys. {_ASK_FOR_KEYS}")
            if found is None:
                warn(f"No game of the model solution came to an end, so you grade its play. {_ASK_FOR_KEYS}")
                text = _without(text, ["plays_right", "ends", "fair"])
            else:
                text = _without(text, ["played_by_hand"])
                game, span = found
                playing = Playing(stage, replace(rubric, random=span), [game], is_model=True)
                try:
                    game, _ = recorded(
                        playing, replace(game, about="Found by playing the model."), rubric.limits
                    )
                except NotHonoured as fault:
                    raise UsageError(f"the model solution {fault}") from None
                emit(str(game), file.parent / SCENARIO_FOLDER / f"{_FIRST_GAME}.txt")
                print(
                    printable(
                        f"Played the model solution, and kept this game as '{_FIRST_GAME}':\n\n{game.screen}"
                    )
                )
                text = text.replace("{from: 1, to: 100}", f"{{from: {span[0]}, to: {span[1]}}}")
                if not game.random:
                    text = _without(re.sub(r"(?m)^# The range.*\nrandom:.*\n\n", "", text), ["fair"])
        emit(text, file)
        grader.rubric = load_rubric(file)
        lost = rows_lost(grader)
    for row, verdict in lost.items():
        warn(f"Left out the row '{row}', which the model solution does not pass. {verdict.reason}")
    emit(_without(text, lost), file)


def _without(text: str, rows: Collection[str]) -> str:
    return re.sub(r"(?m)^  - id: (\w+)\n(?:    .*\n)*", lambda row: "" if row[1] in rows else row[0], text)
