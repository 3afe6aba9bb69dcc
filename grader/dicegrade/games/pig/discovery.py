"""Finds the way from a program's start to its roll-or-hold question, and the keys for it."""

from collections import Counter, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from dicegrade.games.pig.dialect import Prompt, prompt_at
from dicegrade.games.pig.keys import Candidate, asks_only_to_roll, going_on, stopping
from dicegrade.games.pig.probing import Lab, Sequel, script_to
from dicegrade.play.script import Script
from dicegrade.trace import Draw, Event, Read, Trace

_MOST_WALKS = 40
_MOST_EXPERIMENTS = 500
_MOST_READS_IN_A_WALK = 60
_ENOUGH_REPEATS = 5
_PRESSES = 3
_MOST_READS_IN_A_STEP = 16
_FEW_DRAWS = 2
_MOST_ALTERNATIVES = 8


@dataclass(frozen=True)
class Question:
    """The roll-or-hold question."""

    script: Script  # leads to it, in the middle of a turn
    prompt: Prompt
    setup: Mapping[Prompt, str]
    roll: Candidate
    hold: Candidate
    hands_over: bool  # after a hold, someone rolls unasked
    swapped: bool  # each key does what the other is named for


@dataclass(frozen=True)
class Search:
    question: Question | None
    first_walk: Trace
    deaf: tuple[Trace, list[str]] | None  # a question at which every key did the same, and those keys
    offered_keys: bool = False  # that question named its keys, so they were surely among those tried


@dataclass(frozen=True)
class _Effect:
    """What pressing one key a few times at a question does."""

    option: Candidate
    sequel: Sequel
    draws: tuple[int, ...]  # before each return to the question
    detours: int  # other prompts before the first draw
    moves: bool  # the numbers on the screen change

    @property
    def swallowed(self) -> bool:
        """The program read on without a word, as `next()` does after an empty line."""
        first = self.sequel.events[:2]
        return [type(event) for event in first] == [Read, Read] and first[0][0] is first[1][0]

    @property
    def kind(self) -> object:
        return tuple(draw.site for draw in self.sequel.draws), self.moves and not self.sequel.draws


def find_question(lab: Lab) -> Search:
    """Prefers a game against the computer, which a menu or a name may have to ask for."""
    waiting: deque[dict[Prompt, str]] = deque([{}])
    tried: set[object] = set()
    walks: list[Trace] = []
    best, deaf, offered = None, None, False
    while waiting and len(walks) < _MOST_WALKS:
        chosen = waiting.popleft()
        walks.append(trace := _walk(lab, chosen))
        reads = _reads(trace.events)
        waiting += _alternatives(lab, trace, chosen) if len(chosen) < 2 else ()
        if (path := tuple(prompt for _, prompt, _ in reads)) in tried and not any(chosen.values()):
            continue
        tried.add(path)
        for place, prompt in _repeating(trace.events)[:3]:
            setup = {asked: key for at, asked, key in reads if at < place and asked != prompt}
            question, same = _question_at(lab, trace, place, prompt, setup)
            if question and question.hands_over:
                return Search(question, walks[0], None)
            best, deaf = best or question, deaf or ((trace, same) if same else None)
            offered |= bool(same) and sum(o.named for o in lab.options(trace.events, place, prompt)) > 1
            if question:
                break
        if trace.ending.kind == "unplayed" or lab.experiments > _MOST_EXPERIMENTS:
            break
    return Search(best, walks[0], deaf, offered)


def _reads(events: Sequence[Event]) -> list[tuple[int, Prompt, str]]:
    return [
        (place, prompt_at(events, place, e.site), e.key) for place, e in enumerate(events) if type(e) is Read
    ]


def _walk(lab: Lab, chosen: Mapping[Prompt, str]) -> Trace:
    guess = lab.guesser(chosen)

    def typist(events: Sequence[Event], prompt: Prompt, typed: int) -> str | None:
        counts = Counter(prompt for _, prompt in _after_draws(events))
        # A pause in the computer's turn repeats too, so the walk goes on until the turn must be over.
        enough = counts[prompt] >= _ENOUGH_REPEATS + 3 * (not _names_a_choice(lab, events, prompt))
        return None if enough or typed >= _MOST_READS_IN_A_WALK else guess(events, prompt)

    return lab.probe(Script((), ()), typist).trace


