"""Tells from a game or two whether an edited copy may be right. It reuses what the program taught."""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from dicegrade.games.run_for_it.dialect import Roller, learn_dialect, learn_key
from dicegrade.games.run_for_it.scenarios import BLANK, Roll
from dicegrade.games.run_for_it.study import Study, breakdown_in, study
from dicegrade.games.run_for_it.turns import PlayedGame, read_game
from dicegrade.judge.evidence import Evidence
from dicegrade.judge.spot_checks import (
    CHANCE,
    GOAL,
    JUMP,
    KEYS,
    SUM,
    TURN,
    WINNER,
    Concern,
    Failure,
    Hurdles,
    SpotCheck,
)
from dicegrade.model.findings import Game
from dicegrade.model.trace import Draw, Event, Read, Site, Trace
from dicegrade.play.script import Script
from dicegrade.run.session import STOP, Plan
from dicegrade_games import run_for_it as reference
from dicegrade_games.table import FACES

UNWRITTEN: Mapping[str, str | None] = dict.fromkeys(
    ("Math.random", "not Random", "for loop", "no loop over the dice")
)
_ABOUT_THE_INTERFACE = {"run_for_it.random_in_loop", "run_for_it.shows_dice", "run_for_it.asks_to_roll"}
_OTHER_GAMES = 5
_SEEKING = r"contains|indexOf|\.(?:find|count)\(|\bin\b|\bwhile\b|\[[12]]"
_PHRASES = {
    "shows_winner": [reference.winner_line(player) for player in (1, 2)],
    "asks_to_roll": ["Enter R to roll:"],
}
_CONCERNS = {
    "rules": Concern(r"(?i:rules|intro)", is_set_up=True),
    "starts_with_player_1": Concern(TURN, is_set_up=True),
    "while_loop": Concern(rf"{GOAL}|{JUMP}", is_on_screen=False),
    "asks_to_roll": Concern(f"{KEYS}|(?i:enter)"),
    "random_in_loop": Concern(rf"{CHANCE}|\b[567]\b"),
    "shows_dice": Concern(r"Roll:|\b[56]\b|(?i:dice|roll).*\+"),
    "finds_sequence": Concern(_SEEKING, is_on_screen=False),
    "shows_each_sequence": Concern(rf"{_SEEKING}|replace|substring|remove|delete|--|-=|Sequence "),
    "numbers_sequences": Concern(r"Sequence |(?i:num|count|label)"),
    "credits_right_player": Concern(r"Score:|(?i:score|total|bank).*="),
    "score_correct": Concern(rf"Score:|\b5\b|{SUM}"),
    "no_sequence": Concern(r"No seq|[=!>]=? ?0"),
    "shows_scores": Concern(r"Score:|(?i:scores?)\("),
    "alternates_turns": Concern(TURN),
    "shows_winner": Concern(f"{WINNER}|{GOAL}"),
    "output_matches": Concern(r'print|"'),
}


def concern(check: str) -> Concern:
    return _CONCERNS.get(check.removeprefix("run_for_it."), Concern())


def phrases(check: str) -> Sequence[str]:
    return _PHRASES.get(check.removeprefix("run_for_it."), ())


def opening(evidence: Evidence) -> Trace:
    return evidence.once(study).opening


def hurdles(evidence: Evidence, failure: Failure) -> Hurdles:
    found = evidence.once(study)
    if found.dialect is None:
        return Hurdles()
    first = _rolls_in(evidence, failure.game) if failure.game else _rolls(found.games[0])
    others = [_rolls(game) for game in (*found.games[:_OTHER_GAMES], found.games[len(found.games) // 2])]
    anew = bool(failure.failed_checks & _ABOUT_THE_INTERFACE)
    if anew:
        rounds = [[first]] * _is_plain(found) + [[first, *others[:2]]]
    else:
        rounds = [[first], [first, others[-1]], [first, *others]]
    spot_checks = [functools.partial(_with_games, found, games, anew) for games in rounds]
    return Hurdles(spot_checks=spot_checks, is_about_the_screen=failure.game is not None and not anew)


def replaying(evidence: Evidence, game: Game) -> SpotCheck | None:
    return functools.partial(_with_games, evidence.once(study), [_rolls_in(evidence, game)], False)


def _rolls_in(evidence: Evidence, game: Game) -> list[Roll]:
    found, trace = evidence.once(study), evidence.stage.play(Script(game.keys, game.draws), frames=False)
    return _rolls(read_game(trace, found.dialect, found.rules)) if found.dialect else []


def _rolls(game: PlayedGame) -> list[Roll]:
    whole = (turn.rolled if len(turn.rolled) == reference.DICE else BLANK for turn in game.turns)
    return [*(roll if set(roll) <= set(range(1, 7)) else BLANK for roll in whole), BLANK]


def _is_plain(found: Study) -> bool:
    """Whether the fault has left the dice as they should be, so that they need not be learned again."""
    dialect = found.dialect
    return (
        dialect is not None
        and all((*dialect.lead, *dialect.cycle, dialect.per_turn == reference.DICE))
        and all(set(die.values) == set(FACES) for die in dialect.dice)
    )


def _moves(trace: Trace) -> list[object]:
    return [event.site.shape for event in trace.events if isinstance(event, Read | Draw)]


@dataclass(frozen=True)
class _Strict(Roller):
    """Stops a copy that draws in a new way: it cannot be steered, and each draw would be a round trip."""

    shapes: frozenset[tuple[str, int, int]]

    def plan(self, events: Sequence[Event], request: Site | None) -> Plan:
        is_new = request is not None and request.kind != "read" and request.shape not in self.shapes
        return STOP if is_new else super().plan(events, request)


def _with_games(found: Study, rolls: Sequence[Sequence[Roll]], anew: bool, evidence: Evidence) -> None:
    def excerpt(_: Evidence) -> Study:
        stage, dialect, opening = evidence.stage, found.dialect, found.opening
        if anew:
            key, opening = learn_key(stage)
            if not (_is_plain(found) and _moves(opening) == _moves(found.opening)):
                dialect = learn_dialect(stage, key) if opening.draws else None
        if dialect is None:
            return found
        shapes = frozenset(draw.site.shape for draw in opening.draws)
        traces = (stage.play(_Strict(dialect, each, len(each), shapes), frames=False) for each in rolls)
        games = [read_game(trace, dialect, found.rules) for trace in traces]
        broken = (breakdown_in(evidence, game) for game in games if game.trace.ending.broken)
        return replace(found, opening=opening, dialect=dialect, games=games, breakdown=next(broken, None))

    evidence.presume(study, excerpt)
