"""Tries edits on a copy, the likeliest first, until one makes a row pass and breaks no other.

An edit must get through the sieve, then through the game's spot checks, and then through a whole
grading. Only that last step proves anything: the first two merely save games.
"""

import functools
import importlib
import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import cast

from dicegrade.errors import GraderError
from dicegrade.judge.evidence import SIDE_EFFECT, Evidence
from dicegrade.judge.spot_checks import (
    HIDDEN_BY_A_FAULT,
    NEVER_SEEN,
    Concern,
    Failure,
    Hurdles,
    SpotCheck,
    SpotChecks,
)
from dicegrade.languages.interface import Workshop
from dicegrade.lines.clues import clues_in
from dicegrade.lines.costs import Fault
from dicegrade.lines.doubts import Showing, Trial, in_the_light_of, worth_a_grading
from dicegrade.lines.leads import lead_among
from dicegrade.lines.moves import SUSPECT, is_glaring
from dicegrade.lines.path import Path
from dicegrade.lines.ranking import Ranked, Ranking
from dicegrade.lines.sieve import Damage, Sieve
from dicegrade.model.edit import Edit, changed
from dicegrade.model.findings import Proof, SourceNote, Verdict, failed
from dicegrade.model.rubric import Row
from dicegrade.model.trace import UNWATCHED, Watch
from dicegrade.play.script import Script
from dicegrade.run.session import Copy

GAMES_FOR_A_ROW = 1_800
GAMES_FOR_A_PROGRAM = 3_000
_EDITS_IN_A_ROUND = 300  # of two for a row. Hardly one mend in a hundred ranks lower.
_EDITS_PAST_THE_SIEVE = 5
_GAMES_FOR_A_BETTER_MEND = 400
_WEIGHT_OF_RECURSION = 2  # each look at the variables walks a stack that grows with the game
_TRIAL_OUTPUT_KB = 64
_TRIAL_CPU_SECONDS = 0.5

Judge = Callable[[Row, Evidence], Verdict]


