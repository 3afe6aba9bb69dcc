"""Plays one scenario to a program, and notes which of its reads took the scenario's keys."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from dicegrade.checks.scenario.prompts import NO, YES, courtesy, cue_in, model_waits, prompt_in
from dicegrade.formats.scenario import Scenario
from dicegrade.formats.text import without_colour
from dicegrade.model.trace import Draw, Event, Read, Site, Trace, Value, output_of
from dicegrade.play.stage import Stage
from dicegrade.run.session import STOP, Plan

NAME = "Alex"
_SPARE_DRAWS = 50  # a draw past the scenario's own may be one that is thrown away
_MOST_ASIDES_IN_A_ROW = 6


@dataclass(frozen=True)
class ScenarioRole:
    """What one of the program's questions is to a scenario.

    A `key` takes the scenario's keys. A `courtesy` is a name or a pause that the model has too.
    The rest are asides, which the model lacks: one that is `idle` changes nothing, a `choice` is
    between going on and leaving, and a `guess` is answered without knowing what it changes.
    """

    kind: Literal["key", "courtesy", "idle", "choice", "guess"]
    answer: str | None = ""  # None stands for the number of the scenario's keys
    leave: str = ""


KEY = ScenarioRole("key")


class Chance(NamedTuple):
    draw: Callable[[int, Site], Value]  # what the game's draw of that number returns
    wasted: Mapping[Site, Value]  # Draws that the program throws away are no part of the game.


def question_at(site: Site) -> Hashable:
    """A question is the same however deep a recursion asks it."""
    return frozenset(site.frames)


class Asked(NamedTuple):
    place: int  # among the events
    question: Hashable
    lead: str  # what was printed since the read before
    role: ScenarioRole | None  # None where it is not known yet
    due: int  # the scenario's next key, counted from 0
    drawn: int

    @property
    def prompt(self) -> str:
        return prompt_in(self.lead)


@dataclass
class ScenarioFollowing:
    scenario: Scenario
    roles: Mapping[Hashable, ScenarioRole]
    chance: Chance
    verbatim: bool = False  # each read takes the next key, as the model's do
    whole_trace: Trace = field(init=False)
    trace: Trace = field(init=False)  # without the wasted draws
    asked: list[Asked] = field(default_factory=list)  # each read, the unanswered one included
    taken: dict[int, Asked] = field(default_factory=dict)  # by the number of the scenario's key
    asides: list[Asked] = field(default_factory=list)
    due: int = 0
    drawn: int = 0

    def on(self, stage: Stage) -> "ScenarioFollowing":
        self.whole_trace = stage.play(self)
        self.trace = replace(self.whole_trace, events=tuple(self._of_the_game(self.whole_trace.events)))
        return self

    def plan(self, events: Sequence[Event], request: Site | None) -> Plan:
        if request is None:
            return STOP
        if request in self.chance.wasted:
            return Plan(values=[(request, self.chance.wasted[request])])
        if request.kind != "read":
            if not self.scenario.random or self.drawn >= len(self.scenario.random) + _SPARE_DRAWS:
                return STOP
            self.drawn += 1
            return Plan(values=[(request, self.chance.draw(self.drawn - 1, request))])
        events = self._of_the_game(events)
        lead = without_colour(output_of(events[self.asked[-1].place + 1 if self.asked else 0 :]))
        question = question_at(request)
        asked = Asked(len(events), question, lead, self.roles.get(question), self.due, self.drawn)
        self.asked.append(asked)
        key = self._answer(asked, KEY if self.verbatim else asked.role or self._presumed_role(asked))
        return STOP if key is None else Plan([(None, key)])

    @property
    def waiting(self) -> Asked | None:
        """The question at which the run was stopped."""
        site = self.trace.ending.waiting_at
        return self.asked[-1] if site and site.kind == "read" and self.asked else None

    @property
    def ended(self) -> bool:
        return self.trace.ending.kind == "exit" and self.due == len(self.scenario.keys)

    @property
    def complete(self) -> bool:
        """It asked for each key that matters, and then ended, or waited as the model does."""
        keys = self.scenario.keys
        if self.waiting:
            return self.due == len(keys) and model_waits(self.scenario)
        rest = [place for place in range(self.due, len(keys)) if not courtesy(self.scenario, place)]
        return self.trace.ending.kind == "exit" and [keys[place] in NO for place in rest] in ([], [True])

    def output(self, after_key: int = 0, before_key: int = 0) -> str:
        """What was printed between two of the scenario's keys, which count from 1."""
        events = self.trace.events
        if after_key > self.due:
            return ""
        start = max((asked.place for due, asked in self.taken.items() if due < after_key), default=0)
        ends = (asked.place for due, asked in self.taken.items() if 0 < before_key <= due + 1)
        return without_colour(output_of(events[start : min(ends, default=len(events))]))

    def reply_to(self, asked: Asked) -> Sequence[Event]:
        """What the program did between that answer and its next read."""
        rest = self.trace.events[asked.place + 1 :]
        return rest[: next((place for place, event in enumerate(rest) if type(event) is Read), len(rest))]

    def _of_the_game(self, events: Sequence[Event]) -> Sequence[Event]:
        return [event for event in events if type(event) is not Draw or event.site not in self.chance.wasted]

    def _presumed_role(self, asked: Asked) -> ScenarioRole:
        """For a question further on than the one that is being tried."""
        cue, keys = cue_in(asked.prompt), self.scenario.keys
        key = keys[self.due] if self.due < len(keys) else None
        if cue in ("name", "pause") and key != "":
            shared = key is not None and courtesy(self.scenario, self.due) == cue
            return ScenarioRole("courtesy" if shared else "idle", NAME if cue == "name" else "")
        if cue == "yes_or_no" and key is None:
            return ScenarioRole("idle", NO[0])
        return ScenarioRole("choice", YES[0], NO[0]) if cue == "again" and key not in YES + NO else KEY

    def _answer(self, asked: Asked, role: ScenarioRole) -> str | None:
        scenario, keys = self.scenario, self.scenario.keys
        if role.kind == "key" and not self.verbatim:
            matter = (place for place in range(self.due, len(keys)) if not courtesy(scenario, place))
            self.due = next(matter, self.due)
        if role.kind in ("key", "courtesy") and self.due == len(keys):
            return None
        if role.kind == "key" or (role.kind == "courtesy" and courtesy(scenario, self.due)):
            self.taken[self.due] = asked
            self.due += 1
            return keys[self.due - 1]
        if (
            sum((aside.due, aside.drawn) == (self.due, self.drawn) for aside in self.asides)
            >= _MOST_ASIDES_IN_A_ROW
        ):
            return None
        self.asides.append(asked)
        if role.kind == "choice" and not self.goes_on(asked):
            return role.leave
        return str(len(keys)) if role.answer is None else role.answer

    def goes_on(self, asked: Asked) -> bool:
        """Whether the scenario has another game to offer at that point."""
        keys, values = len(self.scenario.keys) - asked.due, len(self.scenario.random) - asked.drawn
        return (keys > 0 and (values > 0 or not asked.due)) or not (asked.due or asked.drawn)
