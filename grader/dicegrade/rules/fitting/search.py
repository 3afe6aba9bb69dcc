"""Finds the fit that explains the games best, one change at a time. A fault is assumed only where it pays."""

import operator
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, groupby, islice, permutations

from dicegrade.model.trace import Draw, Read, Site
from dicegrade.rules.fitting.book import Variant
from dicegrade.rules.fitting.decks import Deck, decks_for
from dicegrade.rules.fitting.fit import DrawGroup, Fit, Use
from dicegrade.rules.fitting.following import Following, Played, follow
from dicegrade.rules.fitting.formulas import Formula, flaw_of
from dicegrade.rules.fitting.game import SHOWS
from dicegrade.rules.fitting.slips import RuleSlip

NOTICEABLE = 0.2  # the least difference in cost that counts
_ASTRAY = 4.0
_UNCONFIRMED = 3.0
_VOID = 1.5
_FAULT = 1.0
_MOST_CHANGES = 12
_GAMES_SCREENED = 7
_EVENTS_SCREENED = 1_000
_GAMES_COMPARED = 40
_FINALISTS = 8
_MOST_GROUPS = 12
_OPENING_STEPS = 12
_MOST_ORDERS = 24
_GAINS_FOR_A_LOSS = 4


def cost_of(following: Following, learned: Mapping[str, str] = {}) -> float:
    """How badly the rules and the game disagree. `learned` has the outcomes of unknown sentences."""
    cost = {"astray": _ASTRAY + 2 * following.unused, "over": 0}.get(
        following.state, _ASTRAY * following.unused
    )
    if following.state == "astray":
        cost += _UNCONFIRMED / (1 + _confirmed(following))
    elif following.state == "over" and following.unused > 0.7 and following.fit.variant.slips:
        # A slip may call most of the moves a second game only if the first one's end was announced.
        is_announced = all(hearing.said for hearing in following.hearings[-1:])
        cost += 0 if is_announced else (_ASTRAY + _UNCONFIRMED + 2) * following.unused
    cost += len(following.overstepped)
    weights = [(look.step.spot, 0.3 if look.step.kind == "may_show" else 1.0) for look in following.unshown]
    for look, sentences, said, contrary in following.hearings:
        if contrary or not (said or look.step.value in map(learned.get, sentences)):
            weights.append((look.step.spot, 1.0 if contrary else 0.5))
    if weights:
        counts = Counter(look.step.spot for look in following.looks)
        screen = sum(weight / counts[spot] for spot, weight in weights) + sum(dict(weights).values())
        # To go astray before anything is due must not be cheaper than to get that far.
        cost += screen / (8 if following.state == "astray" else 2)
    return cost


def flaws_in(fit: Fit, sites: Iterable[Site]) -> dict[Site, tuple[str, str]]:
    uses = {site: fit.use(site) for site in sites}
    return {
        site: flaw
        for site, use in uses.items()
        if use and isinstance(use.way, Formula)
        if (flaw := flaw_of(use.way, site.shape, fit.cast.dice[use.die]))
    }


