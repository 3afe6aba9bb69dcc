"""Learns what each of a program's questions is for: one of the rules' choices, or something aside."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any

from dicegrade.formats.text import refuses, without_colour
from dicegrade.interface.experiments import Continuation, Prober, script_to
from dicegrade.interface.keys import NAMES, going_on, stopping
from dicegrade.interface.prompts import Prompt, prompt_at, skeleton, text_before
from dicegrade.model.trace import Site, Trace, output_of
from dicegrade.rules.fitting.fit import Cast
from dicegrade.rules.fitting.game import Step
from dicegrade.rules.fitting.wording import mentions

_AGAIN = re.compile(
    r"\b(?:play\w*\b.{0,20}\bagain|replay|rematch|(?:another|new|one more) (?:game|round|hand)"
    r"|keep playing|continue playing)\b",
    re.I,
)
_PAUSE = re.compile(r"(?<!and )(?<!then )\b(?:press|hit|push)\W+(?:the\W+)?(?:enter|return|any)", re.I)
_NAME = re.compile(r"\b(?:user|nick)?name\b", re.I)
_SETTING = re.compile(
    r"\b(?:difficulty|level|mode|menu|rounds|games|players|bet|wager|bound|limit|minimum|maximum)\b", re.I
)
_YES_OR_NO = re.compile(r"\by(?:es)?\W{1,5}(?:or\W+)?no?\b", re.I)
_KEY = r"(?<![\w'’])['\"]?(\w)['\"]?(?![\w’])"
_KEY_BEFORE = re.compile(
    rf"{_KEY}\W{{0,6}}(?:(?:for|to|is|if you want(?: to)?)\W+)?(?:(?:a|choose|play|pick|select) )?\W?$", re.I
)
_KEY_AFTER = re.compile(rf"\W{{0,6}}?(?:(?:is|press|enter|type)\W+)?{_KEY}", re.I)
_MOST_TRIES = 14
_LINES_READ = 40


@dataclass(frozen=True)
class Role:
    choice: str = ""  # empty for a question aside
    keys: Mapping[Any, str] = field(default_factory=dict)  # by option, where they are not typed as they stand
    named: bool = True  # the keys' meaning is plain from the prompt or from the keys themselves
    answer: str | None = None  # for a question aside. None: it comes when the game is over.
    certain: bool = True  # False for a question aside that may yet be a choice whose keys were not found


@dataclass
class Questions:
    prober: Prober
    cast: Cast
    barred: Collection[Site] = ()  # once taken for choices, which explained nothing
    roles: dict[Site, Role] = field(default_factory=dict)

    def learn(self, trace: Trace, due: Sequence[str], under_way: bool) -> None:
        """`trace` waits at a new question, and `due` are the choices that the rules would ask for next."""
        site = trace.ending.waiting_at
        assert site
        asking = _Asking(self, trace, prompt_at(trace.events, len(trace.events), site))
        self.roles[site] = asking.role(due, under_way)


@dataclass
class _Asking:
    questions: Questions
    trace: Trace
    prompt: Prompt
    _pressed: dict[str, Continuation] = field(default_factory=dict)

    @property
    def lead(self) -> str:
        return text_before(self.trace.events, len(self.trace.events))

    @property
    def question(self) -> str:
        return next((line for line in reversed(self.lead.split("\n")) if re.search(r"[^\W\d]", line)), "")

    def role(self, due: Sequence[str], under_way: bool) -> Role:
        cast = self.questions.cast
        settings = [
            str(key) for words, key in cast.book.answers.items() if re.search(words, self.question, re.I)
        ]
        if settings and self._goes_on(settings[0]):
            return Role(answer=settings[0])
        names = [] if self.prompt.site in self.questions.barred else dict.fromkeys([*due, *cast.choices])
        for name in names:
            step, is_due = cast.choices[name], name in due[:1]
            if (
                role := self._as_choose(step, is_due)
                if step.kind == "choose"
                else self._as_enter(step, is_due)
            ):
                return role
        if under_way and _AGAIN.search(self.question):
            return Role()
        return self._as_aside(under_way)

    def _press(self, key: str) -> Continuation:
        if key not in self._pressed:
            events = self.trace.events
            self._pressed[key] = self.questions.prober.press(script_to(events, len(events)), key)
        return self._pressed[key]

    def _effect(self, key: str, echoes: Collection[str]) -> object:
        after = self._press(key)
        echo = "|".join(re.escape(key) for key in echoes if key) or "$^"
        return after.course, re.sub(rf"(?i)(?<!\w)(?:{echo})(?!\w)", "", after.text)

    def _is_refused(self, key: str) -> bool:
        after = self._press(key)
        broke = after.trace.ending.broken and not after.text.strip()
        return broke or refuses(after.text)

    def _goes_on(self, key: str) -> bool:
        after = self._press(key)
        again = after.waiting_at
        repeats = (
            again
            and not after.draws
            and (again.site is self.prompt.site or again.words == self.prompt.words != "")
        )
        ends = after.trace.ending.kind != "stopped" and not after.draws
        return not (self._is_refused(key) or repeats or ends)

    def _as_aside(self, under_way: bool) -> Role:
        events = self.trace.events
        options = self.questions.prober.options(events, len(events), self.prompt)
        keys = [option.key for option in going_on(options)]
        is_pause, is_name = _PAUSE.search(self.question), _NAME.search(self.question)
        if under_way and _YES_OR_NO.search(self.question):  # an offer of something that the rules lack
            keys.insert(0, stopping(options)[0].key)
        elif not (is_name or any(option.named for option in options[:4])):
            keys = ["10", "1", *keys] if _SETTING.search(self.question) else ["", "1", *keys]
        keys = list(dict.fromkeys([*[""] * bool(is_pause), *[NAMES[0]] * bool(is_name), *keys]))[:_MOST_TRIES]
        if is_pause and not self._is_refused("") and self._press("").trace.ending.kind != "stopped":
            return Role(answer="")
        answer = next(filter(self._goes_on, keys), None)
        if answer is not None and self.questions.cast.choices and not under_way:
            # A menu may also offer a game in which the player has no part.
            asking = (key for key in (answer, *keys) if self._goes_on(key) and self._press(key).waiting_at)
            answer = next(asking, answer)
        if answer is None:
            answer = next(
                (key for key in keys if not self._is_refused(key) and not self._press(key).waiting_at), None
            )
        return Role(answer=answer, certain=bool(is_pause or is_name))

    def _as_enter(self, step: Step, is_due: bool) -> Role | None:
        roles = self.questions.roles
        is_first = not any(role.choice == step.name for role in roles.values())
        is_named = bool(
            mentions(self.question, self.questions.cast.book.phrases(step.name.replace("_", " ")))
        )
        if _YES_OR_NO.search(self.question) or _AGAIN.search(self.question):
            return None
        is_other = any(cue.search(self.question) for cue in (_SETTING, _NAME, _PAUSE))
        if (is_other and not is_named) or (is_first and not (is_due or is_named)):
            return None
        count = len(step.options)
        keys = list(
            dict.fromkeys(str(step.options[place]) for place in (0, count // 2, count - 1, count // 6))
        )
        taken = [key for key in keys if not self._is_refused(key)]
        if len(keys) == 1 or len({self._effect(key, [key]) for key in taken}) > 1:
            return Role(step.name)
        # Letters that are all wrong have one effect, but a pause would take an empty line in the same way.
        return (
            Role(step.name)
            if taken and is_named and self._effect("", keys) != self._effect(taken[0], keys)
            else None
        )

    def _as_choose(self, step: Step, is_due: bool) -> Role | None:
        fallback = None
        for keys, named in self._proposals(step, is_due):
            if len({key.lower() for key in keys}) < len(keys) or any(map(self._is_refused, keys)):
                continue
            effects = {self._effect(key, keys) for key in keys}
            junk = "7" if keys[0].isdigit() else "zzz"
            unheard = [key for key in keys if self._effect(key, keys) == self._effect(junk, [*keys, junk])]
            if len(effects) < 2 or len(unheard) > 1 or (unheard and self._asks_again(junk)):
                continue
            role = Role(step.name, dict(zip(step.options, keys, strict=True)), named)
            if len(effects) == len(keys) and (named or not unheard):
                return role
            fallback = fallback or role
        return fallback

    def _asks_again(self, key: str) -> bool:
        after = self._press(key)
        again = after.waiting_at
        said = {skeleton(line) for line in without_colour(after.text).split("\n") if line.strip()}
        return bool(again) and not after.draws and len(said) <= 2 and not re.search(r"\d\d", after.text)

    def _proposals(self, step: Step, is_due: bool) -> Iterator[tuple[Sequence[str], bool]]:
        """A key for each option, and whether words say which is which."""
        book, prober = self.questions.cast.book, self.questions.prober
        phrases = [book.phrases(option) for option in step.options]
        lead = re.sub(r"[(\[](\w)[)\]](?=[^\W\d])", r"(\1) \1", self.lead)  # (h)it
        said = [bool(mentions(lead, words)) for words in phrases]
        is_about = bool(mentions(self.question, book.phrases(step.name.replace("_", " "))))
        if (_AGAIN.search(self.question) and not is_about) or not (is_due or all(said) or is_about):
            return
        for role in list(self.questions.roles.values()):
            if role.choice == step.name:
                yield list(role.keys.values()), role.named
        screen = "\n".join(without_colour(output_of(self.trace.events)).split("\n")[-_LINES_READ:])
        for text in (lead, screen):
            yield from ((keys, True) for keys in _legends(text, phrases))
        if _SETTING.search(self.question) and not any(said):
            return
        spellings = [_spellings(words, [*prober.literals, *re.findall(r"\w+", lead)]) for words in phrases]
        for case in (str, str.lower, str.capitalize, str.upper):
            yield [case(words[0]) for words in spellings], True
        for case in (str.lower, str.upper):
            yield [case(words[0][0]) for words in spellings], True
        if len(phrases) == 2:
            asked = [bool(mentions(self.question, words)) for words in phrases]
            if (
                any(asked)
                or is_about
                or not re.search(r"\b(?:play|ready|start|begin|rules|instructions)\b", self.question, re.I)
            ):
                for pair in (["y", "n"], ["yes", "no"], ["Y", "N"]):
                    yield pair[:: -1 if asked == [False, True] else 1], asked[0] != asked[1]
        if not (is_due and (any(said) or not _YES_OR_NO.search(self.question))):
            return
        for first in (1, 0):
            yield [str(first + place) for place in range(len(phrases))], False
        events = self.trace.events
        offered = [option.key for option in prober.options(events, len(events), self.prompt) if option.named]
        if not re.search(r"\b(?:play|ready|start|begin|quit|exit)\b", self.lead[-300:], re.I) or any(said):
            yield from ((keys, False) for keys in combinations(offered[:4], len(phrases)))


def _legends(text: str, phrases: Sequence[Sequence[str]]) -> Iterator[list[str]]:
    """The keys that stand before the options, as in `1. Hit`, and those that stand after, as in `hit (h)`."""
    matches = [mentions(text, words)[::-1] for words in phrases]
    before = [
        [_KEY_BEFORE.search(text[max(0, m.start() - 40) : m.start()]) for m in some] for some in matches
    ]
    after = [[_KEY_AFTER.match(text[m.end() :].partition("\n")[0]) for m in some] for some in matches]
    for side in (before, after):
        keys = [next((match[1] for match in some if match), "") for some in side]
        if all(keys):
            yield from (keys, [key.swapcase() for key in keys])


def _spellings(phrases: Sequence[str], known: Sequence[str]) -> list[str]:
    """The program's own spelling of one of an option's words first."""
    stems = [phrase.lower().removesuffix("s") for phrase in phrases]
    return [*(word for word in known if word.lower().removesuffix("s") in stems), phrases[0]]
