"""Plays one program until a fit explains it, and every slip that the fit lacks has had its chance to show."""

import contextlib
import random
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from dicegrade.interface.experiments import Prober, Unsteerable
from dicegrade.interface.waste import wasted_sites
from dicegrade.judge.evidence import Evidence
from dicegrade.model.trace import Site
from dicegrade.rules.fitting.audit import Audit
from dicegrade.rules.fitting.book import book_of
from dicegrade.rules.fitting.decks import FEWEST_DRAWS_IN_A_SHUFFLE
from dicegrade.rules.fitting.fit import Cast, DrawGroup, Fit, cast_of
from dicegrade.rules.fitting.following import Following, Played, follow
from dicegrade.rules.fitting.formulas import Formula, odds_of
from dicegrade.rules.fitting.game import KEYS, SHOWS, Step
from dicegrade.rules.fitting.playing import play
from dicegrade.rules.fitting.plots import Edge, Plot, Pool, pool_of
from dicegrade.rules.fitting.questions import Questions
from dicegrade.rules.fitting.search import NOTICEABLE, FitSearch, cost_of, flaws_in
from dicegrade.rules.fitting.slips import RuleSlip
from dicegrade.rules.fitting.wording import sentences_in

_FIRST_GAMES = 12
_RANDOM_GAMES = 30
_STEPS_IN_RANDOM_GAMES = 1_500
_MOST_GAMES = 320
_GAMES_FOR_A_HARD_EDGE = 16
_MOST_GAMES_EXPLORED = 120
_MOST_OPTIONS_EXPLORED = 6
_MOST_ROUNDS = 4
_MOST_LIMITS_HIT = 6
_MOST_RETRIES = 2
_MOST_INTEGERS = 12
_WORD = r"""(?:"[A-Za-z]{2,}"|'[A-Za-z]{2,}')"""
_LIST_OF_WORDS = re.compile(
    rf"{_WORD}(?:\s*,\s*{_WORD})+|\"[A-Za-z]{{2,}}(?:\s+[A-Za-z]{{2,}})+\"(?=\s*\.split)|'[A-Za-z]{{2,}}(?:\s+[A-Za-z]{{2,}})+'(?=\s*\.split)"
)


