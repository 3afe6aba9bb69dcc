"""Tells what happened in a game, in the game's own terms."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicegrade.findings import Proof, Verdict, failed, undecided
from dicegrade.games.pig.referee import PLAYER, Turn
from dicegrade.games.pig.table import Match, Table
from dicegrade.judge.endings import game_of, tail
from dicegrade.limits import Limits
from dicegrade.text import listing
from dicegrade.trace import Read

_MOST_FACES_TOLD = 10
_MOST_TURNS_TOLD = 6
_LINES_SHOWN = 10


@dataclass(frozen=True)
class Teller:
    table: Table
    limits: Limits

    def who(self, side: int) -> str:
        if self.table.dialect.opponent == "person":
            return "the first player" if side == PLAYER else "the second player"
        return "the player" if side == PLAYER else "the computer"

    def rolled(self, turn: Turn, count: int | None = None) -> str:
        """'The computer rolled 6, 6, 4 and 4, which makes 20'."""
        faces = [face for roll in turn.rolls[:count] for face in roll.faces]
        told = listing(faces) if len(faces) <= _MOST_FACES_TOLD else f"{len(faces)} times"
        makes = "" if 1 in faces or len(faces) < 2 else f", which makes {sum(faces)}"
        return f"{self.who(turn.side).capitalize()} rolled {told or 'nothing'}{makes}"

    def history(self, match: Match, last: Turn | None) -> str:
        """'The player held 30, lost 15 to a 1 and held 69, which makes 99'."""
        if last is None:
            return "Nobody had rolled"
        own = [
            turn for turn in match.turns if turn.side == last.side and turn.start <= last.start and turn.rolls
        ]
        steps = [_step(turn) for turn in own if turn.points or turn.before or len(turn.rolls) > 1]
        steps = steps if len(steps) <= _MOST_TURNS_TOLD else [f"played {len(steps)} turns"]
        makes = f", which makes {last.after}" if len(own) > 1 and steps != [f"held {last.after}"] else ""
        return f"{self.who(last.side).capitalize()} {listing(steps) or 'scored nothing'}{makes}"

    def proof(self, match: Match, turns: Sequence[Turn], expected: str = "") -> Proof:
        """These turns' dice and keys, and the screen up to the first move after them."""
        later = match.following(turns[-1]) if turns else ()
        end = max(later[0].start, turns[-1].end + 1) if later else match.stop
        events = match.trace.events[turns[0].start if turns else 0 : end]
        dice = tuple(face for turn in turns for face in turn.faces)
        keys = tuple(event.key for event in events if type(event) is Read)
        return Proof(dice, keys, expected, tail(events, _LINES_SHOWN), game=game_of(match.trace, self.limits))

    def fault(self, cause: str, reason: str, match: Match, *turns: Turn) -> Verdict:
        return failed(cause, reason, self.proof(match, turns))

    def doubt(self, cause: str, reason: str, match: Match, *turns: Turn) -> Verdict:
        return undecided(cause, reason, self.proof(match, turns))


def _step(turn: Turn) -> str:
    if turn.ended != "bust":
        return f"held {turn.points}" if turn.ended == "hold" else f"rolled {turn.points}"
    lost = sum(face for roll in turn.rolls[:-1] for face in roll.faces)
    ones = "a 1" if turn.rolls[-1].faces.count(1) == 1 else "two 1s"
    return f"lost {lost} to {ones}" if lost else f"rolled {ones}"
