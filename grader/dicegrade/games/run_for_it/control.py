"""Tells a faulty program from one that the grader has failed to steer or to read."""

import random
from collections.abc import Sequence
from itertools import pairwise

from dicegrade.formats.terminal import CLEARS
from dicegrade.games.run_for_it.dialect import RunForItDialect, Watcher
from dicegrade.games.run_for_it.scenarios import Roll, sequences_in
from dicegrade.games.run_for_it.screen import read_report, shown_faces, shown_sequences
from dicegrade.games.run_for_it.turns import Turn
from dicegrade.model.trace import Read, Site, Value, output_of, places_of
from dicegrade.play.stage import Stage
from dicegrade_games.run_for_it import DICE
from dicegrade_games.table import FACES

_MOST_TURNS = 60
_FEWEST_ROLLS = 6


def has_lost_control(stage: Stage, dialect: RunForItDialect, turns: Sequence[Turn]) -> bool:
    """The dice shown are not the ones dealt, and yet with dice left to chance it rolls and scores rightly."""
    as_dealt = all(turn.broken or turn.shows_what_was_dealt for turn in turns)
    if (as_dealt and dialect.per_turn == DICE) or any(turn.trace.ending.kind == "limit" for turn in turns):
        return False
    events = stage.play(Watcher(dialect.key, _by_chance, _MOST_TURNS), frames=False).events
    reports = [
        read_report(output_of(events[start:end])) for start, end in pairwise([*places_of(Read, events), None])
    ]
    shown = [(faces, shown_sequences(lines)) for lines in reports if (faces := shown_faces(lines))]
    return _look_fair([faces for faces, _ in shown]) and all(
        sorted(sequence.digits for sequence in sequences) == sorted(sequences_in(faces))
        for faces, sequences in shown
    )


def repaints(turn: Turn) -> bool:
    """It clears the screen and shows earlier rolls again, so that this turn's lines cannot be told apart."""
    return bool(CLEARS.search(turn.text)) and sum(line.kind == "dice" for line in turn.lines) > 1


def _by_chance(site: Site, index: int) -> Value:
    share = random.Random(index).random()
    return share if site.kind == "real" else site.low + int(share * (site.high - site.low))


def _look_fair(rolls: Sequence[Roll]) -> bool:
    """Six dice that show every face, and of which none is stuck or copies another."""
    if len(rolls) < _FEWEST_ROLLS or any(len(roll) != DICE for roll in rolls):
        return False
    columns = set(zip(*rolls, strict=True))
    faces = {face for roll in rolls for face in roll}
    return len(columns) == DICE and all(len(set(column)) > 1 for column in columns) and faces == set(FACES)
