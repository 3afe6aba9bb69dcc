"""The verdict on each of the rules' names."""

import functools
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from dicegrade.formats.text import counted
from dicegrade.interface.experiments import Unsteerable, played_again
from dicegrade.judge.cutting import at_draw
from dicegrade.judge.endings import breakdown, escaped_chance, game_of, tail
from dicegrade.judge.evidence import Evidence, never_seen, worst
from dicegrade.judge.fairness import place_of, seed_fault
from dicegrade.judge.steerable import other_course
from dicegrade.model.findings import Proof, Verdict, failed, passed, undecided
from dicegrade.model.trace import Draw, Site, Trace
from dicegrade.play.stage import OTHER_CLOCK
from dicegrade.rules.fitting.audit import Audit, Miss, is_hedged
from dicegrade.rules.fitting.book import NEVER_REACHED, Variant
from dicegrade.rules.fitting.decks import FEWEST_DRAWS_IN_A_SHUFFLE
from dicegrade.rules.fitting.fit import Fit, Use
from dicegrade.rules.fitting.following import Following, Played, follow
from dicegrade.rules.fitting.formulas import NO_FACE, Formula
from dicegrade.rules.fitting.game import DRAWS, SHOWS, Step
from dicegrade.rules.fitting.plots import parting, rule_at
from dicegrade.rules.fitting.search import NOTICEABLE, flaws_in
from dicegrade.rules.fitting.slips import RuleSlip
from dicegrade.rules.fitting.study import Study, study_of
from dicegrade.rules.fitting.telling import cause_of, told
from dicegrade.rules.gate import Breach, Gate

_GAMES_THAT_MAY_SUFFICE = 16


@dataclass(frozen=True)
class _GameAccount:
    game: Played
    breaches: Sequence[tuple[str, Breach]]
    # Always None: each breach says how sure it is, so that one rule's doubt spares the rest.
    puzzle: Verdict | None = None

    @property
    def trace(self) -> Trace:
        return self.game.trace


def verdict_on(evidence: Evidence, name: str) -> Verdict:
    try:
        return evidence.once(_judge_of).verdict(name)
    except Unsteerable as reason:
        return undecided("cannot be followed", f"The grader could not follow the program: {reason}.")


def _judge_of(evidence: Evidence) -> "_RulesJudge":
    study = study_of(evidence)
    study.reach_edges(Audit(study.fit, study.games).learned)
    study.fit = study.search.improved(study.fit, list(study.pool.edges))
    audit = Audit(study.fit, study.games)
    plain = Audit(replace(study.fit, variant=Variant(study.fit.variant.styles)), study.games)
    if not audit.is_trusted and plain.is_unfinished:
        # Slips can cut the rules short to suit a program that stops early, and yet explain nothing.
        study.fit, audit = plain.fit, plain
    return _RulesJudge(evidence, study, audit)


