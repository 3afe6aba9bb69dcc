"""Tries edits on a copy, the likeliest first, until one makes a row pass and breaks no other.

An edit must change the failing game, then get through the game's spot checks, and then through a whole
grading. Only that last step proves anything: the first two merely save games.
"""

import importlib
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import cast

from dicegrade.errors import GraderError
from dicegrade.interface.experiments import played_again
from dicegrade.judge.evidence import Evidence
from dicegrade.judge.spot_checks import (
    NEVER_SEEN,
    Failure,
    Hurdles,
    SpotCheck,
    SpotChecks,
    keys_before_the_step,
)
from dicegrade.languages.interface import Workshop
from dicegrade.lines.clues import clues_in
from dicegrade.lines.path import Path
from dicegrade.model.edit import Edit, changed
from dicegrade.model.findings import Proof, Verdict, failed
from dicegrade.model.rubric import Row
from dicegrade.model.trace import Draw, Read, Trace, Watch
from dicegrade.play.script import Script
from dicegrade.play.stage import behaviour
from dicegrade.run.session import Copy

GAMES_FOR_A_ROW = 1_800
GAMES_FOR_A_PROGRAM = 3_000
_MOST_EDITS_THAT_PLAY_ALIKE = 6
_LAST_RESORTS = 2
_FAVOURITES = 10  # spared the faultless games, in case one of those hides the fault
_PLAINLY_WRONG, _WORTH_A_TRY = 0.5, 0.8  # costs of an edit
_TRIAL_OUTPUT_KB = 64
_TRIAL_CPU_SECONDS = 0.5

Judge = Callable[[Row, Evidence], Verdict]


@dataclass(frozen=True)
class Mend:
    edit: Edit
    verdicts: Mapping[str, Verdict]  # of the edited copy, on every row


@dataclass(frozen=True)
class Searched:
    mend: Mend | None = None
    near_misses: Sequence[Edit] = ()  # each passed every spot check