@dataclass
class FitSearch:
    games: Sequence[Played]
    _costs: dict[tuple[Fit, Played], float] = field(default_factory=dict)
    _voids: set[tuple[Fit, Played]] = field(default_factory=set)

    def cost(self, fit: Fit, game: Played) -> float:
        if (fit, game) not in self._costs:
            seen = follow(fit, game)
            self._costs[fit, game] = cost_of(seen) + _VOID * (seen.state == "void")
            if seen.state == "void":
                self._voids.add((fit, game))
        return self._costs[fit, game]

    def forget(self) -> None:
        self._costs.clear()

    def total(self, fit: Fit, games: Sequence[Played] | None = None) -> float:
        """A game that a draw made void says nothing, so it can count no better than the others do."""
        costs = {game: self.cost(fit, game) for game in (self.games if games is None else games)}
        others = (
            [cost for game, cost in costs.items() if (fit, game) not in self._voids] if self._voids else []
        )
        usual = sum(others) / len(others) if others else _ASTRAY
        usual = usual if usual < _ASTRAY else max(others, default=usual)
        return sum(
            max(cost, usual + NOTICEABLE) if (fit, game) in self._voids else cost
            for game, cost in costs.items()
        )

    def is_under(self, fit: Fit, ceiling: float, games: Sequence[Played] | None = None) -> bool:
        """Whether the total is, which a few games often settle."""
        sums = accumulate(self.cost(fit, game) for game in (self.games if games is None else games))
        return all(so_far < ceiling for so_far in sums) and self.total(fit, games) < ceiling

    @property
    def sites(self) -> list[Site]:
        return list({draw.site: None for game in self.games for _, draw in game.draws})

    def first_fit(self, fit: Fit) -> Fit:
        """The dice and the styles. Neither may explain anything without the other, so pairs are tried too."""
        best = self.improved(fit, ())
        if not self.is_poor(best):
            return best
        starts = [
            replace(start, loose=loose)
            for start in (fit, *self._restyled(fit), *self._turned(fit))
            for loose in (False, True)
        ]
        whole = list(self._dice_changes(fit, self._groups()[:2]))
        pairs = [replace(start, uses=other.uses) for start in starts for other in (fit, *whole)]
        ranked = sorted(pairs, key=lambda pair: self.total(pair, self.games[:4]) + self._price(pair))
        others = sorted(ranked[: 3 * _FINALISTS], key=self._worth)[:3]
        # One that stays poor and gains little is only bending the dice to hide a slip.
        found = [best, *(self.improved(other, ()) for other in others)]
        found = [one for one in found if not one.loose or self._needs_looseness(one)]
        found = [one for one in found if self._has_sound_dice(fit, one)]
        gaining = [one for one in found if not self.is_poor(one) or self.total(one) < self.total(fit) / 2]
        return min([fit, *gaining], key=self._worth)

    def is_poor(self, fit: Fit) -> bool:
        return sum(self.cost(fit, game) >= _FAULT for game in self.games) > len(self.games) / 4

    def explains_all(self, fit: Fit) -> bool:
        return all(self.cost(fit, game) < NOTICEABLE or (fit, game) in self._voids for game in self.games)

    def straightened(self, fit: Fit) -> Fit:
        """Without the formulas that are unfair, or that only one caller of a helper has."""
        bent = {fit.use(site) for site in flaws_in(fit, self.sites)}
        plain = (
            (group, use)
            for group, use in fit.uses
            if use is None or (use not in bent and len(group.frames) < 2)
        )
        return replace(fit, uses=tuple(plain))

    def bears_out(self, fit: Fit, bent: Fit) -> bool:
        """An odd die explains games and spoils next to none. One that hides another fault does both."""
        gains = losses = 0
        for game in self.games:
            change = self.cost(bent, game) - self.cost(fit, game)
            if abs(change) < 0.001 or (after := follow(bent, game)).strays:
                continue
            before = follow(fit, game)
            if _lost(before, after) > 0 or (change > NOTICEABLE and _is_spoiled(before, after)):
                losses += 1
            else:
                gains += change < 0
        return losses <= gains / _GAINS_FOR_A_LOSS

    def improved(self, fit: Fit, slips: Iterable[RuleSlip]) -> Fit:
        for _ in range(_MOST_CHANGES):
            better = next(self.rivals(fit, slips, self._worth(fit) - 0.001), None)
            if better is None:
                break
            fit = better
        return fit

    def rivals(self, fit: Fit, slips: Iterable[RuleSlip], ceiling: float) -> Iterator[Fit]:
        """The fits one change away whose cost and price stay under the ceiling, best first."""
        sample = self._sample(fit)
        changes = list(self._changes(fit, slips)) if sample else []
        now = self.total(fit, sample)
        gaining = [other for other in changes if self.is_under(other, now - NOTICEABLE / 2, sample)]
        gaining.sort(key=lambda other: self.total(other, sample) + self._price(other))
        simpler = [
            other
            for other in changes
            if self._price(other) < self._price(fit) - NOTICEABLE
            and self.is_under(other, now + 0.001, sample)
        ]
        # What mends a small fault must not be crowded out by what half mends a large one.
        mending = [one for game in sample for one in self._best_for(game, fit, gaining)]
        finalists = [*gaining[:_FINALISTS], *mending, *simpler[:_FINALISTS], *self._undone(fit)]
        good = [one for one in dict.fromkeys(finalists) if self.is_under(one, ceiling - self._price(one))]
        return (other for other in sorted(good, key=self._worth) if self._is_sound(fit, other))

    def _best_for(self, game: Played, fit: Fit, others: Sequence[Fit]) -> list[Fit]:
        better = (one for one in others if self.cost(one, game) < self.cost(fit, game) - NOTICEABLE)
        return sorted(better, key=lambda one: self.cost(one, game) + self._price(one))[:2]

    def ceiling_of(self, fit: Fit) -> float:
        """A fit under this explains the games about as well."""
        return self._worth(fit) + NOTICEABLE

    def other_formulas(self, fit: Fit, site: Site) -> Iterator[Fit]:
        """With another formula at every place that shares this one's.

        Each is also tried without the slips, which may be there only to make up for the wrong formula.
        """
        use = fit.use(site)
        assert use
        alike = [DrawGroup(one.kind, None, one.frames) for one in self.sites if fit.use(one) == use]
        fewer = [*map(fit.variant.toggled, sorted(fit.variant.slips)), Variant(fit.variant.styles)]
        for way in fit.cast.formulas(site, fit.cast.dice[use.die]):
            if way != use.way:
                uses = (*fit.uses, *((group, Use(use.die, way)) for group in alike))
                yield from (
                    replace(fit, uses=uses, variant=one) for one in dict.fromkeys([fit.variant, *fewer])
                )

    def is_outdone(self, fit: Fit) -> bool:
        """Whether another formula explains far more. The search may refuse one that is true."""
        uses = {fit.use(site): site for site in self.sites}
        sites = [site for use, site in uses.items() if use and isinstance(use.way, Formula)]
        others = (other for site in sites for other in self.other_formulas(fit, site))
        ceiling = self.total(fit) / 2
        return self.is_poor(fit) and any(self.is_under(other, ceiling) for other in others)

    def _worth(self, fit: Fit) -> float:
        return self.total(fit) + self._price(fit)

    def _price(self, fit: Fit) -> float:
        flaws = {fit.use(site) for site in flaws_in(fit, self.sites)}
        faults = len(fit.variant.slips) + len(flaws) + fit.loose + bool(fit.spare)
        return _FAULT * faults + 0.05 * (len(fit.variant.styles) + len(fit.uses) + len(fit.turns))

    def _sample(self, fit: Fit) -> list[Played]:
        """Games that the fit fails in different ways."""
        kinds: Counter[object] = Counter()
        ranked = []
        for game in sorted(self.games, key=lambda game: len(game.trace.events)):
            if self.cost(fit, game):
                seen = follow(fit, game)
                heard = (hearing.look for hearing in seen.hearings if hearing.contrary or not hearing.said)
                spots = frozenset(look.step.spot for look in (*seen.unshown, *heard))
                kinds[kind := (seen.steps[-1].spot if seen.state == "astray" and seen.steps else spots)] += 1
                ranked.append(((self.cost(fit, game) < _FAULT / 2, kinds[kind], -self.cost(fit, game)), game))
        games = [game for _, game in sorted(ranked, key=lambda item: item[0])[:_GAMES_SCREENED]]
        affordable = sum(n < _EVENTS_SCREENED for n in accumulate(len(game.trace.events) for game in games))
        return games[: max(affordable, len(kinds), 2)]

    def _is_sound(self, fit: Fit, other: Fit) -> bool:
        """A new slip must spoil no game, and explain something: not just leave out what was missing."""
        if other.loose and not fit.loose:
            return self._needs_looseness(other)
        if other.spare and other.spare != fit.spare:
            return self._is_idle(other)
        if other.uses != fit.uses:
            return self._has_sound_dice(fit, other)
        if other.variant.slips <= fit.variant.slips:
            return True
        gains = 0
        for game in self.games:
            change = self.cost(other, game) - self.cost(fit, game)
            if abs(change) < 0.001 or (before := follow(fit, game)).strays:
                continue
            after = follow(other, game)
            if change > NOTICEABLE and _is_spoiled(before, after):
                return False
            flows = before.state == "astray" != after.state or after.unused < before.unused
            gains += change < 0 and (
                _confirmed(after) > _confirmed(before) or (flows and _unsaid(after) <= _unsaid(before))
            )
        return gains > 0 and not self._is_coincidence(fit, other)

    def _is_idle(self, fit: Fit) -> bool:
        """A draw that counts after all shows in the outcomes that are announced."""
        hearings = [hearing for game in self.games for hearing in follow(fit, game).hearings]
        return not self.is_poor(fit) and sum(bool(one.contrary) for one in hearings) <= len(hearings) / 12

    def _is_coincidence(self, fit: Fit, other: Fit) -> bool:
        """A slip that changes nothing but values, and whose own values are seldom on the screen."""
        shown: list[bool] = []
        for game in self.games:
            before, after = follow(fit, game), follow(other, game)
            if len(before.steps) != len(after.steps):
                return False
            changed = [look for look in after.looks if look.step != before.steps[look.number]]
            if any(look.step.kind not in SHOWS for look in changed):
                return False
            shown += map(after.is_shown, changed)
        return sum(shown) < len(shown) / 3

    def _has_sound_dice(self, fit: Fit, other: Fit) -> bool:
        """Where games part from the rules, any dice may seem to help. The true ones lose no shown value."""
        pairs = [(follow(fit, game), follow(other, game)) for game in self.games[:_GAMES_COMPARED]]
        lost = sum(_lost(before, after) for before, after in pairs if not after.strays)
        plain = self.straightened(other)
        return lost <= 0 and (plain == other or (self.bears_out(fit, other) and self.bears_out(plain, other)))

    def _needs_looseness(self, fit: Fit) -> bool:
        """A program that draws out of order does so from its first choice on, and not just now and then."""
        strict = [follow(replace(fit, loose=False), game) for game in self.games]
        at_once = [
            seen.state == "astray"
            and seen.last_anchor <= min(seen.game.key_places, default=-1)
            and len(seen.steps) < _OPENING_STEPS
            for seen in strict
        ]
        return sum(at_once) > 0.8 * len(self.games)

    def _changes(self, fit: Fit, slips: Iterable[RuleSlip]) -> Iterator[Fit]:
        yield from self._restyled(fit)
        yield from self._dice_changes(fit, self._groups())
        yield replace(fit, loose=not fit.loose)
        yield from self._turned(fit)
        yield from self._with_a_spare_draw(fit)
        taken = {slip.node for slip in fit.variant.slips}
        yield from (
            replace(fit, variant=fit.variant.toggled(slip)) for slip in slips if slip.node not in taken
        )

    def _turned(self, fit: Fit) -> Iterator[Fit]:
        unnamed = {role.choice for role in self.games[0].roles.values() if not role.named}
        for name in sorted(unnamed):
            others = {turn for turn in fit.turns if turn[0] != name}
            for order in islice(permutations(fit.cast.choices[name].options), _MOST_ORDERS):
                yield replace(fit, turns=frozenset({*others, (name, order)}))

    def _with_a_spare_draw(self, fit: Fit) -> Iterator[Fit]:
        choices = fit.cast.choices.values() if len(fit.cast.distinct_dice) == 1 else ()
        spares = [(step.name, one) for step in choices if step.kind == "choose" for one in step.options]
        return (replace(fit, spare=spare) for spare in (None, *spares) if spare != fit.spare)

    def _undone(self, fit: Fit) -> Iterator[Fit]:
        yield from (replace(fit, variant=fit.variant.toggled(slip)) for slip in sorted(fit.variant.slips))
        yield from (replace(fit, uses=(*fit.uses[:n], *fit.uses[n + 1 :])) for n in range(len(fit.uses)))

    def _restyled(self, fit: Fit) -> Iterator[Fit]:
        return (replace(fit, variant=variant) for variant in fit.cast.book.restyled(fit.variant))

    def _groups(self) -> list[tuple[DrawGroup, Site]]:
        """From all the draws of a kind down to those of one call, each with the place that drew most."""
        counts = Counter(draw.site for game in self.games for _, draw in game.draws)
        sites = [site for site, _ in counts.most_common()]
        shrinks = len({site.shape for site in sites}) > _MOST_GROUPS
        found: dict[frozenset[Site], tuple[DrawGroup, Site]] = {}
        for depth, sized in ((0, False), (0, True), (1, False), (1, True), (2, False)):
            for site in [] if sized and shrinks else sites[:60]:
                group = DrawGroup(site.kind, site.high - site.low if sized else None, site.frames[:depth])
                found.setdefault(frozenset(filter(group.holds, sites)), (group, site))
        return list(found.values())[:_MOST_GROUPS]

    def _dice_changes(self, fit: Fit, groups: Sequence[tuple[DrawGroup, Site]]) -> Iterator[Fit]:
        for group, site in groups:
            if len(group.frames) < 2:  # Some of one helper's draws cannot be dice while others are not.
                yield fit.using(group, None)
            for die in fit.cast.distinct_dice:
                ways: list[Formula | Deck] = list(fit.cast.formulas(site, die))
                if die.kind == "card" and len(group.frames) < 2 and (row := self._first_draws(group)):
                    ways += decks_for(row)
                yield from (fit.using(group, Use(die.name, way)) for way in ways)

    def _first_draws(self, group: DrawGroup) -> list[Site]:
        moves = (
            event
            for event in self.games[0].trace.events
            if type(event) is Read or (type(event) is Draw and group.holds(event.site))
        )
        return next(([move.site for move in row] for kind, row in groupby(moves, type) if kind is Draw), [])


