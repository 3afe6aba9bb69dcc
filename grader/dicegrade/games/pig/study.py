"""Gets to know a program: its keys, its dice, who can start, and when its computer holds."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from dicegrade.findings import Proof, undecided
from dicegrade.games.pig.dialect import PLAYERS_DICE, Dialect, Role, Unsteerable, skeleton
from dicegrade.games.pig.discovery import Question, Search, find_question
from dicegrade.games.pig.keys import literals_in
from dicegrade.games.pig.probing import Lab, script_to
from dicegrade.games.pig.referee import COMPUTER, PLAYER, Turn, times_shown
from dicegrade.games.pig.routes import Policy, route
from dicegrade.games.pig.steering import PASS, Goal, Outline, Rolls
from dicegrade.games.pig.stories import Teller
from dicegrade.games.pig.table import Match, Table
from dicegrade.judge.endings import breakdown, escaped_chance, game_of, opens_window, tail, window_verdict
from dicegrade.judge.evidence import CannotPlay, Evidence, never_seen
from dicegrade.play.stage import OTHER_CLOCK
from dicegrade.run.session import CLOCK
from dicegrade.text import listing
from dicegrade.trace import output_of
from dicegrade_games.pig import BUST, Rules

# Where in their range the draws before the first turn fall: each end, then pairs that differ in other ways.
_LUCKS = ((0.99, 0.01), (0.01, 0.99), (0.3, 0.6), (0.6, 0.3), (0.45, 0.2), (0.2, 0.45), (0.8, 0.75, 0.1))
_LOW, _HIGH = 2, 6


@dataclass
class Study:
    table: Table
    tell: Teller
    question: Question
    starts: dict[int, tuple[float, ...]] = field(default_factory=dict)  # the luck that lets each side start
    openings: list[Match] = field(default_factory=list)
    matches: list[Match] = field(default_factory=list)  # first games only: a rematch is judged apart
    luck: tuple[float, ...] = _LUCKS[0]

    @property
    def sides(self) -> tuple[int, ...]:
        return (PLAYER,) if self.table.dialect.opponent == "nobody" else (PLAYER, COMPUTER)

    def play(
        self,
        side: int,
        own: Sequence[Goal],
        other: Sequence[Goal] = (),
        *,
        luck: tuple[float, ...] | None = None,
        target: int | None = None,
        rounds_after: int = 3,
    ) -> Match:
        goals = (own, other) if side == PLAYER else (other, own)
        match = self.table.play(Outline(*goals, luck or self.luck, rounds_after), target=target)[0]
        self.matches.append(match)
        return match

    def turns(self) -> Iterator[tuple[Match, Turn]]:
        """Every finished turn, up to the one that reached the target."""
        for match in self.matches:
            for turn in match.turns:
                if turn.ended:
                    yield match, turn
                if turn.after >= self.table.rules.target:
                    break

    def usual_lines(self) -> set[str]:
        """The kinds of line that games print before anybody has won."""
        lines: set[str] = set()
        for match in self.matches:
            last = match.first_to(self.table.rules.target - 2) or (match.turns[-1] if match.turns else None)
            lines |= set(map(skeleton, match.lines(0, last.end))) if last else set()
        return lines


def search(evidence: Evidence) -> tuple[Lab, Search]:
    lab = Lab(evidence.stage, Rules(**evidence.rubric.numbers), literals_in(evidence.source))
    found = find_question(lab)
    walk, limits = found.first_walk, evidence.rubric.limits
    if opens_window(walk, evidence.stage):
        raise CannotPlay(window_verdict(walk, limits))
    if not walk.ending.broken:
        again = evidence.stage.play(script_to(walk.events, len(walk.events)))
        # What is printed before the first draw may hold the time of day.
        start = next((place for place, event in enumerate(walk.events) if event in walk.draws[:1]), 0)
        if output_of(again.events[start:]) != output_of(walk.events[start:]) or again.ending != walk.ending:
            raise CannotPlay(escaped_chance(walk, again, limits))
    return lab, found


def study(evidence: Evidence) -> Study:
    lab, found = evidence.once(search)
    limits, walk = evidence.rubric.limits, found.first_walk
    if found.question is None:
        # A number parser that chokes on a guessed key shows only that the guess was wrong.
        if walk.ending.broken and not (
            walk.keys and re.search("InputMismatch|NumberFormat", walk.ending.detail)
        ):
            raise CannotPlay(never_seen(evidence.with_slip(breakdown(walk, limits), "leftover_line")))
        tried = f" It tried {listing(repr(key) for key in found.deaf[1][:12])}." if found.deaf else ""
        reason = (
            f"The grader found no keys with which to roll and to hold, so it could not steer a game.{tried}"
        )
        raise CannotPlay(
            undecided(
                "cannot be steered", reason, Proof(actual=tail(walk.events), game=game_of(walk, limits))
            )
        )
    table = Table(lab, found.question)
    result = Study(table, Teller(table, limits), found.question)
    _learn_rounds(result)
    _learn_starts(result)
    table.learner.settled = True
    if table.dialect.opponent == "computer":
        _learn_policy(result)
    return result


def _learn_rounds(found: Study) -> None:
    """A few rounds from the middle of a turn, where it is certain whose turn it is."""
    table, question = found.table, found.question
    table.learner.count_dice(question.script)
    outline = Outline(
        [Rolls((3,)), Rolls((_LOW,)), Rolls((3, BUST)), Rolls((_LOW,))],
        [PASS, Rolls((_HIGH,)), PASS],
        rounds_after=0,
    )
    match = table.play(outline, replay=question.script, whimsical=True)[0]
    if match.ending != "broken" and not table.dialect.sites(*PLAYERS_DICE):
        raise Unsteerable("no draw was found that decides the player's next roll")
    if not any(turn.side == COMPUTER for turn in match.turns):
        table.dialect.opponent = "person"
        table.play(outline, replay=question.script)
    elif _mixes_up_sides(table.dialect, match):
        raise Unsteerable(
            "one line rolls for both sides and a 1 ends no turn, so their rolls cannot be told apart"
        )


def _mixes_up_sides(dialect: Dialect, match: Match) -> bool:
    """If the computer seems to stop at some 1s only, those were the player's unasked first rolls."""
    after_a_one = {b.side for a, b in pairwise(match.turns) if a.side == COMPUTER and a.ended == "bust"}
    shared = set(dialect.sites(Role.PLAYER)) & set(dialect.sites(Role.COMPUTER))
    return bool(shared) and len(after_a_one) == 2 and not dialect.sites(Role.TURN_COIN)


