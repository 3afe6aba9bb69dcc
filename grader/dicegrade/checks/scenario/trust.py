"""Tells a program's fault from a scenario that has got out of step with it."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import NamedTuple

from dicegrade.checks.scenario.following import Asked, ScenarioFollowing
from dicegrade.checks.scenario.prompts import (
    NO,
    alike,
    courtesy,
    is_after_the_game,
    masked,
    model_prompt,
    model_waits,
)
from dicegrade.formats.scenario import Scenario
from dicegrade.formats.text import refuses
from dicegrade.model.trace import output_of


class Doubt(NamedTuple):
    reason: str
    lost: bool = False  # the keys may have gone to the wrong questions, so a success proves nothing either


class Trust:
    """Which questions are known to be the model's, from all the scenarios together."""

    def __init__(
        self, runs: Sequence[ScenarioFollowing], replay: Callable[[Scenario], ScenarioFollowing]
    ) -> None:
        self._replay = replay
        self._final: set[str] = set()  # prompts that come when a game is over
        through: dict[Hashable, list[bool]] = defaultdict(list)
        replies: dict[Hashable, set[str]] = defaultdict(set)
        for run in runs:
            for due, asked in run.taken.items():
                replies[asked.question].add(masked(output_of(run.reply_to(asked))))
                through[asked.question].append(run.complete and not _refused(run, due))
            if run.complete:
                self._final |= {asked.prompt for asked in run.asides if not _has_more(run, asked)}
        # One game may go right through by accident, so a good part of them must.
        self._proven = {question for question, games in through.items() if 3 * sum(games) >= len(games)}
        self._responsive = {question for question, seen in replies.items() if len(seen) > 1}

    def doubt(self, run: ScenarioFollowing) -> Doubt | None:
        for due, asked in run.taken.items():
            if not self._is_the_models(run, due, asked):
                key = run.scenario.keys[due]
                reason = (
                    f"The key '{key}' may not be an answer to {_named(asked)}, so the game got out of step."
                )
                return Doubt(reason, lost=not run.complete)
        if (last := run.waiting) and not self.asks_as_before(run) and not model_waits(run.scenario):
            return Doubt(
                f"The scenario has no answer to {_named(last)}.", lost=run.due < len(run.scenario.keys)
            )
        for asked in run.asides:
            if asked.role and self._may_matter(run, asked):
                answer = run.trace.keys[run.asked.index(asked) :][:1] or [""]
                return Doubt(f"The scenario has no answer to {_named(asked)}, and '{answer[0]}' was a guess.")
        skipped = [due for due in range(len(run.scenario.keys)) if due not in run.taken]
        all_drawn = run.drawn >= len(run.scenario.random)
        if run.complete and all_drawn and any(courtesy(run.scenario, due) for due in skipped):
            return Doubt("The program lacks a pause of the model's, or its question for a name.")
        return None

    @staticmethod
    def asks_as_before(run: ScenarioFollowing) -> bool:
        """Whether it waits at a question that has already taken one of the keys."""
        last = run.waiting
        return last is not None and any(
            asked.question == last.question or masked(asked.prompt) == masked(last.prompt) != ""
            for asked in run.taken.values()
        )

    def _is_the_models(self, run: ScenarioFollowing, due: int, asked: Asked) -> bool:
        theirs = model_prompt(run.scenario, due)
        if self._is_an_opening_question(run, due, asked):
            return False
        if asked.question in self._proven or courtesy(run.scenario, due):
            return True
        if _refused(run, due) or self._wants_another_kind(run, due, asked):
            return False
        is_ignored = (
            run.waiting is not None and run.waiting.question == asked.question and len(run.taken) == 1
        )
        resembles = theirs is not None and alike(theirs, asked.prompt)
        return resembles or (asked.question in self._responsive and not is_ignored) or run.trace.ending.broken

    @staticmethod
    def _is_an_opening_question(run: ScenarioFollowing, due: int, asked: Asked) -> bool:
        """The model asks one thing twice, and the program asks something unlike it first."""
        theirs, following = model_prompt(run.scenario, due), run.taken.get(due + 1)
        if due or theirs is None or following is None or theirs != model_prompt(run.scenario, 1):
            return False
        return not (
            following.question == asked.question
            or alike(asked.lead, theirs)
            or alike(asked.lead, following.prompt)
        )

    def _wants_another_kind(self, run: ScenarioFollowing, due: int, asked: Asked) -> bool:
        """It breaks on this key at once, and takes a whole number in its place."""
        keys = run.scenario.keys
        if not run.trace.ending.broken or run.asked[-1] is not asked or re.fullmatch(r"\d+", keys[due]):
            return False
        other = self._replay(replace(run.scenario, keys=(*keys[:due], "1", *keys[due + 1 :]), screen=None))
        return not other.trace.ending.broken or len(other.asked) > len(run.asked)

    def _may_matter(self, run: ScenarioFollowing, asked: Asked) -> bool:
        assert asked.role
        if run.trace.ending.broken and asked is run.asked[-1] and not run.reply_to(asked):
            return True
        if asked.role.kind != "choice":
            return asked.role.kind == "guess"
        if run.goes_on(asked):
            return bool(asked.due) and asked.role.answer not in NO
        is_final = asked.prompt in self._final or is_after_the_game(asked.prompt)
        return _has_more(run, asked) and not (is_final or run.complete)


def _has_more(run: ScenarioFollowing, asked: Asked) -> bool:
    return asked.due < len(run.scenario.keys) or asked.drawn < len(run.scenario.random)


def _refused(run: ScenarioFollowing, due: int) -> bool:
    """It calls a key invalid, which the model does not, as far as is known."""
    theirs = "".join(run.scenario.stretches[due + 1 : due + 2])
    return refuses(output_of(run.reply_to(run.taken[due]))) and not refuses(theirs)


def _named(asked: Asked) -> str:
    return f"the question '{asked.prompt[-100:]}'" if asked.prompt else "a question that has no prompt"
