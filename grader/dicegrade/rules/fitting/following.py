"""Runs the rules on a played game's draws and keys, and looks for what they say is on the screen."""

import functools
from bisect import bisect_right
from collections import defaultdict, deque
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from dicegrade.formats.text import without_colour
from dicegrade.model.trace import Draw, Read, Site, Trace, output_of, places_of
from dicegrade.rules.fitting.decks import Deck
from dicegrade.rules.fitting.fit import Fit
from dicegrade.rules.fitting.formulas import NO_FACE
from dicegrade.rules.fitting.game import DRAWS, KEYS, MOST_STEPS, SHOWS, Halt, Step
from dicegrade.rules.fitting.plots import Plot
from dicegrade.rules.fitting.questions import Role
from dicegrade.rules.fitting.wording import RESULTS, claims_of, holds_text, numbers_in, sentences_in

# "over": both ended. "cut": the grader stopped first. "astray": they parted. "void": a draw made no face.
State = Literal["over", "cut", "astray", "void"]

_MOST_CHARACTERS = 6_000
_MOST_DECISIONS_TRIED = 20


@dataclass(eq=False)
class Played:
    trace: Trace
    roles: Mapping[Site, Role]
    plot: Plot = ()
    boilerplate: frozenset[str] = frozenset()  # the sentences with which every game opens
    endings: frozenset[str] = frozenset()  # the sentences that the program prints only when a game is over
    farewells: frozenset[Site] = frozenset()  # the questions that it asks only then
    decisions: tuple[Any, ...] = ()  # the program's own, as they were last read
    _texts: dict[tuple[int, int], str] = field(default_factory=dict)

    @functools.cached_property
    def draws(self) -> list[tuple[int, Draw]]:
        return [(place, event) for place, event in enumerate(self.trace.events) if type(event) is Draw]

    @functools.cached_property
    def keys(self) -> list[tuple[int, Read]]:
        """Those typed for the rules' choices."""
        reads = ((place, event) for place, event in enumerate(self.trace.events) if type(event) is Read)
        return [(place, read) for place, read in reads if self.roles[read.site].choice]

    @functools.cached_property
    def key_places(self) -> list[int]:
        return [place for place, _ in self.keys]

    def text(self, start: int, end: int) -> str:
        if (start, end) not in self._texts:
            text = without_colour(output_of(self.trace.events[max(start, 0) : end]))
            self._texts[start, end] = text[:_MOST_CHARACTERS]
        return self._texts[start, end]

    def sentences(self, start: int, end: int) -> frozenset[str]:
        return sentences_in(self.text(start, end)) - self.boilerplate

    def ends_between(self, start: int, end: int) -> bool:
        """Whether the program says or asks there what it does only when a game is over."""
        if self.farewells and any(
            type(e) is Read and e.site in self.farewells for e in self.trace.events[start:end]
        ):
            return True
        return bool(self.endings) and not self.endings.isdisjoint(self.sentences(start, end))


class Look(NamedTuple):
    """Where on the screen one step should be. All but the first two are places in the trace."""

    number: int  # of the step
    step: Step
    start: int  # the earliest that it could be
    anchor: int  # the last input before it
    near: int  # the next input
    far: int  # the latest that it could be


class Hearing(NamedTuple):
    """What the program said where an announcement was due."""

    look: Look
    sentences: frozenset[str]
    said: Sequence[str]  # those that announce it
    contrary: Sequence[tuple[str, str]]  # those that announce something else, and what


@dataclass(eq=False)
class Following:
    fit: Fit
    game: Played
    steps: Sequence[Step]
    anchors: Sequence[int]
    state: State
    asked: Step | None  # the input that the rules wanted next
    end: int  # the first move that the rules did not use
    unused: float  # the share of such moves
    strays: bool  # it drew a face that the rules lack
    sites: Collection[tuple[str, Site]]  # where each name's values were drawn

    @property
    def last_anchor(self) -> int:
        return self.anchors[-1] if self.anchors else -1

    @functools.cached_property
    def looks(self) -> list[Look]:
        places = [*dict.fromkeys(self.anchors), self.end]
        keys = [-1, *(place for place in self.game.key_places if place < self.end), self.end]
        alike: dict[object, list[int]] = defaultdict(list)
        for number, step in enumerate(self.steps):
            if step.kind in SHOWS or step.kind == "announce":
                alike[step.spot].append(number)

        def after(anchor: int) -> int:
            return places[min(bisect_right(places, anchor), len(places) - 1)]

        found = []
        for numbers in alike.values():
            anchors = [-1, *(self.anchors[number] for number in numbers), self.end]
            for before, anchor, later, number in zip(
                anchors, anchors[1:], anchors[2:], numbers, strict=False
            ):
                key = min(bisect_right(keys, anchor), len(keys) - 1)
                start, far = max(keys[key - 1], before), min(keys[key], after(later))
                if self.state != "cut" or far < self.end:
                    found.append(Look(number, self.steps[number], start, anchor, after(anchor), far))
        return sorted(found, key=lambda look: look.number)

    def is_shown(self, look: Look) -> bool:
        text, value = self.game.text(look.start, look.far), look.step.value
        if type(value) is int:
            return value in numbers_in(text)
        return holds_text(self.fit.cast.book, text, value, self.game.boilerplate)

    @functools.cached_property
    def unshown(self) -> list[Look]:
        return [look for look in self.looks if look.step.kind in SHOWS and not self.is_shown(look)]

    @functools.cached_property
    def overstepped(self) -> list[int]:
        """The steps at which the program decided on something that is not allowed."""
        steps = enumerate(self.steps) if self.fit.cast.decides else ()
        return [number for number, step in steps if step.kind == "decide" and step.value not in step.options]

    @functools.cached_property
    def hearings(self) -> list[Hearing]:
        book, outcomes = self.fit.cast.book, self.fit.cast.outcomes
        announced = [look for look in self.looks if look.step.kind == "announce"]
        found = []
        for look in announced:
            outcome = look.step.value
            due = {other.step.value for other in announced if other.anchor == look.anchor}
            sentences = self.game.sentences(look.anchor, look.far)
            said = [one for one in sentences if outcome in claims_of(book, one, outcomes)]
            contrary = [
                (sentence, other)
                for sentence in sorted(self.game.sentences(look.anchor, look.near).difference(said))
                for other in sorted(claims_of(book, sentence, outcomes) - due)
                if (other in RESULTS) == (outcome in RESULTS)
            ]
            found.append(Hearing(look, sentences, said, contrary))
        return found


