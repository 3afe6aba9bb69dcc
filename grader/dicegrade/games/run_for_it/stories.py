"""Turns what went wrong in one turn into a verdict with its proof."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from dicegrade.formats.text import listing
from dicegrade.games.run_for_it.shortest import shortest
from dicegrade.games.run_for_it.study import Study, breakdown_in, played_for_a_proof, study
from dicegrade.games.run_for_it.turns import Turn
from dicegrade.interface.experiments import moves_in, script_to
from dicegrade.judge.endings import game_of
from dicegrade.judge.evidence import Evidence, never_seen
from dicegrade.judge.spot_checks import NEVER_SEEN
from dicegrade.judge.variables import as_written
from dicegrade.languages.source import SlipKind
from dicegrade.model.findings import Proof, Verdict, failed, passed, undecided
from dicegrade.model.trace import Watch

_CUT_SHORT = "cut short"


@dataclass(frozen=True)
class Fault:
    """A turn that breaks a row. Only the one that is told is made into a proof."""

    turn: Turn
    cause: str
    reason: str
    expected: Sequence[str] = ()
    actual: Sequence[str] = ()
    hint: str = ""  # where the row's own hint is about another cause
    slip: SlipKind | None = None  # one that is known to cause it
    until: Turn | None = None  # a later turn that is part of the failing step
    score_of: int = 0  # the player whose score is wrong


Faults = Callable[[Study], Iterable[Fault | Verdict]]


def rolled(turn: Turn) -> str:
    return f"Player {turn.player} rolled {' '.join(map(str, turn.rolled))}"


def holding(turn: Turn) -> str:
    """What the rules make of the roll, to follow `rolled`."""
    if not turn.expected:
        return "which has no sequence"
    return f"which has the sequence{'s' * (len(turn.expected) > 1)} {listing(turn.expected)}"


def said(turn: Turn, *kinds: str) -> list[str]:
    return [line.text.strip() for line in turn.lines if line.kind in kinds][:8]


def cut_short(turn: Turn) -> Fault:
    """The fault of a row whose output was still due when the program crashed or hung."""
    return Fault(turn, _CUT_SHORT, "")


def unreadable(evidence: Evidence, turn: Turn, what: str) -> Verdict:
    reason = f"{rolled(turn)}. The program may be showing {what}, but not in a form that the grader can read."
    shown = Fault(turn, "", "", actual=[line.text for line in turn.lines[:12]])
    return undecided(f"cannot read {what}", reason, _proof(evidence, shown))


def conclude(evidence: Evidence, faults: Faults, seen_working: bool, reason: str) -> Verdict:
    """The first fault; else a pass if the row was seen working; else what kept it from being seen."""
    found = evidence.once(study)
    first = next(iter(faults(found)), None)
    if isinstance(first, Fault) and evidence.is_a_spot_check:
        return failed(first.cause, first.reason)
    if isinstance(first, Fault):
        return _told(evidence, *_in_its_shortest_game(evidence, first, faults))
    if first:
        return first
    if seen_working:
        return passed(reason)
    if found.breakdown:
        return never_seen(found.breakdown)
    proof = Proof(game=game_of(found.games[0].trace, evidence.rubric.limits))
    return undecided(NEVER_SEEN, "No game showed this at work, and none showed it wrong.", proof)


def _in_its_shortest_game(evidence: Evidence, first: Fault, faults: Faults) -> tuple[Study, Fault]:
    def like(one: Study) -> Fault | None:
        """A rubric may give part marks by cause, so the cause must stay the same."""
        alike = (each for each in faults(one) if isinstance(each, Fault) and each.cause == first.cause)
        return next(
            (each for each in alike if each.cause != _CUT_SHORT or _ends_alike(each.turn, first.turn)), None
        )

    short = shortest(evidence, first.turn, lambda one: fault.turn if (fault := like(one)) else None)
    return short, like(short) or first


def _ends_alike(one: Turn, other: Turn) -> bool:
    endings = one.trace.ending, other.trace.ending
    return len({(each.kind, each.detail.partition(":")[0], each.frames[:1]) for each in endings}) == 1


def _told(evidence: Evidence, found: Study, fault: Fault) -> Verdict:
    if fault.cause == _CUT_SHORT:
        verdict = breakdown_in(evidence, found.game_with(fault.turn))
        return replace(verdict, proof=replace(verdict.proof or Proof(), dice=fault.turn.rolled))
    reason = f"{fault.reason} {_in_own_names(evidence, fault)}".strip() if fault.score_of else fault.reason
    verdict = failed(fault.cause, reason, _proof(evidence, fault))
    verdict = evidence.with_slip(verdict, fault.slip) if fault.slip else verdict
    return replace(verdict, hint=verdict.hint or fault.hint)


def _proof(evidence: Evidence, fault: Fault) -> Proof:
    turn = fault.turn
    keys = () if turn.key is None else (turn.key,)
    game = game_of(turn.trace, evidence.rubric.limits, turn.opening, (fault.until or turn).end)
    return Proof(turn.rolled, keys, "\n".join(fault.expected), "\n".join(fault.actual), game=game)


def _in_own_names(evidence: Evidence, fault: Fault) -> str:
    """The wrong score by its variable, if just one held what the screen showed before and after."""
    turn, side = fault.turn, fault.score_of
    if evidence.once(study).hangs:
        return ""
    script = script_to(turn.trace.events, len(turn.trace.events))
    watched = played_for_a_proof(evidence, script, Watch(0))
    # The two runs may cut their output differently, but they make the same moves.
    held = dict(zip(moves_in(turn.trace.events), moves_in(watched.events), strict=False))
    before, after = (
        watched.variables.get(held.get(place, len(watched.events)), {}) for place in (turn.opening, turn.end)
    )
    was, now, due = turn.before[side - 1], turn.shown[side], turn.due_scores[side - 1]
    paths = [path for path, value in after.items() if (before.get(path), value) == (was, now)]
    names = [as_written(path, evidence.stage.main.locals) or "" for path in paths]
    # From a score of 0, the points of the roll go the same way.
    names = [name for name in names if re.search("score|total", name, re.I)] or names
    is_known = len(names) == 1 and names[0] and was != now
    return f"After this roll, `{names[0]}` should be {due}. It is {now}." if is_known else ""
