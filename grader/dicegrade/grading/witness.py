"""A game in which a row was seen at work. A pass keeps no proof, so its check is asked again."""

import contextlib
from dataclasses import dataclass, field

from dicegrade.judge.endings import game_of
from dicegrade.judge.evidence import CannotPlay, Evidence
from dicegrade.languages import LANGUAGES
from dicegrade.languages.source import Unparsable
from dicegrade.model.findings import Game
from dicegrade.model.rubric import Row, Rubric
from dicegrade.model.submission import SourceFile
from dicegrade.model.trace import UNWATCHED, Trace, Watch
from dicegrade.play.stage import Stage
from dicegrade.rubric.catalogue import checks_for
from dicegrade.run.session import CLOCK, Player


@dataclass(frozen=True)
class _Recording(Stage):
    traces: list[Trace] = field(default_factory=list, kw_only=True)

    def play(
        self, player: Player, *, frames: bool = True, clock: int = CLOCK, watch: Watch = UNWATCHED
    ) -> Trace:
        trace = super().play(player, frames=frames, clock=clock, watch=watch)
        if clock == CLOCK:
            self.traces.append(trace)
        return trace


def game_behind(rubric: Rubric, row: Row, seed: int, files: list[SourceFile], stage: Stage) -> Game | None:
    """A whole game of middling length, if there is one. None for a row that is read from the source."""
    recording = _Recording(stage.session, stage.main)
    evidence = Evidence(rubric, seed, lambda: LANGUAGES[rubric.language].source(files, stage.main), recording)
    with contextlib.suppress(CannotPlay, Unparsable):
        checks_for(rubric.game, rubric.code)[row.check](evidence, **row.options)
    traces = sorted(recording.traces, key=lambda trace: len(trace.events))
    whole = [trace for trace in traces if trace.ending.kind == "exit"]
    chosen = whole[len(whole) // 2 :] or traces[-1:]
    return game_of(chosen[0], rubric.limits) if chosen else None