def follow(fit: Fit, game: Played, flips: Collection[int] = ()) -> Following:
    """`flips` are the steps at which a rule's condition is taken the other way."""
    if not fit.cast.decides:
        return _Follower(fit, game, flips, ()).run()
    again = _Follower(fit, game, flips, game.decisions).run()
    if again.state == "over" and _flaws(again) == (0, 0):
        return again
    # Depth first, and the decision that the screen bears out best first.
    waiting: list[tuple[tuple[Any, ...], Following]] = [((), _Follower(fit, game, flips, ()).run())]
    ended: list[Following] = []
    tries = 0
    while waiting and not (ended and (tries > _MOST_DECISIONS_TRIED or _flaws(ended[-1]) == (0, 0))):
        made, following = waiting.pop()
        if following.state != "cut" or not following.asked or following.asked.kind != "decide":
            ended.append(following)
            continue
        longer = [(*made, option) for option in _with_neighbours(following.asked.options)]
        further = [(decisions, _Follower(fit, game, flips, decisions).run()) for decisions in longer]
        tries += len(further) * bool(ended)
        waiting += sorted(further, key=lambda item: _flaws(item[1]))[::-1]
    best = min(ended, key=_flaws)
    if _flaws(best) == (0, 0):
        game.decisions = tuple(step.value for step in best.steps if step.kind == "decide")
    return best


def _with_neighbours(options: Sequence[Any]) -> Sequence[Any]:
    """A program may overstep what it is allowed."""
    return (*options, min(options) - 1, max(options) + 1) if type(options[0]) is int else options


def _flaws(following: Following) -> tuple[float, float]:
    return (following.state == "astray") * (1 + following.unused), len(following.unshown) + 0.9 * len(
        following.overstepped
    )


