"""Plays a program through every roll and every ending."""

import functools
import random
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from dicegrade.games.built_in import RUN_FOR_IT
from dicegrade.games.run_for_it.control import play_under_control
from dicegrade.games.run_for_it.dialect import (
    Roller,
    RunForItDialect,
    Watcher,
    learn_dialect,
    learn_key,
    unscoring,
)
from dicegrade.games.run_for_it.endgames import endgames
from dicegrade.games.run_for_it.scenarios import ALL_ROLLS, BLANK, Roll, rolls_of, rules_of, sequences_in
from dicegrade.games.run_for_it.turns import PlayedGame, Turn, read_game
from dicegrade.judge.endings import breakdown
from dicegrade.judge.evidence import CannotPlay, Evidence
from dicegrade.judge.obstacles import never_played
from dicegrade.judge.steerable import require_steerable
from dicegrade.model.findings import Verdict
from dicegrade.model.trace import UNWATCHED, Trace, Watch, output_of
from dicegrade.play.stage import OTHER_CLOCK, Stage
from dicegrade.run.session import Player
from dicegrade_games.run_for_it import Rules

_MOST_GAMES = 160
_MOST_TURNS_IN_A_GAME = 60
_TURNS_PAST_THE_END = 2
_PLAINEST = (4, 1, 2, 5, 4, 5)  # the sequence that a faulty program is likeliest to find


@dataclass(frozen=True)
class Study:
    rules: Rules
    opening: Trace  # the first turns, with the place of each draw and read
    later: Trace  # the same at another time of day
    dialect: RunForItDialect | None  # None if the program never rolls
    games: Sequence[PlayedGame]
    breakdown: Verdict | None  # the first crash or hang, or what kept it from rolling

    @functools.cached_property
    def turns(self) -> list[Turn]:
        return [turn for game in self.games for turn in game.turns]

    @functools.cached_property
    def hangs(self) -> bool:
        return any(game.trace.ending.kind in ("limit", "unplayed") for game in self.games)

    def game_with(self, turn: Turn) -> PlayedGame:
        return next(game for game in self.games if game.trace is turn.trace)


def study(evidence: Evidence) -> Study:
    stage, limits = evidence.stage, evidence.rubric.limits
    rules = rules_of(RUN_FOR_IT.rules_in(evidence.rubric))
    key, opening = learn_key(stage)
    require_steerable(stage, opening, limits)
    if not opening.draws:
        stuck = breakdown(opening, limits, "Before it rolled any dice")
        stuck = evidence.with_slip(stuck, "string_identity", "leftover_line")
        if not (stuck.hint or opening.ending.broken):
            raise CannotPlay(never_played(stuck))
        return Study(
            rules, opening, opening, None, [PlayedGame(opening, output_of(opening.events), [])], stuck
        )
    seeded = any(draw.site.source == "Random(seed)" for draw in opening.draws)
    dialect = learn_dialect(stage, key)
    watcher = Watcher(key, unscoring if all(dialect.cycle) else dialect.as_counted)
    opening = opening if all(dialect.cycle) else stage.play(watcher)
    later = stage.play(watcher, clock=OTHER_CLOCK) if seeded else opening
    games = play_under_control(
        stage, dialect, rules, lambda: _Campaign(stage, dialect, rules).play_all(evidence)
    )
    broken = [game for game in games if game.trace.ending.broken]
    broken = broken or [game for game in games if not game.turns]
    return Study(rules, opening, later, dialect, games, breakdown_in(evidence, broken[0]) if broken else None)


def played_for_a_proof(evidence: Evidence, player: Player, watch: Watch = UNWATCHED) -> Trace:
    """One more game, once the verdict is known. A limit that it runs into must not change any verdict."""
    session = evidence.stage.session
    obstacle = session.obstacle
    trace = evidence.stage.play(player, frames=False, watch=watch)
    session.obstacle = obstacle
    return trace


def breakdown_in(evidence: Evidence, game: PlayedGame) -> Verdict:
    when = f"After the roll {' '.join(map(str, game.turns[-1].rolled))}" if game.turns else ""
    return evidence.with_slip(
        breakdown(game.trace, evidence.rubric.limits, when), "result_dropped", "leftover_line"
    )


