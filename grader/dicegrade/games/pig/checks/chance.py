"""The rows about the die, and about who starts."""

from collections.abc import Iterator
from dataclasses import replace

from dicegrade.findings import Verdict, failed, undecided
from dicegrade.games.pig.arithmetic import arithmetic
from dicegrade.games.pig.checks.shared import conclude, if_steerable, played
from dicegrade.games.pig.dialect import DICE, Role, formula_of
from dicegrade.games.pig.probing import script_to
from dicegrade.games.pig.study import Study
from dicegrade.judge.endings import tail
from dicegrade.judge.evidence import Evidence
from dicegrade.judge.fairness import face_fault, place_of, seed_fault
from dicegrade.play.stage import OTHER_CLOCK
from dicegrade.trace import Site


@if_steerable
def fair_die(evidence: Evidence) -> Verdict:
    """Both sides roll one fair die, drawn afresh for each roll."""
    found, sums = played(evidence), evidence.once(arithmetic)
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
    return conclude(found, faults(), bool(sites) and known, "Each face is equally likely, for both sides.")


def _seed_fault(evidence: Evidence, found: Study, sites: list[Site]) -> Verdict | None:
    if not any(site.source == "Random(seed)" for site in sites):
        return None
    now = found.openings[0].trace
    later = evidence.stage.play(script_to(now.events, len(now.events)), clock=OTHER_CLOCK)
    return seed_fault(evidence, now, later, sites)


@if_steerable
def random_first_player(evidence: Evidence) -> Verdict:
    """Chance decides who starts the first game, and either side can."""
    found = played(evidence)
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
                    word in file.text
                    for file in evidence.source.files
                    for word in ("Date", "LocalTime", "Calendar")
                )
                and "clock" in evidence.stage.main.uses
            )
            yield (undecided if by_date else failed)("the same side always starts", reason, proof)

    return conclude(found, faults(), either, "Either side can start.")
