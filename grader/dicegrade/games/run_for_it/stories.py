"""Turns what went wrong in one turn into a verdict with its proof."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from dicegrade.games.run_for_it.study import breakdown_in, study
from dicegrade.games.run_for_it.turns import Turn
from dicegrade.judge.endings import game_of
from dicegrade.judge.evidence import Evidence, never_seen
from dicegrade.model.findings import Proof, Verdict, failed, passed, undecided


def rolled(turn: Turn) -> str:
    return f"Player {turn.player} rolled {' '.join(map(str, turn.rolled))}"


def said(turn: Turn, *kinds: str) -> list[str]:
    return [line.text.strip() for line in turn.lines if line.kind in kinds][:8]


def proof_of(evidence: Evidence, turn: Turn, expected: Sequence[str], actual: Sequence[str]) -> Proof:
    keys = () if turn.key is None else (turn.key,)
    game = game_of(turn.trace, evidence.rubric.limits)
    return Proof(turn.rolled, keys, "\n".join(expected), "\n".join(actual), game=game)


def fault(
    evidence: Evidence, turn: Turn, cause: str, reason: str, expected: Sequence[str], actual: Sequence[str]
) -> Verdict:
    return failed(cause, reason, proof_of(evidence, turn, expected, actual))


def cut_short(evidence: Evidence, turn: Turn) -> Verdict:
    """The failure of a row whose output was still due when the program crashed or hung."""
    game = next(game for game in evidence.once(study).games if game.trace is turn.trace)
    verdict = breakdown_in(evidence, game)
    return replace(verdict, proof=replace(verdict.proof or Proof(), dice=turn.rolled))


def unreadable(evidence: Evidence, turn: Turn, what: str) -> Verdict:
    reason = f"{rolled(turn)}. The program may be showing {what}, but not in a form that the grader can read."
    return undecided(
        f"cannot read {what}", reason, proof_of(evidence, turn, (), [line.text for line in turn.lines[:12]])
    )


def conclude(evidence: Evidence, faults: Iterable[Verdict], seen_working: bool, reason: str) -> Verdict:
    """The first fault; else a pass if the row was seen working; else what kept it from being seen."""
    found = evidence.once(study)
    if verdict := next(iter(faults), None):
        return verdict
    if seen_working:
        return passed(reason)
    if found.breakdown:
        return never_seen(found.breakdown)
    proof = Proof(game=game_of(found.games[0].trace, evidence.rubric.limits))
    return undecided("never seen working", "No game showed this at work, and none showed it wrong.", proof)
