"""Cuts a trace into turns, each with the dice that were rolled and what the program said of them."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dicegrade.games.run_for_it.dialect import RunForItDialect, asks_to_roll
from dicegrade.games.run_for_it.reading import Line, ShownSequence
from dicegrade.games.run_for_it.scenarios import Roll, sequences_in
from dicegrade.games.run_for_it.screen import read_report, shown_faces, shown_sequences
from dicegrade.model.trace import Draw, Event, Output, Read, Trace, output_of, places_of
from dicegrade_games.run_for_it import DICE, Rules

Scores = tuple[int, int]


class Turn(NamedTuple):
    trace: Trace
    number: int  # from 0
    start: int  # in the trace
    end: int  # where the next turn's key is read, or else its first die drawn
    text: str  # from the key that rolled to the next such key
    lines: Sequence[Line]
    lead_in: Sequence[Line]  # the lines before the key that are no part of the last turn's result
    key: str | None  # None if it did not wait
    named_the_key: bool
    named: int | None  # whose turn the program says it is
    player: int
    next_player: int  # by the rules
    rolled: Roll
    expected: tuple[str, ...]  # the sequences, by the reference
    points: int
    faces: Roll | None
    sequences: tuple[ShownSequence, ...]
    shown: Mapping[int, int]  # each player's score, where it is shown
    before: Scores
    after: Scores  # as shown, or else as they should be
    won: bool  # one of those scores has reached the target
    winners: tuple[int | None, ...]
    last: bool

    @property
    def broken(self) -> bool:
        return self.last and self.trace.ending.broken

    @property
    def shows_what_was_dealt(self) -> bool:
        return self.faces == self.rolled or sorted(self.faces or ()) == sorted(self.rolled)

    @property
    def opening(self) -> int:
        """The place of its key, or else of its first die."""
        return self.start - (self.key is not None)

    @property
    def due_scores(self) -> list[int]:
        """What the rules make of the scores before."""
        return [score + self.points * (player == self.player) for player, score in enumerate(self.before, 1)]

    def gain(self, player: int) -> int | None:
        return self.shown[player] - self.before[player - 1] if player in self.shown else None


@dataclass(frozen=True)
class PlayedGame:
    trace: Trace
    introduction: str  # up to the first roll
    turns: Sequence[Turn]


def read_game(trace: Trace, dialect: RunForItDialect, rules: Rules) -> PlayedGame:
    starts = list(_starts(trace, dialect))
    texts = _texts(trace.events, [start for start, _, _ in starts])
    turns: list[Turn] = []
    previous = read_report(texts[0])
    scores, due = (0, 0), 1
    ends = [*(start if read is None else read for start, read, _ in starts[1:]), len(trace.events)]
    for number, ((start, read, rolled), text) in enumerate(zip(starts, texts[1:], strict=True)):
        lines = read_report(text)
        faces = shown_faces(lines)
        rolled = rolled if dialect.per_turn == DICE else faces or rolled
        lead_in = _lead_in(previous, first=not number)
        named = _named(lead_in, lines)
        shown = {whose: value for line in lines for whose, value in line.scores}
        player = named if named in (1, 2) else _only_gainer(shown, scores) or due
        own = {whose or player: value for whose, value in shown.items() if whose in (None, 1, 2)}
        expected = sequences_in(rolled)
        points = rules.points_per_number * len("".join(expected))
        after = own.get(1, scores[0] + points * (player == 1)), own.get(2, scores[1] + points * (player == 2))
        event = None if read is None else trace.events[read]
        turn = Turn(
            trace=trace,
            number=number,
            start=start,
            end=ends[number],
            text=text,
            lines=lines,
            lead_in=lead_in,
            key=event.key if type(event) is Read else None,
            named_the_key=read is not None and asks_to_roll(trace.events, read),
            named=named,
            player=player,
            next_player=rules.next_player(player, rolled),
            rolled=rolled,
            expected=expected,
            points=points,
            faces=faces,
            sequences=shown_sequences(lines),
            shown=own,
            before=scores,
            after=after,
            won=rules.has_won(max(after)),
            winners=tuple([line.player for line in lines if line.kind == "winner"]),
            last=number == len(starts) - 1,
        )
        turns.append(turn)
        previous, scores, due = lines, turn.after, turn.next_player
    return PlayedGame(trace, texts[0], turns)


def _starts(trace: Trace, dialect: RunForItDialect) -> Iterator[tuple[int, int | None, Roll]]:
    """For each turn: where it starts, the read that started it, and its dice."""
    events = trace.events
    reads = places_of(Read, events)
    if not dialect.only_asks_to_roll:
        reads = [place for place in reads if asks_to_roll(events, place)] or reads
    dice = dialect.dice_in(events)

    def faces(places: Sequence[int], turn: int) -> Roll:
        known = dialect.dice[turn % 2].faces
        return tuple([known[event.value] for place in places if type(event := events[place]) is Draw])

    if not dialect.per_turn:
        yield from ((read + 1, read, faces(dice[:DICE], 0)) for read in reads)
        return
    floor = 0
    for turn, first in enumerate(range(0, len(dice), dialect.per_turn)):
        places = dice[first : first + dialect.per_turn]
        if len(places) < dialect.per_turn and not trace.ending.broken:
            return
        if dialect.draws_ahead and (following := bisect_left(reads, max(floor, places[-1]))) < len(reads):
            floor = reads[following] + 1
            yield floor, floor - 1, faces(places, turn)
        elif not dialect.draws_ahead:
            preceding = bisect_left(reads, places[0]) - 1
            read = reads[preceding] if preceding >= 0 and reads[preceding] >= floor else None
            floor = places[-1]
            yield (places[0] if read is None else read + 1), read, faces(places, turn)


def _texts(events: Sequence[Event], starts: list[int]) -> list[str]:
    """The output before each start, and after the last."""
    texts = [
        output_of(events[start:end]) for start, end in zip([0, *starts], [*starts, len(events)], strict=True)
    ]
    for index, start in enumerate(starts):
        # Without a read in between, "Roll: " is printed before the first die is drawn.
        if start and type(events[start - 1]) is Output:
            rest, newline, begun = texts[index].rpartition("\n")
            prompt, colon, label = begun.partition("roll:") if "roll:" in begun else ("", "", begun)
            texts[index], texts[index + 1] = rest + newline + prompt + colon, label + texts[index + 1]
    return texts


def _only_gainer(shown: Mapping[int | None, int], before: Scores) -> int | None:
    risen = [player for player in (1, 2) if shown.get(player, 0) > before[player - 1]]
    return risen[0] if len(risen) == 1 else None


def _lead_in(previous: Sequence[Line], first: bool) -> Sequence[Line]:
    if first:
        return previous[-3:]  # The rules may speak of player 1 too.
    start = len(previous)
    while start and previous[start - 1].kind in ("prompt", "other"):
        start -= 1
    return previous[start:]


def _named(lead_in: Sequence[Line], lines: Sequence[Line]) -> int | None:
    """The player named last before the key, or else first after it, up to the dice."""
    for line in reversed(lead_in):
        if line.player is not None and line.kind != "winner":
            return line.player
    named = None
    for line in lines:
        named = line.player if named is None else named
        if line.kind != "other":
            return named if line.kind == "dice" else None
    return None
