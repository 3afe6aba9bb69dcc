"""The checks named `pig.*`."""

import functools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from dicegrade.assignments.pig.arithmetic import arithmetic
from dicegrade.assignments.pig.dialect import DICE, Role, Unsteerable, formula_of
from dicegrade.assignments.pig.outcome import Outcome
from dicegrade.assignments.pig.probing import script_to
from dicegrade.assignments.pig.referee import COMPUTER, PLAYER, Turn
from dicegrade.assignments.pig.rematch import rematch_faults
from dicegrade.assignments.pig.study import Study, search, study
from dicegrade.assignments.pig.table import Match
from dicegrade.assignments.pig.winner import claim, ending_of
from dicegrade.assignments.pig.wording import difference_from_example
from dicegrade.findings import Proof, Verdict, failed, passed, undecided
from dicegrade.judge.endings import breakdown, game_of, tail
from dicegrade.judge.evidence import Evidence, never_seen
from dicegrade.judge.fairness import face_fault, place_of, seed_fault
from dicegrade.play.stage import OTHER_CLOCK
from dicegrade.text import listing
from dicegrade.trace import Site

__all__ = [
    "alternates_turns",
    "computer_holds",
    "ends_at_target",
    "fair_die",
    "hold_banks_turn",
    "one_scores_zero",
    "play_again",
    "random_first_player",
    "roll_or_hold",
    "shows_winner",
    "wording",
]


def _if_steerable(check: Callable[[Evidence], Verdict]) -> Callable[[Evidence], Verdict]:
    @functools.wraps(check)
    def bounded(evidence: Evidence) -> Verdict:
        try:
            return check(evidence)
        except Unsteerable as why:
            reason = f"The grader could not follow this program: {why}. A person must play it."
            walk, limits = evidence.once(search)[1].first_walk, evidence.rubric.limits
            return undecided("cannot be steered", reason, Proof(game=game_of(walk, limits)))

    return bounded


def _played(evidence: Evidence) -> Study:
    """The study, with every game played."""
    evidence.once(arithmetic)
    return evidence.once(study)


def _conclude(found: Study, verdicts: Iterable[Verdict | None], seen_working: bool, reason: str) -> Verdict:
    """The first failure; else the first doubt; else a pass, if the row was seen working."""
    doubt = None
    for verdict in filter(None, verdicts):
        if verdict.status == "fail":
            return verdict
        doubt = doubt or verdict
    if doubt or seen_working:
        return doubt or passed(reason)
    if broken := next((match for match in found.matches if match.ending == "broken"), None):
        return never_seen(breakdown(broken.trace, found.tell.limits))
    return found.tell.doubt(
        "never seen working", "No game showed this at work, and none showed it wrong.", found.matches[-1]
    )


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


@_if_steerable
def roll_or_hold(evidence: Evidence) -> Verdict:
    """The player is asked to roll or hold, as often as they like, and is obeyed."""
    _, searched = evidence.once(search)
    walk, limits = searched.first_walk, evidence.rubric.limits
    if searched.question is None and not walk.ending.broken:
        if searched.deaf:
            trace, keys = searched.deaf
            reason = f"No two answers make it roll and hold. The grader tried {listing(repr(key) for key in keys[:12])}."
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
    found, sums = _played(evidence), evidence.once(arithmetic)
    tell, target = found.tell, found.table.rules.target

    def faults() -> Iterator[Verdict | None]:
        if found.question.swapped:
            reason = f"'{found.question.hold.key}' holds and '{found.question.roll.key}' rolls."
            yield tell.fault("the keys are swapped", reason, found.matches[0], *found.matches[0].turns[:1])
        for match, turn in found.turns():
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
        _conclude(found, faults(), seen, f"It rolls on {keys[0]} and holds on {keys[1]}."), "leftover_line"
    )


