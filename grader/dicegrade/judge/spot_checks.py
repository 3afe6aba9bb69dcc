"""What a game offers to the search for the line that lost a point. The search also works without it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from dicegrade.judge.evidence import Evidence
from dicegrade.model.findings import Game, Verdict
from dicegrade.model.trace import Trace

NEVER_SEEN = "never seen working"
HIDDEN_BY_A_FAULT = (NEVER_SEEN, "cannot be steered")  # causes of a review

# Makes the checks that are given this evidence judge by a few games, in place of a whole study.
SpotCheck = Callable[[Evidence], None]


class Concern(NamedTuple):
    """What a check is about, as a program shows it."""

    code: str = ""  # a pattern for the lines that most often lose it, with named constants as numbers
    is_on_screen: bool = True  # whether a print can lose it
    is_set_up: bool = False  # whether it is decided once, as a game starts


@dataclass(frozen=True)
class Failure:
    check: str  # its name
    game: Game | None  # the proof's
    failed_checks: frozenset[str]  # of all the rows
    verdicts: Callable[[SpotCheck], dict[str, Verdict]]  # those checks', on the program as it is


@dataclass(frozen=True)
class Hurdles:
    """What an edited copy must get over before it is worth a whole grading."""

    faultless_games: Sequence[Trace] = ()  # no rule is broken in them, so a right copy takes the same course
    spot_checks: Sequence[SpotCheck] = ()  # the cheapest first
    failing_game: Trace | None = None  # to be changed by a right edit, if the proof's game will not do
    is_about_the_course: bool = False  # then other words or numbers in the failing step mend nothing
    is_about_the_screen: bool = False  # then other values in the variables mend nothing
    are_shaky: bool = False  # the fault hid so much that the spot checks may not follow a right copy


class SpotChecks(Protocol):
    """A game's `spot_checks` module."""

    # The causes that a small edit seldom mends, unless the source has a text that fits the pattern.
    UNWRITTEN: Mapping[str, str | None]

    def phrases(self, check: str) -> Sequence[str]:
        """Lines that a program may have to print, to pass that check. `{}` stands for a variable.

        Of two lines in one phrase, the first is due if the player has won, and otherwise the second.
        """

    def concern(self, check: str) -> Concern: ...

    def opening(self, evidence: Evidence) -> Trace:
        """A short game, for a failure whose proof has none."""

    def hurdles(self, evidence: Evidence, failure: Failure) -> Hurdles:
        """Empty where the fault has spoilt what was learned."""

    def replaying(self, evidence: Evidence, game: Game) -> SpotCheck | None:
        """For a game that has shown one edit wrong, while that copy is on the stage."""


# What the games' concerns are made of.
CHANCE = r"(?i:rand|next(?:Int\(.+\)|Boolean|Double)|choice|shuffle|sample|faces|sides)"
KEYS = r"""input\(|next(?:Line|Int)?\(\)|readLine|equals|[sS]tarts[wW]ith|[=!]= ?["']"""
JUMP = r"\b(?:break|continue|return|while)\b|= ?(?i:true|false)"
SUM = r"[-+*]=|=.*[+*]|\breturn\b.*\w"
TURN = r"(?i:turns?\b|current|active|seat|player\b)[^=(]*(?:=[^=]|\+\+)|= ?(?:!|not )|\b[13] ?- ?\w|% ?2"
GOAL = r"\b(?:99|10[01]?|1000)\b"
WINNER = r"(?i:\bw[io]n|beat|\blos[et])"


def keys_before_the_step(game: Game | None) -> int:
    """The game is taken for faultless only until the last of them: a fault often comes a prompt earlier."""
    kinds = [piece.kind for piece in game.screen] if game else []
    return kinds[: kinds.index("mark")].count("key") if "mark" in kinds else 0