@dataclass(eq=False)
class _RulesJudge:
    evidence: Evidence
    study: Study
    audit: Audit

    @property
    def fit(self) -> Fit:
        return self.audit.fit

    def verdict(self, name: str) -> Verdict:
        parts = [self._on_die(name)] if name in self.fit.cast.dice else []
        if not parts or name in self._stepped:
            parts.append(self._obstacle or self._on_rule(name))
        return worst(parts, " ".join(part.reason for part in parts))

    @functools.cached_property
    def _stepped(self) -> set[str]:
        return {step.name for plot in self.study.pool.plots for step in plot if step.kind not in DRAWS}

    @functools.cached_property
    def _has_unfair_die(self) -> bool:
        return bool(flaws_in(self.fit, self.study.search.sites))

    @functools.cached_property
    def _unheard(self) -> set[Step]:
        return self.study.unheard()

    @functools.cached_property
    def _obstacle(self) -> Verdict | None:
        """What keeps every rule from being judged."""
        limits, trace = self.evidence.rubric.limits, self.study.games[0].trace
        if (other := other_course(self.evidence.stage, trace, exactly=True)) and not other.ending.broken:
            return escaped_chance(trace, other, limits)
        # Faults that pile up and still explain little are a misreading, and so is a pack that does.
        faults = len(self.fit.variant.slips) + self._has_unfair_die
        has_pack = any(die.kind == "card" for die in self.fit.cast.distinct_dice) and (
            len({draw.site.shape for draw in trace.draws}) > 2
            or len(trace.draws) >= FEWEST_DRAWS_IN_A_SHUFFLE
        )
        is_strained = (faults > 1 or has_pack) and self.audit.is_patchy and not self.audit.is_unfinished
        if self.audit.is_trusted and not is_strained and not self.study.search.is_outdone(self.fit):
            return None
        reason = "The grader could not match the program's questions and random values to the rules."
        lost = [(seen, miss) for seen, misses in self.audit.misses.items() for miss in misses]
        if not lost:
            return undecided(
                "cannot be followed", reason, Proof(actual=tail(trace.events), game=game_of(trace, limits))
            )
        first = told(*min(lost, key=lambda item: (item[1].kind != "astray", item[0].end)), limits)
        return undecided("cannot be followed", f"{reason} As it read them: {first.reason}", first.proof)

    def _on_rule(self, name: str) -> Verdict:
        def breaches(account: _GameAccount) -> Iterator[Breach]:
            return (breach for rule, breach in account.breaches if rule in (name, ""))

        gate = Gate(self._accounts, lambda account: self._account(self.study.play(account.game.plot)))
        verdict = gate.verdict(breaches) or self._unproven(name)
        if verdict and verdict.status == "review" and self.audit.is_unfinished:
            seen = min(self.audit.followings, key=lambda seen: (seen.state != "astray", seen.end))
            limits, trace = self.evidence.rubric.limits, seen.game.trace
            ended = told(seen, Miss(name, "astray", len(seen.steps), True), limits, "ended too soon")
            return never_seen(breakdown(trace, limits) if trace.ending.broken else ended)
        games = sum(any(step.name == name for step in seen.steps) for seen in self.audit.followings)
        return verdict or passed(f"The rule was kept in {counted(games, 'game')}, at its edges too.")

    def _unproven(self, name: str) -> Verdict | None:
        audit = self.audit
        steps = [step for seen in audit.followings for step in seen.steps if step.name == name]
        if not steps or any(step.name == name for step in self._unheard):
            return undecided(NEVER_REACHED, "No game got as far as each place where the rules name it.")
        if all(step.kind == "may_show" for step in steps) and not any(
            audit.gauges.get(step.spot) for step in steps
        ):
            return undecided("not shown", "The program does not show this, so the grader cannot check it.")
        for slip, edge in self.study.pool.edges.items():
            if edge.name == name and edge.visible and not self.study.is_refuted(slip, edge, audit.learned):
                game = self.study.by_plot.get(edge.plots[0])
                limits = self.evidence.rubric.limits
                proof = (
                    Proof(actual=tail(game.trace.events), game=game_of(game.trace, limits)) if game else None
                )
                return undecided(
                    "edge not seen",
                    "No game broke this rule, but none could tell it from a near miss "
                    f"of line {self.fit.cast.book.line_of(slip)} of the assignment's rules.",
                    proof,
                )
        return None

    @functools.cached_property
    def _accounts(self) -> list[_GameAccount]:
        return [self._account(seen.game, seen) for seen in self.audit.followings]

    def _account(self, game: Played, known: Following | None = None) -> _GameAccount:
        seen = known or follow(self.fit, game)
        if seen.strays:
            return _GameAccount(game, ())
        misses = self.audit.misses[seen] if known else self.audit.misses_in(seen)
        breaches = [
            self._breach(seen, miss._replace(sure=miss.sure and self._is_firm(seen, miss)))
            for miss in misses
            if not self._follows_a_fault(seen, miss)
        ]
        for slip in sorted(self.fit.variant.slips):
            breaches += self._slipped(seen, slip)
        return _GameAccount(game, breaches)

    def _breach(self, seen: Following, miss: Miss) -> tuple[str, Breach]:
        place = miss.look.anchor if miss.look else seen.end
        tell = functools.partial(told, seen, miss, self.evidence.rubric.limits)
        return miss.name, Breach(cause_of(miss), place, tell, miss.sure)

    @functools.cached_property
    def _tally(self) -> Counter[tuple[str, str]]:
        return Counter((miss.kind, miss.name) for misses in self.audit.misses.values() for miss in misses)

    def _follows_a_fault(self, seen: Following, miss: Miss) -> bool:
        """A value that is often wrong was not right here either, so the game says nothing of later rules."""
        return miss.kind in ("decided", "astray", "contrary") and any(
            look.number < miss.number
            and look.step.name != miss.name
            and self._tally["other", look.step.name] > 1
            and self.audit.has_its_place(seen, look)
            for look in seen.unshown
        )

    def _is_firm(self, seen: Following, miss: Miss) -> bool:
        """A value that is wrong elsewhere may be wrong here, unseen. Many rules flipped are a misreading."""
        if miss.kind not in ("decided", "contrary"):
            return True
        if (
            sum(count for (kind, _), count in self._tally.items() if kind == "missed")
            > len(self.audit.followings) / 4
        ):
            return False
        kinds = ("other", "missed", "absent") if self._has_unfair_die else ("other", "missed")
        spoiled = {name for kind, name in self._tally if kind in kinds} - {miss.name}
        if any(look.step.name in spoiled and look.number < miss.number for look in seen.unshown):
            return False
        flips = sum(count for (kind, _), count in self._tally.items() if kind in ("decided", "astray"))
        return miss.kind != "decided" or self._tally["decided", miss.name] >= 0.7 * flips

    @functools.cached_property
    def _without(self) -> dict[RuleSlip, Audit]:
        return {
            slip: Audit(replace(self.fit, variant=self.fit.variant.toggled(slip)), self.study.games)
            for slip in self.fit.variant.slips
        }

    @functools.cached_property
    def _rivals(self) -> dict[RuleSlip, list[Fit]]:
        """For each slip, the other changes that explain the games as well."""
        search, slips = self.study.search, self.fit.cast.book.slips
        return {
            slip: [
                other
                for other in search.rivals(audit.fit, slips, search.ceiling_of(self.fit))
                if other != self.fit
            ]
            for slip, audit in self._without.items()
        }

    def _slipped(self, seen: Following, slip: RuleSlip) -> Iterator[tuple[str, Breach]]:
        """Where that slip shows in this game, told as a departure from the rules without it."""
        audit, search = self._without[slip], self.study.search
        if search.cost(audit.fit, seen.game) <= search.cost(self.fit, seen.game) + NOTICEABLE / 4:
            return
        right = follow(audit.fit, seen.game)
        place = parting(right.steps, seen.steps)
        still = {(look.number, look.step) for look in seen.unshown}
        if place is None or any(step.kind == "decide" for step in right.steps[place : place + 1]):
            return  # A move of the program's own that is read in two ways is not the slip's doing.
        misses = [
            miss
            for miss in audit.on_screen(right)
            if miss.look and miss.number >= place and (miss.number, miss.look.step) not in still
        ]
        if right.state == "astray" and (seen.state, seen.last_anchor) != ("astray", right.last_anchor):
            misses = [
                miss
                for miss in misses
                if miss.look and miss.look.anchor < right.last_anchor and miss.kind != "unread"
            ]
            misses.append(Miss("", "decided", len(right.steps), True))
        vague = Miss("", "astray", len(right.steps), False)
        miss = min(misses, key=lambda miss: miss.kind == "unread", default=vague)
        sure = miss.sure
        if miss.look and miss.look.step.kind in SHOWS:
            twin = seen.steps[miss.number] if miss.number < len(seen.steps) else None
            is_twin = (
                twin
                and twin.spot == miss.look.step.spot
                and all(look.number != miss.number for look in seen.unshown)
            )
            sure = not (is_hedged(right, miss.look) and miss.kind == "absent")
            miss = miss._replace(kind="other", instead=twin.value) if twin and is_twin else miss
        names = {rule_at(right.steps, place)}
        for other in self._rivals[slip]:
            theirs = parting(right.steps, follow(other, seen.game).steps)
            if theirs is not None:
                names.add(
                    right.steps[theirs].name
                    if other.uses != self.fit.uses and theirs < len(right.steps)
                    else rule_at(right.steps, theirs)
                )
        for name in sorted(names):
            yield self._breach(right, miss._replace(name=name, sure=sure and len(names) == 1))

    def _on_die(self, name: str) -> Verdict:
        games, stage, fit = self.study.games, self.evidence.stage, self.fit
        if not any(game.draws for game in games) and "chance" not in stage.main.uses:
            trace = games[0].trace
            proof = Proof(actual=tail(trace.events), game=game_of(trace, self.evidence.rubric.limits))
            return failed("no chance", "The program never draws a random value.", proof)
        sites = list({site: None for game in games for die, site in follow(fit, game).sites if die == name})
        if self._obstacle:
            return self._obstacle
        if not sites and self.audit.is_unfinished:
            return self._on_rule(name)
        if not sites:
            return undecided(NEVER_REACHED, "No game got as far as this draw.")
        for site in {(fit.use(site), site.shape): site for site in sites}.values():
            if verdict := self._on_formula(site):
                return self._with_draw(verdict, [site])
        trace = max(games[:8], key=lambda game: len(game.draws)).trace
        later = played_again(stage, trace, OTHER_CLOCK)
        doubt = Gate(self._accounts, lambda account: account).verdict(
            lambda account: (b for rule, b in account.breaches if rule == name and not b.sure)
        )
        if seeded := seed_fault(self.evidence, trace, later, sites):
            return self._with_draw(seeded, sites)
        return doubt or passed("Each value that the rules allow can be drawn, and no other.")

    def _with_draw(self, verdict: Verdict, sites: Sequence[Site]) -> Verdict:
        """The earliest draw at those places, and if there is one, of a face that the rules lack."""

        def is_allowed(draw: Draw) -> bool:
            use = self.fit.use(draw.site)
            if use is None or not isinstance(use.way, Formula):
                return True
            options = self.fit.cast.dice[use.die].options
            return use.way.face(draw.site, draw.value, options) in options

        draws = [(*pair, game) for game in self.study.games for pair in game.draws if pair[1].site in sites]
        place, _, game = min(draws, key=lambda item: (is_allowed(item[1]), item[0]))
        return at_draw(verdict, game.trace, place, self.evidence.rubric.limits)

    def _uses_a_blank(self, site: Site, use: Use) -> bool:
        """It has every option, and a value that is none of them, which it does not draw again."""
        assert isinstance(use.way, Formula)
        options = self.fit.cast.dice[use.die].options
        draws = [game.trace.draws for game in self.study.games if follow(self.fit, game).state == "void"]
        again = any(one.site is other.site is site for some in draws for one, other in pairwise(some))
        return set(options) < set(use.way.table) and not again

    def _on_formula(self, site: Site) -> Verdict | None:
        """A formula is believed only if none of the other sort, fair or unfair, explains as much."""
        fit, search, use = self.fit, self.study.search, self.fit.use(site)
        assert use
        if not isinstance(use.way, Formula):
            return None
        flaw, proof = flaws_in(fit, [site]).get(site), place_of(site, "It is drawn here.")

        def is_refuted(other: Fit) -> bool:
            few = self.study.games[:_GAMES_THAT_MAY_SUFFICE]
            is_plain = not search.is_under(other, search.total(fit, few) + len(few) / 2, few)
            return is_plain or not search.is_under(other, search.total(fit) + NOTICEABLE)

        others = [
            other for other in search.other_formulas(fit, site) if bool(flaws_in(other, [site])) != bool(flaw)
        ]
        # Where no game is played out, only the screen can bear a formula out.
        is_seen = not self.audit.is_unfinished or any(self.audit.gauges.values())
        is_proven = is_seen and all(map(is_refuted, others))
        if flaw and is_proven and (NO_FACE not in use.way.table or self._uses_a_blank(site, use)):
            return failed(*flaw, proof, "Work out the smallest and the largest value of your formula.")
        if flaw:
            return undecided(flaw[0], f"{flaw[1]} So it seems, but another fault could look the same.", proof)
        reason = "The program does not show enough of its random value for the grader to measure its range."
        return None if is_proven else undecided("range not measured", reason, proof)
