"""Tells a faulty program from one that the grader has failed to steer or to read."""

import random
from collections.abc import Callable, Sequence
from itertools import pairwise

from dicegrade.formats.terminal import CLEARS
from dicegrade.games.run_for_it.dialect import RunForItDialect, Watcher
from dicegrade.games.run_for_it.scenarios import Roll, sequences_in
from dicegrade.games.run_for_it.screen import read_report, shown_faces, shown_sequences
from dicegrade.games.run_for_it.turns import PlayedGame, Turn
from dicegrade.judge.evidence import CannotPlay
from dicegrade.model.findings import undecided
from dicegrade.model.trace import Read, Site, Value, output_of, places_of
from dicegrade.play.stage import Stage
from dicegrade_games.run_for_it import DICE, Rules
from dicegrade_games.table import FACES

_MOST_TURNS = 60
_FEWEST_ROLLS = 6


def play_under_control(
    stage: Stage, dialect: RunForItDialect, rules: Rules, play: Callable[[], list[PlayedGame]]
) -> list[PlayedGame]:
    """The games that `play` gives. If they could be misread, every row about behaviour goes to review."""
    if rules.scoring_roll_keeps_turn and dialect.dice[0].values != dialect.dice[1].values:
        reason = (
            "Each player's dice have a formula of their own, which the grader cannot steer in this variant."
        )
        raise CannotPlay(undecided("two kinds of dice", reason))
    if _is_no_plain_die(dialect):
        reason = "A die's face is not made from one random number, so the grader cannot steer the dice."
        raise CannotPlay(undecided("unusual die", reason))
    games = play()
    turns = [turn for game in games for turn in game.turns]
    astray = [turn for turn in turns if not turn.shows_what_was_dealt]
    if any(map(_repaints, astray)):
        reason = "It clears the screen and shows earlier turns again, which the grader cannot read."
        raise CannotPlay(undecided("repaints the screen", reason))
    is_steered = dialect.per_turn == DICE and all(turn.broken for turn in astray)
    hangs = any(turn.trace.ending.kind == "limit" for turn in turns)
    if not (is_steered or hangs) and _is_right_by_chance(stage, dialect):
        reason = "It rolls and scores rightly with dice left to chance, but the grader cannot steer them."
        raise CannotPlay(undecided("unusual die", reason))
    return games


def _is_no_plain_die(dialect: RunForItDialect) -> bool:
    """Several small draws may make one fair face, and one large draw six."""
    site = dialect.sites[0]
    outcomes = site.high - site.low if site.kind == "whole" else 0
    if dialect.per_turn > DICE:
        return 0 < outcomes < len(FACES)
    return 0 < dialect.per_turn < DICE and outcomes == len(FACES) ** (DICE // dialect.per_turn) > len(FACES)


def _is_right_by_chance(stage: Stage, dialect: RunForItDialect) -> bool:
    events = stage.play(Watcher(dialect.key, _by_chance, _MOST_TURNS), frames=False).events
    reports = [
        read_report(output_of(events[start:end])) for start, end in pairwise([*places_of(Read, events), None])
    ]
    shown = [(faces, shown_sequences(lines)) for lines in reports if (faces := shown_faces(lines))]
    return _look_fair([faces for faces, _ in shown]) and all(
        sorted(sequence.digits for sequence in sequences) == sorted(sequences_in(faces))
        for faces, sequences in shown
    )


def _repaints(turn: Turn) -> bool:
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
