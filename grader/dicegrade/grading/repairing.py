"""Looks for the few small edits that make a program run, and grades the copy.

The language proposes and the compiler decides. Every bound is a count, so speed changes nothing.
"""

import heapq
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import count

from dicegrade.grading.grader import Grader
from dicegrade.languages.interface import Language
from dicegrade.languages.mending import Check, Complaints, Mend
from dicegrade.model.findings import Findings
from dicegrade.model.offer import Offer, accepted
from dicegrade.model.result import Result, score
from dicegrade.model.submission import SourceFile, Submission

MOST_EDITS = 4
MOST_COMPILATIONS = 150
MOST_COPIES_GRADED = 4
MOST_CHARACTERS = 100_000
_MOST_MENDS_FOR_AN_ERROR = 40


@dataclass(frozen=True)
class RepairedCopy:
    files: tuple[SourceFile, ...]
    told: tuple[str, ...] = ()
    guessed: bool = False


def graded(grader: Grader, submission: Submission) -> tuple[Submission, Result]:
    """The grade and the source that it is for: a repaired copy, if the rubric accepts one."""
    findings = grader.examine(submission)
    result = score(grader.rubric, findings)
    offer = offer_for(grader, submission, findings) if grader.rubric.repairs.accept else None
    repaired = accepted(offer, grader.rubric, result)
    return (offer.submission, repaired) if offer and repaired else (submission, result)


def offer_for(grader: Grader, submission: Submission, findings: Findings) -> Offer | None:
    """Where several copies compile, the one that passes the most rows is taken for what was meant."""
    if not _is_worth_a_try(grader.language, submission, findings):
        return None
    best = None
    try:
        with grader.machine.checking(grader.rubric) as check:
            found = copies(grader.language, check, submission.files)
            for _, copy in zip(range(MOST_COPIES_GRADED), found, strict=False):
                work = replace(submission, files=copy.files)
                offer = Offer(work, _examined(grader, findings.seed, work, lines=False), "\n".join(copy.told))
                if offer.findings.outcome == "graded" and _passes(offer.findings) > _passes(
                    best.findings if best else findings
                ):
                    best = offer
                if best and (not copy.guessed or _passes(best.findings) == len(findings.verdicts)):
                    break
        if best and best.findings.lines_are_due:
            best = replace(best, findings=_examined(grader, findings.seed, best.submission, lines=True))
    except Exception:
        # The program as handed in has its grade, and a person can still repair it.
        if os.environ.get("DICEGRADE_DEBUG"):
            raise
    return best


def copies(language: Language, check: Check, files: Sequence[SourceFile]) -> Iterator[RepairedCopy]:
    """The copies that compile with the fewest edits, the likeliest first."""
    order, seen = count(), {tuple(files)}
    waiting = [((False, 0, 0), next(order), RepairedCopy(tuple(files)), check(files))]
    while waiting:
        *_, copy, complaints = heapq.heappop(waiting)
        if not complaints.errors:
            return
        is_solved = False
        for _, mend in zip(
            range(_MOST_MENDS_FOR_AN_ERROR), language.mends.mends(copy.files, complaints), strict=False
        ):
            new = _mended(copy, mend, files)
            if new.files in seen:
                continue
            if len(seen) > MOST_COMPILATIONS:
                return
            seen.add(new.files)
            left = check(new.files)
            if left.parsed and not left.errors:
                is_solved = True
                yield new
            elif len(new.told) < MOST_EDITS and _is_further(left, complaints):
                rank = (not left.parsed, len(left.errors), -left.errors[0].line)
                heapq.heappush(waiting, (rank, next(order), new, left))
        if is_solved:
            return


def _examined(grader: Grader, seed: int, copy: Submission, *, lines: bool) -> Findings:
    return Grader(grader.rubric, seed=seed, machine=grader.machine, lines=lines).examine(copy)


def _is_worth_a_try(language: Language, submission: Submission, findings: Findings) -> bool:
    verdicts = findings.verdicts.values()
    if sum(len(file.text) for file in submission.files) > MOST_CHARACTERS:
        return False
    if findings.outcome == "does_not_compile":
        # Rows under review mean that the fault may be this machine's, as with a newer Java.
        return bool(findings.compile_errors) and any(each.cause == "does not compile" for each in verdicts)
    is_faulty = findings.outcome == "graded" and any(each.status != "pass" for each in verdicts)
    return is_faulty and bool(language.mends.missing_imports(submission.files))


def _passes(findings: Findings) -> int:
    return sum(verdict.status == "pass" for verdict in findings.verdicts.values())


def _is_further(now: Complaints, before: Complaints) -> bool:
    if not now.errors or now.parsed != before.parsed:
        return bool(now.errors) and now.parsed
    new, old = now.errors[0], before.errors[0]
    if now.parsed:
        return len(now.errors) < len(before.errors) or new.text.split("\n")[3:] != old.text.split("\n")[3:]
    # An unclosed quote or bracket is reported ahead of errors above it, so another error anywhere will do.
    return (new.file, new.line) != (old.file, old.line) or len(now.errors) < len(before.errors)


def _mended(copy: RepairedCopy, mend: Mend, sent: Sequence[SourceFile]) -> RepairedCopy:
    changed, name = {file.name: file for file in mend.files}, mend.files[0].name
    before, now = (next(file for file in files if file.name == name) for files in (sent, copy.files))
    told = f"{name}, line {_line_as_sent(before.text, now.text, mend.line)}: {mend.told}"
    return RepairedCopy(
        tuple(changed.get(file.name, file) for file in copy.files),
        (*copy.told, told),
        copy.guessed or mend.guessed,
    )


def _line_as_sent(sent: str, now: str, line: int) -> int:
    if sent.count("\n") == now.count("\n"):
        return line
    blocks = SequenceMatcher(None, sent.split("\n"), now.split("\n"), autojunk=False).get_matching_blocks()
    return line + next((block.a - block.b for block in reversed(blocks[:-1]) if block.b < line), 0)