def _names_a_choice(lab: Lab, events: Sequence[Event], prompt: Prompt) -> bool:
    return any(option.named and option.intent < 0 for option in lab.options(events, len(events), prompt))


def _after_draws(events: Sequence[Event]) -> list[tuple[int, Prompt]]:
    """The reads of a question that has had a draw since it was last asked."""
    drawn, found = 0, []
    seen: dict[Prompt, int] = {}
    for place, event in enumerate(events):
        if type(event) is Draw:
            drawn += 1
        elif type(event) is Read:
            prompt = prompt_at(events, place, event.site)
            if seen.get(prompt, 0) != drawn:
                found.append((place, prompt))
            seen[prompt] = drawn
    return found


def _repeating(events: Sequence[Event]) -> list[tuple[int, Prompt]]:
    """Each prompt that keeps coming back, at its second asking. Those with dice in between come first."""
    with_dice = Counter(prompt for _, prompt in _after_draws(events))
    places: dict[Prompt, list[int]] = {}
    for place, prompt, _ in _reads(events):
        places.setdefault(prompt, []).append(place)
    repeated = [(found[1], prompt) for prompt, found in places.items() if len(found) >= 2]
    return sorted(repeated, key=lambda item: (-with_dice[item[1]], -len(places[item[1]])))


def _alternatives(lab: Lab, trace: Trace, chosen: Mapping[Prompt, str]) -> Iterator[dict[Prompt, str]]:
    """The same walk with one answer changed, the latest first. A walk that ended blames its last key."""
    reads = _reads(trace.events)
    counts = Counter(prompt for _, prompt, _ in reads)
    for index, (place, prompt, key) in reversed(list(enumerate(reads))):
        fatal = index == len(reads) - 1 and trace.ending.kind != "stopped"
        if prompt not in chosen and (counts[prompt] == 1 or fatal):
            options = [
                o
                for o in going_on(lab.options(trace.events, place, prompt))
                if o.key != key and (fatal or o.named)
            ]
            yield from (
                {**chosen, prompt: option.key} for option in options[: None if fatal else _MOST_ALTERNATIVES]
            )


def _effect(lab: Lab, script: Script, prompt: Prompt, option: Candidate) -> _Effect:
    guess = lab.guesser({})
    returns: list[int] = []

    def offers(events: Sequence[Event], asked: Prompt) -> set[str]:
        return {other.key for other in lab.options(events, len(events), asked) if other.named}

    def is_the_question(events: Sequence[Event], asked: Prompt) -> bool:
        """A second person is asked the same thing from another line, or under another name."""
        if asked == prompt or (asked.words and asked.words == prompt.words):
            return True
        keys = offers(events, asked)
        return (
            asked.site.frames[:1] == prompt.site.frames[:1]
            and len(keys) > 1
            and keys == offers(events, prompt)
        )

    def typist(events: Sequence[Event], asked: Prompt, typed: int) -> str | None:
        if is_the_question(events, asked):
            returns.append(len(events))
            return option.key if len(returns) <= _PRESSES else None
        since = sum(type(event) is Read for event in events[returns[-1] :]) if returns else typed
        return guess(events, asked) if since < _MOST_READS_IN_A_STEP else None

    sequel = lab.probe(script, typist)
    events = sequel.trace.events
    steps = [events[start:end] for start, end in pairwise([*returns[:_PRESSES], len(events)])]
    first_draw = next((index for index, event in enumerate(sequel.events) if type(event) is Draw), 0)
    return _Effect(
        option,
        sequel,
        draws=tuple(sum(type(event) is Draw for event in step) for step in steps),
        detours=sum(type(event) is Read for event in sequel.events[1:first_draw]),
        moves=len({Sequel(Trace(tuple(step), sequel.trace.ending), 0).text for step in steps}) == _PRESSES,
    )