class Search:
    def __init__(
        self, evidence: Evidence, verdicts: Mapping[str, Verdict], workshop: Workshop, judge: Judge
    ) -> None:
        self._evidence, self._verdicts, self._workshop, self._check = evidence, verdicts, workshop, judge
        self._rubric, self._stage, self._files = evidence.rubric, evidence.stage, evidence.source.files
        self._game: SpotChecks | None = None
        if family := self._rubric.game.replace("-", "_"):
            self._game = cast(SpotChecks, importlib.import_module(f"dicegrade.games.{family}.spot_checks"))
        limits = self._rubric.limits
        self._trial_limits = replace(
            limits,
            output_kb=min(limits.output_kb, _TRIAL_OUTPUT_KB),
            cpu_seconds=limits.cpu_seconds * _TRIAL_CPU_SECONDS,
        )
        self._last_game = self._stage.session.games + GAMES_FOR_A_PROGRAM
        self._original: Copy | None = None  # needed only once another has taken its place
        self._is_original = True

    def line_of(self, row: Row) -> Searched:
        session, verdict, game = self._stage.session, self._verdicts[row.id], self._game
        proof = verdict.proof or Proof()
        is_unwritten = game is not None and verdict.cause in game.UNWRITTEN
        last_game = min(self._last_game, session.games + GAMES_FOR_A_ROW)
        if session.games >= last_game or not (script := self._script(proof)):
            return Searched()
        phrases = game.phrases(row.check) if game else ()
        edits = self._evidence.source.edits(clues_in(self._rubric, proof, phrases))
        if is_unwritten and not (edits := [edit for edit in edits if edit.cost <= _WORTH_A_TRY]):
            return Searched()
        self._restore()
        before = self._play(script)
        hurdles = game.hurdles(self._evidence, self._failure(row, proof)) if game else Hurdles()
        traced = self._play(script) if self._use(self._workshop.tracing()) else None
        ranked = Path(traced, self._files, shows_the_fault=bool(proof.game)).ranked(edits, proof.notes)
        hopeful = self._hopeful(ranked, script, before, proof, hurdles.faultless_games, last_game)
        return self._best_of(hopeful, row, list(hurdles.spot_checks))

    def _best_of(self, hopeful: Iterator[Edit], row: Row, spot_checks: list[SpotCheck]) -> Searched:
        near_misses, doubted = [], []
        for edit in hopeful:
            passed = self._spot_checks_passed(row, spot_checks)
            if passed < len(spot_checks) and edit.cost > _PLAINLY_WRONG:
                doubted.append(edit)
                continue
            found = self._proved(row, edit)
            if isinstance(found, Mend):
                return Searched(found)
            near_misses += [edit] * bool(spot_checks)
            refuting = found and found.proof and found.proof.game
            if refuting and self._game and spot_checks[1:]:
                spot_checks[1:1] = filter(None, [self._game.replaying(self._evidence, refuting)])
        # A spot check goes by what the faulty program taught, so it can turn the right edit away.
        mends = (self._proved(row, edit) for edit in doubted[:_LAST_RESORTS])
        return Searched(next((mend for mend in mends if isinstance(mend, Mend)), None), near_misses)

    def _hopeful(
        self,
        edits: Sequence[Edit],
        script: Script,
        before: Trace,
        proof: Proof,
        faultless_games: Sequence[Trace],
        last_game: int,
    ) -> Iterator[Edit]:
        """Each edit that changes the failing step and spoils nothing faultless. Its copy is on the stage."""
        keys = max(0, keys_before_the_step(proof.game) - 1)
        tries = Counter({_signature(before): _MOST_EDITS_THAT_PLAY_ALIKE * bool(proof.game)})
        for rank, (edit, copy) in enumerate(self._workshop.rough_copies(edits)):
            if self._stage.session.games >= last_game:
                return
            if not self._use(copy) or (after := self._play(script)).ending.broken:
                continue
            signature = _signature(after)
            if edit.cost <= _PLAINLY_WRONG or (
                tries[signature] < _MOST_EDITS_THAT_PLAY_ALIKE
                and _course(after, Read)[:keys] == _course(before, Read)[:keys]
                and (rank < _FAVOURITES or all(map(self._takes_the_course_of, faultless_games)))
            ):
                tries[signature] += 1
                yield edit

    def _takes_the_course_of(self, faultless: Trace) -> bool:
        again = played_again(self._stage, faultless)
        return not again.ending.broken and _course(again, Read, Draw) == _course(faultless, Read, Draw)

    def _script(self, proof: Proof) -> Script | None:
        if proof.game:
            return Script(proof.game.keys, proof.game.draws)
        opening = self._game and self._game.opening(self._evidence)
        return Script(opening.keys, [draw.value for draw in opening.draws]) if opening else None

    def _failure(self, row: Row, proof: Proof) -> Failure:
        rows = [one for one in self._rubric.rows if self._verdicts[one.id].status == "fail" and _plays(one)]

        def verdicts(spot_check: SpotCheck) -> dict[str, Verdict]:
            evidence = self._evidence.for_a_spot_check(spot_check)
            return {one.check: self._judge(one, evidence) for one in rows}

        return Failure(row.check, proof.game, frozenset(one.check for one in rows), verdicts)

    def _spot_checks_passed(self, row: Row, spot_checks: Sequence[SpotCheck]) -> int:
        faultless = [
            one for one in self._rubric.rows if self._verdicts[one.id].status == "pass" and _plays(one)
        ]
        for count, spot_check in enumerate(spot_checks):
            evidence = self._evidence.for_a_spot_check(spot_check)
            verdict = self._judge(row, evidence)
            may_be_unseen = spot_check is not spot_checks[-1] and verdict.status == "review"
            if verdict.status != "pass" and not (may_be_unseen and verdict.cause == NEVER_SEEN):
                return count
            if any(self._judge(other, evidence).status == "fail" for other in faultless):
                return count
        return len(spot_checks)

    def _proved(self, row: Row, edit: Edit) -> Mend | Verdict | None:
        """Or else the verdict that shows the edit wrong."""
        files = changed(self._files, edit.changes)
        if not self._use(self._workshop.exactly(files), in_full=True):
            return None
        stage, language = self._stage, self._evidence.language
        evidence = Evidence(
            self._rubric, self._evidence.seed, lambda: language.source(files, stage.main), stage
        )
        verdicts = {}
        for one in sorted(self._rubric.rows, key=lambda one: one is not row):
            verdicts[one.id] = verdict = self._judge(one, evidence) if _plays(one) else self._verdicts[one.id]
            if verdict.status != "pass" and (one is row or self._verdicts[one.id].status == "pass"):
                return verdict
        return None if stage.session.obstacle else Mend(edit, verdicts)

    def _judge(self, row: Row, evidence: Evidence) -> Verdict:
        """An edit can make a program that no check expects, and that must not cost the student a grade."""
        try:
            return self._check(row, evidence)
        except Exception as error:
            if isinstance(error, GraderError) and not error.__cause__:
                raise
            return failed("cannot be judged", repr(error))

    def _restore(self) -> None:
        if not self._is_original:
            self._original = self._original or self._workshop.exactly(self._files)
        self._stage.session.use(self._original, self._trial_limits)

    def _use(self, copy: Copy | None, in_full: bool = False) -> bool:
        if copy:
            self._stage.session.use(copy, self._rubric.limits if in_full else self._trial_limits)
            self._is_original = False
        else:
            self._stage.session.games += 1
        return copy is not None

    def _play(self, script: Script) -> Trace:
        return self._stage.play(script, watch=Watch(len(script.keys) + len(script.values)))


def _plays(row: Row) -> bool:
    """An edit is not held to the rows about style: it is never handed in."""
    return not row.check.startswith(("source.", "manual"))


def _course(trace: Trace, *kinds: type) -> list[object]:
    """The lines at which it read or drew."""
    return [
        event.site.frames for event in trace.events if isinstance(event, Read | Draw) and type(event) in kinds
    ]


def _signature(trace: Trace) -> object:
    """A wrong total may not be on the screen yet."""
    return behaviour(trace), *(tuple(held.items()) for held in trace.variables.values())
