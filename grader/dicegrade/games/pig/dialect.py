"""What has been learned about talking to one program."""

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal, NamedTuple

from dicegrade.interface.die import Die
from dicegrade.text import without_colour
from dicegrade.trace import Event, Output, Read, Site

# "rolling" follows the roll key, "deciding" the player's roll, "opening" the computer's turn.
Phase = Literal["setup", "rolling", "deciding", "computer", "opening"]
# A phase; and before the first turn also the game's number and the draws so far, which decide who starts.
Situation = tuple[Phase, tuple[float, ...]]
OPENING_PHASE: Situation = ("opening", ())


class Role(Enum):
    """What a draw is for."""

    SPARE = auto()  # it changes nothing
    OTHER = auto()  # no die: a coin for the first turn, a remark, the computer's whim
    TURN_COIN = auto()  # it picks who plays next
    PLAYER = auto()  # the player's roll
    OPENING = auto()  # the player's first roll, made unasked
    AHEAD = auto()  # the player's next roll, drawn before the question
    COMPUTER = auto()


PLAYERS_DICE = (Role.PLAYER, Role.OPENING, Role.AHEAD)
DICE = (*PLAYERS_DICE, Role.COMPUTER)


class Prompt(NamedTuple):
    site: Site
    words: str  # its last line, without the numbers


class Answer(NamedTuple):
    kind: Literal["decision", "pause", "end"]
    key: str = ""


class Unsteerable(Exception):
    """The program cannot be followed. The message says why."""


class Unknown(Exception):
    """The program did something that must be studied before play can go on."""

    def __init__(self, place: int, site: Site, situation: Situation, lead: int) -> None:
        self.place, self.site, self.situation = place, site, situation
        self.lead = lead  # the higher total, with the turn's points
        self.phase = situation[0]


@dataclass
class Dialect:
    roll: str
    hold: str
    setup: dict[Prompt, str]  # the answers that lead from the start to the game
    prompts: dict[Prompt, Answer] = field(default_factory=dict)
    roles: dict[tuple[Site, Situation], Role] = field(default_factory=dict)
    dice: dict[object, Die] = field(default_factory=dict)  # by formula
    dice_per_roll: int = 1
    opponent: Literal["computer", "person", "nobody"] = "computer"
    spare_after_hold: int = 0  # dice that the computer draws, and never uses, as it comes to hold
    rolls_after_hold: bool = False  # the hold key rolls the player's die once more, and that roll counts
    computer_shows_faces: bool = False
    repeats_face: bool = False  # the computer draws once a turn and uses that face again and again

    def die(self, site: Site) -> Die:
        return self.dice[formula_of(site)]

    def roles_of(self, site: Site) -> set[Role]:
        return {role for (known, _), role in self.roles.items() if known is site}

    def sites(self, *roles: Role) -> list[Site]:
        return list(dict.fromkeys(site for (site, _), role in self.roles.items() if role in roles))

    def coins(self) -> list[Site]:
        """The draws before the first turn that matter and are no rolls."""
        found = (
            site for (site, (phase, _)), role in self.roles.items() if phase == "setup" and role is Role.OTHER
        )
        return list(dict.fromkeys(found))

    def is_question(self, prompt: Prompt) -> bool:
        """Before it has been studied, a prompt in the words of the roll-or-hold question is taken for it."""
        if prompt in self.prompts:
            return self.prompts[prompt].kind == "decision"
        return any(
            answer.kind == "decision" and known.words == prompt.words
            for known, answer in self.prompts.items()
        )

    def decides_at(self, site: Site) -> bool:
        return any(
            prompt.site is site and answer.kind == "decision" for prompt, answer in self.prompts.items()
        )


def formula_of(site: Site) -> object:
    """Draws on one line of the source turn into faces in one way, whoever calls them."""
    return site.frames[:1], site.shape


@functools.lru_cache(maxsize=4096)
def skeleton(line: str) -> str:
    """A line without its numbers. The 2 in 'Player 2' is part of a name, and stays."""
    return re.sub(r"(?i)(?<!player )(?<!player)(?<!\d)-?\d+", "#", " ".join(line.split()))


def text_before(events: Sequence[Event], place: int) -> str:
    """What was printed since the key before."""
    texts = []
    for index in range(place - 1, -1, -1):
        event = events[index]
        if type(event) is Read:
            break
        if type(event) is Output:
            texts.append(event.text)
    return without_colour("".join(reversed(texts)))


def prompt_at(events: Sequence[Event], place: int, site: Site) -> Prompt:
    before = events[place - 1] if place else None
    text = before.text if type(before) is Output and not before.text.isspace() else ""
    return Prompt(site, _last_words(text[-400:]))


@functools.lru_cache(maxsize=4096)
def _last_words(text: str) -> str:
    """The last line that has words: a bare `>` under the question is no help."""
    lines = [line for line in without_colour(text).split("\n") if re.search(r"[^\W\d]", line)]
    return skeleton(lines[-1]) if lines else ""
