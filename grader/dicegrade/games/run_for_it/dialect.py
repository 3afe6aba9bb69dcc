"""Learns how one program takes its keys and draws its dice, and plays rolls to it."""

import functools
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, compress, cycle, islice

from dicegrade.formats.terminal import WRITES_OVER
from dicegrade.formats.text import without_colour
from dicegrade.games.run_for_it.reading import names_the_key
from dicegrade.games.run_for_it.scenarios import BLANK, Roll
from dicegrade.games.run_for_it.screen import read_report, shown_faces
from dicegrade.interface.die import Die, die_from, presumed_die, presumed_value, survey
from dicegrade.interface.keys import candidates, going_on
from dicegrade.interface.prompts import text_before
from dicegrade.judge.endings import last_line
from dicegrade.model.trace import Draw, Event, Output, Read, Site, Trace, Value, output_of, places_of
from dicegrade.play.stage import Stage, behaviour
from dicegrade.run.session import STOP, Plan
from dicegrade_games.run_for_it import DICE, KEY
from dicegrade_games.table import FACES

_TURNS_WATCHED = 4
_MOST_PROMPTS_IN_A_TURN = 4
_MOST_DRAWS_IN_A_TURN = 20
_MOST_DRAWS_IN_AN_ANIMATED_TURN = 200
_SETTINGS = (("how many", "2"),)
_PLAYER_NUMBER = re.compile(r"(?<=player) ?\d", re.I)
_REMATCH = re.compile(r"\b(?:play again|another game|rematch|new game)\b", re.I)


@dataclass(frozen=True)
class RunForItDialect:
    key: str
    only_asks_to_roll: bool
    sites: tuple[Site, Site]  # where each player's dice are drawn, without frames
    dice: tuple[Die, Die]
    lead: tuple[bool, ...] = ()  # which of the first draws are dice
    cycle: tuple[bool, ...] = (True,)  # and which of the rest, over and over
    per_turn: int = DICE
    draws_ahead: bool = False
    tumbles: int = 0  # the draws in a turn of a program that animates

    def draws_in(self, events: Sequence[Event]) -> list[int]:
        """The places of the draws that look like dice."""
        shapes = {site.shape for site in self.sites}
        return [place for place, e in enumerate(events) if type(e) is Draw and e.site.shape in shapes]

    def dice_in(self, events: Sequence[Event]) -> list[int]:
        """The places of the draws that are dice."""
        return list(compress(self.draws_in(events), self.pattern()))

    @property
    def most_draws_in_a_turn(self) -> int:
        return _MOST_DRAWS_IN_A_TURN + self.tumbles

    def as_counted(self, site: Site, index: int) -> Value:
        """A value that scores nothing. A draw that is no die may decide how many are thrown away."""
        return unscoring(site, index if any(site.shape == own.shape for own in self.sites) else 0)

    def pattern(self) -> Iterator[bool]:
        return chain(self.lead, cycle(self.cycle))


def asks_to_roll(events: Sequence[Event], place: int) -> bool:
    """Whether the read at `place` follows words that name the key."""
    before = events[place - 1] if place else None
    if type(before) is Output and names_the_key(without_colour(before.text.rpartition("\n")[2])):
        return True  # the usual case, found quickly
    lines = [line for line in text_before(events, place).split("\n") if line.strip()]
    return any(map(names_the_key, lines[-3:]))


def key_for(events: Sequence[Event], roll_key: str) -> str | None:
    """What a person would type. None at an offer of another game."""
    prompt = last_line(events)
    if names_the_key(prompt):
        return roll_key
    if _REMATCH.search(prompt) and any(type(event) is Draw for event in events):
        return None
    # The reader knows the players by their numbers, so those are their names.
    name = f"Player{sum(type(event) is Read and event.key.startswith('Player') for event in events) + 1}"
    likeliest = going_on(candidates(_PLAYER_NUMBER.sub("", prompt), ["yes"], _SETTINGS, name))[0]
    return likeliest.key if likeliest.named else roll_key


