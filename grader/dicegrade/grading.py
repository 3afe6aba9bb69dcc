"""Takes one submission from its files to its findings: compile, play, judge."""

import contextlib
import functools
import hashlib
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from types import TracebackType

import dicegrade_games
from dicegrade.assignments.catalogue import CUSTOM, checks_for, where_in
from dicegrade.data import TRANSCRIPTS
from dicegrade.errors import GraderError
from dicegrade.findings import CompileError, Findings, Outcome, Proof, Verdict, failed, passed, undecided
from dicegrade.judge.compile_errors import beyond_this_machine, with_hints
from dicegrade.judge.evidence import CannotPlay, Evidence
from dicegrade.judge.source.slips import find_slips
from dicegrade.judge.source.tree import Source, Unparsable
from dicegrade.play.stage import Stage
from dicegrade.rubric.model import Row, Rubric
from dicegrade.run.java.compiler import Compilation
from dicegrade.run.java.program import Main, Program
from dicegrade.run.machine import Machine
from dicegrade.submission import SourceFile, Submission
from dicegrade.text import listing
from dicegrade.version import __version__

_NOT_COMPILED = "does not compile"


@dataclass(frozen=True)
class Staged:
    """A submission made ready to play, or the verdict on every row that needs it to run."""

    stage: Stage | Verdict
    files: Sequence[SourceFile]  # those that make up the program
    outcome: Outcome = "graded"
    program: Program | None = None
    errors: tuple[CompileError, ...] = ()
    notices: tuple[str, ...] = ()


