"""The rows about one turn, and about whose turn is next. Each rule looks at one step of one game."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import accumulate, pairwise

from dicegrade.findings import Proof, Verdict, failed
from dicegrade.games.pig.account import Account
from dicegrade.games.pig.checks.example import wording
from dicegrade.games.pig.checks.target import ends_on_time
from dicegrade.games.pig.routes import Cup
from dicegrade.games.pig.stories import rolled, who
from dicegrade.games.pig.study import Study, if_steerable, search, study
from dicegrade.games.pig.turns import Choice, Turn
from dicegrade.interface.winners import COMPUTER, PLAYER
from dicegrade.judge.endings import game_of, tail
from dicegrade.judge.evidence import Evidence
from dicegrade.rules.gate import Breach
from dicegrade.text import listing
from dicegrade_games.table import FACES


@if_steerable
def roll_or_hold(evidence: Evidence) -> Verdict:
    """The player is asked to roll or hold, as often as they like, and is obeyed."""
    if verdict := _keys_fault(evidence):
        return verdict
    found = evidence.once(study)
    turns = found.campaign.turns(PLAYER)
    seen = any(turn.throws for turn in turns) and any(turn.held for turn in turns)
    verdict = found.conclude(found.judge(_is_obeyed), seen, "The player may roll on or hold, and is obeyed.")
    if verdict.status == "pass" and found.switches["exact_wording"]:
        return exact if (exact := wording(evidence)).status != "pass" else verdict
    return evidence.with_slip(verdict, "leftover_line", "string_identity")


def _is_obeyed(found: Study, game: Account) -> Iterator[Breach]:
    dialect, rules = found.campaign.dialect, found.campaign.rules
    for turn in _in_play(found, game):
        if turn.side != PLAYER and dialect.opponent == "computer":
            continue
        told = rolled(dialect, turn, len(turn.plan))
        has_won = rules.has_won(max(turn.after or 0, (turn.before or 0) + turn.points))
        if any(throw.late for throw in turn.throws):
            yield found.breach(
                "rolls after a hold", f"{told}, and held. The die was rolled again.", game, turn
            )
        elif turn.finished and not (turn.bust or turn.held or has_won) and game.following(turn):
            what = (
                "though the answer was to roll"
                if isinstance(turn.moves[-1], Choice)
                else "without a question"
            )
            yield found.breach("the turn ends unasked", f"{told}. The turn then ended {what}.", game, turn)
    yield from _breakdown(
        found, game, lambda t: t.side == PLAYER and not t.bust and not _fails_at_handover(found)
    )


@if_steerable
def one_scores_zero(evidence: Evidence) -> Verdict:
    """For both sides, a 1 ends the turn and loses that turn's points, and only those."""
    found = evidence.once(study)
    turns = [turn for side in found.campaign.sides for turn in found.campaign.turns(side)]
    spared = any(turn.bust and turn.before and turn.gain == 0 for turn in turns)
    seen = spared or (any(turn.bust for turn in turns) and not any(turn.at_stake for turn in turns))
    return found.conclude(
        found.judge(_loses_the_turn) or _unconfirmed(found), seen, "A 1 loses just that turn."
    )


def _loses_the_turn(found: Study, game: Account) -> Iterator[Breach]:
    dialect = found.campaign.dialect
    for turn in _in_play(found, game):
        following, told = game.following(turn)[:1], rolled(dialect, turn)
        if turn.bust and following and _goes_on(found, game, following[0]):
            end = following[0].moves[1].place if len(following[0].moves) > 1 else None
            yield found.breach(
                "the turn goes on", f"{told}, and the turn went on.", game, turn, following[0], end=end
            )
        elif turn.bust and turn.finished and not _goes_on(found, game, turn):
            yield from _wrong_totals(found, game, turn, 0, told)
        elif lost := _lost_points_regained(found, game, turn):
            held = _sum_told(turn, turn.points, f"{told}, and held")
            reason = f"{rolled(dialect, lost)}. {held} The lost points came back."
            yield found.breach("lost points come back", reason, game, lost, turn)
    yield from _breakdown(found, game, lambda turn: turn.bust and not _fails_at_handover(found))


@if_steerable
def hold_banks_turn(evidence: Evidence) -> Verdict:
    """For both sides, holding adds exactly that turn's rolls to their own total."""
    found = evidence.once(study)
    holds = [[t.gain for t in found.campaign.turns(side) if t.points] for side in found.campaign.sides]
    seen = any(holds) and all(2 * gains.count(None) <= len(gains) for gains in holds)
    verdict = found.conclude(
        found.judge(_banks) or _unconfirmed(found), seen, "A hold banks the turn's points."
    )
    return evidence.with_slip(verdict, "shadowed_variable")


