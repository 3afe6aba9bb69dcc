"""Witnesses to whose turn it is: the words that tell each side's moves, and the program's variables."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import inf

from dicegrade.games.pig.dialect import Seating, Voice
from dicegrade.games.pig.turns import Throw, Turn
from dicegrade.interface.gauges import shown_in
from dicegrade.interface.prompts import prompt_at
from dicegrade.interface.winners import COMPUTER, PLAYER
from dicegrade.model.trace import Draw, Read, Trace, output_of
from dicegrade_games.pig import BUST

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
            yield Voice(line, "one" if BUST in move.faces else "roll"), end
        elif move.place < len(events) and type(read := events[move.place]) is Read:
            yield Voice(prompt_at(events, move.place, read.site).words, "choice"), move.place


def learn_the_people(seating: Seating, trace: Trace, turns: Sequence[Turn]) -> None:
    """From a game of plain holds between two people, how to tell them apart."""
    voices = voices_in([(trace, turns[:2])])
    recurs = any(voices.get(voice) == PLAYER for turn in turns[2:] for voice, _ in heard(trace, turn))
    seating.voices = voices if recurs and COMPUTER in voices.values() else {}
    if len(turns) > 2 and turns[0].points and turns[1].points:
        first, second = (trace.variables.get(turn.start, {}) for turn in turns[1:3])
        wanted = (turns[0].points,) * 2, (0, turns[1].points)
        later = trace.variables.get(turns[-1].start, {})
        for side, values in enumerate(wanted):
            fitting = (name for name in second if (first.get(name), second[name]) == values)
            seating.purses |= {name: side for name in fitting if later.get(name, 0) >= second[name]}
    held = [trace.variables.get(turn.start, {}) for turn in turns]
    for name in held[0] if len(held) > 3 else ():
        own, other = ({at[name] for at in held[side::2] if name in at} for side in (PLAYER, COMPUTER))
        if len(own) == len(other) == 1 and own != other and all(name in at for at in held):
            seating.markers |= {(name, min(own)): PLAYER, (name, min(other)): COMPUTER}


def with_sides(seating: Seating, trace: Trace, turns: Sequence[Turn]) -> list[Turn]:
    """Between two people: by the words, or by the variables, or else by alternating."""
    sides = {voice.line: side for voice, side in seating.voices.items()}
    result: list[Turn] = []
    known = -1  # the last turn that had a witness
    for index, (turn, following) in enumerate(zip(turns, [*turns[1:], None], strict=False)):
        was, now = (trace.variables.get(t.start, {}) if t else {} for t in (turn, following))
        paid = {side for name, side in seating.purses.items() if now.get(name, 0) > was.get(name, inf)}
        named = [sides[voice.line] for voice, _ in heard(trace, turn) if voice.line in sides]
        marked = {seating.markers[held] for held in was.items() if held in seating.markers}
        kept = paid if len(paid) == 1 and turn.points else marked
        witness = named[:1] or list(kept if len(kept) == 1 and not sides else ())
        side = 1 - result[-1].side if result else PLAYER
        if witness and witness[0] != side:
            # Any turn since the last witness may have kept the die. A 1 is the likeliest to.
            if index == known + 2 and known >= 0 and result[known].bust and not result[-1].throws:
                result[-1] = replace(result[-1], side=result[known].side)
            elif not (index == known + 2 and result[-1].bust):
                result[known + 1 :] = [replace(other, doubtful=True) for other in result[known + 1 :]]
            side = witness[0]
        known = index if witness else known
        result.append(replace(turn, side=side))
    return result
