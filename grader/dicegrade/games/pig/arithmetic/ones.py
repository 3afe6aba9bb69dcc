"""Whether a 1 loses the turn's points, and only those."""

from collections.abc import Sequence

from dicegrade.games.pig.arithmetic.totals import carried, total_shown
from dicegrade.games.pig.arithmetic.trials import Trials
from dicegrade.games.pig.routes import Policy, route
from dicegrade.games.pig.steering import ALL_ONES, Goal, Rolls
from dicegrade_games.pig import BUST


def audit_ones(trials: Trials, side: int) -> None:
    result, busts, first = trials.result, _busts(trials, side), trials.steps(side)[:1]
    if side not in result.targets:
        _audit_by_print(trials, side, first, busts[1])
        return
    wrong = trials.wrong_at_edge(side, [*first, *busts])
    if wrong is None:
        result.ones_seen = True
        return
    # One 1 makes a plainer proof than all of them. A hold before it proves nothing if banking is at fault.
    plainer: list[list[Goal]] = [[bust] for bust in busts]
    plainer += [[*first, bust] for bust in busts if side in result.sound]
    plainest = next(filter(None, (trials.wrong_at_edge(side, goals) for goals in plainer)), None)
    if plainest is None and side not in result.sound:
        _audit_by_print(trials, side, first, busts[1])
    elif (wrong := plainest or wrong).kind == "early":
        result.ones.append(
            trials.fault("a 1 keeps the points", wrong, "So the points lost to the 1 were kept.")
        )
    else:
        so = "So the 1 cost more than its own turn's points."
        result.ones.append(trials.fault("a 1 costs too much", wrong, so))


def _busts(trials: Trials, side: int) -> list[Rolls]:
    """A 1 after points, one at the very brink of holding, and one on the first roll."""
    table, policy = trials.found.table, trials.policy(side)
    count = table.dialect.dice_per_roll
    brink = (policy.holds_at or table.rules.computer_holds_at) - 1
    most = route(Policy(), tuple(range(2 * count, 5 * count + 1)), brink) or ()
    if trials.is_computer(side) and not policy.holds_at:
        most = most[: (policy.rolls or 2) - 1]
    busts = [Rolls((*most[:1], BUST)), Rolls((*most, BUST)), Rolls((BUST,), at_once=True)]
    return [*busts, Rolls((*most[:1], ALL_ONES))] if count > 1 else busts


def _audit_by_print(trials: Trials, side: int, first: Sequence[Goal], bust: Rolls) -> None:
    result, tell = trials.result, trials.tell
    goals = [*first, bust, *trials.steps(side)[1:]]
    match = trials.found.play(side, goals, [Rolls((2, BUST))] * 4, rounds_after=1)
    own = [turn for turn in match.turns if turn.side == side and turn.ended]
    index = next((index for index, turn in enumerate(own) if turn.ended == "bust" and turn.before), None)
    if index is None:
        reason = "No game reached a 1 after points had been held."
        result.ones.append(tell.doubt("totals cannot be seen", reason, match))
        return
    held, lost, following = own[index - 1], own[index], own[index + 1 :]
    remembered = carried(match, held) - match.numbers(0, held.start)
    if side in result.sound and following and following[0].points:
        right: bool | None = total_shown(match, following[0])
    else:
        still_there = bool(remembered & match.numbers(lost.end, match.next_roll(lost)))
        right = total_shown(match, lost) or (still_there if remembered and following else None)
    story = tell.history(match, lost)
    if right is None and lost is match.turns[-1] and match.ending in ("asks", "exit"):
        reason = f"{story}. The game then ended, so points from the turn with the 1 were kept."
        result.ones.append(tell.fault("a 1 keeps the points", reason, match, lost))
    elif right is None:
        reason = f"{story}. The total is not shown, and the game's end cannot confirm it."
        result.ones.append(tell.doubt("totals cannot be seen", reason, match, lost))
    elif right:
        result.ones_seen = True
    else:
        reason = f"{story}. The screen then shows another total."
        result.ones.append(tell.fault("a 1 changes the total", reason, match, lost))
