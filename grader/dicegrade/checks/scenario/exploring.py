"""Finds a whole game of a model solution, and its random range, with nobody at the keyboard."""

import re
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from dicegrade.checks.scenario.following import NAME, question_at
from dicegrade.checks.scenario.measuring import MOST_CHOICES
from dicegrade.checks.scenario.prompts import cue_in, masked, prompt_in
from dicegrade.checks.scenario.runs import Playing
from dicegrade.checks.scenario.scales import ValueSpan, count_of, presumed_draw, span_at
from dicegrade.formats.scenario import Pick, Scenario
from dicegrade.formats.text import refuses, without_colour
from dicegrade.model.rubric import Rubric
from dicegrade.model.submission import SourceFile
from dicegrade.model.trace import Event, Read, Site, output_of, places_of
from dicegrade.play.stage import Stage
from dicegrade.run.session import STOP, Plan

_GAMES = 40
_MOST_SPANS = 6
_MOST_KEYS = 30
_MOST_DRAWS = 300
_WIDEST_SPAN = 10_000
_DIE = (1, 6)


def first_game(
    stage: Stage, rubric: Rubric, files: Sequence[SourceFile], keys: Sequence[str]
) -> tuple[Scenario, ValueSpan] | None:
    """`keys`, where given, are the only ones typed."""
    source = "\n".join(file.text for file in files)
    literals = list(dict.fromkeys(re.findall(r"""["'](\w{1,12})["']""", source)))
    spans, fallback = _spans(stage, files, literals, keys), None
    tried: set[ValueSpan] = set()
    while spans and len(tried) < _MOST_SPANS:
        if (span := spans.pop(0)) in tried:
            continue
        tried.add(span)
        if not (game := _best_game(stage, span, literals, keys)):
            continue
        playing = Playing(stage, replace(rubric, random=span), [game], is_model=True)
        scales = (playing.scale(*draw) for draw in playing.draws(playing.run(game).following))
        scale = next(scales, None)
        if scale is None or scale.reach == span or scale.outcomes == count_of(span) <= MOST_CHOICES:
            return game, span
        if scale.reach:
            spans.insert(0, scale.reach)
        else:
            fallback = fallback or (game, span)
    return fallback


def _spans(
    stage: Stage, files: Sequence[SourceFile], literals: Sequence[str], keys: Sequence[str]
) -> list[ValueSpan]:
    """The ranges worth trying, from the first draw's bounds, or else from numbers in the source."""
    traces = (stage.play(_Wanderer(Random(seed), _DIE, literals, keys, set())) for seed in range(5))
    if not (trace := next((trace for trace in traces if trace.draws), None)):
        return [_DIE]
    site = trace.draws[0].site
    if site.kind == "whole" and 1 < (size := site.high - site.low) <= _WIDEST_SPAN:
        own = (site.low, site.high - 1)
        return [own, (1, size)] if site.low or size <= MOST_CHOICES else [(1, size), own]
    lines = {(file.name, n): line for file in files for n, line in enumerate(file.text.split("\n"), 1)}
    drawing = [lines.get((frame.file, frame.line), "") for frame in site.frames]
    numbers = map(int, re.findall(r"\b\d{1,4}\b", " ".join([*drawing, *lines.values()])))
    return [(0, size - 1) if size <= MOST_CHOICES else (1, size) for size in numbers if size > 1] or [_DIE]


def _best_game(
    stage: Stage, span: ValueSpan, literals: Sequence[str], keys: Sequence[str]
) -> Scenario | None:
    """Of the games that end, the shortest among those that show the most."""
    refused: set[tuple[Hashable, str]] = set()
    games = []
    for seed in range(_GAMES):
        player = _Wanderer(Random(seed), span, literals, keys, refused)
        trace = stage.play(player)
        reads = [(place, event) for place, event in enumerate(trace.events) if type(event) is Read]
        ends = [*(place for place, _ in reads[1:]), len(trace.events)]
        bad = [
            read
            for (start, read), end in zip(reads, ends, strict=False)
            if refuses(output_of(trace.events[start:end]))
        ]
        bad += [read for _, read in reads[-1:] if trace.ending.broken]
        refused |= {(question_at(read.site), _kind(read.key)) for read in bad}
        if trace.ending.kind == "exit" and (list(keys) == trace.keys if keys else not bad):
            variety = len({*map(masked, output_of(trace.events).split("\n"))})
            games.append(
                (-variety, len(trace.events), seed, Scenario("", tuple(player.picks), tuple(trace.keys)))
            )
    return min(games)[3] if games else None


def _kind(key: str) -> str:
    """A number is refused for its size, so one refusal stands for all of that length."""
    return "#" * len(key) if key.isdigit() and len(key) > 1 else key


@dataclass
class _Wanderer:
    """Answers by chance, with what each prompt seems to want."""

    chance: Random
    span: ValueSpan
    literals: Sequence[str]
    keys: Sequence[str]
    refused: set[tuple[Hashable, str]]
    picks: list[Pick] = field(default_factory=list)

    def plan(self, events: Sequence[Event], request: Site | None) -> Plan:
        reads = places_of(Read, events)
        if request is None or len(reads) > max(_MOST_KEYS, len(self.keys)) or len(self.picks) >= _MOST_DRAWS:
            return STOP
        if request.kind != "read":
            span = span_at(request, self.span)
            given = [int(key) for key in self.keys[-1:] if key.isdigit() and span[0] <= int(key) <= span[1]]
            value = self.chance.choice([*given, self.chance.randint(*span)])
            self.picks.append(Pick(value, None if span == self.span else span))
            return Plan(values=[(request, presumed_draw(request, value, span))])
        if self.keys:
            return Plan([(None, key) for key in self.keys[len(reads) :][:1]])
        for answers in self._answers(without_colour(output_of(events[reads[-1] if reads else 0 :]))):
            if fresh := [key for key in answers if (question_at(request), _kind(key)) not in self.refused]:
                return Plan([(None, self.chance.choice(fresh))])
        return STOP

    def _answers(self, lead: str) -> Iterator[Sequence[str]]:
        """The likeliest first."""
        cue = cue_in(prompt := prompt_in(lead))
        yield {"name": [NAME], "pause": [""], "again": ["n", "no"]}.get(cue, [])
        yield [
            word for word in self.literals if not word.isdigit() and re.search(rf"\b{word}\b", prompt, re.I)
        ]
        yield [word for pair in re.findall(r"\b(\w+)\)? ?/ ?\(?(\w+)\b", prompt) for word in pair]
        digits = re.findall(r"(?<![\w.-])\d(?![\d-])", lead)
        yield digits if len(set(digits)) > 1 and count_of(self.span) <= MOST_CHOICES else []
        yield [
            *(str(pick.value) for pick in self.picks[-1:]),
            *(str(self.chance.randint(*self.span)) for _ in "ab"),
        ] * bool(self.picks)
        yield [str(self.chance.randint(55, 99))] * (cue != "setting")
        yield ["1", "2", "3"]
        yield [*self.literals, *"aeiourst", "y", "n", NAME]
