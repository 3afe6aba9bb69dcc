"""The player that pursues goals such as "bring the computer to exactly 99"."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from dicegrade.games.pig.dialect import (
    DICE,
    PLAYERS_DICE,
    Dialect,
    Phase,
    Prompt,
    Role,
    Unknown,
    prompt_at,
)
from dicegrade.games.pig.referee import COMPUTER, Referee, Turn, is_computer
from dicegrade.games.pig.routes import Policy, Steps, route
from dicegrade.play.script import Script, progress
from dicegrade.run.session import STOP, Plan
from dicegrade.trace import Event, Site, Value
from dicegrade_games.pig import BUST, Rules

ALL_ONES = -1  # as a step: a 1 on every die, where a game has several

_ROUNDS_WATCHED_AT_THE_END = 3
_MOST_TURNS = 70
_MOST_EVENTS = 6_000
_FAR_PAST_THE_THRESHOLD = 40
_WHIMS = (0.9, 0.1, 0.1, 0.9, 0.9, 0.6, 0.1, 0.35)


@dataclass(frozen=True)
class To:
    """Bank until the total is exactly this, or as near as the program allows."""

    total: int


@dataclass(frozen=True)
class Rolls:
    """One turn of these rolls. The player then holds; a computer that rolls on gets the highest."""

    steps: Steps
    at_once: bool = False  # a first 1 is meant even for a roll that is made unasked


@dataclass(frozen=True)
class Creep:
    """Bank a little each turn until the other side has reached its goals."""


Goal = To | Rolls | Creep
PASS = Rolls((BUST,))


@dataclass(frozen=True)
class Outline:
    """One game. A side that has reached its goals passes, by rolling a 1."""

    player: Sequence[Goal] = ()
    computer: Sequence[Goal] = ()
    luck: tuple[float, ...] = (0.99, 0.01)  # where in their range the draws before the first turn fall
    rounds_after: int = _ROUNDS_WATCHED_AT_THE_END


def value_at(site: Site, place: float) -> Value:
    """For draws that are no dice. Neighbouring places also differ in their remainders."""
    if site.kind == "real":
        return place
    size = site.high - site.low
    value = site.low + int(place * min(size, 1 << 32))
    return value - value % 2 + (place > 0.5) if size > 20 else value


class Steering:
    def __init__(
        self,
        dialect: Dialect,
        rules: Rules,
        policy: Policy,
        outlines: Sequence[Outline],
        *,
        replay: Script | None = None,  # leads to the middle of a player's turn, where steering starts
        between: Mapping[Prompt, Sequence[str]] | None = None,  # by end prompt, the keys for another game
        whimsical: bool = False,  # draws that are no dice vary from turn to turn
    ) -> None:
        self._dialect, self._rules, self._policy = dialect, rules, policy
        self._outlines, self._replay = outlines, replay
        self._between, self._whimsical = between or {}, whimsical
        self._goals: dict[int, Goal] = {}  # of the turn under way, by side
        self._begun: dict[int, int] = {}
        self._left: list[list[Goal]] = []
        self._passes = 0
        self._keys_due: list[str] = []
        self.referees: list[Referee] = []
        self.unknown: Unknown | None = None

    def plan(self, events: Sequence[Event], request: Site | None) -> Plan:
        if request is None:
            return self._replay.plan(events, None) if self._replay else STOP
        if self._replay and sum(progress(events)) < len(self._replay.keys) + len(self._replay.values):
            return STOP
        if self._keys_due:
            return self._on_the_way_to_another_game(events, request)
        if not self.referees:
            self._begin_game(len(events) if self._replay else 0)
        referee = self.referees[-1]
        try:
            referee.follow(events)
            if len(events) > _MOST_EVENTS or len(referee.turns) > _MOST_TURNS:
                return STOP
            return self._key(events, request) if request.kind == "read" else self._value(events, request)
        except Unknown as unknown:
            self.unknown = unknown
            return STOP

    def _begin_game(self, start: int) -> None:
        outline = self._outlines[len(self.referees)]
        phase: Phase = "deciding" if self._replay else "setup"
        self.referees.append(Referee(self._dialect, self._rules, start, phase, len(self.referees)))
        self._left, self._goals, self._begun = [list(outline.player), list(outline.computer)], {}, {}
        self._passes = 0

    def _on_the_way_to_another_game(self, events: Sequence[Event], request: Site) -> Plan:
        if request.kind != "read":
            return Plan(values=[(request, value_at(request, _WHIMS[len(events) % len(_WHIMS)]))])
        key = self._keys_due.pop(0)
        if not self._keys_due:
            self._begin_game(len(events) + 1)
        return Plan([(None, key)])

    def _key(self, events: Sequence[Event], site: Site) -> Plan:
        referee, dialect = self.referees[-1], self._dialect
        answer = referee.arrive(len(events), site)
        if answer.kind == "end":
            more = len(self.referees) < len(self._outlines)
            self._keys_due = list(self._between.get(prompt_at(events, len(events), site), ())) if more else []
            return self._on_the_way_to_another_game(events, site) if self._keys_due else STOP
        if answer.kind == "pause":
            return Plan([(None, answer.key)])
        turn = referee.turns[-1]
        steps = self._steps(turn.side, turn, self._usable(*PLAYERS_DICE))
        if self._passes > 2 * self._outlines[len(self.referees) - 1].rounds_after:
            return STOP
        holds = not steps or steps[-1] > BUST
        keys = [dialect.roll] * (len(steps) - (holds and dialect.rolls_after_hold)) + [dialect.hold] * holds
        rolling = dialect.sites(Role.PLAYER)
        if (
            not steps
            or len(rolling) != 1
            or len(dialect.roles_of(rolling[0])) > 1
            or dialect.dice_per_roll > 1
        ):
            return Plan([(None, keys[0])])
        # The rest of the turn goes ahead in one message. Anything unexpected comes back as a question.
        return Plan([(site, key) for key in keys], self._values(rolling[0], steps))

    def _value(self, events: Sequence[Event], site: Site) -> Plan:
        referee = self.referees[-1]
        role = referee.role(site, len(events))
        if role not in DICE:
            return Plan(values=[(site, self._whim(site, role))])
        side = COMPUTER if role is Role.COMPUTER else referee.person
        turn = referee.current if referee.current and referee.current.side == side else None
        usable = self._usable_at(site)
        steps = self._steps(side, turn, usable) or (usable[0],)
        goal = self._goals[side]
        # A 1 on the player's unasked roll would run two of the computer's turns together.
        if role is Role.OPENING and steps[0] <= BUST and not (isinstance(goal, Rolls) and goal.at_once):
            steps = (usable[0],)
        if (
            role is not Role.COMPUTER
            or len(self._dialect.roles_of(site)) > 1
            or self._dialect.dice_per_roll > 1
        ):
            return Plan(values=self._values(site, steps[:1])[referee.dice_drawn :][:1])
        return Plan(values=self._values(site, steps))

    def _whim(self, site: Site, role: Role) -> Value:
        referee = self.referees[-1]
        if role is Role.SPARE and self._dialect.roles_of(site) & set(DICE):
            return self._dialect.die(site).value(3)
        if referee.phase == "setup":
            drawn = len(referee.situation[1]) - 1
            luck = self._outlines[len(self.referees) - 1].luck
            return value_at(site, luck[drawn % len(luck)] if drawn < 8 else (drawn * 0.618) % 1)
        # The same whims in every turn make a computer that decides at random predictable.
        count = len(referee.current.rolls) if referee.current else 0
        count += len(referee.turns) if self._whimsical or role is Role.TURN_COIN else 0
        return value_at(site, _WHIMS[count % len(_WHIMS)])

    def _usable(self, *roles: Role) -> Steps:
        sites = self._dialect.sites(*roles)
        return self._usable_at(sites[0]) if sites else (2, 3, 4, 5, 6)

    def _usable_at(self, site: Site) -> Steps:
        faces = sorted(face for face in self._dialect.die(site).values if face > BUST) or [2]
        count = self._dialect.dice_per_roll
        return tuple(faces[:6] if count == 1 else range(count * faces[0], count * faces[-1] + 1))

    def _values(self, site: Site, steps: Steps) -> list[tuple[Site | None, Value]]:
        die, count = self._dialect.die(site), self._dialect.dice_per_roll
        faces: list[int] = []
        for step in steps:
            if step <= BUST:
                faces += [BUST, *[BUST if step == ALL_ONES else 3] * (count - 1)]
            else:
                faces += [max(2, (step + index) // count) for index in range(count)]
        return [(site, die.value(face)) for face in faces]

    def _steps(self, side: int, turn: Turn | None, usable: Steps) -> Steps:
        """The rolls still wanted in this turn."""
        referee = self.referees[-1]
        by_itself = is_computer(side, self._dialect)
        policy = self._policy if by_itself else Policy()
        earlier = [other for other in referee.turns if other is not turn]
        points, rolls = (turn.points, len(turn.rolls)) if turn else (0, 0)
        goal = self._goal(side, sum(other.side == side for other in earlier), policy, usable)
        leeway = _FAR_PAST_THE_THRESHOLD + (self._rules.target if isinstance(goal, To) else 0)
        if by_itself and points > self._rules.computer_holds_at + leeway:
            return (BUST,)  # It may never hold.
        if by_itself and policy.holds(points, rolls):
            return (usable[0],)  # It should have held, so this may be the player's first roll.
        if turn and (
            turn.stale or (isinstance(goal, Rolls) and rolls >= len(goal.steps) and turn.rolls[-1].reused)
        ):
            return ()  # No die is being drawn, so none can be chosen.
        if isinstance(goal, Rolls):
            # Where a 1 cannot be rolled, or does not end the turn, the turn must end in the usual way.
            goes_on = bool(earlier) and earlier[-1].side == side and earlier[-1].ended == "bust"
            can_bust = all(BUST in die.values for die in self._dialect.dice.values())
            if goal.steps[-1] <= BUST and can_bust and not goes_on:
                return goal.steps[rolls:] or (BUST,)
            planned = tuple(step for step in goal.steps[rolls:] if step > BUST)
            return planned or ((usable[-1],) if by_itself else () if rolls else (usable[0],))
        if isinstance(goal, Creep):
            return () if rolls else (usable[0],)
        wanted = self._points_for(goal, referee.totals[side], policy, usable)
        steps = route(policy, usable, wanted, points, rolls if policy.rolls else 0)
        return steps if steps is not None else (usable[0],) if by_itself or points < wanted else ()

    def _goal(self, side: int, turns_played: int, policy: Policy, usable: Steps) -> Goal:
        if self._begun.get(side) == turns_played:
            return self._goals[side]
        left, total = self._left[side], self.referees[-1].totals[side]
        while left and (
            (isinstance(left[0], To) and not self._points_for(left[0], total, policy, usable))
            or (isinstance(left[0], Creep) and (not self._left[1 - side] or total > self._rules.target - 12))
        ):
            left.pop(0)
        self._passes += not any(self._left)
        self._begun[side] = turns_played
        self._goals[side] = PASS if not left else left.pop(0) if isinstance(left[0], Rolls) else left[0]
        return self._goals[side]

    def _points_for(self, goal: To, total: int, policy: Policy, usable: Steps) -> int:
        """What to score in this turn.

        A goal short of the target is never passed, and one at it never missed.
        """
        missing = goal.total - total
        if missing <= 0:
            return 0
        near = range(missing, missing + 60) if goal.total >= self._rules.target else range(missing, 0, -1)
        return next(filter(None, (policy.next_points(usable, points) for points in near)), 0)