def _banks(found: Study, game: Account) -> Iterator[Breach]:
    dialect, rules = found.campaign.dialect, found.campaign.rules
    for turn in _in_play(found, game):
        if (
            turn.bust
            or not turn.finished
            or _goes_on(found, game, turn)
            or _lost_points_regained(found, game, turn)
        ):
            continue
        asked_for = replace(turn, moves=tuple(m for m in turn.moves if isinstance(m, Choice) or not m.late))
        yield from _wrong_totals(
            found, game, turn, asked_for.points, f"{rolled(dialect, asked_for)}, and held"
        )
    for side in found.campaign.sides:
        held = [turn for turn in game.turns if turn.side == side and turn.points and turn.finished]
        if game.totals[side] == "lost" and not game.over and rules.has_won(sum(t.points for t in held[:-1])):
            points = [turn.points for turn in held]
            told = f"{who(dialect, side).capitalize()} held {listing(points)}, which makes {sum(points)}"
            reason = f"{told}. No total rose to that, and the game went on."
            yield found.breach("held points never add up", reason, game, held[-1])


@if_steerable
def alternates_turns(evidence: Evidence) -> Verdict:
    """After each turn, the other side plays."""
    found = evidence.once(study)
    seen = any(a.side != b.side for game in found.campaign.accounts for a, b in pairwise(game.turns))
    return found.conclude(found.judge(_passes_the_die), seen, "The sides take turns.")


def _passes_the_die(found: Study, game: Account) -> Iterator[Breach]:
    for turn, again in pairwise(_in_play(found, game)):
        if turn.side == again.side and not turn.bust:
            reason = f"{rolled(found.campaign.dialect, turn)}, and held. Then the same side played again."
            end = again.moves[1].place if len(again.moves) > 1 else None
            yield found.breach("the same side plays again", reason, game, turn, again, end=end)
    yield from _breakdown(found, game, lambda turn: _fails_at_handover(found) and (turn.bust or turn.held))


@if_steerable
def computer_holds(evidence: Evidence) -> Verdict:
    """A computer opponent rolls on below its threshold, and holds at or above it."""
    found = evidence.once(study)
    campaign = found.campaign
    if campaign.dialect.opponent != "computer":
        game = campaign.accounts[0]
        reason = "After the player's turn, no computer rolls: every turn waits for a person's answer."
        return (
            found.judge(lambda *_: ())
            or found.breach("no computer opponent", reason, game, *game.turns[:2]).tell()
        )
    seen = any(turn.throws for turn in campaign.turns(COMPUTER))
    reason = f"The computer rolls until it has {campaign.rules.computer_holds_at}, and then holds."
    return found.conclude(found.judge(_follows_the_strategy), seen, reason)


def _follows_the_strategy(found: Study, game: Account) -> Iterator[Breach]:
    dialect, rules = found.campaign.dialect, found.campaign.rules
    for turn in _in_play(found, game):
        if turn.side != COMPUTER or _goes_on(found, game, turn):
            continue
        sums = list(accumulate(sum(throw.faces) for throw in turn.throws[:-1]))
        if count := next((n for n, points in enumerate(sums, 1) if rules.computer_holds(points)), 0):
            end = turn.throws[count + 1].place if count + 1 < len(turn.throws) else None
            reason = f"{rolled(dialect, turn, count)}, and rolled again."
            yield found.breach("rolls on too long", reason, game, turn, end=end)
        elif turn.finished and not turn.bust and not rules.computer_holds(turn.points):
            wins = rules.has_won((turn.before or 0) + turn.points) or not game.following(turn)
            # Points that leaked into this turn are charged as such. By its own count, it had enough.
            leaked = turn.gain != turn.points and any(t.at_stake for t in game.turns if t.start < turn.start)
            if not (wins and found.switches["accept_computer_stopping_to_win"]) and (
                not leaked or turn.gain == 0
            ):
                yield found.breach("holds too soon", f"{rolled(dialect, turn)}, and held.", game, turn)
    yield from _breakdown(found, game, lambda turn: turn.side == COMPUTER and not turn.bust)


def is_hard_to_steer(found: Study) -> bool:
    """Whether a fault in the dice or the turns may put some total out of reach."""
    campaign = found.campaign
    rules = (_is_obeyed, _loses_the_turn, _banks, _passes_the_die, _follows_the_strategy)
    faults = (breach for rule in rules for game in campaign.accounts for breach in rule(found, game))
    usual = all(cup == Cup(FACES[1:], 1) for cup in campaign.cups) and not campaign.dialect.stuck
    return not usual or bool(campaign.dialect.only) or any(faults)


def _in_play(found: Study, game: Account) -> list[Turn]:
    """The turns up to the one that reached the target. What follows it is charged to the ending alone."""
    won = (
        n
        for n, t in enumerate(game.turns, 1)
        if found.campaign.rules.has_won(max(t.after or 0, t.rival_after or 0))
    )
    return list(game.turns[: next(won, None)])


