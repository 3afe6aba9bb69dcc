"""The lines that tell each side's moves. They check a reading of the turns, and have no part in it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from dicegrade.games.pig.dialect import Voice
from dicegrade.games.pig.turns import Throw, Turn
from dicegrade.interface.gauges import shown_in
from dicegrade.interface.prompts import prompt_at
from dicegrade.model.trace import Draw, Read, Trace, output_of
from dicegrade_games.pig import BUST

_NUMBERS = re.compile(r"#(?:\W+#)+")  # a list of the rolls so far
_USUAL, _RARE = 0.6, 0.4  # shares of one side's moves


def voices_in(games: Iterable[tuple[Trace, Sequence[Turn]]]) -> dict[Voice, int]:
    """The lines that go with most of one side's moves of some kind, and with few of the other's."""
    told = Counter((t.side, voice) for trace, turns in games for t in turns for voice, _ in heard(trace, t))
    moves = Counter((side, voice.move) for side, voice in told.elements())
    return {
        voice: side
        for (side, voice), count in told.items()
        if voice.line
        and count > _USUAL * moves[side, voice.move]
        and told[1 - side, voice] < _RARE * moves[1 - side, voice.move]
    }


def heard(trace: Trace, turn: Turn) -> Iterator[tuple[Voice, int]]:
    """Each move's question, or the first line that shows its face, and the place that follows."""
    events = trace.events
    for move in turn.moves:
        if isinstance(move, Throw):
            later = range(move.place + len(move.faces), len(events))
            end = next((at for at in later if type(events[at]) in (Draw, Read)), len(events))
            shown = reversed(list(shown_in(output_of(events[move.place : end])).items()))
            line = next((gauge.line for gauge, number in shown if number in move.faces), "")
            yield Voice(_NUMBERS.sub("#", line), "one" if BUST in move.faces else "roll"), end
        elif move.place < len(events) and type(read := events[move.place]) is Read:
            yield Voice(prompt_at(events, move.place, read.site).words, "choice"), move.place