class Grader:
    """Keeps a compiler warm between submissions. Use it as a context manager, from one thread."""

    def __init__(
        self,
        rubric: Rubric,
        *,
        seed: int = 1,
        sandbox: str = "auto",
        download: bool = True,
        machine: Machine | None = None,
    ) -> None:
        self.rubric = rubric
        self._seed = seed
        self._checks = checks_for(rubric.game, rubric.code)
        self._machine = machine or Machine(sandbox, download)
        self.sandbox_name = self._machine.toolchain.sandbox

    def __enter__(self) -> "Grader":
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self._machine.close()

    def examine(self, submission: Submission) -> Findings:
        java = self._machine.toolchain.jdk.version
        blank = Findings(
            "graded",
            {},
            submission.hash,
            self._seed,
            notices=submission.notices,
            java=java,
            sandbox=self.sandbox_name,
        )
        if not submission.files:
            return replace(
                blank, outcome="no_source", problem=submission.problem or "There is no Java source."
            )
        size = sum(len(file.text.encode(errors="replace")) for file in submission.files)
        if size > self.rubric.limits.source_kb * 1024:
            problem = (
                f"The source is {size // 1024:,} KB, over the source_kb "
                f"limit of {self.rubric.limits.source_kb:,}."
            )
            verdicts = {row.id: undecided("too large", problem) for row in self.rubric.rows}
            return replace(blank, outcome="does_not_compile", verdicts=verdicts, problem=problem)
        try:
            with self.staged(submission) as staged:
                return self._judge(staged, blank)
        except Exception as error:
            if os.environ.get("DICEGRADE_DEBUG"):
                raise
            cause = (
                str(error) if isinstance(error, GraderError | OSError) else f"a fault in dicegrade, {error!r}"
            )
            return replace(blank, outcome="grader_error", problem=f"The grader failed: {cause}")

    @contextlib.contextmanager
    def staged(self, submission: Submission) -> Iterator[Staged]:
        # The program's JVM starts while the source compiles.
        self._machine.start_launcher(self.rubric.limits)
        files, compilation, notices = self._compile(submission.files)
        program = compilation.program
        if program is None:
            yield self._not_compiled(files, compilation)
        elif not program.mains:
            hint = "Java starts at: public static void main(String[] args)"
            yield Staged(
                failed("no main", "No class has a main method, so it cannot be run.", hint=hint), files
            )
        else:
            main = self._choose_main(program.mains)
            if len({main.name for main in program.mains}) > 1:
                notices += (f"Several classes have a main method. The game was started from {main.name}.",)
            with contextlib.closing(self._machine.session(program, self.rubric.limits)) as session:
                yield Staged(Stage(session, main), files, program=program, notices=notices)

    def _compile(
        self, files: Sequence[SourceFile]
    ) -> tuple[Sequence[SourceFile], Compilation, tuple[str, ...]]:
        """A broken file that the game does not use, such as another exercise's, is left out."""
        whole = compilation = self._machine.compile(files, self.rubric.limits)
        kept = list(files)
        while compilation.errors and 0 < len(
            rest := [f for f in kept if f.name not in {e.file for e in compilation.errors}]
        ) < len(kept):
            kept, compilation = rest, self._machine.compile(rest, self.rubric.limits)
        left_out = [file for file in files if file not in kept]
        games = (
            [main for main in compilation.program.mains if {"chance", "keyboard"} <= main.uses]
            if compilation.program
            else []
        )
        if (
            not left_out
            or not games
            or any(self._is_named_for_it(file.name) for file in left_out)
            > self._is_named_for_it(games[0].file)
        ):
            return files, whole, ()
        names = listing(file.name for file in left_out[:5])
        return (
            kept,
            compilation,
            (f"Left out, because they do not compile and the game does not use them: {names}.",),
        )

    def _choose_main(self, mains: Sequence[Main]) -> Main:
        """Of those that both draw and read, one that is named for the assignment, else the largest."""
        games = [main for main in mains if {"chance", "keyboard"} <= main.uses]
        named = [
            main for main in games if self._is_named_for_it(main.name) and 2 * main.size >= games[0].size
        ]
        apart = [
            main for main in games if self._is_named_for_it(main.name) and not main.reach & games[0].reach
        ]
        return (named or apart or mains)[0]

    def _is_named_for_it(self, name: str) -> bool:
        wanted = [
            self.rubric.id.replace("-", ""),
            *(row.options.get("class_name") for row in self.rubric.rows),
        ]
        return any(word and word.casefold() in name.rpartition("/")[2].casefold() for word in wanted)

    def _not_compiled(self, files: Sequence[SourceFile], compilation: Compilation) -> Staged:
        if reason := beyond_this_machine(compilation, files, self._machine.toolchain.jdk.major):
            return Staged(
                undecided("cannot be compiled here", reason),
                files,
                "does_not_compile",
                errors=compilation.errors,
            )
        errors = with_hints(compilation.errors)
        place = f" The first error is in {errors[0].file}, line {errors[0].line}." if errors else ""
        reason = compilation.problem or f"The program does not compile, so it could not be played.{place}"
        verdict = failed(
            _NOT_COMPILED, reason, hint="Mend the first compile error. The others often go with it."
        )
        return Staged(verdict, files, "does_not_compile", errors=errors)

    def _judge(self, staged: Staged, blank: Findings) -> Findings:
        main = staged.stage.main if isinstance(staged.stage, Stage) else None
        place = (main.file, main.name.rpartition(".")[2]) if main else ()
        evidence = Evidence(self.rubric, self._seed, lambda: Source(staged.files, *place), staged.stage)
        verdicts = {row.id: self._verdict(row, evidence) for row in self.rubric.rows}
        notices = [*blank.notices, *staged.notices]
        if any(verdict.status != "pass" for verdict in verdicts.values()):
            with contextlib.suppress(Unparsable):
                hinted = {verdict.hint for verdict in verdicts.values()}
                notes = [slip.note for slip in find_slips(evidence.source) if slip.note.message not in hinted]
                notices += [f"{note.file}, line {note.line}: {note.message}" for note in notes[:3]]
        return replace(
            blank,
            outcome=staged.outcome,
            verdicts=verdicts,
            problem=staged.stage.reason
            if staged.outcome != "graded" and isinstance(staged.stage, Verdict)
            else "",
            compile_errors=staged.errors,
            notices=tuple(notices),
            flags=staged.program.flags if staged.program else (),
            comparison=self._comparison(evidence),
        )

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
                    f"{where_in(error, 'checks.py')}: the check {row.check} raised {error!r}"
                ) from error
            raise

    def _comparison(self, evidence: Evidence) -> Proof | None:
        """Where a game's wording is free, the difference from the reference's is still worth seeing."""
        check = self._checks.get(f"{self.rubric.game}.wording")
        with contextlib.suppress(CannotPlay, Unparsable):
            return check(evidence).proof if check else None
        return None


@functools.cache
def code_fingerprint() -> str:
    """Changes with any change of dicegrade, so that stored findings are never stale."""
    digest = hashlib.sha256(__version__.encode())
    for root in (Path(__file__).parent, Path(dicegrade_games.__file__).parent, TRANSCRIPTS):
        for path in sorted(root.rglob("*")):
            if path.suffix in (".py", ".java", ".txt"):
                digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
