"""Records a scenario from the model solution, and refuses one that the model does not play as written."""

from dataclasses import replace

from dicegrade.checks.scenario.runs import Playing
from dicegrade.checks.scenario.scales import count_of
from dicegrade.formats.scenario import Scenario
from dicegrade.formats.text import counted, without_colour
from dicegrade.judge.endings import describe
from dicegrade.model.limits import Limits
from dicegrade.model.trace import Read, Trace, places_of, screen_of

_CURE = "Mend `random` in the rubric, or give this value its own range, as in 2@1..6."


class NotHonoured(Exception):
    """What the model solution does instead, to follow 'the model solution'."""


def recorded(playing: Playing, scenario: Scenario, limits: Limits) -> tuple[Scenario, Trace]:
    run = playing.run(scenario)
    trace, picks = run.trace, scenario.random
    for site, pick in playing.draws(run.following):
        scale, span = playing.scale(site, pick), playing.span(pick)
        size = site.high - site.low if site.kind == "whole" else count_of(span)
        if scale.reach and scale.reach != span:
            made = f"values from {scale.reach[0]} to {scale.reach[1]}"
        elif not scale.reach and size != count_of(span) and size < 2 * count_of(span):
            made = f"one of {size} values"
        elif not scale.reach and (scale.outcomes or 0) > count_of(span):
            made = f"one of {scale.outcomes} values"
        else:
            continue
        raise NotHonoured(f"draws {made}, but the range is {span[0]} to {span[1]}. {_CURE}")
    waiting = trace.ending.waiting_at
    if len(trace.draws) > len(picks) or (waiting and waiting.kind != "read"):
        raise NotHonoured(f"draws more than {counted(len(picks), 'value')}. Add to `random:`.")
    if trace.ending.broken:
        raise NotHonoured(f"{describe(trace.ending, limits)}.")
    if len(trace.keys) < len(scenario.keys):
        raise NotHonoured(f"ended after {counted(len(trace.keys), 'key')}. Remove the rest.")
    if len(trace.draws) < len(picks):
        raise NotHonoured(
            f"draws only {len(trace.draws)} of the {counted(len(picks), 'random value')}. Remove the rest."
        )
    lines = [
        1 + without_colour(screen_of(trace.events[:place])).count("\n")
        for place in places_of(Read, trace.events)
    ]
    return with_screen(scenario, without_colour(screen_of(trace.events)), tuple(lines)), trace


def with_screen(scenario: Scenario, screen: str, typed_at: tuple[int, ...]) -> Scenario:
    """The keys' lines are written down only where the transcript alone would mislead."""
    plain = replace(scenario, screen=screen, typed_at=())
    return plain if plain.key_lines == typed_at else replace(plain, typed_at=typed_at)