@_if_steerable
def fair_die(evidence: Evidence) -> Verdict:
    """Both sides roll one fair die, drawn afresh for each roll."""
    found, sums = _played(evidence), evidence.once(arithmetic)
    dialect, tell = found.table.dialect, found.tell
    sites = dialect.sites(*DICE)

    def faults() -> Iterator[Verdict | None]:
        if dialect.dice_per_roll > 1:
            reason = f"Each roll throws {dialect.dice_per_roll} dice. Pig is played with one."
            yield failed("several dice", reason, place_of(sites[0], "A die is drawn here."))
        for site in {formula_of(site): site for site in sites}.values():
            owners = {
                role
                for other in sites
                if formula_of(other) == formula_of(site)
                for role in dialect.roles_of(other)
            }
            yield face_fault(
                dialect.die(site), site, "The computer's die" if owners == {Role.COMPUTER} else "The die"
            )
        for match, turn in found.turns():
            if any(roll.reused for roll in turn.rolls):
                yield tell.fault(
                    "one draw for many rolls",
                    f"{tell.rolled(turn)}, all from a single random number.",
                    match,
                    turn,
                )
        yield _seed_fault(evidence, found, sites)

    # Faces that are never shown are known from games that end exactly when they should.
    known = all(dialect.die(site).seen for site in sites) or (
        bool(sums.targets) and sums.sound >= set(found.sides)
    )
    return _conclude(found, faults(), bool(sites) and known, "Each face is equally likely, for both sides.")


def _seed_fault(evidence: Evidence, found: Study, sites: list[Site]) -> Verdict | None:
    if not any(site.source == "Random(seed)" for site in sites):
        return None
    now = found.openings[0].trace
    later = evidence.stage.play(script_to(now.events, len(now.events)), clock=OTHER_CLOCK)
    return seed_fault(evidence, now, later, sites)


@_if_steerable
def one_scores_zero(evidence: Evidence) -> Verdict:
    """For both sides, a 1 ends the turn and loses that turn's points, and only those."""
    found, sums = _played(evidence), evidence.once(arithmetic)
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
    return _conclude(found, faults(), seen, "A 1 ends the turn and loses only its points.")


@_if_steerable
def hold_banks_turn(evidence: Evidence) -> Verdict:
    """For both sides, holding adds exactly that turn's rolls to their own total."""
    found, sums = _played(evidence), evidence.once(arithmetic)
    faults = [*sums.banking, *_breakdowns(found, lambda turn: turn.side == PLAYER and turn.ended == "hold")]
    return _conclude(found, faults, bool(sums.sound), "Holding adds the turn's points to the right total.")


@_if_steerable
def alternates_turns(evidence: Evidence) -> Verdict:
    """After each turn, the other side plays."""
    found = _played(evidence)
    changes = {
        first.side
        for match in found.matches
        for first, second in pairwise(match.turns)
        if first.side != second.side
    }
    if found.table.dialect.opponent == "person" and not evidence.once(arithmetic).targets:
        changes = set()  # Two people look like one, unless the game's end tells their totals apart.
    return _conclude(found, _turn_faults(found), len(changes) == 2, "The sides take turns.")


@_if_steerable
def computer_holds(evidence: Evidence) -> Verdict:
    """A computer opponent rolls on below its threshold, and holds at it or above."""
    found, sums = _played(evidence), evidence.once(arithmetic)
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
    return _conclude(found, faults(), seen, f"The computer holds at {rules.computer_holds_at}.")


@_if_steerable
def ends_at_target(evidence: Evidence) -> Verdict:
    """The game ends when either total reaches the target, and nobody rolls after that."""
    found, sums = _played(evidence), evidence.once(arithmetic)

    def faults() -> Iterator[Verdict]:
        yield from sums.ending
        for outcome in () if evidence.rubric.switches["accept_win_before_holding"] else sums.outcomes:
            if outcome.recognised and outcome.turn and outcome.turn.ended == "unasked":
                reason = f"{found.tell.history(outcome.match, outcome.turn)}. The game ended before those points were held."
                yield found.tell.fault("wins without holding", reason, outcome.match, outcome.turn)

    return _conclude(
        found, faults(), bool(sums.targets), f"The game ends when a total reaches {found.table.rules.target}."
    )


def _endings(evidence: Evidence) -> list[Outcome]:
    """Games with a winner by the rules. Failing those, games that the program ended for its own reasons."""
    outcomes = [outcome for outcome in evidence.once(arithmetic).outcomes if outcome.turn]
    won = [outcome for outcome in outcomes if outcome.recognised]
    sides = {outcome.turn.side for outcome in won if outcome.turn}
    alone = [
        o
        for o in outcomes
        if o.kind == "early" and len({turn.side for turn in o.match.turns if turn.points > 6}) == 1
    ]
    return won + [
        outcome
        for outcome in alone
        if outcome.turn and outcome.turn.points and outcome.turn.side not in sides
    ]