@dataclass
class Study:
    questions: Questions
    fit: Fit
    seed: int
    games: list[Played] = field(default_factory=list)
    by_plot: dict[Plot, Played] = field(default_factory=dict)
    boilerplate: frozenset[str] = frozenset()
    endings: frozenset[str] = frozenset()
    farewells: frozenset[Site] = frozenset()

    def __post_init__(self) -> None:
        self.search = FitSearch(self.games)
        self._chance = random.Random(self.seed)

    @property
    def pool(self) -> Pool:
        """Made of the faces that this program can draw."""
        faces: dict[str, tuple[object, ...]] = {}
        for name, site in (
            pair for game in self.games[:_FIRST_GAMES] for pair in follow(self.fit, game).sites
        ):
            die, use = self.fit.cast.dice[name], self.fit.use(site)
            if use and isinstance(use.way, Formula) and (site.kind == "real" or not self.fit.cast.decides):
                made = odds_of(use.way, site.shape, die.options).raws
                usable = tuple(face for face in made if face in die.options or (die.kind == "word" and face))
                if set(usable) != set(die.options) and len(usable) > len(faces.get(name, ())):
                    faces[name] = usable
        return pool_of(self.fit.cast.book, self.fit.variant, frozenset(faces.items()), self.seed)

    def open(self) -> None:
        self._play_all(self.pool.plots[:_FIRST_GAMES])
        for plot in list(self.by_plot)[: _FIRST_GAMES - len(self.games)]:
            self.games.append(self.play(plot))
        if not self.games:
            raise Unsteerable("no game could be played")
        self.boilerplate = frozenset.intersection(*map(_opening, self.games))
        for game in self.games:
            game.boilerplate = self.boilerplate
        search, plain = self.search, self.fit
        self._mark_endings(frozenset(), Audit(plain, self.games).farewells)
        self.fit = search.first_fit(plain)
        if (self.fit.uses or not search.explains_all(self.fit)) and (thrifty := self._without_waste(plain)):
            self.fit = min(search.first_fit(thrifty), self.fit, key=search.ceiling_of)

    def _without_waste(self, fit: Fit) -> Fit | None:
        """None if no draw is thrown away, or each is."""
        sites = self.search.sites
        if not 1 < len(sites) < FEWEST_DRAWS_IN_A_SHUFFLE / 2:
            return None
        wasted = wasted_sites(self.questions.prober.stage, [game.trace for game in self.games])
        used = [site for site in sites if site not in wasted]
        for site in wasted if used else ():
            groups = (
                DrawGroup(site.kind, None, site.frames[:depth]) for depth in range(len(site.frames) + 1)
            )
            if group := next((one for one in groups if not any(map(one.holds, used))), None):
                fit = fit.using(group, None)
        return fit if fit.uses else None

    def finish(self) -> None:
        for _ in range(_MOST_ROUNDS):
            before, pool = self.fit, self.pool
            lengths = sum(map(len, pool.plots[:_RANDOM_GAMES]))
            affordable = _RANDOM_GAMES * _STEPS_IN_RANDOM_GAMES // max(lengths, _STEPS_IN_RANDOM_GAMES)
            self._play_all(pool.plots[: max(_FIRST_GAMES, affordable)])
            self._play_all(pool.covering)
            self._play_all(plot for edge in (*pool.forks, *pool.edges.values()) for plot in edge.plots)
            for extreme, plot in zip((0, -1, 0, -1), pool.plots, strict=False):
                self._keep(self.play(plot, extreme))
            self._learn_endings()
            self._refit(list(pool.edges))
            if self.fit == before:
                break
            if replace(before, variant=self.fit.variant) != self.fit:
                self.by_plot.clear()  # With other dice or keys, those games did not go as plotted.

    def is_refuted(self, slip: RuleSlip, edge: Edge, learned: Mapping[str, str]) -> bool:
        """Whether some game shows that the program does not have that slip."""
        other = replace(self.fit, variant=self.fit.variant.toggled(slip))

        def refutes(game: Played | None) -> bool:
            if game is None:
                return False
            ours, theirs = follow(self.fit, game), follow(other, game)
            is_worse = cost_of(theirs, learned) > cost_of(ours, learned) + NOTICEABLE / 4
            return is_worse or _shows_what_it_would_not(ours, theirs)

        return any(map(refutes, map(self.by_plot.get, edge.plots))) or any(map(refutes, self.games))

    def reach_edges(self, learned: Mapping[str, str]) -> None:
        """More games for each slip that the first few did not rule out."""
        pool = self.pool
        if self.fit.cast.decides:
            self._explore()
        for slip, edge in pool.edges.items():
            if edge.visible and not self.is_refuted(slip, edge, learned):
                wider = pool.edge(self.fit.variant.toggled(slip), _GAMES_FOR_A_HARD_EDGE) or edge
                self._play_all(wider.plots)

    def play(self, plot: Plot, extreme: int | None = None) -> Played:
        game = play(self.questions, self.fit, plot, self._chance.getrandbits(32), extreme)
        game.boilerplate, game.endings, game.farewells = self.boilerplate, self.endings, self.farewells
        return game

    def unheard(self) -> set[Step]:
        """The announcements that no game came to."""
        due = {step for plot in self.pool.plots for step in plot if step.kind == "announce"}
        return due.difference(*(follow(self.fit, game).steps for game in self.games))

    def _explore(self) -> None:
        """A program that makes its own moves keeps to no plot, so the smallest games are tried in full."""
        unheard = self.unheard()
        by_rolls = {
            tuple(step.value for step in plot if step.kind == "roll"): plot for plot in self.pool.plots
        }
        games = (game for rolls in sorted(by_rolls) for game in self._lines(by_rolls[rolls], 0))
        for game in islice(games, _MOST_GAMES_EXPLORED if unheard else 0):
            if reached := unheard.intersection(steps := follow(self.fit, game).steps):
                self._keep(game)
                self._keep(self.play(tuple(steps)))
                if not (unheard := unheard - reached):
                    return

    def _lines(self, plot: Plot, start: int) -> Iterator[Played]:
        """That game, and those that part from it at a key from that step on."""
        yield (game := self.play(plot))
        steps = follow(self.fit, game).steps
        for place, step in list(enumerate(steps))[start:]:
            for option in step.options[:_MOST_OPTIONS_EXPLORED] if step.kind in KEYS else ():
                if option != step.value:
                    yield from self._lines((*steps[:place], step._replace(value=option)), place + 1)

    def _refit(self, slips: Sequence[RuleSlip]) -> None:
        """An odd die that leaves games unexplained may hide a slip, so plain dice are tried too."""
        search, fair = self.search, self.search.straightened(self.fit)
        starts = [self.fit] if search.bears_out(fair, self.fit) else []
        if not starts or (fair != self.fit and not search.explains_all(self.fit)):
            starts.append(fair)
        if flaws_in(self.fit, search.sites) and (self.fit.variant.slips or search.is_poor(self.fit)):
            starts.append(Fit(self.fit.cast, uses=tuple(one for one in self.fit.uses if one[1] is None)))
        self.fit = min(
            (search.improved(start, slips) for start in dict.fromkeys(starts)), key=search.ceiling_of
        )

    def _learn_endings(self) -> None:
        audit = Audit(self.fit, self.games)
        self._mark_endings(audit.endings, audit.farewells)

    def _mark_endings(self, endings: frozenset[str], farewells: frozenset[Site]) -> None:
        if not (endings <= self.endings and farewells <= self.farewells):
            self.endings |= endings
            self.farewells |= farewells
            for game in self.games:
                game.endings, game.farewells = self.endings, self.farewells
            self.search.forget()

    def _keep(self, game: Played) -> None:
        if game.trace.ending.kind != "unplayed":
            self.games.append(game)

    def _play_all(self, plots: Iterable[Plot]) -> None:
        for plot in plots:
            limits = sum(game.trace.ending.kind == "limit" for game in self.games)
            if plot not in self.by_plot and len(self.games) < _MOST_GAMES and limits < _MOST_LIMITS_HIT:
                self.by_plot[plot] = self.play(plot)
                self._keep(self.by_plot[plot])


