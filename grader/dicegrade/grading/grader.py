"""Takes one submission from its files to its findings: compile, play, judge."""

import contextlib
import functools
import hashlib
import os
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path

import dicegrade_games
from dicegrade.data import TRANSCRIPTS
from dicegrade.errors import GraderError
from dicegrade.formats.text import counted
from dicegrade.grading.staging import Staged, staged
from dicegrade.judge.evidence import CannotPlay, Evidence
from dicegrade.judge.obstacles import with_excuses
from dicegrade.judge.spot_checks import HIDDEN_BY_A_FAULT
from dicegrade.languages import JAVA, LANGUAGES, PYTHON, wrong_language
from dicegrade.languages.interface import Machine
from dicegrade.languages.source import Slip, Unparsable
from dicegrade.model.defaults import DEFAULT_SEED, may_seek_lines
from dicegrade.model.findings import Findings, Proof, Verdict, passed, undecided
from dicegrade.model.rubric import Row, Rubric
from dicegrade.model.submission import Submission
from dicegrade.play.stage import Stage
from dicegrade.rubric.catalogue import CUSTOM, checks_for, where_in
from dicegrade.version import __version__

_MOST_SLIPS_NOTED = 3
_ON_A_COPY = "Such a row was judged on a copy with that one fault mended."
_SEEN_AT_THEIR_LINE = ("die_bounds", "shadowed_variable", "not_called")


