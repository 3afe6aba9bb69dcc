"""The rows about one turn, and about whose turn is next."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise

from dicegrade.findings import Proof, Verdict, failed
from dicegrade.games.pig.arithmetic import arithmetic
from dicegrade.games.pig.checks.example import wording
from dicegrade.games.pig.checks.shared import conclude, if_steerable, played
from dicegrade.games.pig.dialect import Role
from dicegrade.games.pig.referee import COMPUTER, PLAYER, Turn
from dicegrade.games.pig.study import Study, search
from dicegrade.games.pig.table import Match
from dicegrade.judge.endings import breakdown, game_of, tail
from dicegrade.judge.evidence import Evidence
from dicegrade.text import listing


def _breakdowns(found: Study, due: Callable[[Turn], bool]) -> Iterator[Verdict]:
    """Crashes and hangs in mid-game, in a turn for which this row's work was due."""
    for match in found.matches:
        if match.ending == "broken" and match.turns and match.trace.ending.kind != "unplayed":
            turn = match.turns[-1]
            if due(turn) and not match.first_to(found.table.rules.target):
                story = found.tell.rolled(turn)
                yield breakdown(match.trace, found.tell.limits, f"After {story[0].lower()}{story[1:]}")


def _repeats(found: Study, after: str) -> Iterator[tuple[Match, Turn, Turn]]:
    """Turns that ended in that way, and were followed by the same side."""
    for match, turn in found.turns():
        following = match.following(turn)[:1]
        if (
            turn.ended == after
            and turn.after < found.table.rules.target
            and following
            and following[0].side == turn.side
        ):
            yield match, turn, following[0]


def _sits_out(match: Match, turn: Turn) -> bool:
    """A computer that plays rightly until it has banked, and then never rolls, is holding at once."""
    banked = [
        other for other in match.turns if other.side == COMPUTER and other.points and other.start < turn.start
    ]
    return (
        turn.side == PLAYER
        and bool(banked)
        and not any(other.side == COMPUTER for other in match.following(banked[0]))
    )


def _turn_faults(found: Study) -> list[Verdict]:
    return [
        found.tell.fault(
            "the same side plays again",
            f"{found.tell.rolled(turn)}, and held. Then the same side played again.",
            match,
            turn,
            again,
        )
        for match, turn, again in _repeats(found, "hold")
        if not _sits_out(match, turn) or found.table.dialect.sites(Role.TURN_COIN)
    ]


@if_steerable
def roll_or_hold(evidence: Evidence) -> Verdict:
    """The player is asked to roll or hold, as often as they like, and is obeyed."""
    _, searched = evidence.once(search)
    walk, limits = searched.first_walk, evidence.rubric.limits
    if searched.question is None and not walk.ending.broken:
        if searched.deaf:
            trace, keys = searched.deaf
            reason = (
                "No two answers make it roll and hold. The grader tried "
                f"{listing(repr(key) for key in keys[:12])}."
            )
            proof = Proof(actual=tail(trace.events), game=game_of(trace, limits))
            verdict = evidence.with_slip(
                failed("the answer is not obeyed", reason, proof), "string_identity", "result_dropped"
            )
            # Without a slip in the source to explain it, the right key may simply not have been found.
            return verdict if verdict.hint or searched.offered_keys else replace(verdict, status="review")
        if len(walk.draws) > 8 and len(walk.keys) <= 1:
            proof = Proof(actual=tail(walk.events), game=game_of(walk, limits))
            return failed(
                "never asks", "The game plays itself, and never asks whether to roll or hold.", proof
            )
    found, sums = played(evidence), evidence.once(arithmetic)
    tell, target = found.tell, found.table.rules.target

    def faults() -> Iterator[Verdict | None]:
        if found.question.swapped:
            hold, roll = found.question.hold.key, found.question.roll.key
            reason = f"The keys are the wrong way round: '{hold}' holds and '{roll}' rolls."
            yield tell.fault("the keys are swapped", reason, found.matches[0], *found.matches[0].turns[:1])
        for match, turn in found.turns():
            if found.table.dialect.rolls_after_hold and turn.side == PLAYER and turn.ended == "hold":
                last = listing(map(str, turn.rolls[-1].faces))
                reason = f"The player chose to hold, and the program still rolled a {last} for them."
                yield tell.fault("rolls after a hold", reason, match, turn)
            # A wrong total can make a program think that the player has won. That is another row's fault.
            trusted = turn.side in sums.sound and not sums.ones and not sums.banking
            first = not any(
                other.points or len(other.rolls) > 2 for other in match.turns if other.start < turn.start
            )
            goes_on = bool(match.following(turn)) and turn.after < min(
                target, sums.targets.get(turn.side, 0) or target
            )
            if turn.ended == "unasked" and goes_on and (trusted or first):
                yield tell.fault(
                    "holds unasked",
                    f"{tell.rolled(turn)}. Then the turn passed without a question.",
                    match,
                    turn,
                )
        yield from _breakdowns(found, lambda turn: turn.side == PLAYER and not turn.ended)
        if evidence.rubric.switches["exact_wording"] and not any(
            row.check == "pig.wording" for row in evidence.rubric.rows
        ):
            yield verdict if (verdict := wording(evidence)).status != "pass" else None

    obeyed = found.question.hands_over or bool(sums.sound or sums.targets)
    seen = obeyed and any(
        turn.side == PLAYER and turn.ended == "hold" and turn.rolls for _, turn in found.turns()
    )
    keys = [repr(key) if key else "Enter" for key in (found.table.dialect.roll, found.table.dialect.hold)]
    return evidence.with_slip(
        conclude(found, faults(), seen, f"It rolls on {keys[0]} and holds on {keys[1]}."), "leftover_line"
    )


