"""Where the grader stood in a program's way, a person decides what would have been lost."""

import re
from collections.abc import Sequence
from dataclasses import replace

from dicegrade.formats.terminal import CANNOT_FOLLOW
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
    "chance": (
        "chance that cannot be steered",
        "played in two ways with the same dice and keys, so it has chance that the grader cannot steer",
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
    if obstacle := stage.session.obstacle or _unseen_obstacle(failures, stage):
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


def _unseen_obstacle(failures: Sequence[Verdict], stage: Stage) -> Obstacle | None:
    """One that raised no alarm: a refusal that the program caught, its screen, or chance of its own.

    A failure counts only if its game takes the same course again, and at another time of day too.
    """
    uses = stage.main.uses
    if not failures:
        return None
    if "sockets" in uses:
        return Obstacle("network", "")
    if "clock" in uses and "chance" not in uses:
        return Obstacle("clock", "")
    games = dict.fromkeys(verdict.proof.game for verdict in failures if verdict.proof and verdict.proof.game)
    if any(CANNOT_FOLLOW.search(piece.text) for game in games for piece in game.screen):
        return Obstacle("gap", "moving the cursor to a fixed place on the screen")
    for game in list(games)[:_MOST_GAMES_REPLAYED]:
        script = Script(game.keys, game.draws)
        course = _course(stage.play(script, frames=False))
        if course is None:
            break  # A hang is slow to play, and the same at any time.
        if course != _course(stage.play(script, frames=False, clock=OTHER_CLOCK)):
            return Obstacle("clock" if "clock" in uses else "chance", "")
    return None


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