class _Follower:
    def __init__(self, fit: Fit, game: Played, flips: Collection[int], decisions: Sequence[Any]) -> None:
        self.fit, self.game, self.flips = fit, game, flips
        self.decisions = deque(decisions)
        self.keys = deque(game.keys)
        self.draws: dict[str, deque[tuple[int, Draw]]] = defaultdict(deque)
        self.cards: dict[str, deque[int]] = {}  # of a pack that was shuffled
        self.taken: dict[str, list[Draw]] = defaultdict(list)
        for place, draw in game.draws:
            if use := fit.use(draw.site):
                self.draws[use.die].append((place, draw))
        moves = self._moves_left()
        self.first, self.moves = moves[0] if moves else None, len(moves)
        self.anchor = -1
        self.marks: dict[int, int] = {}  # the anchor from each input's step on
        self.state: State = "over"
        self.asked: Step | None = None
        self.strays = self.has_overstepped = False
        self.sites: dict[tuple[str, Site], None] = {}

    def run(self) -> Following:
        run = self.fit.cast.book.run(self.fit.variant, self)
        anchors, anchor = [], -1
        for number in range(len(run.steps)):
            anchors.append(anchor := self.marks.get(number, anchor))
        left = self._moves_left()
        later = [move for move in left if move[0] > anchor]
        end = later[0][0] if later else len(self.game.trace.events)
        if len(run.steps) == MOST_STEPS and max(self.marks, default=0) > 0.9 * MOST_STEPS:
            self.state = "cut"  # The rules were still taking moves, so no endless loop of a slip's did this.
        if self.state == "over" and not self.has_overstepped:
            site = later[0][1] if later else self._waiting_at()
            skipped = self.keys and self.keys[0][0] < anchor
            if not run.finished or skipped or not self._is_over(site, end):
                self.state = "astray"
        unused = len(left) / max(self.moves, 1)
        return Following(
            self.fit,
            self.game,
            run.steps,
            anchors,
            self.state,
            self.asked,
            end,
            unused,
            self.strays,
            self.sites,
        )

    def __call__(self, step: Step, steps: Sequence[Step]) -> Any:
        if step.kind == "rule":
            return step.value != (len(steps) in self.flips)
        if self.has_overstepped:
            raise self._stop("over")  # The rules say nothing of what follows.
        self.asked = step
        value = (
            self._key(step)
            if step.kind in KEYS
            else self._face(step)
            if step.kind in DRAWS
            else self._decision()
        )
        self.marks[len(steps)], self.asked = self.anchor, None
        self.has_overstepped = step.kind == "decide" and value not in step.options
        return value

    def _moves_left(self) -> list[tuple[int, Site]]:
        draws = [(place, draw.site) for queue in self.draws.values() for place, draw in queue]
        return sorted([*draws, *((place, read.site) for place, read in self.keys)])

    def _stop(self, state: State) -> Halt:
        self.state = state
        return Halt()

    def _waiting_at(self) -> Site | None:
        """The die or the choice at which the grader stopped the game."""
        site = self.game.trace.ending.waiting_at
        if site is None or site.kind != "read":
            return site if site and self.fit.use(site) else None
        return site if site in self.game.roles and self.game.roles[site].choice else None

    def _is_over(self, site: Site | None, end: int) -> bool:
        """What comes next is nothing of the game's, or the start of another."""
        if site is None or (self.first and site is self.first[1]):
            return True
        events = self.game.trace.events
        opening = {
            events[place][0] for place in places_of(Read, events[: self.first[0] if self.first else 0])
        }
        between = [event for event in events[self.anchor + 1 : end] if type(event) is Read]
        return any(read.site in opening for read in between)

    def _has_ended(self, place: int) -> bool:
        """Whether the move at that place already belongs to another game."""
        return 0 <= self.anchor < place and self.game.ends_between(self.anchor, place)

    def _ran_out(self, is_key: bool) -> Halt:
        if self._has_ended(len(self.game.trace.events)):
            return self._stop("astray")
        ending = self.game.trace.ending
        site = ending.waiting_at
        if site and site.kind == "read" and site not in self.game.roles:
            return self._stop("cut")
        site = self._waiting_at()
        behind = not self.fit.loose and (self.keys or any(self.draws.values()))
        wants_alike = site is not None and ((site.kind == "read") == is_key or self.fit.loose)
        return self._stop("cut" if wants_alike and not behind else "astray")

    def _key(self, step: Step) -> Any:
        if not self.keys:
            raise self._ran_out(is_key=True)
        place, (site, key) = self.keys[0]
        role = self.game.roles[site]
        skipped = any(queue and queue[0][0] < place for queue in self.draws.values())
        if role.choice != step.name or self._has_ended(place) or (skipped and not self.fit.loose):
            raise self._stop("astray")
        if step.kind == "choose":
            value: Any = self.fit.meaning(step.name, next(o for o, own in role.keys.items() if own == key))
        else:
            value = int(key) if type(step.options[0]) is int else key
        if value not in step.options:
            raise self._stop("cut")  # It was typed for a game that had gone another way.
        self.keys.popleft()
        self.anchor = max(self.anchor, place)
        if (step.name, value) == self.fit.spare:
            self._face(self.fit.cast.distinct_dice[0])
        return value

    def _face(self, step: Step) -> Any:
        die = self.fit.cast.dice[step.name].name
        if die in self.cards:
            if not self.cards[die]:
                raise self._stop("astray")
            return self.cards[die].popleft()
        queue = self.draws[die]
        if not queue:
            raise self._ran_out(is_key=False)
        place, draw = queue[0]
        if self._has_ended(place) or (self.keys and self.keys[0][0] < place and not self.fit.loose):
            raise self._stop("astray")
        use = self.fit.use(draw.site)
        assert use
        self.sites[step.name, draw.site] = None
        if isinstance(use.way, Deck) and use.way.is_shuffled:
            return self._shuffled(step, die, use.way)
        queue.popleft()
        self.anchor = max(self.anchor, place)
        if isinstance(use.way, Deck):
            self.taken[die].append(draw)
            return use.way.dealt(self.taken[die])[-1]
        face = use.way.face(draw.site, draw.value, step.options)
        if face is NO_FACE:
            self.strays = True
            raise self._stop("void")
        if step.kind != "word" and face not in step.options:
            if use.way.redraws:
                return self._face(step)
            self.strays = True
        return face

    def _shuffled(self, step: Step, die: str, deck: Deck) -> Any:
        queue, draws = self.draws[die], list[Draw]()
        events = self.game.trace.events
        until = next((p for p in range(queue[0][0], len(events)) if type(events[p]) is Read), len(events))
        while queue and queue[0][0] < until:
            place, draw = queue.popleft()
            draws.append(draw)
            self.anchor = max(self.anchor, place)
        self.cards[die] = deque(_dealt(deck, tuple(draws)))
        return self._face(step)

    def _decision(self) -> Any:
        if not self.decisions:
            raise self._stop("cut")
        return self.decisions.popleft()


_dealt = functools.lru_cache(maxsize=512)(Deck.dealt)
