"""Puts a miss into words, with the game that shows it."""

from collections.abc import Sequence
from dataclasses import replace

from dicegrade.formats.text import listing, without_colour
from dicegrade.judge.cutting import game_until, lines_around
from dicegrade.judge.endings import breakdown, describe, last_line, tail
from dicegrade.model.findings import Proof, SourceNote, Verdict, failed, undecided
from dicegrade.model.limits import Limits
from dicegrade.model.trace import Draw, Read, screen_of
from dicegrade.rules.fitting.audit import Miss
from dicegrade.rules.fitting.following import Following
from dicegrade.rules.fitting.game import DRAWS, INPUTS, KEYS, Step
from dicegrade.rules.fitting.wording import numbers_in, sentences_in

_INPUTS_TOLD = 8
_RANKS = {1: "ace", 11: "jack", 12: "queen", 13: "king"}
_RESULTS = {"win": "that the player won", "lose": "that the player lost", "tie": "a tie"}


def cause_of(miss: Miss) -> str:
    """A wording that a person must read is the cause, so that one decision settles all who use it."""
    if miss.kind == "unread" or (miss.kind == "contrary" and not miss.sure):
        return f"the wording '{str(miss.instead)[:60]}'" if miss.instead else "unknown wording"
    return {
        "other": "wrong value",
        "absent": "not shown",
        "missed": "not shown",
        "contrary": "wrong announcement",
        "silent": "not announced",
        "decided": "rule not followed",
        "overstepped": "move not allowed",
        "astray": "unexplained game",
    }[miss.kind]


def told(seen: Following, miss: Miss, limits: Limits, cause: str = "") -> Verdict:
    trace, look = seen.game.trace, miss.look
    number = miss.number if look or miss.kind == "overstepped" else len(seen.steps)
    inputs = [step for step in seen.steps[:number] if step.kind in INPUTS]
    when = _after(inputs)
    is_last = seen.end == len(trace.events) and (not look or look.near == seen.end)
    if trace.ending.broken and is_last and miss.kind not in ("other", "contrary"):
        return breakdown(trace, limits, when)
    end, screen = _failing_stretch(seen, miss)
    keys = tuple(event.key for event in trace.events[:end] if type(event) is Read)
    proof = Proof(
        keys=keys[-_INPUTS_TOLD:],
        expected=str(look.step.value) if look and look.step.kind != "announce" else "",
        actual=screen,
        notes=() if look else _place_of_move(seen),
        game=game_until(trace, end, limits),
    )
    if miss.kind == "unread":
        due = _outcome(look.step if look else None)
        reason = f"{when}, the program should announce {due}. The grader does not know its words. Does it?"
        return undecided(cause_of(miss), reason, proof)
    if miss.kind == "overstepped":
        step = seen.steps[number]
        reason = f"{when}, the program's move was {step.value}. It may be {listing(step.options, 'or')}."
        proof = replace(proof, notes=())
    elif look is None:
        reason = f"{when}, {_due(seen)}. The program {_done(seen, limits)}."
    elif look.step.kind == "announce":
        said = f"It says: {_line_with(seen, miss)}" if miss.instead else "It does not."
        reason = f"{when}, the program should announce {_outcome(look.step)}. {said}"
    else:
        shown = "It does not" if miss.instead is None else f"It shows {miss.instead}"
        reason = f"{when}, the program should show {look.step.value}. {shown}."
    return failed(cause or cause_of(miss), reason, proof)


def _failing_stretch(seen: Following, miss: Miss) -> tuple[int, str]:
    """The place by which the miss has happened, and the lines that show it."""
    events, look = seen.game.trace.events, miss.look
    if look is None:
        later = (anchor for anchor in seen.anchors[miss.number :] if anchor > seen.anchors[miss.number])
        end = next(later, seen.end) if miss.kind == "overstepped" else seen.end
        return end, tail(events[:end])
    if miss.instead is not None:
        for start, end in ((look.anchor, look.near), (look.start, look.near), (look.start, look.far)):
            screen = without_colour(screen_of(events[max(start, 0) : end]))
            if lines := lines_around(screen, lambda line: _holds(line, miss.instead)):
                return end, lines
    return look.far, tail(events[max(look.start, 0) : look.far])


def _holds(line: str, printed: object) -> bool:
    if type(printed) is int:
        return printed in numbers_in(line)
    return printed in sentences_in(line) or (printed != "" and str(printed) in line)


def _after(inputs: Sequence[Step]) -> str:
    words: list[str] = []
    for before, step in zip([None, *inputs[-_INPUTS_TOLD:]], inputs[-_INPUTS_TOLD:], strict=False):
        value = _RANKS.get(step.value, step.value) if step.kind == "card" else step.value
        if before and before.name == step.name:
            words[-1] += f", {value}"
        else:
            words.append(f"{step.name.replace('_', ' ')} {value}")
    earlier = "earlier moves and then " if len(inputs) > _INPUTS_TOLD else ""
    return f"After {earlier}{'; '.join(words)}" if words else "At the start"


def _outcome(step: Step | None) -> str:
    return _RESULTS.get(step.value, f"'{step.value}'") if step else ""


def _line_with(seen: Following, miss: Miss) -> str:
    """The sentence as it was printed."""
    assert miss.look
    lines = seen.game.text(miss.look.anchor, miss.look.near).split("\n")
    return next((line for line in lines if _holds(line, miss.instead)), str(miss.instead)).strip()[:120]


def _due(seen: Following) -> str:
    if seen.asked is None:
        return "the game should be over"
    name = seen.asked.name.replace("_", " ")
    if seen.asked.kind in KEYS:
        return f"the player should be asked for the next {name}"
    return (
        f"the next random value should be drawn ({name})"
        if seen.asked.kind in DRAWS
        else "the game should go on"
    )


def _done(seen: Following, limits: Limits) -> str:
    trace = seen.game.trace
    if ended := seen.game.endings & seen.game.sentences(seen.last_anchor, seen.end) if seen.asked else None:
        return f"ended the game instead ('{min(ended)}')"
    move = trace.events[seen.end] if seen.end < len(trace.events) else None
    if type(move) is Draw:
        return "drew a random value instead"
    site = trace.ending.waiting_at
    if move or (site and site.kind == "read"):
        prompt = last_line(trace.events[: seen.end])[-100:]
        return f"asked '{prompt}' instead" if prompt else "waited for a key instead"
    return describe(trace.ending, limits)


def _place_of_move(seen: Following) -> tuple[SourceNote, ...]:
    moves = [
        event for event in seen.game.trace.events[seen.end : seen.end + 1] if isinstance(event, Draw | Read)
    ]
    return tuple(
        SourceNote(frame.file, frame.line, "It went on here.")
        for move in moves
        for frame in move.site.frames[-1:]
    )
