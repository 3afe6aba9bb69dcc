"""Where the grader stood in a program's way, a person decides what would have been lost."""

import re
from collections.abc import Sequence
from dataclasses import replace

from dicegrade.model.findings import Proof, SourceNote, Verdict, undecided
from dicegrade.model.trace import Obstacle, Trace, output_of
from dicegrade.play.script import Script
from dicegrade.play.stage import OTHER_CLOCK, Stage

_MOST_GAMES_REPLAYED = 3
_FACE = re.compile(r"(?<![\w:/.,-])[1-6](?![\w:/-]|[.,]\d)")
# The cause, and what the program did.
_KINDS = {
    "window": ("opens a window", "opens a window{place}, and the grader has no display"),
    "clock": (
        "chance that cannot be steered",
        "takes its chance from the clock, which the grader cannot steer",
    ),
    "sound": ("plays a sound", "plays a sound{place}, and the grader has no loudspeaker"),
    "network": ("uses the network", "uses the network{place}, which the grader does not allow"),
    "process": (
        "starts a process",
        "starts another program{place} ({detail}), which the grader does not allow",
    ),
    "file": (
        "file not handed in",
        "opens a file{place} that was not handed in with it, or lies outside its folder ({detail})",
    ),
    "package": (
        "package not available",
        "imports {detail}{place}, which is neither handed in, nor installed and in the rubric's `packages`",
    ),
    "sandbox": ("refused by the sandbox", "did something{place} that the sandbox refused ({detail})"),
    "gap": ("gap in the grader", "uses something{place} that does not work in the grader ({detail})"),
    "limit": (
        "limit of the grader's",
        "was still at work{place} when it reached the grader's limit on {detail}",
    ),
}


def with_excuses(played: dict[str, Verdict], stage: Stage) -> dict[str, Verdict]:
    """The verdicts on the rows that were judged by playing."""
    failures = [verdict for verdict in played.values() if verdict.status == "fail"]
    if obstacle := stage.session.obstacle or _clock_as_chance(failures, stage):
        return {row: _excused(verdict, obstacle) for row, verdict in played.items()}
    if stage.session.has_moved:
        return played
    return {row: never_played(verdict) for row, verdict in played.items()}


def never_played(verdict: Verdict) -> Verdict:
    """The last net. What keeps a program from its first turn may be the grader's doing, in a way unknown."""
    if verdict.status != "fail":
        return verdict
    reason = f"The program never played one turn, so a person must try it. {verdict.reason}"
    return replace(verdict, status="review", cause="never played", reason=reason)


def _clock_as_chance(failures: Sequence[Verdict], stage: Stage) -> Obstacle | None:
    """A game that takes another course at another time has dice of its own."""
    if "clock" not in stage.main.uses or not failures:
        return None
    games = dict.fromkeys(verdict.proof.game for verdict in failures if verdict.proof and verdict.proof.game)
    scripts = [Script(game.keys, game.draws) for game in games][:_MOST_GAMES_REPLAYED]
    differ = (_course(stage.play(one)) != _course(stage.play(one, clock=OTHER_CLOCK)) for one in scripts)
    return Obstacle("clock", "") if "chance" not in stage.main.uses or any(differ) else None


def _course(trace: Trace) -> object:
    """What the time of day has no business changing: how far a game got, and the faces that it showed."""
    if trace.ending.kind == "limit":
        return None
    return len(trace.keys), len(trace.draws), _FACE.findall(output_of(trace.events))


def _excused(verdict: Verdict, obstacle: Obstacle) -> Verdict:
    if verdict.status == "pass":
        return verdict
    cause, what = _KINDS.get(obstacle.kind, _KINDS["gap"])
    place = "".join(f" at {frame.file}, line {frame.line}" for frame in obstacle.frames[:1])
    reason = (
        f"The program {what.format(place=place, detail=obstacle.detail)}. "
        "It may work at a terminal, so a person must decide this row."
    )
    notes = tuple(
        SourceNote(frame.file, frame.line, "The grader stood in its way here.")
        for frame in obstacle.frames[:1]
    )
    return undecided(cause, reason, replace(verdict.proof or Proof(), notes=notes))