def _learn_starts(found: Study) -> None:
    table = found.table
    for clock in (CLOCK, OTHER_CLOCK) if "clock" in table.lab.stage.main.uses else (CLOCK,):
        for luck in _LUCKS:
            outline = Outline(
                [Rolls((3, _LOW)), Rolls((3, BUST))], [Rolls((_HIGH,)), PASS], luck, rounds_after=0
            )
            match = table.play(outline, whimsical=True, clock=clock)[0]
            found.openings.append(match)
            if match.turns and clock == CLOCK:
                found.starts.setdefault(match.turns[0].side, luck)
            if len(found.starts) == 2 or not table.dialect.coins():
                break
    found.matches += found.openings
    found.luck = found.starts.get(PLAYER) or found.starts.get(COMPUTER) or found.luck


def _learn_policy(found: Study) -> None:
    """Each probe is the first scoring turn of its game, so that nothing can have leaked into it."""
    table, dialect = found.table, found.table.dialect
    holds_at, per_roll = table.rules.computer_holds_at, dialect.dice_per_roll
    low, high = _LOW * per_roll, _HIGH * per_roll

    def held(steps: Sequence[int]) -> tuple[Match, Turn | None]:
        match = table.play(Outline([], [Rolls(tuple(steps))], found.luck, rounds_after=1))[0]
        return match, next(
            (turn for turn in match.turns if turn.side == COMPUTER and turn.ended == "hold"), None
        )

    slow, turn = held([low] * 40)
    if turn and len(turn.rolls) == 1:
        dialect.repeats_face = (
            times_shown(
                slow.text(turn.start, slow.following(turn)[0].start if slow.following(turn) else None), low
            )
            > 3
        )
    if turn and len(turn.rolls) > 1:
        dialect.spare_after_hold = _spare_draws(found, slow, turn)
    usable = tuple(range(low, high + 1))
    probes = [(*(route(Policy(), usable, points) or ()), *[low] * 40) for points in (holds_at, holds_at - 1)]
    matches = [held(steps) for steps in (*probes, [low] * 40, [low + 1, *[low] * 40], [high] * 20)]
    misread = dialect.repeats_face or dialect.spare_after_hold
    found.matches[:] = [match for match, _ in matches] + ([] if misread else found.openings)
    turns = [turn for _, turn in matches if turn]
    rolled_on = max((turn.points - sum(turn.rolls[-1].faces) for turn in turns), default=0)
    if turns and rolled_on < min(turn.points for turn in turns):
        table.policy = Policy(holds_at=min(turn.points for turn in turns))
    elif len({len(turn.rolls) for turn in turns}) == 1:
        table.policy = Policy(rolls=len(turns[0].rolls))


def _spare_draws(found: Study, match: Match, turn: Turn) -> int:
    """Some loops draw the next die before they test whether to hold.

    Only a whole game shows it if nothing is printed.
    """
    table = found.table
    if table.matters(match, turn.end, BUST):
        return 0
    whole = table.play(
        Outline([], [Rolls((_HIGH,))] * (table.rules.target // 12), found.luck, rounds_after=0)
    )[0]
    if whole.ending == "running" and not table.dialect.computer_shows_faces:
        return 0  # Nothing that the computer rolls can be seen to matter.
    held = [turn for turn in whole.turns if turn.side == COMPUTER and turn.ended == "hold"]
    last = held[0].rolls[:0:-1][:2] if held else []
    return next(
        (count for count, roll in enumerate(last) if table.matters(whole, roll.place, BUST)), len(last)
    )