def _goes_on(found: Study, game: Account, turn: Turn) -> bool:
    """Whether this is only the rest of a turn that a 1 should have ended, and no second turn in a row."""
    previous = game.turns[: game.turns.index(turn)][-1:]
    if not previous or previous[0].side != turn.side or not previous[0].bust:
        return False
    pairs = (pair for other in found.campaign.accounts for pair in pairwise(other.turns))
    return not any(a.side == b.side == turn.side and not a.bust for a, b in pairs)


def _wrong_totals(found: Study, game: Account, turn: Turn, due: int, told: str) -> Iterator[Breach]:
    dialect = found.campaign.dialect
    if turn.gain not in (None, due):
        cause = "a 1 changes the total" if turn.bust else "a hold adds the wrong amount"
        yield found.breach(cause, _sum_told(turn, due, told), game, turn)
    elif None not in (turn.rival_before, turn.rival_after) and turn.rival_before != turn.rival_after:
        change = (
            f"the total of {who(dialect, 1 - turn.side)} went from {turn.rival_before} to {turn.rival_after}"
        )
        if game.has_one_total:
            change = "one total took in the points of both sides"
        yield found.breach("changes the other total", f"{told}. In that turn, {change}.", game, turn)


def _sum_told(turn: Turn, due: int, told: str) -> str:
    change = f"go from {turn.before} to {(turn.before or 0) + due}" if due else f"stay at {turn.before}"
    return f"{told}. The total should {change}. The program made it {turn.after}."


def _lost_points_regained(found: Study, game: Account, turn: Turn) -> Turn | None:
    """The turn just before this hold, of either side, whose lost points were added with it."""
    excess = (turn.gain or 0) - turn.points
    if excess < 2 or turn.bust or not any(t.gain == t.points > 0 for t in found.campaign.turns(turn.side)):
        return None
    recent = game.turns[: game.turns.index(turn)][-2:]
    return next((t for t in reversed(recent) if t.bust and excess in (t.at_stake, t.at_stake + 1)), None)


def _unconfirmed(found: Study) -> Verdict | None:
    """Totals that cannot be read are known to be right only if games end exactly when they should."""
    for game in found.campaign.accounts:
        if "assumed" not in game.totals:
            continue
        if doubt := next((breach for breach in ends_on_time(found, game) if not breach.sure), None):
            return found.judge(lambda *_: [doubt], [game])
    return None


def _breakdown(found: Study, game: Account, due: Callable[[Turn], bool]) -> Iterator[Breach]:
    """A crash or a hang in mid-game, in a turn for which this row's work was due."""
    if game.ending == "broken" and game.turns and not game.over and due(turn := game.turns[-1]):
        told = rolled(found.campaign.dialect, turn) + (", and held" if turn.held else "")
        # Where the total is in doubt, this may have been the game's end.
        total, reach = game.totals[turn.side], (turn.before or 0) + turn.at_stake
        sure = getattr(total, "always_right", False) or 2 * reach < found.campaign.rules.target
        yield found.breakdown(game, f"After {told[0].lower()}{told[1:]}")._replace(sure=sure)


def _fails_at_handover(found: Study) -> bool:
    """Whether it breaks down however the player's turn ends, so that the fault lies in what comes next."""
    lasts = [game.turns[-1] for game in found.campaign.accounts if game.ending == "broken" and game.turns]
    return len({turn.bust for turn in lasts if turn.side == PLAYER and (turn.bust or turn.held)}) == 2


def _keys_fault(evidence: Evidence) -> Verdict | None:
    """The question names its keys, and they do not do what it says."""
    found, limits = evidence.once(search)[1], evidence.rubric.limits
    if found.deaf and not (found.question and not found.question.only):
        trace, keys, named = found.deaf
        reason = f"No two answers make it roll and hold. The grader tried {listing(map(repr, keys[:12]))}."
        proof = Proof(actual=tail(trace.events), game=game_of(trace, limits))
        verdict = evidence.with_slip(
            failed("the answer is not obeyed", reason, proof), "string_identity", "result_dropped"
        )
        # Without a slip in the source to explain it, the right key may simply not have been found.
        return verdict if verdict.hint or named else replace(verdict, status="review")
    if found.question and found.question.swapped:
        study_, question = evidence.once(study), found.question
        reason = f"The keys are swapped: '{question.roll.key}' rolls, and '{question.hold.key}' holds."

        def swapped(_: Study, game: Account) -> Iterator[Breach]:
            rolls_on = (
                turn for turn in game.turns if turn.side == PLAYER and turn.held and len(turn.throws) > 1
            )
            yield from (study_.breach("the keys are swapped", reason, game, turn) for turn in rolls_on)

        return study_.judge(swapped)
    return None
