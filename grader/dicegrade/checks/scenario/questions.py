"""Learns which of a program's questions the model lacks, and how to pass them, by trying answers."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from dicegrade.checks.scenario.following import KEY, NAME, Asked, Chance, ScenarioFollowing, ScenarioRole
from dicegrade.checks.scenario.prompts import NO, YES, Cue, alike, courtesy, cue_in, masked, model_prompt
from dicegrade.formats.scenario import Scenario
from dicegrade.model.trace import Draw
from dicegrade.play.stage import Stage

_MOST_QUESTIONS = 40
_MOST_KEYS_TRIED = 5
_MOST_GAMES_RANKED = 5
_LINES_OF_A_MENU = 5
_FAR_OFF = "9999"


class ScenarioQuestions:
    def __init__(
        self,
        stage: Stage,
        scenarios: Sequence[Scenario],
        chance_for: Callable[[Scenario], Chance],
        *,
        asides: bool,
    ) -> None:
        self._stage, self._asides = stage, asides
        self._scenarios, self._chance_for = scenarios, chance_for
        self._roles: dict[Hashable, ScenarioRole] = {}
        self._prompts_for_keys: set[str] = set()

    def play(self, scenario: Scenario, chance: Chance) -> ScenarioFollowing:
        if not self._asides:
            return ScenarioFollowing(scenario, {}, chance, verbatim=True).on(self._stage)
        while True:
            run = ScenarioFollowing(scenario, self._roles, chance).on(self._stage)
            new = [asked for asked in run.asked if asked.role is None]
            for asked in new:
                if asked.question not in self._roles and self._learn(run, asked) != KEY:
                    break
            else:
                if not any(asked.role is None for asked in run.asides):
                    return run

    def _learn(self, run: ScenarioFollowing, asked: Asked) -> ScenarioRole:
        prompt, role = masked(asked.prompt), KEY
        if len(self._roles) < _MOST_QUESTIONS:
            with suppress(_RanAway):
                role = _QuestionTrial(self._stage, run, asked, self._scenarios, self._chance_for).role(
                    prompt in self._prompts_for_keys
                )
        if role == KEY and prompt:
            self._prompts_for_keys.add(prompt)
        self._roles[asked.question] = role
        return role


class _RanAway(Exception):
    """An answer sent the program into a limit. Each such game is dear, so no more answers are tried."""


@dataclass(frozen=True)
class _QuestionTrial:
    """Tries one question in one game."""

    stage: Stage
    run: ScenarioFollowing
    asked: Asked
    scenarios: Sequence[Scenario]
    chance_for: Callable[[Scenario], Chance]

    def role(self, is_familiar: bool) -> ScenarioRole:
        """`is_familiar` says that the same prompt has taken a key elsewhere."""
        scenario, due = self.run.scenario, self.asked.due
        if due == len(scenario.keys):
            return KEY if is_familiar else self._after_the_last_key()
        cue, theirs = cue_in(self.asked.prompt), model_prompt(scenario, due)
        if kind := courtesy(scenario, due):
            return self._where_the_model_pauses(kind)
        key = scenario.keys[due]
        is_the_models = is_familiar or (theirs is not None and masked(theirs) == masked(self.asked.prompt))
        if not is_the_models and key not in (YES + NO if cue in ("again", "yes_or_no") else ("",)):
            # The model may ask the same in other words, so then an aside must do better than a key.
            must_gain = theirs is not None and cue_in(theirs) == cue
            if role := self._best(self._suggested(cue), must_gain):
                return role
        # Whatever its words, a question is not the model's if the answer makes no difference.
        if key and self._indifferent(self._sample()):
            if not is_the_models and key not in YES + NO and (key.isdigit() or theirs is not None):
                # The game may have ended too soon, and a closing question must not use up a key.
                is_closing = cue in ("again", "pause", "name") and cue != cue_in(theirs or "")
                if is_closing and (closing := self._after_the_last_key()) != KEY:
                    return closing
            if self._indifferent([key, NAME, YES[0]]):
                return self._best([ScenarioRole("idle", NAME)]) or KEY
            is_repeated = theirs is not None and alike(theirs, self.asked.prompt) and not key.isdigit()
            return self._best([ScenarioRole("idle", key)] if is_repeated else self._guesses(key)) or KEY
        return KEY

    def _best(self, roles: Iterable[ScenarioRole], must_gain: bool = False) -> ScenarioRole | None:
        """The aside under which the game goes furthest, with the key that is due taken elsewhere."""
        ranked = []
        for role in roles:
            run = self._with(role)
            if any(place >= self.asked.due for place in run.taken):
                ranked.append((self._rank(role), role))
                if run.complete:
                    break
        rank, role = max(ranked, key=lambda pair: pair[0], default=(-1, KEY))
        return role if ranked and rank >= self._rank(KEY) + must_gain else None

    def _suggested(self, cue: Cue) -> Iterator[ScenarioRole]:
        if cue in ("name", "pause"):
            yield ScenarioRole("idle", NAME if cue == "name" else "")
            yield ScenarioRole("idle", "x")
        elif cue in ("again", "yes_or_no"):
            leave = self._way_out()
            for answer in (*self._digits(), *(word for pair in zip(NO, YES, strict=True) for word in pair)):
                yield ScenarioRole("choice", answer, answer if leave is None else leave)
        elif cue == "setting":
            yield from self._guesses("1")

    @staticmethod
    def _guesses(first: str) -> Iterator[ScenarioRole]:
        return (
            ScenarioRole("guess", guess)
            for guess in dict.fromkeys((first, "1", None, "2", "3", "10", "100", YES[0]))
        )

    def _after_the_last_key(self) -> ScenarioRole:
        cue = cue_in(self.asked.prompt)
        if cue in ("name", "pause") or (
            not cue and self._indifferent([*self._sample(), NAME, YES[0], NO[0]])
        ):
            role = ScenarioRole("idle", "" if cue == "pause" else NAME)
            return role if self._got_past(self._with(role)) else KEY
        may_leave = cue in ("again", "yes_or_no") or re.search(r"\b(quit|exit)\b", self._menu(), re.I)
        leave = self._way_out() if may_leave else None
        if leave is not None:
            answers = (answer for answer in (*self._digits(), *YES) if answer != leave)
            return ScenarioRole("choice", next((a for a in answers if self._plays_on(a)), YES[0]), leave)
        if cue == "yes_or_no":
            runs = [(answer, self._with(ScenarioRole("idle", answer))) for answer in (*NO[:2], *YES[:2])]
            courses = {answer: _course(run) for answer, run in runs if self._got_past(run)}
            # Where yes and no lead to one game, as after "Do you need the rules?", the answer is idle.
            is_idle = len({*courses.values()}) == 1 and len({answer[0] for answer in courses}) == 2
            return next((ScenarioRole("idle" if is_idle else "guess", answer) for answer in courses), KEY)
        guesses = (ScenarioRole("guess", guess) for guess in ("1", "10", "100") if cue == "setting")
        return next((role for role in guesses if self._got_past(self._with(role))), KEY)

    def _where_the_model_pauses(self, kind: str) -> ScenarioRole:
        cue = cue_in(self.asked.prompt)
        answer = "" if cue == "pause" else NAME
        roles = [ScenarioRole("courtesy", answer), ScenarioRole("idle", answer), KEY]
        if cue in ("name", "pause"):
            roles = roles[:2] if cue == kind else roles[1::-1]
        elif not self._indifferent([*self._sample(), NAME]):
            roles = [KEY, roles[0]]
        return max(roles, key=self._rank)

    def _with(self, role: ScenarioRole) -> ScenarioFollowing:
        roles = {**self.run.roles, self.asked.question: role}
        run = ScenarioFollowing(self.run.scenario, roles, self.run.chance).on(self.stage)
        if run.trace.ending.kind == "limit" and len(run.asked) <= self.run.asked.index(self.asked) + 1:
            raise _RanAway
        return run

    def _rank(self, role: ScenarioRole) -> int:
        """How well several games go with that role. One alone may go well by accident."""
        roles = {**self.run.roles, self.asked.question: role}
        others = [one for one in self.scenarios if one != self.run.scenario]
        spread = others[:: 1 + len(others) // _MOST_GAMES_RANKED]
        runs = [self._with(role)]
        if runs[0].trace.ending.kind != "limit":
            runs += [ScenarioFollowing(one, roles, self.chance_for(one)).on(self.stage) for one in spread]
        return sum(2 if run.complete else 0 if run.trace.ending.broken else 1 for run in runs)

    def _sample(self) -> list[str]:
        """Keys of the assignment's own kind, which differ if anything here does."""
        own = [key for key in self.run.scenario.keys[self.asked.due :] if key]
        keys = list(
            dict.fromkeys([*own[:1], *own[-1:], *(key for one in self.scenarios for key in one.keys if key)])
        )[:_MOST_KEYS_TRIED] or ["1"]
        return [*keys, _FAR_OFF] if re.fullmatch(r"-?[\d.]+", keys[0]) else keys

    def _indifferent(self, answers: Sequence[str]) -> bool:
        """Whether the program does the same after each answer, but for repeating it."""
        first = None
        for answer in answers:
            run = self._with(ScenarioRole("idle", answer))
            output = run.output().casefold()
            deed = _course(run)
            first = first or (deed, output, answer.casefold())
            echoes = "|".join(map(re.escape, sorted((first[2], answer.casefold()), key=len, reverse=True)))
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
            run = self._with(ScenarioRole("idle", answer))
            after = run.trace.events[self.asked.place :]
            is_quiet = run.due == self.asked.due and not any(type(event) is Draw for event in after)
            if run.trace.ending.kind == "exit" and is_quiet:
                return answer
        return None

    def _plays_on(self, answer: str) -> bool:
        run = self._with(ScenarioRole("idle", answer))
        later = {asked.question for asked in run.asked if asked.place > self.asked.place}
        return run.drawn > self.asked.drawn or bool(later - {self.asked.question})

    def _got_past(self, run: ScenarioFollowing) -> bool:
        later = [asked for asked in run.asked if asked.place > self.asked.place][:1]
        again = any(
            (asked.question, asked.drawn) == (self.asked.question, self.asked.drawn) for asked in later
        )
        is_stuck = again and run.waiting is not None  # Two names may be asked for in one loop.
        return not (is_stuck or (run.trace.ending.broken and not run.reply_to(self.asked)))


def _course(run: ScenarioFollowing) -> Hashable:
    return run.trace.ending.kind, run.drawn, tuple(asked.question for asked in run.asked)