def _is_spoiled(before: Following, after: Following) -> bool:
    """More optional values that are not shown raise the cost, but refute nothing."""

    def standing(one: Following) -> tuple[float, ...]:
        required = sum(look.step.kind == "show" for look in one.unshown)
        contrary = sum(bool(hearing.contrary) for hearing in one.hearings)
        return one.state != "over", one.unused, required, contrary, _unsaid(one), -_shown(one)

    return before.state != "astray" and (
        after.state == "astray" or any(map(operator.gt, standing(after), standing(before)))
    )


def _shown(following: Following) -> int:
    return sum(look.step.kind in SHOWS for look in following.looks) - len(following.unshown)


def _lost(before: Following, after: Following) -> int:
    """How many fewer values are shown.

    Where one fit parts from the game and the other goes on, what the first found at the parting is chance,
    such as a count of 1 in the next "from 1 to 100".
    """
    if before.state != "astray" or after.state == "astray":
        return _shown(before) - _shown(after)
    earlier = (look for look in before.looks if look.step.kind in SHOWS and look.anchor < before.last_anchor)
    return sum(map(before.is_shown, earlier)) - _shown(after)


def _confirmed(following: Following) -> int:
    return _shown(following) + sum(bool(hearing.said) for hearing in following.hearings)


def _unsaid(following: Following) -> int:
    return sum(not hearing.said for hearing in following.hearings)
