"""Tells what happened in a game, in the game's own terms."""

from collections.abc import Sequence

from dicegrade.formats.text import listing, without_colour
from dicegrade.games.pig.dialect import PigDialect
from dicegrade.games.pig.turns import Turn
from dicegrade.interface.winners import PLAYER
from dicegrade.judge.endings import game_of
from dicegrade.model.findings import Proof
from dicegrade.model.limits import Limits
from dicegrade.model.trace import Read, Trace, screen_of

_MOST_FACES_TOLD = 10
_LINES_SHOWN = 14
_LONGEST_LINE = 200


def who(dialect: PigDialect, side: int) -> str:
    if dialect.opponent == "person":
        return "the first player" if side == PLAYER else "the second player"
    return "the player" if side == PLAYER else "the computer"


def rolled(dialect: PigDialect, turn: Turn, throws: int | None = None) -> str:
    """'The computer rolled 6, 6, 4 and 4, which makes 20'."""
    faces = [face for throw in turn.throws[:throws] for face in throw.faces]
    told = listing(faces) if len(faces) <= _MOST_FACES_TOLD else f"{len(faces)} times"
    if len(faces) > _MOST_FACES_TOLD and 1 in faces:
        told += ", the last time a 1"
    makes = "" if 1 in faces or len(faces) < 2 else f", which makes {sum(faces)}"
    return f"{who(dialect, turn.side).capitalize()} rolled {told or 'nothing'}{makes}"


def proof_of(trace: Trace, limits: Limits, turns: Sequence[Turn], end: int) -> Proof:
    """These turns' dice and keys, and the last of the screen before the place `end`."""
    events = trace.events[turns[0].start if turns else 0 : end]
    dice = tuple(face for turn in turns for throw in turn.throws if throw.place < end for face in throw.faces)
    keys = tuple(event.key for event in events if type(event) is Read)
    lines = [line.rstrip()[:_LONGEST_LINE] for line in without_colour(screen_of(events[-60:])).split("\n")]
    screen = "\n".join(list(filter(None, lines))[-_LINES_SHOWN:])
    return Proof(dice, keys, actual=screen, game=game_of(trace, limits))