@_if_steerable
def shows_winner(evidence: Evidence) -> Verdict:
    """The ending says who won, rightly, for either winner."""
    found = _played(evidence)
    tell, usual, two_people = found.tell, found.usual_lines(), found.table.dialect.opponent == "person"
    endings = [
        ending_of(outcome, usual, found.table.rules.target, two_people) for outcome in _endings(evidence)
    ]
    # A short game may not have shown both sides' names, and another with the same start has.
    for index, ending in enumerate(endings):
        alike = [other.names for other in endings if other.starter == ending.starter]
        endings[index] = replace(
            ending, names={word: side for names in (*alike, ending.names) for word, side in names.items()}
        )

    def faults() -> Iterator[Verdict]:
        for ending in endings:
            match, turn = ending.outcome.match, ending.outcome.turn
            assert turn
            rivals = [
                other
                for other in endings
                if not other.winners & ending.winners and other.starter == ending.starter
            ]
            said, story = claim(ending, rivals), tell.history(match, turn)
            proof = replace(
                tell.proof(match, [turn]), actual=tail(match.events[turn.end : ending.outcome.stop])
            )
            if said == "wrong":
                yield failed("wrong winner", f"{story}, and won. The ending names the other side.", proof)
            elif said == "none":
                yield failed("no winner", f"{story}, and won. The ending does not say so.", proof)
            elif said == "unclear":
                yield undecided("unclear ending", f"{story}, and won. Does this ending say so?", proof)

    return _conclude(found, faults(), bool(endings), "The ending names the winner.")


@_if_steerable
def play_again(evidence: Evidence) -> Verdict:
    """After each game it asks. Yes starts a game from 0 to 0, and no ends the program."""
    found, endings = _played(evidence), _endings(evidence)
    faults = rematch_faults(found, evidence.once(arithmetic), endings)
    verdict = _conclude(found, faults, bool(endings), "It offers another game, and obeys the answer.")
    return evidence.with_slip(verdict, "leftover_line", "string_identity")


@_if_steerable
def random_first_player(evidence: Evidence) -> Verdict:
    """Chance decides who starts the first game, and either side can."""
    found = _played(evidence)
    dialect, tell = found.table.dialect, found.tell
    openings = [match for match in found.openings if match.turns]
    coins = dialect.coins()
    if dialect.opponent == "person":
        either = len({tuple(match.lines(0, match.turns[0].start)[-6:]) for match in openings}) > 1
    else:
        either = len({match.turns[0].side for match in openings}) > 1

    def faults() -> Iterator[Verdict | None]:
        if either:
            yield _seed_fault(evidence, found, coins)
        elif openings:
            who = tell.who(openings[0].turns[0].side)
            tried = ", whatever the random numbers before the first turn are" if coins else ""
            reason = f"{who.capitalize()} always starts{tried}."
            proof = replace(
                tell.proof(openings[0], openings[0].turns[:1]),
                dice=(),
                keys=(),
                actual=tail(openings[0].events[: openings[0].turns[0].start]),
            )
            proof = replace(
                proof, notes=place_of(coins[0], "This never changes who starts.").notes if coins else ()
            )
            # The calendar is the one source of chance that the grader cannot turn.
            by_date = (
                not coins
                and any(
                    word in tree.data
                    for tree in evidence.source.trees
                    for word in (b"Date", b"LocalTime", b"Calendar")
                )
                and "clock" in evidence.stage.main.uses
            )
            yield (undecided if by_date else failed)("the same side always starts", reason, proof)

    return _conclude(found, faults(), either, "Either side can start.")


@_if_steerable
def wording(evidence: Evidence) -> Verdict:
    """With the example's dice, the output and the keys are the example's. Blank lines and spacing are free."""
    proof = difference_from_example(_played(evidence), evidence.rubric)
    if proof is None:
        return passed("The wording is the example's.")
    return failed("other wording", "With the example's dice, the output differs from the example's.", proof)
