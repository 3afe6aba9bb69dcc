"""The rows about the end of a game, and what follows it."""

from collections.abc import Iterator
from dataclasses import replace

from dicegrade.findings import Verdict, failed, undecided
from dicegrade.games.pig.arithmetic import arithmetic
from dicegrade.games.pig.checks.shared import conclude, if_steerable, played
from dicegrade.games.pig.outcome import Outcome
from dicegrade.games.pig.rematch import rematch_faults
from dicegrade.games.pig.winner import announcement_of, claim
from dicegrade.judge.endings import tail
from dicegrade.judge.evidence import Evidence


@if_steerable
def ends_at_target(evidence: Evidence) -> Verdict:
    """The game ends when either total reaches the target, and nobody rolls after that."""
    found, sums = played(evidence), evidence.once(arithmetic)

    def faults() -> Iterator[Verdict]:
        yield from sums.ending
        for outcome in () if evidence.rubric.switches["accept_win_before_holding"] else sums.outcomes:
            if outcome.recognised and outcome.turn and outcome.turn.ended == "unasked":
                reason = (
                    f"{found.tell.history(outcome.match, outcome.turn)}. "
                    "The game ended before those points were held."
                )
                yield found.tell.fault("wins without holding", reason, outcome.match, outcome.turn)

    return conclude(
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


@if_steerable
def shows_winner(evidence: Evidence) -> Verdict:
    """The ending says who won, rightly, for either winner."""
    found = played(evidence)
    tell, usual, two_people = found.tell, found.usual_lines(), found.table.dialect.opponent == "person"
    endings = [
        announcement_of(outcome, usual, found.table.rules.target, two_people)
        for outcome in _endings(evidence)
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

    return conclude(found, faults(), bool(endings), "The ending names the winner.")


@if_steerable
def play_again(evidence: Evidence) -> Verdict:
    """After each game it asks. Yes starts a game from 0 to 0, and no ends the program."""
    found, endings = played(evidence), _endings(evidence)
    faults = rematch_faults(found, evidence.once(arithmetic), endings)
    verdict = conclude(found, faults, bool(endings), "It offers another game, and obeys the answer.")
    return evidence.with_slip(verdict, "leftover_line", "string_identity")