def study_of(evidence: Evidence) -> Study:
    """A question taken for a choice may be something else, so a poor fit is tried again without it."""
    cast = _cast(evidence)
    prober = Prober(evidence.stage, evidence.source.literals())

    def opened(barred: Collection[Site]) -> Study:
        study = Study(Questions(prober, cast, barred), Fit(cast), evidence.seed)
        study.open()
        return study

    def badness(study: Study) -> float:
        return study.search.total(study.fit) / len(study.games)

    studies = [opened(())]
    chosen = [site for site, role in studies[0].questions.roles.items() if role.choice]
    for count in range(1, min(len(chosen), _MOST_RETRIES + 1)):
        if all(study.search.is_poor(study.fit) for study in studies):
            with contextlib.suppress(Unsteerable):
                studies.append(opened(chosen[:count]))
    best = min(studies, key=lambda study: badness(study) + (study is not studies[0]))
    best.by_plot.clear()  # They were played before the dice were known.
    best.finish()
    return best


def _cast(evidence: Evidence) -> Cast:
    numbers = dict.fromkeys(int(digits) for digits in evidence.source.integers() if digits.isdecimal())
    lists = [
        tuple(word.lower() for word in re.findall("[A-Za-z]+", match[0]))
        for text in evidence.files.values()
        for match in _LIST_OF_WORDS.finditer(text)
    ]
    integers = [number for number in numbers if number > 1][:_MOST_INTEGERS]
    return cast_of(book_of(evidence.rubric.code), evidence.seed, integers, lists)


def _shows_what_it_would_not(ours: Following, theirs: Following) -> bool:
    """A slip that changes only what is shown is ruled out by the right value, whatever stands beside it."""
    if len(ours.steps) != len(theirs.steps):
        return False
    apart = {n for n, step in enumerate(ours.steps) if step != theirs.steps[n]}
    return bool(apart) and apart <= {
        look.number for look in ours.looks if look.step.kind in SHOWS and ours.is_shown(look)
    }


def _opening(game: Played) -> frozenset[str]:
    moves = game.key_places or [place for place, _ in game.draws] or [0]
    return sentences_in(game.text(0, moves[0]))