class _Campaign:
    def __init__(self, stage: Stage, dialect: RunForItDialect, rules: Rules) -> None:
        self._stage, self._dialect, self._rules = stage, dialect, rules
        self._games: list[PlayedGame] = []
        # Hanging is slow, so a kind of roll that has hung the program and never worked is left alone.
        self._hung: set[tuple[str, ...]] = set()
        self._worked: set[tuple[str, ...]] = set()

    def play_all(self, evidence: Evidence) -> list[PlayedGame]:
        for scenario in RUN_FOR_IT.transcripts(RUN_FOR_IT.rules_in(evidence.rubric)).values():
            rolls = rolls_of(scenario)
            if not any(map(self._hangs, rolls)):
                # A program that scores too little must still be brought to its ending.
                extra = [_PLAINEST, BLANK] if len(rolls) % 2 == 0 else [BLANK, _PLAINEST]
                self._play(rolls, [BLANK, *extra * (_MOST_TURNS_IN_A_GAME // 2)])
        first, second = _deal(evidence.seed)
        waiting = deque(first), deque(second)
        while any(waiting) and len(self._games) < _MOST_GAMES and self._dialect.per_turn:
            rolls = self._next_game(waiting)
            game = self._play(rolls, [BLANK] * _TURNS_PAST_THE_END)
            if not game.turns:
                break
            for turn in reversed(range(len(game.turns), len(rolls))):
                if rolls[turn] is not BLANK:
                    waiting[self._side_after(rolls[:turn])].appendleft(rolls[turn])
            if len(game.turns) == 1 and rolls[0] is BLANK:
                break  # Player 2 never gets a turn.
        for rolls in endgames(self._games, self._rules.target):
            self._play(rolls, [BLANK] * _TURNS_PAST_THE_END)
        return self._games

    def _side_after(self, rolls: Sequence[Roll]) -> int:
        return functools.reduce(self._rules.next_player, rolls, 1) - 1

    def _hangs(self, roll: Roll) -> bool:
        return bool(self._hung) and sequences_in(roll) in self._hung - self._worked

    def _next_game(self, waiting: tuple[deque[Roll], deque[Roll]]) -> list[Roll]:
        rolls: list[Roll] = []
        scores, player = [0, 0], 1
        while any(waiting) and len(rolls) < _MOST_TURNS_IN_A_GAME and not self._rules.has_won(max(scores)):
            roll = waiting[player - 1].popleft() if waiting[player - 1] else BLANK
            if roll is BLANK or not self._hangs(roll):
                rolls.append(roll)
                scores[player - 1] += self._rules.points(roll) if sequences_in(roll) else 0
                player = self._rules.next_player(player, roll)
        return rolls

    def _play(self, rolls: Sequence[Roll], spare: Sequence[Roll]) -> PlayedGame:
        trace = self._stage.play(Roller(self._dialect, [*rolls, *spare], len(rolls)), frames=False)
        game = read_game(trace, self._dialect, self._rules)
        if game.trace.ending.kind != "unplayed" or not self._games:
            self._games.append(game)
        for turn in game.turns:
            hung = turn.last and game.trace.ending.kind == "limit"
            (self._hung if hung else self._worked).add(turn.expected)
        return game


@functools.cache
def _deal(seed: int) -> tuple[list[Roll], list[Roll]]:
    """Every distinct roll in a varied order. Those that score go to both players, and the rest to one."""
    shuffler = random.Random(seed)
    hands: tuple[list[Roll], list[Roll]] = ([], [])
    blanks = 0
    for roll in ALL_ROLLS:
        scores = bool(sequences_in(roll))
        blanks += not scores
        for hand in hands if scores else [hands[blanks % 2]]:
            hand.append(tuple(sorted(roll, key=lambda _: shuffler.random())))
    # Only random() is promised to stay the same from one Python to the next.
    first, second = (sorted(hand, key=lambda _: shuffler.random()) for hand in hands)
    return first, second
