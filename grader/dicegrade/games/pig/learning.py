"""Studies each prompt and each draw the first time that a game meets it."""

import re
from collections.abc import Sequence

from dicegrade.games.pig.dialect import (
    DICE,
    Answer,
    Dialect,
    Prompt,
    Role,
    Unknown,
    formula_of,
    prompt_at,
    text_before,
)
from dicegrade.games.pig.keys import going_on, stopping
from dicegrade.games.pig.probing import Lab, Sequel, script_to
from dicegrade.games.pig.responses import FEWEST_OUTCOMES_OF_A_DIE, TELLING_FACES, Responses, play_on
from dicegrade.games.pig.roles import follows_hold_key, inherited_role, late_role, role_from
from dicegrade.play.script import Script
from dicegrade.trace import Draw, Event, places_of
from dicegrade_games.pig import BUST

_WELL_UNDER_WAY = 0.45  # of the target. A faulty game may be over by then.
_MOST_KEYS_AT_A_PAUSE = 14


class Learner:
    def __init__(self, lab: Lab, dialect: Dialect) -> None:
        self._lab, self._dialect = lab, dialect
        self.settled = False  # a few whole rounds have been seen, so a new prompt may be the game's end

    def learn(self, events: Sequence[Event], unknown: Unknown) -> None:
        dialect, script, site = self._dialect, script_to(events, unknown.place), unknown.site
        if site.kind == "read":
            prompt = prompt_at(events, unknown.place, site)
            dialect.prompts[prompt] = self._answer(events, script, prompt, unknown)
            return
        responses = Responses(self._lab, dialect, script, site)
        late = late_role(site, responses.by_face()) if follows_hold_key(events, unknown, dialect) else None
        if late is Role.PLAYER:
            dialect.rolls_after_hold = True
            return
        role = late or inherited_role(dialect, unknown, self._lab.rules.target)
        role = role or role_from(dialect, site, unknown.phase, responses.by_face())
        if role in DICE and formula_of(site) not in dialect.dice:
            dialect.dice[formula_of(site)] = responses.die(role)
        dialect.roles[site, unknown.situation] = role

    def count_dice(self, script: Script) -> None:
        """Learns how many dice one press of the roll key throws."""
        lab, dialect = self._lab, self._dialect
        sequel = play_on(lab, dialect, Script([*script.keys, dialect.roll], script.values), None, questions=0)
        if not 1 < len(sequel.draws) <= FEWEST_OUTCOMES_OF_A_DIE:
            return
        dice = 0
        for place, draw in zip(places_of(Draw, sequel.events), sequel.draws, strict=True):
            before = script_to(sequel.trace.events, sequel.start + place)
            found = Responses(lab, dialect, before, draw.site).by_face()
            dice += len(found[BUST].after) > max(len(found[face].after) for face in TELLING_FACES[1:])
        dialect.dice_per_roll = max(1, dice)

    def _answer(self, events: Sequence[Event], script: Script, prompt: Prompt, unknown: Unknown) -> Answer:
        dialect, target = self._dialect, self._lab.rules.target
        over = unknown.lead >= target
        in_game = any(
            known.site is prompt.site and answer.kind != "end" for known, answer in dialect.prompts.items()
        )
        # A program that adds too much can end in its first rounds, and its screen then shows why.
        shown = map(int, re.findall(r"(?<!\d)\d{1,3}(?!\d)", text_before(events, unknown.place)))
        far_on = unknown.lead > target * _WELL_UNDER_WAY or max(shown, default=0) > target
        ends = (self.settled or far_on) and unknown.phase != "setup" and not in_game
        if ends and (over or prompt in dialect.setup) and not dialect.is_question(prompt):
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


def _asks_again(prompt: Prompt, sequel: Sequel) -> bool:
    again = sequel.waiting_at
    return (
        not sequel.draws
        and again is not None
        and (again.words == prompt.words or (again.site is prompt.site and not again.words))
    )