class Grader:
    """Keeps a compiler warm between submissions. Use it as a context manager, from one thread."""

    def __init__(
        self,
        rubric: Rubric,
        *,
        seed: int = DEFAULT_SEED,
        sandbox: str = "auto",
        download: bool = True,
        machine: Machine | None = None,
        lines: bool = False,
    ) -> None:
        """With `lines`, it also searches for the line that lost each point. That changes no verdict."""
        self.rubric, self.lines = rubric, lines and may_seek_lines()
        self._seed = seed
        self._checks = checks_for(
            rubric.game, rubric.code, rubric.code_file, {row.check for row in rubric.rows}
        )
        self.language = LANGUAGES[rubric.language]
        self.machine = machine or self.language.machine(sandbox, download)
        self.sandbox_name = self.machine.sandbox

    def __enter__(self) -> "Grader":
        return self

    def __exit__(self, *_: object) -> None:
        self.machine.close()

    def examine(self, submission: Submission) -> Findings:
        blank = Findings(
            "graded",
            {},
            submission.hash,
            self._seed,
            notices=submission.notices,
            java=self.machine.version if self.language is JAVA else "",
            python=self.machine.version if self.language is PYTHON else "",
            sandbox=self.sandbox_name,
        )
        if not submission.files:
            return replace(blank, outcome="no_source", problem=self._why_no_source(submission))
        size = sum(len(file.text.encode(errors="replace")) for file in submission.files)
        if size > self.rubric.limits.source_kb * 1024:
            problem = (
                f"The source is {size // 1024:,} KB, over the source_kb "
                f"limit of {self.rubric.limits.source_kb:,}."
            )
            verdicts = {row.id: undecided("too large", problem) for row in self.rubric.rows}
            return replace(blank, outcome="does_not_compile", verdicts=verdicts, problem=problem)
        try:
            with self.staged(submission) as ready:
                return self._judge(ready, blank)
        except Exception as error:
            if os.environ.get("DICEGRADE_DEBUG"):
                raise
            cause = (
                str(error) if isinstance(error, GraderError | OSError) else f"a fault in dicegrade, {error!r}"
            )
            return replace(blank, outcome="grader_error", problem=f"The grader failed: {cause}")

    def _why_no_source(self, submission: Submission) -> str:
        if submission.other_language:
            return f"This is {wrong_language(self.rubric, submission.other_language)}"
        return submission.problem or f"There is no {self.language.title} source."

    def staged(self, submission: Submission) -> AbstractContextManager[Staged]:
        return staged(self.machine, self.rubric, submission)

    def _judge(self, ready: Staged, blank: Findings) -> Findings:
        main = ready.stage.main if isinstance(ready.stage, Stage) else None
        evidence = Evidence(
            self.rubric, self._seed, lambda: self.language.source(ready.files, main), ready.stage
        )
        verdicts, played = self._verdicts(evidence, ready.stage)
        comparison = self._comparison(evidence)
        lines_are_due = bool(main) and any(verdicts[name].status == "fail" for name in played)
        notices = [*blank.notices, *ready.notices]
        if any(verdict.status != "pass" for verdict in verdicts.values()):
            with contextlib.suppress(Unparsable):
                slips = evidence.slips
                verdicts = {
                    name: _with_slip_at_its_line(verdict, slips) for name, verdict in verdicts.items()
                }
                # A row that a fault hides is judged on the mended copy, so then the grade needs the search.
                hidden = [name for name, verdict in verdicts.items() if verdict.cause in HIDDEN_BY_A_FAULT]
                if lines_are_due and (self.lines or hidden):
                    verdicts, lines_are_due = self._with_lines(evidence, verdicts, played), False
                if count := sum(verdicts[name].cause not in HIDDEN_BY_A_FAULT for name in hidden):
                    notices.append(f"A fault kept {counted(count, 'row')} from being seen. {_ON_A_COPY}")
                hinted = {verdict.hint for verdict in verdicts.values()}
                notes = [slip.note for slip in slips if slip.note.message not in hinted]
                for note in notes[:_MOST_SLIPS_NOTED]:
                    notices.append(f"{note.file}, line {note.line}: {note.message}")
        return replace(
            blank,
            outcome=ready.outcome,
            verdicts=verdicts,
            problem=ready.problem,
            compile_errors=ready.errors,
            notices=tuple(notices),
            flags=ready.flags,
            comparison=comparison,
            lines_are_due=lines_are_due,
        )

    def _verdicts(self, evidence: Evidence, stage: Stage | Verdict) -> tuple[dict[str, Verdict], list[str]]:
        """With the rows that were judged by playing."""
        verdicts, played = {}, []
        for row in self.rubric.rows:
            evidence.played = False
            verdicts[row.id] = self._verdict(row, evidence)
            played += [row.id] * evidence.played
        if isinstance(stage, Stage):
            verdicts |= with_excuses({name: verdicts[name] for name in played}, stage)
        return verdicts, played

    def _with_lines(
        self, evidence: Evidence, verdicts: dict[str, Verdict], played: list[str]
    ) -> dict[str, Verdict]:
        from dicegrade.lines.search import Search
        from dicegrade.lines.telling import with_lines

        workshop = self.machine.workshop(evidence.source.files, self.rubric.limits)
        return with_lines(evidence, verdicts, played, Search(evidence, verdicts, workshop, self._verdict))

    def _verdict(self, row: Row, evidence: Evidence) -> Verdict:
        try:
            verdict = self._checks[row.check](evidence, **row.options)
            if not isinstance(verdict, Verdict):
                raise TypeError("a check must return passed(...), failed(...) or undecided(...)")
            return verdict
        except CannotPlay as obstacle:
            if row.points < 0 and obstacle.verdict.status == "fail":
                return passed("Not charged, because the program could not be played.")
            return obstacle.verdict
        except Unparsable as error:
            return undecided("cannot be parsed", str(error))
        except Exception as error:
            if row.check.startswith(CUSTOM) and not isinstance(error, GraderError):
                raise GraderError(
                    f"{where_in(error, self.rubric.code_file)}: the check {row.check} raised {error!r}"
                ) from error
            raise

    def _comparison(self, evidence: Evidence) -> Proof | None:
        """Where a game's wording is free, the difference from the reference's is still worth seeing."""
        check = self._checks.get(f"{self.rubric.game}.wording")
        with contextlib.suppress(CannotPlay, Unparsable):
            return check(evidence).proof if check else None
        return None


def _with_slip_at_its_line(verdict: Verdict, slips: Sequence[Slip]) -> Verdict:
    """A slip on the very line that a failure points to says more than any general hint."""
    notes = verdict.proof.notes[:1] if verdict.proof and verdict.status == "fail" else ()
    places = [(note.file, note.line) for note in notes]
    there = (slip.note for slip in slips if slip.kind in _SEEN_AT_THEIR_LINE)
    return next(
        (replace(verdict, hint=note.message) for note in there if (note.file, note.line) in places), verdict
    )


@functools.cache
def code_fingerprint() -> str:
    """Changes with any change of dicegrade, so that stored findings are never stale."""
    digest = hashlib.sha256(__version__.encode())
    for root in (Path(__file__).parents[1], Path(dicegrade_games.__file__).parent, TRANSCRIPTS):
        for path in sorted(root.rglob("*")):
            if path.suffix in (".py", ".java", ".txt"):
                digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