@if_steerable
def one_scores_zero(evidence: Evidence) -> Verdict:
    """For both sides, a 1 ends the turn and loses that turn's points, and only those."""
    found, sums = played(evidence), evidence.once(arithmetic)
    tell = found.tell

    def faults() -> Iterator[Verdict]:
        if not _turn_faults(found):
            for match, turn, again in _repeats(found, "bust"):
                if not _sits_out(match, turn):
                    yield tell.fault(
                        "a 1 does not end the turn",
                        f"{tell.rolled(turn)}, and the turn went on.",
                        match,
                        turn,
                        again,
                    )
        yield from sums.ones
        yield from _breakdowns(found, lambda turn: turn.ended == "bust")

    seen = sums.ones_seen and any(turn.ended == "bust" for _, turn in found.turns())
    return conclude(found, faults(), seen, "A 1 ends the turn and loses only its points.")


@if_steerable
def hold_banks_turn(evidence: Evidence) -> Verdict:
    """For both sides, holding adds exactly that turn's rolls to their own total."""
    found, sums = played(evidence), evidence.once(arithmetic)
    faults = [*sums.banking, *_breakdowns(found, lambda turn: turn.side == PLAYER and turn.ended == "hold")]
    return conclude(found, faults, bool(sums.sound), "Holding adds the turn's points to the right total.")


@if_steerable
def alternates_turns(evidence: Evidence) -> Verdict:
    """After each turn, the other side plays."""
    found = played(evidence)
    changes = {
        first.side
        for match in found.matches
        for first, second in pairwise(match.turns)
        if first.side != second.side
    }
    if found.table.dialect.opponent == "person" and not evidence.once(arithmetic).targets:
        changes = set()  # Two people look like one, unless the game's end tells their totals apart.
    return conclude(found, _turn_faults(found), len(changes) == 2, "The sides take turns.")


@if_steerable
def computer_holds(evidence: Evidence) -> Verdict:
    """A computer opponent rolls on below its threshold, and holds at it or above."""
    found, sums = played(evidence), evidence.once(arithmetic)
    tell, rules, dialect = found.tell, found.table.rules, found.table.dialect
    if dialect.opponent != "computer":
        match = found.matches[0]
        certain = bool(sums.sound or sums.targets) and not any(
            roll.reused for _, turn in found.turns() for roll in turn.rolls
        )
        say = tell.fault if certain else tell.doubt
        return say(
            "no computer opponent", "After the player's turn, no computer rolled.", match, *match.turns[:2]
        )
    totals_wrong = any(verdict.status == "fail" for verdict in (*sums.banking, *sums.ones))
    target = min(rules.target, sums.targets.get(COMPUTER, rules.target))

    def faults() -> Iterator[Verdict]:
        for match, turn in found.turns():
            earlier = [other for other in match.turns if other.start < turn.start]
            if turn.side == PLAYER or (
                earlier and earlier[-1].side == COMPUTER and earlier[-1].ended == "bust"
            ):
                continue
            points = 0
            for count, roll in enumerate(turn.rolls):
                if rules.computer_holds(points):
                    cause = (
                        "rolls on at exactly the threshold"
                        if points == rules.computer_holds_at
                        else "rolls on too long"
                    )
                    yield tell.fault(cause, f"{tell.rolled(turn, count)}, and rolled again.", match, turn)
                points += sum(roll.faces)
            # Points that leaked in from another turn make a computer hold early, through no fault of its own.
            excused = totals_wrong and any(other.points or len(other.rolls) > 2 for other in earlier)
            has_won = turn.after >= target and evidence.rubric.switches["accept_computer_stopping_to_win"]
            game_ended = not match.following(turn) and turn.after < target
            if (
                turn.ended == "hold"
                and not rules.computer_holds(turn.points)
                and not (excused or has_won or game_ended)
            ):
                reason = f"{tell.rolled(turn)}, and held. It should roll on to {rules.computer_holds_at}."
                yield tell.fault("holds too soon", reason, match, turn)
        for match, turn, _ in () if totals_wrong or _turn_faults(found) else _repeats(found, "bust"):
            if _sits_out(match, turn):
                yield tell.fault(
                    "stops rolling",
                    "Once it had points in its total, the computer never rolled again.",
                    match,
                    turn,
                )
        yield from _breakdowns(found, lambda turn: turn.side == COMPUTER and not turn.ended)

    seen = any(turn.side == COMPUTER and turn.ended == "hold" for _, turn in found.turns())
    return conclude(found, faults(), seen, f"The computer holds at {rules.computer_holds_at}.")
