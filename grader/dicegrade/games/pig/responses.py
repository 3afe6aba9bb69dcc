"""Replays a game up to one draw, gives that draw each value in turn, and records what follows."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicegrade.games.pig.dialect import Dialect, Prompt, Role, formula_of, prompt_at
from dicegrade.games.pig.faces import die_of, faces_shown, odd_one
from dicegrade.games.pig.probing import QUIET_FACES, Lab, Sequel, quiet_value
from dicegrade.interface.die import Die, presumed_value, survey
from dicegrade.play.script import Script
from dicegrade.text import without_colour
from dicegrade.trace import Draw, Event, Output, Read, Site, Value, output_of
from dicegrade_games.pig import BUST
from dicegrade_games.table import FACES

TELLING_FACES = (1, 2, 3, 6)
FEWEST_OUTCOMES_OF_A_DIE = 4
_MOST_READS = 24
_MOST_TRIED_ONE_BY_ONE = 12
_GOLDEN_RATIO = 0.6180339887


@dataclass(frozen=True)
class Response:
    """What followed one value of a draw."""

    shown: str  # up to the next draw or read
    soon: tuple[object, ...]  # all up to the next question
    later: tuple[object, ...]  # and after one more roll
    structure: tuple[object, ...]
    after: tuple[Site, ...]  # the draws before the next question
    asks: bool  # there is a next question

    @property
    def later_text(self) -> str:
        return "".join(step for step in self.later if isinstance(step, str))


class Responses:
    """To the values of the draw that follows `script`."""

    def __init__(self, lab: Lab, dialect: Dialect, script: Script, site: Site) -> None:
        self._lab, self._dialect, self._script, self._site = lab, dialect, script, site
        self._seen: dict[Value, Response] = {}

    def to(self, value: Value) -> Response:
        if value not in self._seen:
            self._seen[value] = self._response(play_on(self._lab, self._dialect, self._script, value, 1))
        return self._seen[value]

    def by_face(self) -> dict[int, Response]:
        """For each of TELLING_FACES."""
        site, dice = self._site, self._dialect.dice
        die = dice.get(formula_of(site))
        if die and BUST in die.values:
            return {face: self.to(die.value(face)) for face in TELLING_FACES}
        # The formula is not known yet, so the 1 is whichever value stands out.
        if 0 < site.high - site.low <= _MOST_TRIED_ONE_BY_ONE:
            tried = [self.to(value) for value in range(site.low, site.high)]
        else:
            tried = [self.to(presumed_value(site, index)) for index in range(len(FACES))]
        if site.kind == "real" and len(set(tried)) < FEWEST_OUTCOMES_OF_A_DIE and not dice:
            # Even steps can all meet one face of a formula such as (int) (Math.random() * 60) % 6.
            uneven = [self.to(step * _GOLDEN_RATIO % 1) for step in range(1, 25)]
            tried = uneven if len(set(uneven)) >= FEWEST_OUTCOMES_OF_A_DIE else tried
        if len(set(tried)) >= FEWEST_OUTCOMES_OF_A_DIE:
            tried = list(dict.fromkeys(tried))
        elif len(tried) <= 2:
            tried *= 3  # a coin, whose sides stand in for several faces each
        one = odd_one([len(response.after) for response in tried]) or 0
        others = tried[:one][::-1] if one == len(tried) - 1 else tried[:one] + tried[one + 1 :]
        return {1: tried[one], 2: others[0], 3: others[1], 6: others[-1]}

    def die(self, role: Role) -> Die:
        site = self._site
        usual = self.to(quiet_value(site, 1))

        def observe(value: Value) -> Response | None:
            response = self.to(value)
            thrown_away = response.later[:1] == (site,) and len(response.after) == len(usual.after) + 1
            return None if thrown_away and (role is not Role.COMPUTER or usual.shown) else response

        found = survey(site, observe)
        outcomes = [outcome for outcome in found.shares if outcome is not None]
        texts = [outcome.later_text if role is Role.AHEAD else outcome.shown for outcome in outcomes]
        bust = odd_one([sum(isinstance(step, Site) for step in outcome.later) for outcome in outcomes])
        if len(outcomes) == 2:
            bust = min((0, 1), key=lambda index: found.shares[outcomes[index]])
        # After a 1 a running sum falls to 0, which must not be taken for a face.
        shown = faces_shown(["" if index == bust else text for index, text in enumerate(texts)])
        return die_of(site, found, outcomes, shown, bust)

    def _response(self, sequel: Sequel) -> Response:
        events, end = sequel.events, len(sequel.events)

        def is_question(place: int) -> bool:
            event = events[place]
            return type(event) is Read and self._dialect.is_question(
                prompt_at(sequel.trace.events, sequel.start + place, event.site)
            )

        question = next(filter(is_question, range(end)), end)
        next_draw = next((place for place in range(1, end) if type(events[place]) is Draw), end)
        steps = [event.text if type(event) is Output else event[0] for event in events[1:]]
        soon = steps[: question - 1]
        return Response(
            shown=without_colour(output_of(events[1 : min(next_draw, question)])),
            soon=tuple(soon),
            later=(*steps, sequel.trace.ending.kind),
            structure=(*(step for step in soon if not isinstance(step, str)), question < end),
            after=tuple(event.site for event in events[1:question] if type(event) is Draw),
            asks=question < end,
        )


def play_on(lab: Lab, dialect: Dialect, script: Script, value: Value | None, questions: int) -> Sequel:
    """Plays on through pauses, and rolls at this many questions."""
    guess = lab.guesser(dialect.setup)
    asked = 0

    def typist(events: Sequence[Event], prompt: Prompt, typed: int) -> str | None:
        nonlocal asked
        if dialect.is_question(prompt):
            asked += 1
            return dialect.roll if asked <= questions else None
        answer = dialect.prompts.get(prompt)
        if typed >= _MOST_READS or (answer and answer.kind == "end"):
            return None
        return answer.key if answer else guess(events, prompt)

    def quiet(site: Site, index: int) -> Value:
        die = dialect.dice.get(formula_of(site))
        return die.value(QUIET_FACES[index % len(QUIET_FACES)]) if die else quiet_value(site, index)

    return lab.probe(script, typist, value, quiet)
