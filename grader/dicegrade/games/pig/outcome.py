"""Whether a game stopped where the rules say that it should."""

import re
from dataclasses import dataclass
from typing import Literal

from dicegrade.games.pig.dialect import skeleton
from dicegrade.games.pig.referee import Turn
from dicegrade.games.pig.study import Study
from dicegrade.games.pig.table import Match
from dicegrade.trace import Output

_ANOTHER_FACE = 5


@dataclass(frozen=True)
class Outcome:
    # "late": it ended, but only after more rolls. "never": it was still going after some rounds of 1s.
    kind: Literal["right", "early", "late", "never", "broken", "unreached"]
    match: Match
    turn: Turn | None  # the one that reached the target, or else the last
    stop: int  # where the ending's text ends
    restarted: bool = False  # a new game began unasked

    @property
    def recognised(self) -> bool:
        """The program's own total reached the target when the rules' did."""
        return self.kind in ("right", "late")

    @property
    def delayed(self) -> bool:
        """Others played between that turn and the end."""
        return self.turn is not None and bool(self.match.following(self.turn))

    @property
    def wrong(self) -> bool:
        return self.kind in ("early", "never")


def outcome_of(found: Study, match: Match, target: int) -> Outcome:
    winning = match.first_to(target)
    if winning is None:
        scored = [turn for turn in match.turns if turn.ended and turn.points] or match.turns
        kind: Literal["unreached", "broken", "early"]
        kind = "unreached" if match.ending == "running" else "broken" if match.ending == "broken" else "early"
        return Outcome(
            kind, match, max(scored, key=lambda turn: (turn.after, turn.start), default=None), match.stop
        )
    stop, extra = match.stop, list(match.following(winning))
    if match.ending == "running":
        restart = _restart(found, match, winning)
        if restart is None:
            return Outcome("never", match, winning, stop)
        stop, extra = restart + 1, [turn for turn in extra if turn.start < restart]
    rolled = [turn for turn in extra if turn.rolls or turn.asked]
    # A loop may draw its first die before it sees that the game is over.
    if len(rolled) == 1 and not rolled[0].asked and len(rolled[0].rolls) == 1:
        rolled = rolled if found.table.matters(match, rolled[0].end, _ANOTHER_FACE) else []
    return Outcome("late" if rolled else "right", match, winning, stop, match.ending == "running")


def still_shown(match: Match, turn: Turn) -> bool:
    """Whether that turn's total is still on the screen a whole round later."""
    later = match.following(turn)
    lines = match.lines(later[1].end) if len(later) > 1 else []
    return any(
        re.search(rf"(?<!\d){turn.after}(?!\d)", line) and not _is_fixed(match, line, turn) for line in lines
    )


def _is_fixed(match: Match, line: str, turn: Turn) -> bool:
    """A line such as "First to 100 wins" was there before anybody had 100."""
    return line in match.lines(0, turn.start)


def _restart(found: Study, match: Match, winning: Turn) -> int | None:
    """Where a program that goes on announced an ending, if it then began again from nothing."""
    usual = found.usual_lines()
    novel = [
        place
        for place, event in enumerate(match.events)
        if place > winning.end and type(event) is Output
        if any(skeleton(line) not in usual for line in match.lines(place, place + 1))
    ]
    later = match.following(winning)
    if not novel or still_shown(match, winning) or (len(later) > 2 and novel[-1] > later[2].end):
        return None
    return novel[0]