@dataclass(frozen=True)
class Mend:
    edit: Edit
    verdicts: Mapping[str, Verdict]  # of the edited copy, on every row

    @property
    def passes(self) -> int:
        return sum(verdict.status == "pass" for verdict in self.verdicts.values())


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
        self._last_for_the_row = 0
        self._edits, self._tracing = functools.cache(evidence.source.edits), functools.cache(workshop.tracing)
        self._original: Copy | None = None  # needed only once another has taken its place
        self._is_original = True

    def line_of(self, row: Row) -> Mend | SourceNote | None:
        """A mend, or else a lead."""
        try:
            return self._line_of(row)
        except Exception as error:
            if os.environ.get("DICEGRADE_DEBUG") and not isinstance(error, GraderError):
                raise
            return None  # Neither odd source nor a copy that brings its process down may cost the grade.

    def _line_of(self, row: Row) -> Mend | SourceNote | None:
        session, verdict, game = self._stage.session, self._verdicts[row.id], self._game
        proof = verdict.proof or Proof()
        is_unwritten = self._is_unwritten(verdict)
        last_game = min(self._last_game, session.games + GAMES_FOR_A_ROW)
        if session.games >= last_game or not (script := self._script(proof)):
            return None
        phrases = game.phrases(row.check) if game else ()
        edits = self._edits(clues_in(self._rubric, proof, phrases))
        if is_unwritten and not (edits := list(filter(is_glaring, edits))):
            return None
        self._restore()
        hurdles = game.hurdles(self._evidence, self._failure(row, proof)) if game else Hurdles()
        if hurdles.failing_game:
            proof = replace(proof, game=hurdles.failing_game.game())
            script = self._script(proof) or script
        watch = UNWATCHED if hurdles.is_about_the_screen else Watch(len(script.keys) + len(script.values))
        before = self._stage.play(script, watch=watch)
        traced = self._stage.play(script) if self._use(self._tracing()) else None
        path = Path(traced, self._files, self._evidence.source.routines(), replace(verdict, proof=proof))
        concern = game.concern(row.check) if game else Concern()
        ranking = Ranking(path, self._files, concern, Fault(row.check, verdict.cause))
        start, weight = session.games, _WEIGHT_OF_RECURSION if path.recurses else 1
        sieve = Sieve(self._stage, before, proof.game, hurdles)
        spot_checks = list(hurdles.spot_checks)
        self._last_for_the_row = start + (last_game - start) // weight
        ranked = ranking.ranked(edits)
        trials = self._trials(row, ranked, script, watch, sieve, spot_checks)
        are_shaky = hurdles.are_shaky or before.ending.broken
        mend = self._best_mend(worth_a_grading(trials, are_shaky), row, spot_checks)
        session.games += (session.games - start) * (weight - 1)
        return mend or (None if is_unwritten else lead_among(ranked, self._evidence.source))

    def _is_unwritten(self, verdict: Verdict) -> bool:
        if self._game is None or verdict.cause not in self._game.UNWRITTEN:
            return False
        sign = self._game.UNWRITTEN[verdict.cause]
        return not sign or not any(re.search(rf"""(?i)["'].*(?:{sign})""", file.text) for file in self._files)

    def _trials(
        self,
        row: Row,
        ranked: Sequence[Ranked],
        script: Script,
        watch: Watch,
        sieve: Sieve,
        spot_checks: Sequence[SpotCheck],
    ) -> Iterator[Trial]:
        made: list[Trial] = []

        def copies() -> Iterator[tuple[float, Edit, Copy | None]]:
            yield from self._copies(ranked[:_EDITS_IN_A_ROUND])
            yield from self._copies(in_the_light_of(made, ranked[_EDITS_IN_A_ROUND:])[:_EDITS_IN_A_ROUND])

        for rank, (cost, edit, copy) in enumerate(copies()):
            if self._stage.session.games >= self._last_for_the_row:
                return
            if not self._use(copy):
                continue
            after = self._stage.play(script, watch=watch)
            if not after.ending.broken and (edit.move in SUSPECT or sieve.lets_through(edit, rank, after)):
                cleared, passed, showing = self._spot_checked(edit, row, spot_checks)
                sieve.learn(edit, after, helped=cleared > 0 or showing != "wrong")
                made.append(Trial(edit, cost, passed, showing, sieve.damage(edit, after)))
                yield made[-1]
            elif rank < _EDITS_PAST_THE_SIEVE and not spot_checks:
                # Where the keys are at fault, the failing game's keys may mean nothing to a right copy.
                yield Trial(edit, cost, 0, "unseen", Damage.NONE)

    def _copies(self, ranked: Sequence[Ranked]) -> Iterator[tuple[float, Edit, Copy | None]]:
        costs = {edit: cost for cost, edit in ranked}
        return ((costs[edit], edit, copy) for edit, copy in self._workshop.rough_copies(list(costs)))

    def _best_mend(self, edits: Iterator[Edit], row: Row, spot_checks: list[SpotCheck]) -> Mend | None:
        """The first that leaves the other lost rows mended or untouched, or else the one that mends most."""
        mends = []
        for edit in edits:
            found = self._proved(row, edit)
            if isinstance(found, Mend):
                if edit.move in SUSPECT or not self._stirs_another_row(found):
                    return found
                if not (upsets := self._upsets_another_row(found)):
                    soon = self._stage.session.games + _GAMES_FOR_A_BETTER_MEND
                    self._last_for_the_row = min(self._last_for_the_row, soon)
                if not upsets or self._mends_much(found):
                    mends.append(((not upsets, found.passes), found))
            elif found and found.proof and found.proof.game and self._game and spot_checks[1:]:
                # What refuted one edit is likely to refute the next.
                spot_checks[1:1] = filter(None, [self._game.replaying(self._evidence, found.proof.game)])
        return max(mends, key=lambda pair: pair[0])[1] if mends else None

    def _stirs_another_row(self, mend: Mend) -> bool:
        """A row that is still lost, but not as it was, hangs on the same code."""
        return any(
            now.status != "pass" and now.reason != self._verdicts[name].reason
            for name, now in mend.verdicts.items()
        )

    def _upsets_another_row(self, mend: Mend) -> bool:
        """Then it may only have hidden the fault behind a worse one, and a better mend is worth seeking."""
        return any(
            now.status == "fail" and (was.status, was.cause) != (now.status, now.cause)
            for was, now in ((self._verdicts[name], now) for name, now in mend.verdicts.items())
            if was.cause not in HIDDEN_BY_A_FAULT and not was.reason.startswith(SIDE_EFFECT)
        )

    def _played_rows(self, status: str) -> list[Row]:
        return [one for one in self._rubric.rows if _plays(one) and self._verdicts[one.id].status == status]

    def _mends_much(self, mend: Mend) -> bool:
        """One that upsets a row, and leaves most of the lost ones lost, has probably passed by luck."""
        lost = [one.id for one in self._played_rows("fail")]
        return 3 * sum(mend.verdicts[name].status == "pass" for name in lost) >= len(lost)

    def _script(self, proof: Proof) -> Script | None:
        if proof.game:
            return Script(proof.game.keys, proof.game.draws)
        opening = self._game and self._game.opening(self._evidence)
        return Script(opening.keys, [draw.value for draw in opening.draws]) if opening else None

    def _failure(self, row: Row, proof: Proof) -> Failure:
        rows = self._played_rows("fail")

        def verdicts(spot_check: SpotCheck) -> dict[str, Verdict]:
            evidence = self._evidence.for_a_spot_check(spot_check)
            return {one.check: self._judge(one, evidence) for one in rows}

        return Failure(row.check, proof.game, frozenset(one.check for one in rows), verdicts)

    def _spot_checked(
        self, edit: Edit, row: Row, spot_checks: Sequence[SpotCheck]
    ) -> tuple[int, int, Showing]:
        """How many did not speak against it, how many showed the row at work, and the outcome."""
        faultless = self._played_rows("pass")
        passed, is_seen = 0, True
        for cleared, spot_check in enumerate(spot_checks):
            evidence = self._evidence.for_a_spot_check(spot_check)
            verdict = self._judge(row, evidence)
            if verdict.status == "fail":
                return cleared, passed, "wrong"
            is_seen = verdict.status == "pass"
            if not (is_seen or verdict.cause == NEVER_SEEN) or any(
                self._judge(other, evidence).status == "fail" for other in faultless
            ):
                return cleared, passed, "unclear"
            passed += is_seen
        return len(spot_checks), passed, "right" if is_seen else "unseen"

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


def _plays(row: Row) -> bool:
    """An edit is not held to the rows about style: it is never handed in."""
    return not row.check.startswith(("source.", "manual"))
