"""Puts a miss into words, with the game that shows it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from dicegrade.formats.text import listing, without_colour
from dicegrade.judge.cutting import game_until, lines_around, next_move
from dicegrade.judge.endings import breakdown, describe, last_line, tail
from dicegrade.model.findings import Proof, SourceNote, Verdict, failed, undecided
from dicegrade.model.limits import Limits
from dicegrade.model.trace import Draw, Read, screen_of
from dicegrade.rules.fitting.audit import Miss
from dicegrade.rules.fitting.book import WORDING
from dicegrade.rules.fitting.following import Following
from dicegrade.rules.fitting.game import DRAWS, INPUTS, KEYS, Step
from dicegrade.rules.fitting.wording import numbers_in, sentences_in

_MOVES_TOLD = 5
_KEYS_TOLD = 8
_LONGEST_QUOTE = 120
_RANKS = {1: "ace", 11: "jack", 12: "queen", 13: "king"}
_HOW = {"win": ", and won by the player", "lose": ", and lost by the player", "tie": ", as a tie"}
_RESULTS = {"win": "that the player won", "lose": "that the player lost", "tie": "a tie"}


def cause_of(miss: Miss) -> str:
    """A wording that a person must read is the cause, so that one decision settles all who use it."""
    if miss.kind == "unread" or (miss.kind == "contrary" and not miss.sure):
        return (
            f"{WORDING} '{str(miss.instead)[:60].replace('0', '#')}'"
            if miss.instead
            else f"{WORDING} is unknown"
        )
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
    when = _after(seen.steps[:number])
    is_last = seen.end == len(trace.events) and (not look or look.near == seen.end)
    if trace.ending.broken and is_last and miss.kind not in ("other", "contrary"):
        return breakdown(trace, limits, when)
    end, screen = _failing_stretch(seen, miss)
    keys = tuple(event.key for event in trace.events[:end] if type(event) is Read)
    proof = Proof(
        keys=keys[-_KEYS_TOLD:],
        expected=str(look.step.value) if look and look.step.kind != "announce" else "",
        actual=screen,
        notes=() if look or _ending(seen) else _place_of_move(seen),
        game=game_until(trace, end, limits),
    )
    if miss.kind == "unread":
        due = _outcome(look.step if look else None)
        words = _line_with(seen, miss) if miss.instead else _all_said(seen, miss)
        reason = (
            f"{when}, the program should announce {due}. The grader cannot tell what it means by '{words}'."
        )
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
        end = next(later, seen.end) if miss.kind == "overstepped" else _ending(seen) or seen.end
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


def _ending(seen: Following) -> int | None:
    """The place by which the program had ended a game that the rules go on with."""
    trace, start = seen.game.trace, seen.last_anchor
    places = range(start + 1, seen.end + 1) if seen.asked and start >= 0 else ()
    end = next((place for place in places if seen.game.ends_between(start, place)), None)
    return end and next_move(trace, end - 1)


def _after(steps: Sequence[Step]) -> str:
    """Values that come together, as two dice do, are told together."""
    runs = [list(run) for key, run in groupby(steps, lambda s: s.kind in INPUTS and s.name) if key]
    told = [f"{run[0].name.replace('_', ' ')} {listing(map(_face, run))}" for run in runs[-_MOVES_TOLD:]]
    earlier = "earlier moves, then " if len(runs) > _MOVES_TOLD else ""
    return f"After {earlier}{', then '.join(told)}" if told else "At the start"


def _face(step: Step) -> str:
    return str(_RANKS.get(step.value, step.value) if step.kind == "card" else step.value)


def _outcome(step: Step | None) -> str:
    return _RESULTS.get(step.value, f"'{step.value}'") if step else ""


def _line_with(seen: Following, miss: Miss) -> str:
    """The sentence as it was printed."""
    assert miss.look
    lines = seen.game.text(miss.look.anchor, miss.look.far).split("\n")
    return next((line for line in lines if _holds(line, miss.instead)), str(miss.instead)).strip()[
        :_LONGEST_QUOTE
    ]


def _all_said(seen: Following, miss: Miss) -> str:
    """For where no one sentence stands out."""
    assert miss.look
    return " ".join(seen.game.text(miss.look.anchor, miss.look.far).split())[:_LONGEST_QUOTE]


def _due(seen: Following) -> str:
    if seen.asked is None:
        result = next((step for step in seen.steps[-1:] if step.kind == "announce"), None)
        return f"the game should be over{_HOW.get(result.value, '') if result else ''}"
    name = seen.asked.name.replace("_", " ")
    if seen.asked.kind in KEYS:
        return f"the player should be asked for the next {name}"
    return (
        f"the game should go on with the next {name}" if seen.asked.kind in DRAWS else "the game should go on"
    )


def _done(seen: Following, limits: Limits) -> str:
    trace = seen.game.trace
    if _ending(seen):
        return "ended the game instead"
    move = trace.events[seen.end] if seen.end < len(trace.events) else None
    if type(move) is Draw:
        return "drew another random value instead"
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
        for frame in move.site.frames[:2][-1:]
    )
