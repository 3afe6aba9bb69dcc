"""The built-in games, and what a rubric may change about each."""

import functools
import importlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, Protocol, cast

from dicegrade.data import TRANSCRIPTS
from dicegrade.formats.scenario import Scenario, parse_scenario
from dicegrade.model.rubric import Rubric
from dicegrade_games.table import Table


class Number(NamedTuple):
    default: int
    least: int
    most: int
    about: str


class Switch(NamedTuple):
    default: bool
    when_on: str  # in words for students
    when_off: str
    changes_play: bool = False  # it is a rule of the game, and no mere ruling


class Scenarios(Protocol):
    """A game's `scenarios` module."""

    def reference(self, numbers: Mapping[str, int]) -> Callable[[Table], None]: ...

    def seeded(self, numbers: Mapping[str, int], seed: int) -> Scenario: ...

    def named(self, numbers: Mapping[str, int]) -> dict[str, Scenario]: ...


@dataclass(frozen=True)
class ReferenceGame:
    name: str
    numbers: Mapping[str, Number]
    switches: Mapping[str, Switch]

    @property
    def family(self) -> str:
        """Its package here, and the start of its checks' names."""
        return self.name.replace("-", "_")

    @property
    def default_numbers(self) -> dict[str, int]:
        return {name: number.default for name, number in self.numbers.items()}

    @property
    def scenarios(self) -> Scenarios:
        return cast(Scenarios, importlib.import_module(f"dicegrade.games.{self.family}.scenarios"))

    def rules_in(self, rubric: Rubric) -> dict[str, int]:
        """The numbers, with each switch that changes how the game is played."""
        on = [name for name, switch in self.switches.items() if switch.changes_play and rubric.switches[name]]
        return {**rubric.numbers, **dict.fromkeys(on, True)}

    def transcripts(self, numbers: Mapping[str, int]) -> Mapping[str, Scenario]:
        """The stored ones, or the reference's own where a rubric has changed the numbers."""
        if numbers != self.default_numbers:
            return self.scenarios.named(numbers)
        return _stored(self.name)

    def stored(self, name: str) -> Scenario:
        return _stored(self.name)[name]


@functools.cache
def _stored(game: str) -> dict[str, Scenario]:
    paths = sorted((TRANSCRIPTS / game).glob("*.txt"))
    return {path.stem: parse_scenario(path.read_text(encoding="utf-8"), str(path)) for path in paths}


PIG = ReferenceGame(
    "pig",
    {
        "target": Number(100, 30, 300, "the total that wins"),
        "computer_holds_at": Number(20, 8, 50, "the turn points at which the computer holds"),
    },
    {
        "exact_wording": Switch(
            False,
            "Your output and keys must be those of the example run.",
            "The wording and the keys are your choice. The example run is only an example.",
        ),
        "accept_win_before_holding": Switch(
            True,
            "The game may end as soon as a player's total and turn points together reach {target}.",
            "Points count towards {target} only once they are held.",
        ),
        "accept_computer_stopping_to_win": Switch(
            True,
            "The computer may stop short of {computer_holds_at} when it has enough to win.",
            "The computer rolls on to {computer_holds_at} even when it has enough to win.",
        ),
        "typed_author_line_fails": Switch(
            True,
            "An @author line counts as an IDE comment, even if you typed it.",
            "An @author line is allowed.",
        ),
    },
)
RUN_FOR_IT = ReferenceGame(
    "run-for-it",
    {
        "target": Number(100, 20, 500, "the score that wins"),
        "points_per_number": Number(5, 1, 50, "the points for each number in a sequence"),
    },
    {
        "scoring_roll_keeps_turn": Switch(
            False,
            "A player whose roll scores rolls again. The turn passes only after a roll with no sequence.",
            "The turn passes after every roll.",
            changes_play=True,
        ),
        "accept_any_no_sequence_wording": Switch(
            True,
            'For a roll with no sequence, print "No sequence!", "No sequences!" or nothing.',
            'For a roll with no sequence, print "No sequence!".',
        ),
        "ignore_layout": Switch(
            True,
            "Blank lines, spacing, where the rules wrap, the length of a ===== line, a hyphen for the dash "
            "and the order of the dice do not count as differences from the sample.",
            "Your output must equal the sample's to the character.",
        ),
        "charge_once": Switch(
            True,
            "A difference from the sample that already cost you another row is not charged again.",
            "Any difference from the sample is charged, even if it also cost you another row.",
        ),
    },
)
GAMES = {game.name: game for game in (PIG, RUN_FOR_IT)}
