"""Learns which of a program's questions the model lacks, and how to pass them, by trying answers."""

import re
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from dicegrade.checks.scenario.following import KEY, NAME, Asked, Chance, Following, Role
from dicegrade.checks.scenario.prompts import NO, YES, courtesy, cue_in, masked, model_prompt
from dicegrade.play.stage import Stage
from dicegrade.scenario import Scenario
from dicegrade.trace import Draw

_MOST_QUESTIONS = 40
_MOST_KEYS_TRIED = 5
_LINES_OF_A_MENU = 5
_FAR_OFF = "9999"


class Questions:
    def __init__(self, stage: Stage, scenarios: Sequence[Scenario], *, asides: bool) -> None:
        self._stage, self._asides = stage, asides
        self._keys = [key for scenario in scenarios for key in scenario.keys]
        self._roles: dict[Hashable, Role] = {}
        self._prompts_for_keys: set[str] = set()

    def play(self, scenario: Scenario, chance: Chance) -> Following:
        if not self._asides:
            return Following(scenario, {}, chance, verbatim=True).on(self._stage)
        while True:
            run = Following(scenario, self._roles, chance).on(self._stage)
            new = [asked for asked in run.asked if asked.role is None]
            for asked in new:
                if asked.question not in self._roles and self._learn(run, asked) != KEY:
                    break
            else:
                if not any(asked.role is None for asked in run.asides):
                    return run

    def _learn(self, run: Following, asked: Asked) -> Role:
        prompt, role = masked(asked.prompt), KEY
        if prompt not in self._prompts_for_keys and len(self._roles) < _MOST_QUESTIONS:
            with suppress(_RanAway):
                role = _Trial(self._stage, run, asked, self._keys).role()
        if role == KEY and prompt:
            self._prompts_for_keys.add(prompt)
        self._roles[asked.question] = role
        return role


class _RanAway(Exception):
    """An answer sent the program into a limit. Each such game is dear, so no more answers are tried."""


