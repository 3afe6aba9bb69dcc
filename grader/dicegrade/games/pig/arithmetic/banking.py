"""Whether a hold adds exactly the turn's points, and to the right total."""

from dicegrade.games.pig.arithmetic.totals import total_shown
from dicegrade.games.pig.arithmetic.trials import PAST, Trials
from dicegrade.games.pig.outcome import still_shown
from dicegrade.games.pig.referee import PLAYER
from dicegrade.games.pig.steering import PASS, Creep, Rolls, To


def audit_banking(trials: Trials, side: int) -> None:
    result = trials.result
    if side not in result.targets:
        _audit_by_print(trials, side)
        return
    if trials.is_computer(side):
        result.sound.add(side)  # It took the computer several turns to reach the target.
        return
    short, exact = trials.edge(side, trials.steps(side))
    if short.wrong or exact.wrong:
        wrong = short if short.wrong else exact
        kept = "more" if wrong.kind == "early" else "less"
        so = f"So its total was {kept} than that."
        result.banking.append(trials.fault(f"the total is {kept} than was held", wrong, so))
    elif exact.recognised and not trials.counts_again:
        result.sound.add(side)
    later_holds = [turn for turn in short.match.turns if turn.side == side and turn.before and turn.points]
    trials.shows_totals |= bool(later_holds) and total_shown(short.match, later_holds[0])


def audit_both_scoring(trials: Trials, side: int) -> None:
    """With both sides banking, points can leak across. These games also show each ending after each start."""
    found, result, target = trials.found, trials.result, trials.target_of(side)
    if result.sound >= set(found.sides) and not result.ones:
        rival = [To(min(target, result.targets.get(1 - side, target)) - 1)] if side == PLAYER else [Creep()]
        first = [*trials.steps(side)[:1], Creep()] if side == PLAYER else []
        if wrong := trials.wrong_at_edge(side, first, rival):
            so = "It goes wrong only when both sides score."
            result.banking.append(trials.fault("points leak between the sides", wrong, so))
    other_start = next((luck for luck in found.starts.values() if luck != found.luck), found.luck)
    # From just short of the target a program may take another path, such as a computer that stops early.
    goals = [To(target - 5), To(target + PAST)] if side in result.sound else [To(target + PAST)]
    outcome = trials.play(side, goals, [Rolls((3, 4)), PASS], luck=other_start)
    if outcome.kind != "never" or not outcome.turn or side not in result.sound or result.ones:
        return
    if trials.play(side, [PASS, *goals], [Rolls((3, 4)), PASS], luck=other_start).recognised:
        so = "It ends rightly if that first turn scores nothing, so the first turn's points were not kept."
        result.banking.append(trials.fault("the first turn's points are lost", outcome, so))
    else:
        certain = still_shown(outcome.match, outcome.turn)
        result.ending.append(trials.fault("does not end", outcome, certain=certain))


def _audit_by_print(trials: Trials, side: int) -> None:
    result, match = trials.result, trials.two_holds(side)
    if trials.shows_sums(side):
        result.sound.add(side)
        trials.shows_totals = True
    elif not result.banking:
        reason = f"No total is shown for {trials.tell.who(side)}, and the game's end cannot confirm it."
        result.banking.append(trials.tell.doubt("totals cannot be seen", reason, match, *match.turns[-1:]))
