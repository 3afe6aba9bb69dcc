"""The games that put a total to the test, and what they have shown so far."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from dicegrade.findings import Verdict
from dicegrade.games.pig.arithmetic.totals import total_shown
from dicegrade.games.pig.outcome import Outcome, outcome_of
from dicegrade.games.pig.referee import PLAYER, is_computer
from dicegrade.games.pig.routes import Policy
from dicegrade.games.pig.steering import Goal, To
from dicegrade.games.pig.study import Study
from dicegrade.games.pig.table import Match

PAST = 4  # how far past the target a second try goes


@dataclass
class Arithmetic:
    ending: list[Verdict] = field(default_factory=list)
    banking: list[Verdict] = field(default_factory=list)
    ones: list[Verdict] = field(default_factory=list)
    outcomes: list[Outcome] = field(default_factory=list)
    targets: dict[int, int] = field(default_factory=dict)  # at which each side's game really ends
    sound: set[int] = field(default_factory=set)  # the sides whose banking was seen to be right
    ones_seen: bool = False


class Trials:
    def __init__(self, found: Study) -> None:
        self.found, self.tell = found, found.tell
        self.target = found.table.rules.target
        self.result = Arithmetic()
        self.shows_totals = False  # some side's true total has been seen on the screen
        self.counts_again = False  # the player's held points are added a second time
        self._two_holds: dict[int, Match] = {}

    def target_of(self, side: int) -> int:
        return self.result.targets.get(side, self.target)

    def is_computer(self, side: int) -> bool:
        return is_computer(side, self.found.table.dialect)

    def never_holds(self, side: int) -> bool:
        """A computer that rolls on past the target until a 1 comes has no total to test."""
        turns = [turn for _, turn in self.found.turns() if turn.side == side]
        far = any(sum(turn.faces) > self.target for turn in turns)
        return self.is_computer(side) and far and all(turn.ended == "bust" for turn in turns)

    def policy(self, side: int) -> Policy:
        return self.found.table.policy if self.is_computer(side) else Policy()

    def steps(self, side: int) -> list[Goal]:
        """Two first totals that no die, threshold or target could be mistaken for."""
        target, holds_at = min(self.target, self.target_of(side)), self.policy(side).holds_at or 0
        first = holds_at + 3 if holds_at else target * 23 // 100
        return [To(total) for total in (first, 2 * first + 1) if total < target - 2 - holds_at]

    def play(
        self,
        side: int,
        own: Sequence[Goal],
        other: Sequence[Goal] = (),
        *,
        target: int | None = None,
        luck: tuple[float, ...] | None = None,
        keep: bool = True,
    ) -> Outcome:
        target = target or self.target_of(side)
        match = self.found.play(side, own, other, luck=luck, target=target)
        outcome = outcome_of(self.found, match, target)
        if keep:
            self.result.outcomes.append(outcome)
        return outcome

    def edge(
        self, side: int, first: Sequence[Goal] = (), other: Sequence[Goal] = (), target: int | None = None
    ) -> tuple[Outcome, Outcome]:
        """Two games: one that must go on at one short of the target, and one that must end on it."""
        target = target or self.target_of(side)
        match = self.found.play(side, [*first, To(target - 1)], other, target=target, rounds_after=1)
        short = outcome_of(self.found, match, target)
        later = match.following(short.turn) if short.turn else ()
        # What happens after the total has been reached shows other faults, which other games will name.
        passed_since = any(turn.side == side and turn.ended == "bust" for turn in later)
        if short.kind == "early" and (passed_since or (later and self.counts_again and side == PLAYER)):
            short = replace(short, kind="unreached")
        return short, self.play(side, [*first, To(target)], other, target=target)

    def wrong_at_edge(self, side: int, first: Sequence[Goal], other: Sequence[Goal] = ()) -> Outcome | None:
        outcomes = self.edge(side, first, other)
        return next(
            (outcome for outcome in outcomes if outcome.wrong and not self._lost(side, outcome)), None
        )

    def _lost(self, side: int, outcome: Outcome) -> bool:
        """Where the two sides' targets differ, the other can end the game by winning it."""
        totals = [turn.after for turn in outcome.match.turns if turn.side != side]
        return outcome.kind == "early" and max(totals, default=0) >= self.target_of(1 - side)

    def two_holds(self, side: int) -> Match:
        if side not in self._two_holds:
            self._two_holds[side] = self.found.play(side, self.steps(side), rounds_after=1)
        return self._two_holds[side]

    def shows_sums(self, side: int) -> bool:
        """Whether the screen shows that side's total after a second hold, where it is no turn's points."""
        match = self.two_holds(side)
        held = [turn for turn in match.turns if turn.side == side and turn.points and turn.before]
        return bool(held) and all(total_shown(match, turn) for turn in held)

    def history(self, outcome: Outcome) -> str:
        return self.tell.history(outcome.match, outcome.turn)

    def fault(self, cause: str, outcome: Outcome, so: str = "", *, certain: bool = True) -> Verdict:
        went = "ended" if outcome.kind == "early" else "went on"
        reason = f"{self.history(outcome)}, and the game {went}. {so}".rstrip()
        turns = [outcome.turn] if outcome.turn else []
        return (self.tell.fault if certain else self.tell.doubt)(cause, reason, outcome.match, *turns)
