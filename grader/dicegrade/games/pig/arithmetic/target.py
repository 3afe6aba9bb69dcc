"""Whether the game ends at the target. Where it does not, the screen tells a wrong test from a wrong sum."""

from dicegrade.games.pig.arithmetic.totals import shows_false_sums, shows_winning_total, total_shown
from dicegrade.games.pig.arithmetic.trials import Trials
from dicegrade.games.pig.outcome import Outcome, still_shown
from dicegrade.games.pig.referee import COMPUTER, PLAYER
from dicegrade.games.pig.steering import To
from dicegrade.games.pig.table import Match

_FARTHEST = 3  # times the target, in the search for a program's own


def audit_target(trials: Trials, side: int) -> None:
    result, target = trials.result, trials.target
    short, exact = trials.edge(side)
    if not short.wrong and not exact.wrong:
        if exact.recognised:
            result.targets[side] = target
        return
    if short.kind == "early" and short.delayed and exact.kind == "right" and side == PLAYER:
        # It tests for the end at once, so a later end means that the points were counted again.
        result.targets[side] = target
        so = "So those points were counted again after the hold."
        result.banking.append(trials.fault("points count again", short, so))
        trials.counts_again = True
        return
    wrong = short if short.wrong else exact
    nearby = target - 1 if wrong.kind == "early" else target + 1
    if _ends_exactly_at(trials, side, nearby):
        result.targets[side] = nearby
        cause = "ends one short" if nearby < target else "plays on at exactly the target"
        result.ending.append(trials.fault(cause, wrong))
    elif _total_is_right(trials, side, wrong):
        result.ending.append(
            trials.fault("ends too soon" if wrong.kind == "early" else "does not end", wrong)
        )
        # A game that is played to another number can still be judged on all else.
        own = _players_target(trials, wrong) if side == PLAYER else result.targets.get(PLAYER)
        if own and _ends_exactly_at(trials, side, own):
            result.targets[side] = own
    elif _total_is_wrong(trials, side, wrong):
        result.banking.append(trials.fault("wrong total", wrong, "The totals on the screen are not these."))
    else:
        so = "It shows no totals, so either the adding or the test for the end may be at fault."
        doubt = trials.fault("totals or ending", wrong, so, certain=False)
        result.ending.append(doubt)
        result.banking.append(doubt)


def audit_extra_turns(trials: Trials) -> None:
    """Looks through all the games that have been played."""
    for outcome in trials.result.outcomes:
        if outcome.kind == "late" and outcome.turn:
            extra = outcome.match.following(outcome.turn)[0]
            reason = f"{trials.history(outcome)}. Then {trials.tell.who(extra.side)} was given another turn."
            verdict = trials.tell.fault("a turn after the win", reason, outcome.match, outcome.turn, extra)
            trials.result.ending.append(verdict)


def _ends_exactly_at(trials: Trials, side: int, total: int) -> bool:
    short, exact = trials.edge(side, target=total)
    return exact.recognised and not short.wrong


def _players_target(trials: Trials, wrong: Outcome) -> int | None:
    """The least total at which the game ends, by bisection."""

    def ends_at(total: int) -> bool:
        return trials.play(PLAYER, [To(total)], target=total, keep=False).kind in ("right", "late", "early")

    low, high = (1, trials.target) if wrong.kind == "early" else (trials.target, _FARTHEST * trials.target)
    if not ends_at(high):
        return None
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if ends_at(middle) else (middle, high)
    return high


def _total_is_right(trials: Trials, side: int, wrong: Outcome) -> bool:
    """Whether the screen shows the total that the rules give."""
    match, turn = wrong.match, wrong.turn
    own = turn if turn and turn.side == side else None
    if wrong.kind == "never":
        shown = own and (still_shown(match, own) or (total_shown(match, own) and own.before))
        return bool(shown) or trials.shows_sums(side)
    if own is None or shows_winning_total(match, own, trials.target):
        return False
    return total_shown(match, own) and not _computer_starts_with_points(trials, match)


def _total_is_wrong(trials: Trials, side: int, wrong: Outcome) -> bool:
    """For a total that is not on the screen: whether it would be there if it were right."""
    match, turn = wrong.match, wrong.turn
    if turn is None:
        return False
    if wrong.kind == "early" and shows_winning_total(match, turn, trials.target):
        return True
    if side == COMPUTER:
        if trials.shows_totals or _computer_starts_with_points(trials, match):
            return True
    elif COMPUTER in trials.found.sides and trials.shows_sums(COMPUTER) and not trials.shows_sums(PLAYER):
        return True
    return shows_false_sums(match, turn, never_won=side == PLAYER and wrong.kind == "never")


def _computer_starts_with_points(trials: Trials, match: Match) -> bool:
    """It then holds sooner than it did in its first turn."""
    holds_at = trials.found.table.policy.holds_at or 0
    held = (turn for turn in match.turns if turn.side == COMPUTER and turn.ended == "hold" and turn.before)
    return any(turn.points < holds_at and turn.after < trials.target for turn in held)
