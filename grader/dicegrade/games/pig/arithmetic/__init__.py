"""Finds out whether totals are kept rightly, and tells apart the three ways in which they go wrong.

A game that ends at 100 and not at 99 shows its total without printing it. So the target is first
tested with one turn, which needs no banking; then banking, with no 1s; and then 1s. Printed
numbers decide only where the game's end cannot.
"""

from dataclasses import replace

from dicegrade.games.pig.arithmetic.banking import audit_banking, audit_both_scoring
from dicegrade.games.pig.arithmetic.ones import audit_ones
from dicegrade.games.pig.arithmetic.target import audit_extra_turns, audit_target
from dicegrade.games.pig.arithmetic.trials import PAST, Arithmetic, Trials
from dicegrade.games.pig.referee import COMPUTER, PLAYER
from dicegrade.games.pig.steering import To
from dicegrade.games.pig.study import study
from dicegrade.judge.evidence import Evidence


def arithmetic(evidence: Evidence) -> Arithmetic:
    found = evidence.once(study)
    trials = Trials(found)
    result = trials.result
    _settle_the_table(trials)
    for side in found.sides:
        audit_target(trials, side)
        if not trials.never_holds(side):
            audit_banking(trials, side)
    for side in found.sides:
        if not trials.never_holds(side):
            audit_ones(trials, side)
    if len(found.sides) > 1:
        for side in result.targets:
            audit_both_scoring(trials, side)
    if not result.targets:
        # A loop that waits for both sides to reach the target still has an ending to judge.
        trials.play(PLAYER, [To(trials.target + PAST)], [To(trials.target)])
        if found.table.dialect.opponent == "person":
            # No game has confirmed that two people take turns here, so the totals may be misread.
            for verdicts in (result.ending, result.banking, result.ones):
                verdicts[:] = [replace(verdict, status="review") for verdict in verdicts]
    audit_extra_turns(trials)
    return result


def _settle_the_table(trials: Trials) -> None:
    """Picks a first player with whom the game ends, and tells a second person from nobody at all."""
    found, win = trials.found, [To(trials.target + PAST)]
    if len(found.starts) == 2 and not trials.play(PLAYER, win, keep=False).recognised:
        other = found.starts[COMPUTER]
        if trials.play(PLAYER, win, luck=other, keep=False).recognised:
            found.luck = other
    if found.table.dialect.opponent == "person":
        most = [To(trials.target * 2 // 3)]
        if trials.play(PLAYER, most, most, keep=False).kind == "early":
            found.table.dialect.opponent = "nobody"
            found.matches.clear()
