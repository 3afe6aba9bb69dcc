"""Finds out whether totals are kept rightly, and tells apart the three ways in which they go wrong.

A game that ends at 100 and not at 99 shows its total without printing it. So the target is first
tested with one turn, which needs no banking; then banking, with no 1s; and then 1s. Printed
numbers decide only where the game's end cannot.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from dicegrade.assignments.pig.outcome import Outcome, outcome_of, still_shown
from dicegrade.assignments.pig.referee import COMPUTER, PLAYER, Turn
from dicegrade.assignments.pig.routes import Policy, route
from dicegrade.assignments.pig.steering import ALL_ONES, PASS, Creep, Goal, Rolls, To
from dicegrade.assignments.pig.study import Study, study
from dicegrade.assignments.pig.table import Match
from dicegrade.assignments.pig.totals import carried, total_shown
from dicegrade.findings import Verdict
from dicegrade.judge.evidence import Evidence
from dicegrade_games.pig import BUST

_FARTHEST = 3  # times the target, in the search for a program's own
_PAST = 4  # how far past the target a second try goes


@dataclass
class Arithmetic:
    ending: list[Verdict] = field(default_factory=list)
    banking: list[Verdict] = field(default_factory=list)
    ones: list[Verdict] = field(default_factory=list)
    outcomes: list[Outcome] = field(default_factory=list)
    targets: dict[int, int] = field(default_factory=dict)  # at which each side's game really ends
    sound: set[int] = field(default_factory=set)  # the sides whose banking was seen to be right
    ones_seen: bool = False


def arithmetic(evidence: Evidence) -> Arithmetic:
    return _Audit(evidence.once(study)).run()


class _Audit:
    def __init__(self, found: Study) -> None:
        self._found, self._tell, self._dialect = found, found.tell, found.table.dialect
        self._target = found.table.rules.target
        self._result = Arithmetic()
        self._shows_totals = self._counts_again = False

    def run(self) -> Arithmetic:
        found, result = self._found, self._result
        self._settle_the_table()
        for side in found.sides:
            self._audit_target(side)
            self._audit_banking(side)
        for side in found.sides:
            self._audit_ones(side)
        for side in result.targets if len(found.sides) > 1 else ():
            self._audit_both_scoring(side)
        if not result.targets:
            # A loop that waits for both sides to reach the target still has an ending to judge.
            self._play(PLAYER, [To(self._target + _PAST)], [To(self._target)])
        if self._dialect.opponent == "person" and not result.targets:
            # No game has confirmed that two people take turns here, so the totals may be misread.
            for verdicts in (result.ending, result.banking, result.ones):
                verdicts[:] = [replace(verdict, status="review") for verdict in verdicts]
        for outcome in result.outcomes:
            if outcome.kind == "late" and outcome.turn:
                extra = outcome.match.following(outcome.turn)[0]
                reason = (
                    f"{self._history(outcome)}. Then {self._tell.who(extra.side)} was given another turn."
                )
                result.ending.append(
                    self._tell.fault("a turn after the win", reason, outcome.match, outcome.turn, extra)
                )
        return result

    def _settle_the_table(self) -> None:
        """Picks a first player with whom the game ends, and tells a second person from nobody at all."""
        found, target = self._found, self._target
        if len(found.starts) == 2 and not self._play(PLAYER, [To(target + _PAST)], keep=False).recognised:
            other = found.starts[COMPUTER]
            if self._play(PLAYER, [To(target + _PAST)], luck=other, keep=False).recognised:
                found.luck = other
        if self._dialect.opponent == "person":
            most = [To(target * 2 // 3)]
            if self._play(PLAYER, most, most, keep=False).kind == "early":
                self._dialect.opponent = "nobody"
                found.matches.clear()

    def _play(
        self,
        side: int,
        own: Sequence[Goal],
        other: Sequence[Goal] = (),
        *,
        target: int | None = None,
        luck: tuple[float, ...] | None = None,
        keep: bool = True,
    ) -> Outcome:
        target = target or self._result.targets.get(side, self._target)
        outcome = outcome_of(
            self._found, self._found.play(side, own, other, luck=luck, target=target), target
        )
        if keep:
            self._result.outcomes.append(outcome)
        return outcome

    def _edge(
        self,
        side: int,
        first: Sequence[Goal],
        other: Sequence[Goal] = (),
        target: int | None = None,
    ) -> list[Outcome]:
        """Two games: one that must go on at one short of the target, and one that must end on it."""
        target = target or self._result.targets.get(side, self._target)
        short = self._found.play(side, [*first, To(target - 1)], other, target=target, rounds_after=1)
        outcome = outcome_of(self._found, short, target)
        later = outcome.match.following(outcome.turn) if outcome.turn else ()
        # What happens after the total has been reached shows other faults, which other games will name.
        passed_since = any(turn.side == side and turn.ended == "bust" for turn in later)
        if outcome.kind == "early" and (passed_since or (later and self._counts_again and side == PLAYER)):
            outcome = replace(outcome, kind="unreached")
        return [outcome, self._play(side, [*first, To(target)], other, target=target)]

    def _history(self, outcome: Outcome) -> str:
        return self._tell.history(outcome.match, outcome.turn) if outcome.turn else "Nobody had rolled"

    def _fault(self, cause: str, outcome: Outcome, so: str = "", *, certain: bool = True) -> Verdict:
        reason = (
            f"{self._history(outcome)}, and the game {'ended' if outcome.kind == 'early' else 'went on'}.{so}"
        )
        turns = [outcome.turn] if outcome.turn else []
        return (self._tell.fault if certain else self._tell.doubt)(cause, reason, outcome.match, *turns)

    def _audit_target(self, side: int) -> None:
        result, target = self._result, self._target
        short, exact = self._edge(side, [])
        if not short.wrong and not exact.wrong:
            if exact.recognised:
                result.targets[side] = target
            return
        if short.kind == "early" and short.delayed and exact.kind == "right" and side == PLAYER:
            # It tests for the end at once, so a later end means that the points were counted again.
            result.targets[side] = target
            result.banking.append(
                self._fault(
                    "points count again", short, " So those points were counted again after the hold."
                )
            )
            self._counts_again = True
            return
        wrong = short if short.wrong else exact
        nearby = target - 1 if wrong.kind == "early" else target + 1
        others = self._edge(side, [], target=nearby)
        if others[1].recognised and not others[0].wrong:
            result.targets[side] = nearby
            cause = "ends one short" if nearby < target else "plays on at exactly the target"
            result.ending.append(self._fault(cause, wrong))
        elif self._adds_up(wrong, side) or (wrong.kind == "never" and self._shows_sums(side)):
            result.ending.append(
                self._fault("ends too soon" if wrong.kind == "early" else "does not end", wrong)
            )
            self._find_own_target(side, wrong)
        elif self._shows_other_sums(wrong, side):
            result.banking.append(
                self._fault("wrong total", wrong, " The totals on the screen are not these.")
            )
        else:
            so = " It shows no totals, so either the adding or the test for the end may be at fault."
            doubt = self._fault("totals or ending", wrong, so, certain=False)
            result.ending.append(doubt)
            result.banking.append(doubt)

    def _find_own_target(self, side: int, wrong: Outcome) -> None:
        """A game that is played to another number can still be judged on all else."""

        def ends_at(total: int) -> bool:
            return self._play(side, [To(total)], target=total, keep=False).kind in ("right", "late", "early")

        if side == PLAYER:
            low, high = (
                (1, self._target) if wrong.kind == "early" else (self._target, _FARTHEST * self._target)
            )
            if not ends_at(high):
                return
            while high - low > 1:
                middle = (low + high) // 2
                low, high = (low, middle) if ends_at(middle) else (middle, high)
        elif not (high := self._result.targets.get(PLAYER, 0)):
            return
        short, exact = self._edge(side, [], target=high)
        if exact.recognised and not short.wrong:
            self._result.targets[side] = high

    def _adds_up(self, outcome: Outcome, side: int) -> bool:
        """Whether the screen shows the total that the rules give, at the point where the game went wrong."""
        match, turn = outcome.match, outcome.turn
        if turn is None or turn.side != side:
            return False
        if outcome.kind == "never":
            return still_shown(match, turn) or (total_shown(match, turn) and bool(turn.before))
        if self._shows_more(outcome):
            return False
        return total_shown(match, turn) and not any(_cut_short(other, self._found) for other in match.turns)

    def _shows_sums(self, side: int) -> bool:
        """Whether the screen shows that side's total after a second hold, where it is no turn's points."""
        match = self._found.play(side, self._steps(side), rounds_after=1)
        held = [turn for turn in match.turns if turn.side == side and turn.points and turn.before]
        return bool(held) and all(total_shown(match, turn) for turn in held)

    def _shows_more(self, outcome: Outcome) -> bool:
        """Whether a game that ended too soon shows a total that would have won."""
        match, turn = outcome.match, outcome.turn
        if outcome.kind != "early" or turn is None:
            return False
        lines = set(match.lines(turn.end)) - set(match.lines(0, turn.start))
        shown = {int(number) for line in lines for number in re.findall(r"\d{2,4}", line)}
        return any(
            number > self._target or (number == self._target and turn.after not in shown) for number in shown
        )

    def _shows_other_sums(self, outcome: Outcome, side: int) -> bool:
        match, turn = outcome.match, outcome.turn
        if turn is None:
            return False
        if self._shows_more(outcome):
            return True
        if (
            side == PLAYER
            and COMPUTER in self._found.sides
            and self._shows_sums(COMPUTER)
            and not self._shows_sums(PLAYER)
        ):
            return True
        if side == COMPUTER and (
            self._shows_totals or any(_cut_short(other, self._found) for other in match.turns)
        ):
            return True
        # A running sum that grows past any die, and is never the true one.
        sums = [
            sum(f for roll in turn.rolls[: count + 1] for f in roll.faces) for count in range(len(turn.rolls))
        ]
        shown = [
            match.numbers(roll.place, later.place)
            for roll, later in zip(turn.rolls, turn.rolls[1:], strict=False)
        ]
        growing = len({max(numbers, default=0) for numbers in shown if max(numbers, default=0) > 12}) > 4
        lost = (
            side == PLAYER and bool(shown) and 0 in match.numbers(turn.end) and not still_shown(match, turn)
        )
        return (
            growing and not any(total in numbers for total, numbers in zip(sums[3:], shown[3:], strict=False))
        ) or (growing and lost and outcome.kind == "never" and self._prints_a_total_line(match, turn))

    def _prints_a_total_line(self, match: Match, turn: Turn) -> bool:
        return any("total" in line.lower() or "score" in line.lower() for line in match.lines(turn.end))

    def _steps(self, side: int) -> list[Goal]:
        """Two first totals that no die, threshold or target could be mistaken for."""
        target = min(self._target, self._result.targets.get(side, self._target))
        first = target * 23 // 100
        policy = self._policy(side)
        if policy.holds_at:
            first = policy.holds_at + 3
        return [To(total) for total in (first, 2 * first + 1) if total < target - 2 - (policy.holds_at or 0)]

    def _policy(self, side: int) -> Policy:
        return (
            self._found.table.policy
            if side == COMPUTER and self._dialect.opponent == "computer"
            else Policy()
        )

    def _audit_banking(self, side: int) -> None:
        result = self._result
        if side not in result.targets:
            if self._shows_sums(side):
                result.sound.add(side)
                self._shows_totals = True
            elif not result.banking:
                match = self._found.matches[-1]
                reason = (
                    f"No total is shown for {self._tell.who(side)}, and the game's end cannot confirm it."
                )
                result.banking.append(
                    self._tell.doubt("totals cannot be seen", reason, match, *match.turns[-1:])
                )
            return
        if side == COMPUTER and self._dialect.opponent == "computer":
            result.sound.add(side)  # It took the computer several turns to reach the target.
            return
        outcomes = self._edge(side, self._steps(side))
        wrong = next((outcome for outcome in outcomes if outcome.wrong), None)
        if wrong:
            kept = "more" if wrong.kind == "early" else "less"
            result.banking.append(
                self._fault(
                    f"the total is {kept} than was held", wrong, f" So its total was {kept} than that."
                )
            )
        elif outcomes[1].recognised and not self._counts_again:
            result.sound.add(side)
        second = [
            turn for turn in outcomes[0].match.turns if turn.side == side and turn.before and turn.points
        ][:1]
        self._shows_totals |= any(total_shown(outcomes[0].match, turn) for turn in second)

    def _busts(self, side: int) -> list[Rolls]:
        """A 1 after points, one at the very brink of holding, and one on the first roll."""
        policy, count = self._policy(side), self._dialect.dice_per_roll
        usable = tuple(range(2 * count, 5 * count + 1))
        most = (
            route(Policy(), usable, (policy.holds_at or self._found.table.rules.computer_holds_at) - 1) or ()
        )
        if side == COMPUTER and self._dialect.opponent == "computer" and not policy.holds_at:
            most = most[: (policy.rolls or 2) - 1]
        busts = [Rolls((*most[:1], BUST)), Rolls((*most, BUST)), Rolls((BUST,), at_once=True)]
        return busts + [Rolls((*most[:1], ALL_ONES))] * (count > 1)

    def _audit_ones(self, side: int) -> None:
        result, busts, first = self._result, self._busts(side), self._steps(side)[:1]
        if side not in result.targets:
            self._audit_ones_by_print(side, first, busts[1])
            return
        wrong = [outcome for outcome in self._edge(side, [*first, *busts]) if outcome.wrong]
        if not wrong:
            result.ones_seen = True
            return
        trials: list[list[Goal]] = [[bust] for bust in busts]
        for goals in trials + [[*first, bust] for bust in busts if side in result.sound]:
            if smaller := [outcome for outcome in self._edge(side, goals) if outcome.wrong]:
                wrong = smaller
                break
        else:
            if side not in result.sound:
                self._audit_ones_by_print(side, first, busts[1])
                return
        kept = wrong[0].kind == "early"
        so = (
            " So the points lost to the 1 were kept."
            if kept
            else " So the 1 cost more than its own turn's points."
        )
        result.ones.append(
            self._fault("a 1 keeps the points" if kept else "a 1 costs too much", wrong[0], so)
        )

    def _audit_ones_by_print(self, side: int, first: Sequence[Goal], bust: Rolls) -> None:
        result = self._result
        match = self._found.play(
            side, [*first, bust, *self._steps(side)[1:]], [Rolls((2, BUST))] * 4, rounds_after=1
        )
        own = [turn for turn in match.turns if turn.side == side and turn.ended]
        index = next((index for index, turn in enumerate(own) if turn.ended == "bust" and turn.before), None)
        if index is None:
            reason = "No game reached a 1 after points had been held."
            result.ones.append(self._tell.doubt("totals cannot be seen", reason, match))
            return
        held, lost, following = own[index - 1], own[index], own[index + 1 :]
        remembered = carried(match, held) - match.numbers(0, held.start)
        if side in result.sound and following and following[0].points:
            right: bool | None = total_shown(match, following[0])
        else:
            still_there = bool(remembered & match.numbers(lost.end, match.next_roll(lost)))
            right = total_shown(match, lost) or (still_there if remembered and following else None)
        story = self._tell.history(match, lost)
        if right is None:
            reason = f"{story}. The total is not shown, and the game's end cannot confirm it."
            result.ones.append(self._tell.doubt("totals cannot be seen", reason, match, lost))
        elif right:
            result.ones_seen = True
        else:
            result.ones.append(
                self._tell.fault(
                    "a 1 changes the total", f"{story}. The screen then shows another total.", match, lost
                )
            )

    def _audit_both_scoring(self, side: int) -> None:
        """With both sides banking, points can leak across.

        These games also show each ending after each start.
        """
        found, result, target = self._found, self._result, self._result.targets[side]
        sound = result.sound >= set(found.sides) and not result.ones
        rival = [To(min(target, result.targets.get(1 - side, target)) - 1)] if side == PLAYER else [Creep()]
        first = [*self._steps(side)[:1], Creep()] if side == PLAYER else []
        if sound:
            wrong = [outcome for outcome in self._edge(side, first, rival) if outcome.wrong]
            result.banking += [
                self._fault("points leak between the sides", o, " It goes wrong only when both sides score.")
                for o in wrong[:1]
            ]
        lucks = [luck for luck in found.starts.values() if luck != found.luck] or [found.luck]
        # From just short of the target a program may take another path, such as a computer that stops early.
        goals = [To(target - 5), To(target + _PAST)] if side in result.sound else [To(target + _PAST)]
        outcome = self._play(side, goals, [Rolls((3, 4)), PASS], luck=lucks[0])
        if outcome.kind == "never" and outcome.turn and side in result.sound and not result.ones:
            result.ending.append(
                self._fault("does not end", outcome, certain=still_shown(outcome.match, outcome.turn))
            )


def _cut_short(turn: Turn, found: Study) -> bool:
    """A computer that holds sooner than it did at first has started its turn with points."""
    holds_at = found.table.policy.holds_at
    return (
        turn.side == COMPUTER
        and turn.ended == "hold"
        and bool(holds_at and turn.before)
        and turn.points < (holds_at or 0)
        and turn.after < found.table.rules.target
    )