@dataclass(frozen=True)
class Roller:
    """Plays these rolls, one a turn, and then stops."""

    dialect: RunForItDialect
    rolls: Sequence[Roll]
    likely: int  # how many turns the game should take; the other rolls are sent only if it goes on

    def plan(self, events: Sequence[Event], request: Site | None) -> Plan:
        dialect = self.dialect
        reads = places_of(Read, events)
        rolls = self.rolls[: self.likely] if request is None else self.rolls
        values = self._values(rolls)[len(dialect.draws_in(events)) :]
        keys = [dialect.key] * (len(rolls) - len(reads)) if dialect.only_asks_to_roll else []
        if request is not None and request.kind == "read" and not dialect.only_asks_to_roll:
            key = key_for(events, dialect.key)
            if key is None or len(reads) > _MOST_PROMPTS_IN_A_TURN * len(self.rolls):
                return STOP
            keys = [key]
        elif request is not None and request.kind != "read":
            if len(events) > 4 * dialect.most_draws_in_a_turn * (len(self.rolls) + 1):
                return STOP
            if all(request.shape != site.shape for site in dialect.sites):
                other = presumed_value(request, (len(self.rolls) + len(reads)) % 6)
                values = [(request, other if all(dialect.cycle) else dialect.as_counted(request, 0)), *values]
            elif values:
                values = [(request, values[0][1]), *values[1:]]
        return Plan([(None, key) for key in keys], values)

    def _values(self, rolls: Sequence[Roll]) -> list[tuple[Site | None, Value]]:
        dialect = self.dialect
        if dialect.draws_ahead and len(rolls) == len(self.rolls):
            rolls = [*rolls, BLANK, BLANK]  # It needs dice for turns that will never be played.
        count, sites, dice = dialect.per_turn or DICE, dialect.sites, dialect.dice
        answers = [
            {face: (site, die.value(face)) for face in FACES} for site, die in zip(sites, dice, strict=True)
        ]
        values: list[tuple[Site | None, Value]] = [
            answers[turn % 2][face]
            for turn, roll in enumerate(rolls)
            for face in (roll if count == DICE else (*roll, *BLANK * 2)[:count])
        ]
        if all(dialect.lead) and all(dialect.cycle):
            return values
        waiting, spare = iter(values), (sites[0], dice[0].value(BLANK[0]))
        pattern = islice(dialect.pattern(), dialect.most_draws_in_a_turn * len(rolls))
        return [value for is_die in pattern if (value := next(waiting, None) if is_die else spare)]


@dataclass(frozen=True)
class Watcher:
    """Plays the first few turns with the values that `value_for` gives each draw."""

    key: str
    value_for: Callable[[Site, int], Value]
    turns: int = _TURNS_WATCHED

    def plan(self, events: Sequence[Event], request: Site | None) -> Plan:
        if request is None:
            return STOP
        reads = places_of(Read, events)
        if request.kind != "read":
            drawn = sum(type(event) is Draw for event in events)
            in_play = len(places_of(Draw, events[min(reads, default=0) :]))
            if in_play >= _MOST_DRAWS_IN_A_TURN * self.turns and (
                in_play >= _MOST_DRAWS_IN_AN_ANIMATED_TURN * self.turns or not _animates(events)
            ):
                return STOP
            return Plan(values=[(request, self.value_for(request, drawn + ahead)) for ahead in range(DICE)])
        rolled = sum(asks_to_roll(events, place) for place in reads)
        key = key_for(events, self.key)
        if key is None or rolled >= self.turns or len(reads) >= self.turns * _MOST_PROMPTS_IN_A_TURN:
            return STOP
        return Plan([(None, key)])


def _animates(events: Sequence[Event]) -> bool:
    return bool(WRITES_OVER.search(output_of(events)))


def _as_seen(trace: Trace) -> object:
    """What a run did, without what it wrote over."""
    return without_colour(output_of(trace.events)) if _animates(trace.events) else behaviour(trace)


def unscoring(site: Site, index: int) -> Value:
    return presumed_value(site, BLANK[index % DICE] - 1)


def learn_key(stage: Stage) -> tuple[str, Trace]:
    """The key that rolls, and the first turns played with it. Some programs take only a small r."""
    first = stage.play(Watcher(KEY, unscoring))
    if len(first.draws) > DICE or first.ending.kind == "limit":
        return KEY, first
    second = stage.play(Watcher(KEY.lower(), unscoring))
    return (KEY.lower(), second) if len(second.draws) > len(first.draws) else (KEY, first)


def learn_dialect(stage: Stage, key: str) -> RunForItDialect:
    """For a program that draws at least once."""
    opening = stage.play(Watcher(key, unscoring), frames=False)
    sites = _die_sites(_without_tumbling(stage, key, opening))
    probe = functools.cache(lambda value, side: _faces_for(stage, key, sites, value, side))
    shared = sites[0] is sites[1]
    dice = [
        _die(site, functools.partial(probe, side=0 if shared else side), side, shared)
        for side, site in enumerate(sites)
    ]
    if not dice[1].seen and shared:
        dice[1] = dice[0]
    reads = places_of(Read, opening.events)
    plain = bool(reads) and all(asks_to_roll(opening.events, place) for place in reads)
    tumbles = len(opening.draws) // max(1, len(reads)) if _animates(opening.events) else 0
    return _with_layout(stage, RunForItDialect(key, plain, sites, (dice[0], dice[1]), tumbles=tumbles))


