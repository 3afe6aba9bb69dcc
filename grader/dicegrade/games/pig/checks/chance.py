"""The rows about the die, and about who starts."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from dicegrade.games.pig.account import Account
from dicegrade.games.pig.stories import rolled, who
from dicegrade.games.pig.study import Study, if_steerable, study
from dicegrade.interface.experiments import played_again
from dicegrade.interface.learning import formula_of
from dicegrade.judge.endings import game_of, tail
from dicegrade.judge.evidence import Evidence
from dicegrade.judge.fairness import face_fault, place_of, seed_fault
from dicegrade.model.findings import Proof, Verdict, failed, undecided
from dicegrade.model.trace import Site
from dicegrade.play.stage import OTHER_CLOCK, behaviour
from dicegrade.rules.gate import Breach


@if_steerable
def fair_die(evidence: Evidence) -> Verdict:
    """Both sides roll one fair die, drawn afresh for each roll."""
    found = evidence.once(study)
    campaign, dialect = found.campaign, found.campaign.dialect
    players = {formula_of(site) for run in campaign.openings for site in run.seating.players}

    def faults() -> Iterator[Verdict | None]:
        yield found.judge(_draws_afresh)
        if dialect.dice_per_throw > 1:
            reason = f"Each roll throws {dialect.dice_per_throw} dice. Pig is played with one."
            yield failed("several dice", reason, place_of(next(iter(dialect.dice)), "A die is drawn here."))
        for formula, site in {formula_of(site): site for site in dialect.dice}.items():
            yield face_fault(
                dialect.dice[site], site, "The die" if formula in players else "The computer's die"
            )
        yield _seed_fault(evidence, found, dialect.dice)

    # Faces that are never shown are known from games that end exactly when they should.
    known = all(die.seen for die in dialect.dice.values()) or any(game.over for game in campaign.accounts)
    verdict = found.conclude(
        next(filter(None, faults()), None),
        bool(dialect.dice) and known,
        "Each face is equally likely, for both sides.",
    )
    return evidence.with_slip(verdict, "die_bounds")


def _draws_afresh(found: Study, game: Account) -> Iterator[Breach]:
    for turn in game.turns:
        if any(throw.reused for throw in turn.throws):
            reason = f"{rolled(found.campaign.dialect, turn)}, all from a single random number."
            yield found.breach("one draw for many rolls", reason, game, turn)


def _seed_fault(evidence: Evidence, found: Study, sites: Collection[Site]) -> Verdict | None:
    if not any(site.source == "Random(seed)" for site in sites):
        return None
    now = found.campaign.openings[0].trace
    later = played_again(evidence.stage, now, OTHER_CLOCK)
    return seed_fault(evidence, now, later, sites)


@if_steerable
def random_first_player(evidence: Evidence) -> Verdict:
    """Chance decides who starts the first game, and either side can."""
    found = evidence.once(study)
    campaign = found.campaign
    run, verdict = campaign.openings[0], found.puzzle
    before = replace(run.trace, events=run.trace.events[: run.turns[0].start if run.turns else 0])
    coins = [draw.site for draw in before.draws if draw.site not in campaign.dialect.dice]
    if len(campaign.openings) > 1:
        verdict = verdict or _seed_fault(evidence, found, coins)
    elif run.turns and not verdict:
        tried = ", whatever the random numbers before the first turn are" if coins else ""
        reason = f"{who(campaign.dialect, run.turns[0].side).capitalize()} always starts{tried}."
        notes = place_of(coins[0], "This never changes who starts.").notes if coins else ()
        proof = Proof(
            actual=tail(before.events), notes=notes, game=game_of(run.trace, evidence.rubric.limits)
        )
        verdict = failed("the same side always starts", reason, proof)
        if "clock" in evidence.stage.main.uses and _follows_the_clock(evidence, found):
            verdict = undecided(
                "the clock decides", "The clock, and no random number, seems to decide who starts.", proof
            )
    return found.conclude(verdict, len(campaign.openings) > 1, "Either side can start.")


def _follows_the_clock(evidence: Evidence, found: Study) -> bool:
    now = found.campaign.openings[0].trace
    later = played_again(evidence.stage, now, OTHER_CLOCK)
    sites = ([step for step in behaviour(trace) if isinstance(step, Site)] for trace in (now, later))
    return next(sites) != next(sites)
