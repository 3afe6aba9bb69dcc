"""Studies each prompt and each draw the first time that a game meets it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from dicegrade.assignments.pig.dialect import (
    DICE,
    OPENING_PHASE,
    Answer,
    Dialect,
    Phase,
    Prompt,
    Role,
    Unknown,
    formula_of,
    prompt_at,
)
from dicegrade.assignments.pig.faces import die_of, faces_shown, odd_one
from dicegrade.assignments.pig.keys import going_on, stopping
from dicegrade.assignments.pig.probing import Lab, Sequel, quiet_value, script_to
from dicegrade.play.die import Die, presumed_value, survey
from dicegrade.play.script import Script
from dicegrade.text import without_colour
from dicegrade.trace import Draw, Event, Output, Read, Site, Value, output_of
from dicegrade_games.pig import BUST

_TELLING_FACES = (1, 2, 3, 6)
_FEWEST_OUTCOMES_OF_A_DIE = 4
_MOST_READS = 24
_WELL_UNDER_WAY = 0.45  # of the target. A faulty game may be over by then.
_GOLDEN_RATIO = 0.6180339887
_MOST_KEYS_AT_A_PAUSE = 14


@dataclass(frozen=True)
class _Response:
    """What followed one value of a draw."""

    shown: str  # up to the next draw or read
    soon: tuple[object, ...]  # all up to the next question
    later: tuple[object, ...]  # and after one more roll
    structure: tuple[object, ...]
    after: tuple[Site, ...]  # the draws before the next question
    asks: bool  # there is a next question


class Learner:
    def __init__(self, lab: Lab, dialect: Dialect) -> None:
        self._lab, self._dialect = lab, dialect
        self.settled = False  # a few whole rounds have been seen, so a new prompt may be the game's end
        self._seen: dict[Value, _Response] = {}

    def learn(self, events: Sequence[Event], unknown: Unknown) -> None:
        script, site = script_to(events, unknown.place), unknown.site
        if site.kind == "read":
            prompt = prompt_at(events, unknown.place, site)
            self._dialect.prompts[prompt] = self._answer(events, script, prompt, unknown)
            return
        self._seen = {}
        role = self._inherited(site, unknown) or self._role(script, site, unknown.phase)
        if role in DICE and formula_of(site) not in self._dialect.dice:
            self._dialect.dice[formula_of(site)] = self._die(script, site, role)
        self._dialect.roles[site, unknown.situation] = role

    def count_dice(self, script: Script) -> None:
        """Learns how many dice one press of the roll key throws."""
        sequel = self._onward(Script([*script.keys, self._dialect.roll], script.values), None, questions=0)
        places = [
            place
            for place, event in enumerate(sequel.trace.events)
            if place >= sequel.start and type(event) is Draw
        ]
        if not 1 < len(places) <= _FEWEST_OUTCOMES_OF_A_DIE:
            return
        dice = 0
        for place, draw in zip(places, sequel.draws, strict=True):
            self._seen = {}
            responses = self._responses(script_to(sequel.trace.events, place), draw.site)
            dice += len(responses[BUST].after) > max(
                len(responses[face].after) for face in _TELLING_FACES[1:]
            )
        self._dialect.dice_per_roll = max(1, dice)

    def _answer(self, events: Sequence[Event], script: Script, prompt: Prompt, unknown: Unknown) -> Answer:
        dialect = self._dialect
        over = unknown.lead >= self._lab.rules.target
        in_game = any(
            known.site is prompt.site and answer.kind != "end" for known, answer in dialect.prompts.items()
        )
        ends = (
            (self.settled or unknown.lead > self._lab.rules.target * _WELL_UNDER_WAY)
            and unknown.phase != "setup"
            and not in_game
        )
        if ends and (over or prompt in dialect.setup) and not _sounds_like(prompt, dialect):
            return Answer("end")
        roll, hold = (self._lab.press(script, key) for key in (dialect.roll, dialect.hold))
        if self._decides(prompt, roll, hold):
            return Answer("decision")
        options = self._lab.options(events, unknown.place, prompt)
        if ends and (over or self._lab.press(script, stopping(options)[0].key).trace.ending.kind == "exit"):
            return Answer("end")
        keys = [option.key for option in going_on(options)]
        for key in dict.fromkeys([*keys[:1], dialect.roll, "", *keys[1:_MOST_KEYS_AT_A_PAUSE]]):
            sequel = self._lab.press(script, key)
            if sequel.draws or (sequel.waiting_at and not _asks_again(prompt, sequel)):
                return Answer("pause", key)
        return Answer("pause", keys[0]) if in_game or not self.settled else Answer("end")

    def _decides(self, prompt: Prompt, roll: Sequel, hold: Sequel) -> bool:
        dialect = self._dialect
        known = dialect.decides_at(prompt.site)
        if (roll.structure, roll.text) == (hold.structure, hold.text):
            return False
        rolls = bool(roll.draws) or (not dialect.sites(Role.PLAYER) and not _asks_again(prompt, roll))
        passes_on = hold.waiting_at is not None and dialect.decides_at(hold.waiting_at.site)
        refused = _asks_again(prompt, hold) and not passes_on and dialect.opponent == "computer"
        return rolls and (known or (hold.trace.ending.kind == "stopped" and not refused))

    def _inherited(self, site: Site, unknown: Unknown) -> Role | None:
        """The role that needs no experiment."""
        dialect, phase = self._dialect, unknown.phase
        roles, over = dialect.roles_of(site), unknown.lead >= self._lab.rules.target
        shapes = {known.shape for known in dialect.sites(*DICE)}
        small = (
            site.kind == "whole"
            and site.high - site.low < _FEWEST_OUTCOMES_OF_A_DIE
            and site.shape not in shapes
        )
        if (small and phase != "computer" and Role.TURN_COIN not in roles) or (
            roles == {Role.OTHER} and (over or phase == "setup")
        ):
            return Role.OTHER
        if Role.TURN_COIN in roles:
            return Role.OTHER if phase == "setup" else Role.TURN_COIN
        if phase == "setup" and len(roles) == 1 and roles <= {Role.COMPUTER, Role.OPENING, Role.AHEAD}:
            return roles.pop()
        if phase == "deciding" and roles == {Role.COMPUTER}:
            return Role.COMPUTER
        opener = dialect.roles.get((site, OPENING_PHASE))
        if (
            phase == "computer"
            and opener in (Role.OPENING, Role.AHEAD)
            and roles <= {opener, Role.PLAYER}
            and dialect.sites(Role.COMPUTER)
        ):
            return opener
        return None

    def _onward(self, script: Script, value: Value | None, questions: int) -> Sequel:
        """Plays on through pauses, and rolls at this many questions."""
        dialect, guess = self._dialect, self._lab.guesser(self._dialect.setup)
        asked = 0

        def typist(events: Sequence[Event], prompt: Prompt, typed: int) -> str | None:
            nonlocal asked
            answer = dialect.prompts.get(prompt)
            if answer.kind == "decision" if answer else _sounds_like(prompt, dialect):
                asked += 1
                return dialect.roll if asked <= questions else None
            if typed >= _MOST_READS or (answer and answer.kind == "end"):
                return None
            return answer.key if answer else guess(events, prompt)

        return self._lab.probe(script, typist, value, self._quiet)

    def _quiet(self, site: Site, index: int) -> Value:
        die = self._dialect.dice.get(formula_of(site))
        return die.value((5, 3, 4)[index % 3]) if die else quiet_value(site, index)

    def _response(self, script: Script, value: Value) -> _Response:
        if value not in self._seen:
            sequel = self._onward(script, value, questions=1)
            events, dialect = sequel.events, self._dialect

            def is_question(place: int) -> bool:
                event = events[place]
                if type(event) is not Read:
                    return False
                prompt = prompt_at(sequel.trace.events, sequel.start + place, event.site)
                return (
                    dialect.prompts[prompt].kind == "decision"
                    if prompt in dialect.prompts
                    else _sounds_like(prompt, dialect)
                )

            cut = next(filter(is_question, range(len(events))), len(events))
            steps = [event.text if type(event) is Output else event[0] for event in events[1:]]
            shown = next(
                (index for index, event in enumerate(events[1:]) if type(event) is Draw), len(events)
            )
            self._seen[value] = _Response(
                shown=without_colour(output_of(events[1 : min(shown + 1, cut)])),
                soon=tuple(steps[: cut - 1]),
                later=(*steps, sequel.trace.ending.kind),
                structure=(
                    *(step for step in steps[: cut - 1] if not isinstance(step, str)),
                    cut < len(events),
                ),
                after=tuple(event.site for event in events[1:cut] if type(event) is Draw),
                asks=cut < len(events),
            )
        return self._seen[value]

    def _responses(self, script: Script, site: Site) -> dict[int, _Response]:
        die = self._dialect.dice.get(formula_of(site))
        if die and BUST in die.values:
            return {face: self._response(script, die.value(face)) for face in _TELLING_FACES}
        # The formula is not known yet, so the 1 is whichever value stands out.
        values = (
            range(site.low, site.high)
            if 0 < site.high - site.low <= 12
            else [presumed_value(site, i) for i in range(6)]
        )
        tried = [self._response(script, value) for value in values]
        if site.kind == "real" and len(set(tried)) < _FEWEST_OUTCOMES_OF_A_DIE and not self._dialect.dice:
            # Even steps can all meet one face of a formula such as (int) (Math.random() * 60) % 6.
            uneven = [self._response(script, step * _GOLDEN_RATIO % 1) for step in range(1, 25)]
            tried = uneven if len(set(uneven)) >= _FEWEST_OUTCOMES_OF_A_DIE else tried
        distinct = list(dict.fromkeys(tried))
        tried = (
            distinct if len(distinct) >= _FEWEST_OUTCOMES_OF_A_DIE else tried * (1 if len(tried) > 2 else 3)
        )
        one = odd_one([len(response.after) for response in tried]) or 0
        others = [response for index, response in enumerate(tried) if index != one][
            :: -1 if one == len(tried) - 1 else 1
        ]
        return {1: tried[one], 2: others[0], 3: others[1], 6: others[-1]}

    def _role(self, script: Script, site: Site, phase: Phase) -> Role:
        dialect, found = self._dialect, self._responses(script, site)
        one, *rest = found.values()
        if len({response.later for response in found.values()}) == 1:
            # Of a program that prints nothing, a draw may matter and still not show within one roll.
            return (
                Role.PLAYER
                if phase == "rolling" and not one.after and not dialect.sites(*DICE)
                else Role.SPARE
            )
        if len({response.soon for response in found.values()}) == 1:
            return (
                Role.AHEAD
                if len({r.later for r in found.values()}) > 2 or found[2].later != one.later
                else Role.OTHER
            )
        after = {face: len(response.after) for face, response in found.items()}
        varies = len({response.soon for response in found.values()}) == len(found)
        one_is_special = all(response.structure != one.structure for response in rest)
        last_before_question = after[2] <= dialect.dice_per_roll
        if phase == "rolling":
            # Where the turn passes whatever is rolled, only its face tells a die from a random remark.
            shows_face = all(str(face) in found[face].shown for face in _TELLING_FACES[1:])
            return Role.PLAYER if one_is_special or (varies and (shows_face or not after[2])) else Role.OTHER
        known_die = formula_of(site) in dialect.dice
        # In a roll-off the value that stands out is the tie, after which the same dice are thrown again.
        tie = not dialect.roles_of(site) - {Role.OTHER} and (
            site in one.after[:2] or set(one.after[:1]) & set(dialect.coins())
        )
        if phase == "setup" and (tie or not (varies or known_die)):
            return Role.OTHER
        if (
            one_is_special
            and last_before_question
            and after[1] > after[2]
            and (found[2].asks or phase == "opening")
        ):
            return Role.OPENING
        if (
            phase == "opening"
            and last_before_question
            and varies
            and (known_die or not after[2])
            and not one_is_special
        ):
            return Role.OPENING  # a first roll that is not tested for a 1
        if phase in ("setup", "deciding") and not (one_is_special and after[1] < after[2]):
            like_computer = any(known.frames[:2] == site.frames[:2] for known in dialect.sites(Role.COMPUTER))
            return Role.COMPUTER if like_computer and varies and site in found[2].after else Role.OTHER
        role = self._computer_role(site, found, varies, one_is_special)
        dialect.computer_shows_faces |= role is Role.COMPUTER and varies
        return Role.OTHER if role is Role.TURN_COIN and phase == "setup" else role

    def _computer_role(
        self, site: Site, found: Mapping[int, _Response], varies: bool, one_is_special: bool
    ) -> Role:
        dialect = self._dialect
        after = {face: len(response.after) for face, response in found.items()}
        like_a_die = varies or formula_of(site) in dialect.dice or not dialect.computer_shows_faces
        counts_rolls = after[6] > after[2] > after[1] and site not in found[2].after
        if one_is_special and after[1] < after[2] and not counts_rolls and like_a_die:
            return Role.COMPUTER
        first = not dialect.sites(Role.COMPUTER)
        # Near the end of a game a die may be the last, and then it is a 1 that makes play go on.
        familiar = formula_of(site) in dialect.dice or (
            one_is_special and site.shape in {s.shape for s in dialect.sites(*DICE)}
        )
        if (
            varies
            and not counts_rolls
            and (found[2].after[:1] == (site,) or familiar or (first and after[2] <= 1))
        ):
            return Role.COMPUTER
        most = max(found.values(), key=lambda response: len(response.after)).after
        skips = min(after.values()) <= bool(dialect.sites(Role.OPENING, Role.AHEAD))
        return Role.TURN_COIN if skips and len(most) > 2 and site not in most[:2] else Role.OTHER

    def _die(self, script: Script, site: Site, role: Role) -> Die:
        def observe(value: Value) -> _Response | None:
            response = self._response(script, value)
            thrown_away = response.later[:1] == (site,) and len(response.after) == len(usual.after) + 1
            return None if thrown_away and (role is not Role.COMPUTER or usual.shown) else response

        usual = self._response(script, quiet_value(site, 1))
        found = survey(site, observe)
        outcomes = [outcome for outcome in found.shares if outcome is not None]
        texts = [
            "".join(step for step in o.later if isinstance(step, str)) if role is Role.AHEAD else o.shown
            for o in outcomes
        ]
        bust = odd_one([sum(isinstance(step, Site) for step in outcome.later) for outcome in outcomes])
        if len(outcomes) == 2:
            bust = min((0, 1), key=lambda index: found.shares[outcomes[index]])
        # After a 1 a running sum falls to 0, which must not be taken for a face.
        shown = faces_shown(["" if index == bust else text for index, text in enumerate(texts)])
        return die_of(site, found, outcomes, shown, bust)


def _sounds_like(prompt: Prompt, dialect: Dialect) -> bool:
    """Before it has been studied, a prompt in the words of the question is taken for it."""
    return any(
        answer.kind == "decision" and known.words == prompt.words for known, answer in dialect.prompts.items()
    )


def _asks_again(prompt: Prompt, sequel: Sequel) -> bool:
    again = sequel.waiting_at
    return (
        not sequel.draws
        and again is not None
        and (again.words == prompt.words or (again.site is prompt.site and not again.words))
    )
