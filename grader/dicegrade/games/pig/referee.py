"""Follows a trace, and writes down the turns that were played."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from dicegrade.games.pig.dialect import (
    DICE,
    OPENING_PHASE,
    Answer,
    Dialect,
    Phase,
    Role,
    Situation,
    Unknown,
    Unsteerable,
    prompt_at,
    skeleton,
)
from dicegrade.trace import Draw, Event, Read, Site, output_of
from dicegrade_games import pig

PLAYER, COMPUTER = 0, 1


@dataclass(frozen=True)
class Roll:
    faces: tuple[int, ...]
    place: int  # in the trace
    site: Site
    reused: bool = False  # no new die was drawn for it


@dataclass
class Turn:
    side: int
    before: int  # that side's total, by the rules
    start: int
    end: int
    rolls: list[Roll] = field(default_factory=list)
    # "unasked": the turn passed, or the game ended, though the player had neither held nor rolled a 1.
    ended: Literal["", "hold", "bust", "unasked"] = ""
    asked: bool = False
    stale: bool = False  # the roll key drew nothing

    @property
    def faces(self) -> list[int]:
        return [face for roll in self.rolls for face in roll.faces]

    @property
    def points(self) -> int:
        return pig.points(self.faces)

    @property
    def after(self) -> int:
        return self.before + self.points


class Referee:
    """For one game. It trusts the rules for the totals, and the dialect for whose each die is."""

    def __init__(
        self, dialect: Dialect, rules: pig.Rules, start: int = 0, phase: Phase = "setup", game: int = 0
    ) -> None:
        self._dialect = dialect
        self._rules = rules
        self._followed = start
        self._events: Sequence[Event] = ()
        self._faces: list[int] = []  # of a roll that is not complete yet
        self._last_face: Roll | None = None
        self._luck: tuple[float, ...] = (game,)
        self._game_over = False
        self._holding = False  # the roll under way follows the hold key
        self.person = PLAYER  # who answers the questions now
        self.phase = phase
        self.drawn_ahead: Roll | None = None
        self.turns: list[Turn] = []
        self.totals = [0, 0]
        self.end_prompt: int | None = None

    @property
    def current(self) -> Turn | None:
        return self.turns[-1] if self.turns and not self.turns[-1].ended else None

    @property
    def dice_drawn(self) -> int:
        """Of the roll under way."""
        return len(self._faces)

    @property
    def situation(self) -> Situation:
        return self.phase, self._luck if self.phase == "setup" else ()

    @property
    def lead(self) -> int:
        return max(*self.totals, self.current.after if self.current else 0)

    def follow(self, events: Sequence[Event]) -> None:
        self._events = events
        while self._followed < len(events) and self.end_prompt is None:
            place, event = self._followed, events[self._followed]
            if type(event) is Draw:
                self._draw(place, event)
            elif type(event) is Read and self.arrive(place, event.site).kind == "decision":
                self._decide(place, event.key)
            self._followed += 1

    def role(self, site: Site, place: int) -> Role:
        self._notice_hold(place)
        role = self._dialect.roles.get((site, self.situation))
        if role is None:
            raise Unknown(place, site, self.situation, self.lead)
        return role

    def arrive(self, place: int, site: Site) -> Answer:
        """The program is asking. Calling this twice for one prompt changes nothing."""
        prompt = prompt_at(self._events, place, site)
        answer = self._dialect.prompts.get(prompt)
        if (
            self.phase == "setup"
            and prompt in self._dialect.setup
            and (answer is None or answer.kind == "end")
        ):
            return Answer("pause", self._dialect.setup[prompt])
        if answer is None:
            raise Unknown(place, site, self.situation, self.lead)
        if answer.kind == "end":
            self.finish(place)
            self.end_prompt = place
        elif answer.kind == "decision":
            if self.current and self.current.side != self.person:
                self._take_back_opening(place)
            self._turn_of(self.person, place).asked = True
            self.turns[-1].stale |= self.phase == "rolling"
            self.drawn_ahead = self.drawn_ahead or self._last_drawn_ahead(place)
            self.phase = "deciding"
        return answer

    def finish(self, place: int) -> None:
        """The game is over, so a turn that is still open has been kept."""
        self._game_over = True
        turn = self.current
        # The player's unasked first roll can win the game, and then no question follows it.
        if (
            turn
            and turn.side != self.person
            and len(turn.rolls) > 1
            and turn.after < self._rules.target <= self.totals[self.person] + sum(turn.rolls[-1].faces)
        ):
            self._take_back_opening(place)
        self._end_turn(place)

    def _end_turn(self, place: int) -> None:
        if self.current:
            self._close("unasked" if self.current.side == self.person else "hold", place)

    def _notice_hold(self, place: int) -> None:
        """A computer that has enough and prints more than it does between two rolls has ended its turn."""
        turn = self.current
        if turn is None or turn.side == self.person or self._faces or len(turn.rolls) < 2:
            return
        if self._rules.computer_holds(turn.points):
            places = [*(roll.place for roll in turn.rolls), place]
            *usual, last = (output_of(self._events[a:b]).count("\n") for a, b in pairwise(places))
            if last > max(usual) + 1 and not self._dialect.spare_after_hold:
                self._close("hold", place)

    def _draw(self, place: int, draw: Draw) -> None:
        role = self.role(draw.site, place)
        if role is Role.TURN_COIN and self.current and self.current.side != self.person:
            self._close("hold", place)
        if role is Role.OTHER and self.phase == "setup":
            self._luck += (draw.value,)
        if role not in DICE:
            return
        self._faces.append(self._dialect.die(draw.site).faces[draw.value])
        if len(self._faces) == self._dialect.dice_per_roll:
            roll, self._faces = Roll(tuple(self._faces), place, draw.site), []
            if role is Role.COMPUTER:
                self._add(COMPUTER, roll)
            elif role is Role.AHEAD:
                if self.drawn_ahead and self.drawn_ahead.place == place - 1:
                    raise Unsteerable("it draws several rolls before they are needed")
                self._turn_of(self.person, place)
                self.drawn_ahead = roll
            else:
                self._add(self.person, roll)

    def _decide(self, place: int, key: str) -> None:
        roll, self.drawn_ahead = self.drawn_ahead, None
        self._holding = key == self._dialect.hold and self._dialect.rolls_after_hold
        if key == self._dialect.hold and not self._holding:
            self._turn_of(self.person, place).end = place
            self._close("hold", place)
        elif roll or (self._last_face and not self._dialect.sites(Role.PLAYER)):
            used = roll or self._last_face
            assert used
            self._last_face = used
            self._add(self.person, Roll(used.faces, place, used.site, reused=roll is None))
        else:
            self.phase = "rolling"

    def _turn_of(self, side: int, place: int) -> Turn:
        if self.current and self.current.side != side:
            self._end_turn(place)
        if not self.current:
            self.turns.append(Turn(side, self.totals[side], place, place))
        return self.turns[-1]

    def _add(self, side: int, roll: Roll) -> None:
        turn = self._turn_of(side, roll.place)
        turn.rolls.append(roll)
        turn.end = roll.place
        self.phase = "deciding" if side == self.person else "computer"
        if pig.BUST in roll.faces:
            self._close("bust", roll.place)
        elif self._holding:
            self._close("hold", roll.place)
        self._holding = False

    def _take_back_opening(self, place: int) -> None:
        """Where one line rolls for both sides, only the question shows that the last die was the player's."""
        turn = self.turns[-1]
        role = self._dialect.roles.get((turn.rolls[-1].site, OPENING_PHASE))
        if role not in (Role.OPENING, Role.AHEAD):
            return
        roll = turn.rolls.pop()
        if not turn.rolls:
            self.turns.pop()
        if role is Role.OPENING:
            self._add(self.person, roll)
        else:
            self._turn_of(self.person, roll.place)
            self.drawn_ahead = roll

    def _last_drawn_ahead(self, place: int) -> Roll | None:
        """A die that was taken for a spare one, because only the question shows whose turn it is."""
        sites = self._dialect.sites(Role.AHEAD)
        for index in range(place - 1, -1, -1) if sites else ():
            event = self._events[index]
            if type(event) is Read:
                break
            if type(event) is Draw and event.site in sites:
                return Roll((self._dialect.die(event.site).faces[event.value],), index, event.site)
        return None

    def _close(self, how: Literal["hold", "bust", "unasked"], place: int) -> None:
        turn, dialect = self.turns[-1], self._dialect
        turn.ended = how
        if turn.side != self.person:
            if how == "hold" and dialect.spare_after_hold:
                del turn.rolls[max(1, len(turn.rolls) - self._spares()) :]
            if how == "hold" and dialect.repeats_face:
                first = turn.rolls[0]
                times = times_shown(output_of(self._events[first.place : place]), first.faces[0])
                turn.rolls += [Roll(first.faces, first.place, first.site, reused=True)] * (times - 1)
            turn.end = turn.rolls[-1].place
            self.phase = "opening"
        elif dialect.opponent == "computer":
            self.phase = "computer"
        else:
            self.person = 1 - self.person if dialect.opponent == "person" else self.person
            self.phase = "opening"
        self.totals[turn.side] = turn.after

    def _spares(self) -> int:
        """Where a loop draws for both sides each time round, the last spare die needs a next round."""
        count = self._dialect.spare_after_hold
        return count - 1 if count > 1 and self._game_over else count


def is_computer(side: int, dialect: Dialect) -> bool:
    """The second side is called COMPUTER even where a second person plays it."""
    return side == COMPUTER and dialect.opponent == "computer"


def times_shown(text: str, face: int) -> int:
    """How often one kind of line shows that face."""
    lines = Counter(skeleton(line) for line in text.split("\n") if re.search(rf"(?<!\d){face}(?!\d)", line))
    return max(lines.values(), default=1)
