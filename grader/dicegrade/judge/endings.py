"""Says in plain words how a run ended."""

import re
from collections.abc import Sequence

from dicegrade.formats.text import shortened, without_colour
from dicegrade.model.findings import Game, Proof, SourceNote, Verdict, failed, undecided
from dicegrade.model.limits import Limits
from dicegrade.model.trace import Ending, Event, Read, Trace, output_of, places_of, screen_of
from dicegrade.play.stage import Stage

_EXCERPT_CHARACTERS = 700
_LIMITS = {
    "cpu_seconds": "kept running without ending or asking for anything",
    "wall_seconds": "waited for something other than the keyboard",
    "memory_mb": "used up its memory",
    "threads": "started too many threads",
    "output_kb": "printed without end",
    "draws": "drew random numbers without end",
    "scratch_mb": "wrote too much to files",
}
_CRASH_HINT = "Work out what each variable holds at the line of the crash, with these dice and keys."
_LOOP_HINT = "A loop may never end. Does anything inside it change what its condition tests?"
_STUCK_HINT = "Follow the program from the last thing that it printed. What keeps it from going on?"
GENERAL_HINTS = ("", _CRASH_HINT, _LOOP_HINT, _STUCK_HINT)  # A slip in the source says more than these.


def describe(ending: Ending, limits: Limits) -> str:
    """What the program did, to follow 'The program'."""
    place = f" at {ending.frames[0].file}, line {ending.frames[0].line}" if ending.frames else ""
    if ending.kind == "crash":
        return f"crashed{place}: {ending.detail}"
    if ending.kind == "limit":
        what = _LIMITS.get(ending.detail, "ran into a limit")
        return f"{what}{place} (the {ending.detail} limit, {getattr(limits, ending.detail, 0):,g})"
    if ending.kind == "unplayed":
        return f"had used up its {ending.detail or 'time'} limit in earlier games"
    if ending.kind == "stopped":
        reads = ending.waiting_at is not None and ending.waiting_at.kind == "read"
        return "asked for more input" if reads else "drew another random number"
    return "ended"


def game_of(trace: Trace, limits: Limits, step: int | None = None, end: int | None = None) -> Game:
    """The game up to the event `end`, with the failing step marked from the event `step`."""
    trace = trace if end is None else trace.until(end)
    stopped = trace.ending.kind == "stopped"
    return trace.game(
        "The grader stopped here." if stopped else f"The program {describe(trace.ending, limits)}.", step
    )


def breakdown(trace: Trace, limits: Limits, when: str = "") -> Verdict:
    """The failure of a run that crashed, hung, or ended or asked when it should not have."""
    ending = trace.ending
    what = describe(ending, limits)
    if ending.kind == "stopped" and (prompt := last_line(trace.events)):
        what += f" ('{prompt[-100:]}')"
    notes = tuple(SourceNote(frame.file, frame.line, "It was here.") for frame in ending.frames[:1])
    game = game_of(trace, limits, step=max(places_of(Read, trace.events), default=None))
    proof = Proof(keys=tuple(trace.keys[-1:]), actual=tail(trace.events), notes=notes, game=game)
    exception = re.split("[:$]", ending.detail)[0].rpartition(".")[2]
    causes = {"crash": exception, "limit": _LIMITS.get(ending.detail), "exit": "ended too soon"}
    cause = causes.get(ending.kind) or describe(ending, limits)
    return failed(cause, f"{when}{', the' if when else 'The'} program {what}.", proof, _hint(ending))


def _hint(ending: Ending) -> str:
    """A row's own hint is about its rule, and would mislead where a crash or a hang is the cause."""
    if ending.hint or not ending.broken:
        return ending.hint
    if ending.kind == "crash":
        return _CRASH_HINT
    return _LOOP_HINT if ending.detail in ("cpu_seconds", "output_kb", "draws", "memory_mb") else _STUCK_HINT


def opens_window(trace: Trace, stage: Stage) -> bool:
    return "window" in stage.main.uses and (trace.ending.broken or not trace.keys)


def window_verdict(trace: Trace, limits: Limits) -> Verdict:
    reason = "The program opens a window, and the grader can only play at the console. A person must play it."
    return undecided("opens a window", reason, Proof(game=game_of(trace, limits)))


def escaped_chance(first: Trace, second: Trace, limits: Limits) -> Verdict:
    reason = (
        "With the same dice and keys the program played in two ways, "
        "so it has chance that the grader cannot steer."
    )
    proof = Proof(expected=tail(first.events), actual=tail(second.events), game=game_of(second, limits))
    return undecided("chance that cannot be steered", reason, proof)


def excerpt(events: Sequence[Event]) -> str:
    """That stretch of the screen, without blank lines."""
    lines = [line.rstrip() for line in without_colour(screen_of(events)).split("\n") if line.strip()]
    return shortened("\n".join(lines), _EXCERPT_CHARACTERS)


def tail(events: Sequence[Event], lines: int = 6) -> str:
    return "\n".join(excerpt(events[-40:]).split("\n")[-lines:])


def last_line(events: Sequence[Event]) -> str:
    return without_colour(output_of(events[-8:])).rstrip().rpartition("\n")[2].strip()
