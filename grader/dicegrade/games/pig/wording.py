"""Plays the handout's example run, and finds the first place where the wording differs from it."""

from collections.abc import Sequence
from itertools import groupby

from dicegrade.findings import Proof
from dicegrade.games.built_in import PIG
from dicegrade.games.pig.referee import PLAYER
from dicegrade.games.pig.steering import Outline, Rolls
from dicegrade.games.pig.study import Study
from dicegrade.judge.endings import game_of
from dicegrade.rubric.model import Rubric
from dicegrade.scenario import Scenario
from dicegrade.text import lines_in_common, without_colour
from dicegrade.trace import Read, screen_of
from dicegrade_games.pig import NO

_LINES_SHOWN = 4


def difference_from_example(found: Study, rubric: Rubric) -> Proof | None:
    sample = PIG.transcripts(rubric.numbers)["sample"]
    turns = _turns(sample)
    outline = Outline(turns[0::2], turns[1::2], found.starts.get(PLAYER, found.luck), rounds_after=0)
    trace = found.table.play(outline)[0].trace
    expected = _lines((sample.screen or "").removesuffix(f"{NO}\n"))
    # The example's keys are capitals. A program that takes small ones as well is not the worse for it.
    actual = _lines(
        screen_of(
            Read(event.site, event.key.upper()) if type(event) is Read else event for event in trace.events
        )
    )
    if expected == actual:
        return None
    first = lines_in_common(expected, actual)
    window = slice(max(0, first - 1), first + _LINES_SHOWN - 1)
    shown = "\n".join(line[:200] for line in actual[window])
    return Proof(expected="\n".join(expected[window]), actual=shown, game=game_of(trace, rubric.limits))


def _turns(sample: Scenario) -> Sequence[Rolls]:
    """Each turn's dice, read from the reference's own screen."""
    rolls = [line.split() for line in (sample.screen or "").split("\n") if " rolled a " in line]
    return [
        Rolls(tuple(int(words[-1]) for words in turn), at_once=True)
        for _, turn in groupby(rolls, lambda words: words[0])
    ]


def _lines(screen: str) -> list[str]:
    return [" ".join(line.split()) for line in without_colour(screen).split("\n") if line.strip()]
