"""Plays whole games of Pig with a program, learning its ways as it goes."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from dicegrade.games.pig.dialect import Answer, Dialect, Prompt, Unknown
from dicegrade.games.pig.discovery import Question
from dicegrade.games.pig.learning import Learner
from dicegrade.games.pig.probing import Lab, script_to
from dicegrade.games.pig.referee import Referee, Turn
from dicegrade.games.pig.routes import Policy
from dicegrade.games.pig.steering import Outline, Steering
from dicegrade.play.script import Script
from dicegrade.play.stage import behaviour
from dicegrade.run.session import CLOCK
from dicegrade.text import without_colour
from dicegrade.trace import Event, Trace, output_of

_LONGEST_LINE = 500  # lines are cached, and a program may print a very long one


@dataclass(frozen=True)
class Match:
    """One game within a trace."""

    trace: Trace
    turns: Sequence[Turn]
    stop: int  # where it ends in the trace
    # "asks": it waits at a prompt that belongs to no turn. "running": the grader stopped it in mid-play.
    ending: Literal["exit", "asks", "broken", "running"]

    @property
    def events(self) -> Sequence[Event]:
        return self.trace.events[: self.stop]

    def text(self, start: int, end: int | None = None) -> str:
        return without_colour(output_of(self.events[start:end]))

    def numbers(self, start: int, end: int | None = None) -> set[int]:
        return {int(number) for number in re.findall(r"\d{1,9}", self.text(start, end))}

    def lines(self, start: int, end: int | None = None) -> list[str]:
        return [line.strip()[:_LONGEST_LINE] for line in self.text(start, end).split("\n") if line.strip()]

    def first_to(self, total: int) -> Turn | None:
        return next((turn for turn in self.turns if turn.ended and turn.after >= total), None)

    def following(self, turn: Turn) -> Sequence[Turn]:
        return [other for other in self.turns if other.start > turn.start]

    def next_roll(self, turn: Turn) -> int | None:
        """Where that side's next turn first rolls."""
        return next((o.rolls[0].place for o in self.following(turn) if o.side == turn.side and o.rolls), None)


class Table:
    def __init__(self, lab: Lab, question: Question) -> None:
        self.lab = lab
        self.rules = lab.rules
        self.dialect = Dialect(question.roll.key, question.hold.key, dict(question.setup))
        self.dialect.prompts[question.prompt] = Answer("decision")
        self.learner = Learner(lab, self.dialect)
        self.policy = Policy()

    def play(
        self,
        *outlines: Outline,
        replay: Script | None = None,
        between: Mapping[Prompt, Sequence[str]] | None = None,
        whimsical: bool = False,
        target: int | None = None,
        clock: int = CLOCK,
    ) -> list[Match]:
        """A game that meets something new is stopped, that thing is studied, and the game is played again."""
        rules = replace(self.rules, target=target or self.rules.target)
        while True:
            self.lab.count()
            steering = Steering(
                self.dialect,
                rules,
                self.policy,
                outlines,
                replay=replay,
                between=between,
                whimsical=whimsical,
            )
            trace = self.lab.stage.play(steering, clock=clock)
            try:
                if steering.unknown:
                    raise steering.unknown
                matches = [_match(trace, referee, rules.target) for referee in steering.referees]
                return matches or [_match(trace, None, rules.target)]
            except Unknown as unknown:
                self.learner.learn(trace.events, unknown)

    def matters(self, match: Match, place: int, face: int) -> bool:
        """Whether giving the draw at `place` another face changes anything to the end of the game."""
        events = match.trace.events
        script, changed = script_to(events, len(events)), len(script_to(events, place).values)
        values = list(script.values)
        values[changed] = self.dialect.die(match.trace.draws[changed].site).value(face)
        return behaviour(self.lab.stage.play(Script(script.keys, values))) != behaviour(match.trace)


def _match(trace: Trace, referee: Referee | None, target: int) -> Match:
    if referee:
        referee.follow(trace.events)
        if referee.end_prompt is not None:
            return Match(trace, referee.turns, referee.end_prompt, "asks")
        if trace.ending.kind == "exit" or (trace.ending.broken and referee.lead >= target):
            referee.finish(len(trace.events))
    ending: Literal["exit", "broken", "running"]
    ending = "exit" if trace.ending.kind == "exit" else "broken" if trace.ending.broken else "running"
    return Match(trace, referee.turns if referee else [], len(trace.events), ending)
