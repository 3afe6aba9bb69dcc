"""Finds which draw is which move, from the model's words for the moves."""

import functools
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from dicegrade.checks.scenario.measuring import Measurement
from dicegrade.checks.scenario.scales import Scale, ValueSpan
from dicegrade.formats.scenario import Scenario
from dicegrade.model.trace import Value

_MOST_GAMES = 4


def with_names(measurement: Measurement, scale: Scale, scenarios: Sequence[Scenario]) -> Scale:
    """Moves that are typed as words follow the program's own names. Numbered ones keep their numbers."""
    if not (names := _model_names(scenarios, measurement.span)):
        return scale
    games = list({scenario.keys: scenario for scenario in scenarios}.values())[:_MOST_GAMES]
    draws = [draw for value in names if (draw := scale.draw_for(value)) is not None]
    named = _draws_named(names, {draw: measurement.outputs(draw, games) for draw in draws})
    if len(named) < max(2, len(draws) - 1):
        return scale
    # Where one name never comes up, its draw is the one left over, and the range is in question.
    scale = replace(scale, outcomes=len(draws) if len(named) == len(draws) else None)
    left = (draw for draw in draws if draw not in named.values())
    named = {value: named[value] if value in named else next(left) for value in names}
    if any(key.isdigit() for game in games for key in game.keys):
        return replace(scale, named=list(named.values()) == draws)
    return replace(scale, draw_for=named.get, named=True)


def _draws_named(names: Mapping[int, str], outputs: Mapping[Value, Sequence[str]]) -> dict[int, Value]:
    """For each value, the draw after which the program says its name once more, whatever is typed."""
    named = {}
    for value, name in names.items():
        least = {draw: min(text.casefold().count(name) for text in texts) for draw, texts in outputs.items()}
        if len(more := [draw for draw in outputs if least[draw] > min(least.values())]) == 1:
            named[value] = more[0]
    return named if len({*named.values()}) == len(named) else {}


def _model_names(scenarios: Sequence[Scenario], span: ValueSpan) -> dict[int, str]:
    """The model's word for each value: the one that it says more often with it, whatever is typed."""
    said: dict[int, list[Counter[str]]] = {value: [] for value in range(span[0], span[1] + 1)}
    for scenario in scenarios:
        if len(scenario.random) == 1 and scenario.stretches and scenario.random[0].value in said:
            words = re.findall(r"[^\W\d]{3,}", "".join(scenario.stretches).casefold())
            said[scenario.random[0].value].append(Counter(word.removesuffix("s") for word in words))
    if not all(len(games) > 1 for games in said.values()):
        return {}
    always = {value: functools.reduce(Counter.__and__, games) for value, games in said.items()}
    anyway = functools.reduce(Counter.__and__, always.values())
    names = {value: list(words - anyway) for value, words in always.items()}
    return {value: words[0] for value, words in names.items()} if {*map(len, names.values())} == {1} else {}