def _without_tumbling(stage: Stage, key: str, opening: Trace) -> list[Draw]:
    """The draws, but for kinds that only warm a generator up, or leave no mark on the screen."""

    def shows(kind: Site) -> bool:
        def value_for(site: Site, index: int) -> Value:
            return presumed_value(site, index % DICE) if site is kind else unscoring(site, index)

        return _as_seen(stage.play(Watcher(key, value_for), frames=False)) != _as_seen(opening)

    first_key = min(places_of(Read, opening.events), default=0)
    in_play = [event.site for event in opening.events[first_key:] if type(event) is Draw]
    draws = [draw for draw in opening.draws if len(in_play) < 2 * DICE or draw.site in in_play]
    kinds = dict.fromkeys(draw.site for draw in draws)
    shown = set(filter(shows, kinds)) if len(kinds) > 1 and _animates(opening.events) else set()
    return [draw for draw in draws if draw.site in shown] or draws


def _die_sites(draws: Sequence[Draw]) -> tuple[Site, Site]:
    """The kind of draw made most often, or each player's own where the two differ."""
    (first, most), *others = Counter(draw.site for draw in draws).most_common(2)
    if not others or others[0][1] < most or others[0][0].shape == first.shape:
        return first, first
    return first, others[0][0]


def _faces_for(
    stage: Stage, key: str, sites: tuple[Site, Site], value: Value, side: int
) -> Mapping[int, int]:
    """The face that each player's dice show when every draw is `value`."""

    def value_for(site: Site, index: int) -> Value:
        return value if site.shape == sites[side].shape else unscoring(site, index)

    trace = stage.play(Watcher(key, value_for, turns=2), frames=False)
    starts = places_of(Read, trace.events)
    text = output_of(trace.events[starts[0] if starts and len(trace.keys) > 1 else 0 :])
    lines = read_report(text)
    rolls = [line.faces for line in lines if line.kind == "dice"] or [shown_faces(lines) or ()]
    # Endless output can look like a second roll.
    turns = 1 if trace.ending.broken and len(trace.draws) <= DICE else 2
    return {
        turn: Counter(faces[-DICE:]).most_common(1)[0][0] for turn, faces in enumerate(rolls[:turns]) if faces
    }


def _die(site: Site, probe: Callable[[Value], Mapping[int, int]], side: int, shared: bool) -> Die:
    if not any(side in probe(presumed_value(site, index)) for index in (2, 1, 4)):
        return presumed_die(site)
    found = survey(site, lambda value: probe(value).get(side, probe(value).get(0) if shared else None))
    return die_from(found, {face: face for face in found.shares if face is not None})


def _with_layout(stage: Stage, dialect: RunForItDialect) -> RunForItDialect:
    """Finds the draws that are no dice, by changing each and seeing whether anything else changes."""

    def play(changed: int | None) -> Trace:
        def value_for(site: Site, index: int) -> Value:
            side = int(site.shape != dialect.sites[0].shape)
            if site.shape != dialect.sites[side].shape:
                return unscoring(site, 0)
            # In 1 2 3 4 5 6 every die matters, whether it is shown or not.
            return dialect.dice[side].value((index + (3 if index == changed else 0)) % DICE + 1)

        return stage.play(Watcher(dialect.key, value_for), frames=False)

    base = play(None)
    draws = dialect.draws_in(base.events)
    reads = places_of(Read, base.events)
    prompts = [place for place in reads if asks_to_roll(base.events, place)]
    if len(prompts) < 3:
        prompts = reads if len(reads) >= 3 and not prompts else []
    if not prompts:
        before = [place for place in draws if reads and place < reads[0]]
        return replace(dialect, draws_ahead=_is_hidden(base.events, before, reads))
    lead = sum(place < prompts[0] for place in draws)
    period = sum(prompts[0] < place < prompts[2] for place in draws)

    def matters(place: int) -> bool:
        number = sum(type(event) is Draw for event in base.events[:place])
        return _as_seen(play(number)) != _as_seen(base)

    if period == 2 * DICE and lead % DICE == 0 and all(map(matters, draws[:lead:DICE])):
        return replace(dialect, draws_ahead=_is_hidden(base.events, draws[:lead], prompts))
    # Of a program that asks only now and then, the draws between prompts say nothing.
    if period > 2 * DICE and period % DICE == 0 and _rolls_shown(base.events[prompts[0] : prompts[2]]) > 2:
        return dialect
    live = list(map(matters, draws[: lead + period]))
    ahead = [place for place, is_live in zip(draws[:lead], live, strict=False) if is_live]
    return replace(
        dialect,
        lead=tuple(live[:lead]),
        cycle=tuple(live[lead:]) or (False,),
        per_turn=sum(live[lead:]) // 2,
        draws_ahead=_is_hidden(base.events, ahead, prompts),
    )


def _is_hidden(events: Sequence[Event], draws: Sequence[int], prompts: Sequence[int]) -> bool:
    """Whether dice drawn before the first prompt are still unseen when it is asked."""
    return bool(draws) and not _rolls_shown(events[draws[0] : prompts[0]])


def _rolls_shown(events: Sequence[Event]) -> int:
    return sum(line.kind == "dice" for line in read_report(output_of(events)))
