"""What a `scenario.*` row asks for. A row is a table of cases, and most tables have one line."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypedDict

from dicegrade.errors import suggest
from dicegrade.formats.scenario import Scenario, keys_in, parse_scenario, picks_in
from dicegrade.model.rubric import Row, Rubric

Leniency = Literal["case", "spacing", "blank_lines", "line_breaks", "punctuation"]
Words = str | Sequence[str]  # as on a scenario's line, or a list

CHECKS_WITH_CASES = ("scenario.matches", "scenario.shows", "scenario.does_not_show", "scenario.ends")
_SOUGHT = {
    "scenario.shows": ("text", "any_of", "outcome", "from_model"),
    "scenario.does_not_show": ("text", "from_model"),
}
_BLANK = r"(-?\d+(?:,\d{3})*(?:\.\d+)?|\w+)"


class GameOptions(TypedDict, total=False):
    scenario: str
    random: Words
    keys: Words


class NumberOptions(GameOptions, total=False):
    tolerance: float
    exact_numbers: bool


class MatchOptions(NumberOptions, total=False):
    ignore: Sequence[Leniency]


class TextOptions(NumberOptions, total=False):
    text: Sequence[str]
    from_model: Sequence[str]
    after_key: int
    before_key: int
    regex: bool


class ShowOptions(TextOptions, total=False):
    any_of: Sequence[str]
    none_of: Sequence[str]
    outcome: str


@dataclass(frozen=True)
class Case:
    scenario: Scenario
    name: str = ""  # of the scenario's file, if it has one
    after_key: int = 0
    before_key: int = 0
    text: tuple[str, ...] = ()
    from_model: tuple[str, ...] = ()
    any_of: tuple[str, ...] = ()
    none_of: tuple[str, ...] = ()
    tolerance: float | None = 0  # None where numbers must be written as they are given
    regex: bool = False
    ignore: tuple[Leniency, ...] = ()

    @property
    def model_output(self) -> str:
        """What the model printed in the stretch that this case looks at."""
        return "".join(self.scenario.stretches[self.after_key : self.before_key or None])

    def model_values(self, template: str, *, anywhere: bool = False) -> list[str]:
        """Each word or number that the model printed in the place of a `{}`."""
        parts = [r"\s*".join(map(re.escape, part.split())) for part in template.split("{}")]
        output = "".join(self.scenario.stretches) if anywhere else self.model_output
        matches = re.finditer(rf"\s*{_BLANK}\s*".join(parts), output, re.I)
        return [value for match in matches for value in match.groups()]


class CaseError(ValueError):
    def __init__(self, message: str, *path: str | int) -> None:
        super().__init__(message)
        self.path = path  # from the row's `with` to the mistake


class NoSuchScenario(CaseError):
    """It may be about to be recorded."""


def cases_of(rubric: Rubric, options: Mapping[str, Any], check: str = "") -> list[Case]:
    """Each line of `cases`, with the row's own options where it gives none. `check` also validates them."""
    files = {name: parse_scenario(text, name) for name, text in rubric.scenarios.items()}
    known = [*files.values(), *(parse_scenario(text, "a case") for text in rubric.recorded_cases)]
    recorded = {(one.random, one.keys): one for one in known if one.screen is not None}
    found = []
    for index, line in enumerate(options.get("cases") or [{}]):
        given = {**options, **line}
        try:
            if (wanted := _SOUGHT.get(check)) and not any(option in given for option in wanted):
                raise CaseError(f"the check {check} needs one of: {', '.join(wanted)}.")
            found.append(_case(given, _scenario(given, files, recorded)))
        except ValueError as error:
            known_error = error if isinstance(error, CaseError) else CaseError(str(error))
            if options.get("cases") and all(option in line for option in known_error.path):
                known_error.path = ("cases", index, *known_error.path)
            raise known_error from None
    return found


def cases_in(rubric: Rubric, rows: Sequence[Row]) -> list[Case]:
    return [case for row in rows if row.check in CHECKS_WITH_CASES for case in cases_of(rubric, row.options)]


def _scenario(
    given: Mapping[str, Any], files: Mapping[str, Scenario], recorded: Mapping[Any, Scenario]
) -> Scenario:
    if ("scenario" in given) == ("random" in given or "keys" in given):
        raise CaseError("give either a `scenario`, or the `random` values and the `keys` of a game.")
    if (name := given.get("scenario")) is not None:
        if name not in files:
            problem = f"there is no scenario '{name}' in the folder scenarios. {suggest(name, files)}"
            raise NoSuchScenario(problem, "scenario")
        return files[name]
    random, keys = given.get("random", ()), given.get("keys", ())
    game = (
        tuple(picks_in(random if isinstance(random, str) else " ".join(random))),
        tuple(keys_in(keys) if isinstance(keys, str) else keys),
    )
    return recorded.get(game) or Scenario("", *game)


def _case(given: Mapping[str, Any], scenario: Scenario) -> Case:
    lists: dict[str, Any] = {
        name: tuple(given.get(name, ())) for name in ("text", "from_model", "any_of", "none_of", "ignore")
    }
    if (outcome := given.get("outcome")) is not None:
        outcomes = given.get("outcomes", {})
        if not outcomes.get(outcome):
            raise CaseError(
                f"`outcomes` has no words for '{outcome}'. {suggest(outcome, outcomes)}", "outcome"
            )
        lists["any_of"] += tuple(outcomes[outcome])
        others = (word for words in outcomes.values() for word in words)
        lists["none_of"] += tuple(word for word in others if word not in lists["any_of"])
    if any("{}" not in template for template in lists["from_model"]):
        raise CaseError('write {} where the model prints the value, as in "Average: {}".', "from_model")
    if given.get("tolerance", 0) < 0:
        raise CaseError("'tolerance' cannot be negative.", "tolerance")
    for pattern in lists["text"] if given.get("regex") else ():
        try:
            re.compile(pattern)
        except re.error as error:
            raise CaseError(f"'{pattern}' is no regular expression: {error}.", "text") from None
    plain = {name: given[name] for name in ("after_key", "before_key", "tolerance", "regex") if name in given}
    if given.get("exact_numbers"):
        plain["tolerance"] = None
    return Case(scenario, given.get("scenario", ""), **plain, **lists)