def _question_at(
    lab: Lab, trace: Trace, place: int, prompt: Prompt, setup: Mapping[Prompt, str]
) -> tuple[Question | None, list[str]]:
    """The question, if two keys do two things at this prompt. Else the keys that all did the same."""
    script, options = script_to(trace.events, place), lab.options(trace.events, place, prompt)

    def question(roll: _Effect, hold: _Effect) -> tuple[Question, list[str]]:
        swapped = _swapped(roll.option, hold.option, prompt)
        hands_over = max(hold.draws, default=0) > max(roll.draws[:1] or (0,)) or _looks_like_a_turn(hold)
        return Question(script, prompt, setup, roll.option, hold.option, hands_over, swapped), []

    likeliest = {option.key: option for option in (going_on(options)[0], stopping(options)[0])}
    effects = [_effect(lab, script, prompt, option) for option in likeliest.values()]
    if len(effects) == 2 and _rolls(effects[0]) and _looks_like_a_turn(effects[1]) and not effects[1].detours:
        return question(*effects)
    effects += [_effect(lab, script, prompt, option) for option in options if option.key not in likeliest]

    alive = [
        effect for effect in effects if effect.sequel.draws or effect.sequel.trace.ending.kind == "stopped"
    ]
    alive = [effect for effect in alive if not effect.swallowed]
    kinds: dict[object, _Effect] = {}
    # A key that is refused reaches the same place by a detour, where the guessed answer does the work.
    for effect in sorted(alive, key=lambda effect: effect.detours):
        kinds.setdefault(effect.kind, effect)
    active = [effect for effect in kinds.values() if effect.sequel.draws or effect.moves]
    if len(active) >= 2:
        return question(*_roll_and_hold(active))
    if active and active[0].option.named and active[0].option.intent < 0:
        return None, []  # Only holding draws anything, so no roll can be steered.
    quiet = [effect for effect in alive if not effect.sequel.draws]
    offered = stopping([effect.option for effect in quiet if effect.option.intent < 0 or effect.option.named])
    if active and _rolls(active[0]) and offered:
        # Between two people a hold rolls nothing, and looks like a refused key. Whole games will tell.
        return question(active[0], next(effect for effect in quiet if effect.option == offered[0]))
    stops = [effect for effect in alive if effect.option.intent < 0 and effect.option.named]
    if active and _rolls(active[0]) and stops and _print_differently(active[0], stops[0]):
        return question(active[0], stops[0])  # two people, each with a first roll made for them
    offers_choice = sum(option.named for option in options) >= 2 or len(_repeating(trace.events)) == 1
    return None, [effect.option.key for effect in effects] if offers_choice else []


def _print_differently(one: _Effect, other: _Effect) -> bool:
    """Beyond repeating the key that was pressed."""
    as_one = [effect.sequel.text.replace(other.option.key, one.option.key) for effect in (one, other)]
    return as_one[0] != as_one[1]


def _swapped(roll: Candidate, hold: Candidate, prompt: Prompt) -> bool:
    keys = roll.key.lower(), hold.key.lower()
    if keys[0] in ("n", "no") and keys[1] in ("y", "yes"):
        return asks_only_to_roll(prompt.words)
    if roll.key.isdigit() and hold.key.isdigit():
        return roll.named and hold.named and roll.intent < 0 < hold.intent
    return keys[0] in ("h", "hold") and keys[1] in ("r", "roll")


def _rolls(effect: _Effect) -> bool:
    return len(effect.draws) == _PRESSES and all(0 < count <= _FEW_DRAWS for count in effect.draws)


def _looks_like_a_turn(effect: _Effect) -> bool:
    return max(effect.draws, default=0) > _FEW_DRAWS


def _roll_and_hold(active: Sequence[_Effect]) -> tuple[_Effect, _Effect]:
    """The key with fewer draws rolls. Where that is not clear-cut, the keys' names decide."""
    direct = sorted(active, key=lambda effect: (not effect.option.named, effect.detours))[:2]
    few, many = sorted(direct, key=lambda effect: (min(effect.draws, default=0), sum(effect.draws)))
    clear = _rolls(few) and min(many.draws, default=0) > max(few.draws)
    if not clear and few.option.intent < many.option.intent:
        return many, few
    return few, many