@dataclass(frozen=True)
class _Trial:
    """Tries one question in one game."""

    stage: Stage
    run: Following
    asked: Asked
    keys: Sequence[str]  # of all the scenarios

    def role(self) -> Role:
        scenario, due = self.run.scenario, self.asked.due
        if due == len(scenario.keys):
            return self._after_the_last_key()
        cue, theirs = cue_in(self.asked.prompt), model_prompt(scenario, due)
        if kind := courtesy(scenario, due):
            return self._where_the_model_pauses(kind)
        if theirs is not None and masked(theirs) == masked(self.asked.prompt):
            return KEY
        if scenario.keys[due] in (YES + NO if cue in ("again", "yes_or_no") else ("",)):
            return KEY
        plain = self._rank(self._with(KEY))
        # The model may ask the same in other words, so then an aside must do better than a key.
        must_gain = bool(cue) and theirs is not None and cue_in(theirs) == cue
        ranked = []
        for role in self._asides():
            run = self._with(role)
            if any(place >= due for place in run.taken) and self._rank(run) >= plain + must_gain:
                ranked.append((self._rank(run), role))
                if run.complete:
                    break
        return max(ranked, key=lambda pair: pair[0])[1] if ranked else KEY

    def _asides(self) -> Iterator[Role]:
        cue = cue_in(self.asked.prompt)
        if cue in ("name", "pause"):
            yield Role("idle", NAME if cue == "name" else "")
            yield Role("idle", "x")
        elif cue in ("again", "yes_or_no"):
            leave = self._way_out()
            for answer in (*self._digits(), *(word for pair in zip(NO, YES, strict=True) for word in pair)):
                yield Role("choice", answer, answer if leave is None else leave)
        elif cue == "setting" or self._indifferent(self._sample()):
            if not cue and self._indifferent([NAME, self._sample()[0], YES[0]]):
                yield Role("idle", NAME)
            for guess in ("1", None, self.run.scenario.keys[self.asked.due], "2", "3", "10", "100", YES[0]):
                yield Role("guess", guess)

    def _after_the_last_key(self) -> Role:
        cue = cue_in(self.asked.prompt)
        if cue in ("name", "pause") or (
            not cue and self._indifferent([*self._sample(), NAME, YES[0], NO[0]])
        ):
            role = Role("idle", "" if cue == "pause" else NAME)
            return role if self._moves_on(role) else KEY
        leave = self._way_out() if cue or re.search(r"\b(quit|exit)\b", self._menu(), re.I) else None
        if leave is not None:
            answers = (answer for answer in (*self._digits(), *YES) if answer != leave)
            return Role("choice", next((a for a in answers if self._plays_on(a)), YES[0]), leave)
        guesses = {"yes_or_no": NO[:2] + YES[:2], "setting": ("1", "10", "100")}.get(cue, ())
        return next(filter(self._moves_on, (Role("guess", guess) for guess in guesses)), KEY)

    def _where_the_model_pauses(self, kind: str) -> Role:
        cue = cue_in(self.asked.prompt)
        answer = "" if cue == "pause" else NAME
        roles = [Role("courtesy", answer), Role("idle", answer), KEY]
        if cue in ("name", "pause"):
            roles = roles[:2] if cue == kind else roles[1::-1]
        elif not self._indifferent([*self._sample(), NAME]):
            roles = [KEY, roles[0]]
        return max(roles, key=lambda role: self._rank(self._with(role)))

    def _with(self, role: Role) -> Following:
        roles = {**self.run.roles, self.asked.question: role}
        run = Following(self.run.scenario, roles, self.run.chance).on(self.stage)
        if run.trace.ending.kind == "limit" and len(run.asked) <= self.run.asked.index(self.asked) + 1:
            raise _RanAway
        return run

    @staticmethod
    def _rank(run: Following) -> int:
        return 2 if run.complete else 0 if run.trace.ending.broken else 1

    def _sample(self) -> list[str]:
        """Keys of the assignment's own kind, which differ if anything here does."""
        own = [key for key in self.run.scenario.keys[self.asked.due :] if key]
        keys = list(dict.fromkeys([*own[:1], *own[-1:], *filter(None, self.keys)]))[:_MOST_KEYS_TRIED] or [
            "1"
        ]
        return [*keys, _FAR_OFF] if re.fullmatch(r"-?[\d.]+", keys[0]) else keys

    def _indifferent(self, answers: Sequence[str]) -> bool:
        """Whether the program does the same after each answer, but for repeating it."""
        first = None
        for answer in answers:
            run = self._with(Role("idle", answer))
            output = run.output().casefold()
            deed = (run.trace.ending.kind, run.drawn, [asked.question for asked in run.asked])
            first = first or (deed, output, answer.casefold())
            echoes = f"(?:{re.escape(first[2])}|{re.escape(answer.casefold())})"
            if deed != first[0] or re.split(echoes, output) != re.split(echoes, first[1]):
                return False
        return len(answers) > 1

    def _menu(self) -> str:
        return "\n".join(self.asked.lead.rstrip().split("\n")[-_LINES_OF_A_MENU:])

    def _digits(self) -> list[str]:
        """Those that the question offers as answers."""
        offered = (
            r"(?<![\w.-])(\d)\W{1,4}(?:for |to )?(?:yes|no|play|exit|quit|continue)|(?:yes|no)\W{1,3}(\d)\b"
        )
        return list(dict.fromkeys(a or b for a, b in re.findall(offered, self._menu(), re.I)))

    def _way_out(self) -> str | None:
        """An answer after which the program just ends."""
        for answer in (*self._digits(), *NO, "q", "quit", "exit", "0"):
            run = self._with(Role("idle", answer))
            after = run.trace.events[self.asked.place :]
            is_quiet = run.due == self.asked.due and not any(type(event) is Draw for event in after)
            if run.trace.ending.kind == "exit" and is_quiet:
                return answer
        return None

    def _plays_on(self, answer: str) -> bool:
        run = self._with(Role("idle", answer))
        later = {asked.question for asked in run.asked if asked.place > self.asked.place}
        return run.drawn > self.asked.drawn or bool(later - {self.asked.question})

    def _moves_on(self, role: Role) -> bool:
        run = self._with(role)
        stuck = run.waiting and run.waiting.question == self.asked.question
        return not (stuck or (run.trace.ending.broken and not run.reply_to(self.asked)))
