"""GitHub Actions: a log with annotations, a job summary and step outputs."""

import os
import posixpath
import re
import secrets
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

from dicegrade.formats.text import printable, shortened
from dicegrade.model.result import Result, RowResult
from dicegrade.report import plain
from dicegrade.report.terminal import SYMBOLS

# GitHub drops further annotations, cuts a message at 4,096 characters, and drops a summary over 1 MiB whole.
_MOST_ANNOTATIONS_OF_A_LEVEL = 10
_MOST_MESSAGE_CHARACTERS = 3_900
_MOST_SUMMARY_BYTES = 1_000_000


@dataclass(frozen=True)
class _Annotation:
    title: str
    message: str
    file: str = ""
    line: int = 0
    column: int = 0


def render(result: Result, root: str = "") -> str:
    """What a step prints. `root` is the submission's folder, as seen from the top of the repository."""
    # The runner obeys commands anywhere in the log, so they are off while a student's text goes by.
    token = secrets.token_hex(16)
    lines = [f"::stop-commands::{token}", _log(result), f"::{token}::"]
    for level, annotations in (
        ("error", _errors(result)),
        ("warning", _warnings(result)),
        ("notice", [_Annotation("Score", plain.footer(result))]),
    ):
        lines += [_command(level, each, root) for each in annotations[:_MOST_ANNOTATIONS_OF_A_LEVEL]]
    return "\n".join(lines) + "\n"


def publish(result: Result) -> None:
    """Adds to the job summary and the step's outputs, if the runner has named files for them."""
    for variable, text in (("GITHUB_STEP_SUMMARY", _summary(result)), ("GITHUB_OUTPUT", _outputs(result))):
        if path := os.environ.get(variable):
            with open(path, "a", encoding="utf-8", newline="\n") as file:
                file.write(text)


def _log(result: Result) -> str:
    lines = []
    for row in _judged(result):
        lines.append(f"{SYMBOLS[row.status]} {printable(row.title)}: {plain.row_points(row)}")
        if _has_its_own_reason(result, row):
            lines.append(textwrap.indent(plain.row_text(row), "    "))
    parts = ("\n".join(lines), plain.remarks(result), plain.footer(result))
    return "\n\n".join(filter(None, parts))


def _judged(result: Result) -> tuple[RowResult, ...]:
    return () if result.outcome == "grader_error" else result.rows


def _has_its_own_reason(result: Result, row: RowResult) -> bool:
    return row.status != "pass" and not plain.was_not_run(result, row)


def _errors(result: Result) -> list[_Annotation]:
    """The most useful first, since only the first few are shown."""
    failures = [row for row in result.rows if row.status == "fail" and not plain.was_not_run(result, row)]
    first = result.mend_first
    failures.sort(key=lambda row: (row is not first, -row.lost))
    return [*_obstacles(result), *_at_rows(failures)]


def _warnings(result: Result) -> list[_Annotation]:
    reviews = [row for row in _judged(result) if row.status == "review"]
    apart = [row for row in reviews if not plain.was_not_run(result, row)]
    together = [_Annotation("For a person to decide", result.problem)] if apart != reviews else []
    return together + _at_rows(apart)


def _obstacles(result: Result) -> Iterator[_Annotation]:
    for error in result.compile_errors:
        message = f"{error.message}\nHint: {error.hint}" if error.hint else error.message
        yield _Annotation("Does not compile", message, error.file, error.line, error.column)
    if result.outcome != "graded" and not result.compile_errors:
        title = "The grader failed" if result.outcome == "grader_error" else "Nothing could be run"
        yield _Annotation(title, result.problem)


def _at_rows(rows: list[RowResult]) -> list[_Annotation]:
    """Every row once, with its whole proof, and only then the other lines that the rows point at."""
    leading, further = [], []
    for row in rows:
        title = f"{row.title} ({plain.row_points(row)})"
        notes = row.proof.notes if row.proof else ()
        file, line = (notes[0].file, notes[0].line) if notes else ("", 0)
        leading.append(_Annotation(title, plain.row_text(row), file, line))
        further += [_Annotation(title, note.message, note.file, note.line) for note in notes[1:]]
    return leading + further


def _command(level: str, annotation: _Annotation, root: str) -> str:
    properties: dict[str, object] = {}
    if annotation.file:
        path = posixpath.normpath(posixpath.join(root, annotation.file))
        properties = {"file": path, "line": annotation.line, "col": annotation.column}
    properties["title"] = annotation.title
    listed = ",".join(
        f"{name}={_escaped(str(value)).replace(':', '%3A').replace(',', '%2C')}"
        for name, value in properties.items()
        if value
    )
    message = shortened(printable(annotation.message), _MOST_MESSAGE_CHARACTERS)
    return f"::{level} {listed}::{_escaped(message)}"


def _escaped(text: str) -> str:
    # The runner copies a message into the log, whose viewer still acts on the old ##[command] form.
    return printable(text).replace("%", "%25").replace("\n", "%0A").replace("##[", "## [")


def _outputs(result: Result) -> str:
    values = {
        "score": "" if result.score is None else result.score,
        "max-score": result.max_score,
        "pending": result.pending,
        "at-risk": result.at_risk,
        "outcome": result.outcome,
    }
    return "".join(f"{name}={value}\n" for name, value in values.items())


def _summary(result: Result) -> str:
    rows = _judged(result)
    blocks = [f"## {_inline(plain.total(result))}", _inline(result.provenance)]
    if remarks := plain.remarks(result):
        blocks.append(_fenced(remarks))
    if rows:
        lines = (
            f"| {SYMBOLS[row.status]} | {_inline(row.title)} | {plain.row_points(row)} |" for row in rows
        )
        blocks.append("\n".join(("| | Row | Points |", "|---|---|--:|", *lines)))
    blocks += [
        f"### {SYMBOLS[row.status]} {_inline(row.title)}\n\n{_fenced(plain.row_text(row))}"
        for row in rows
        if _has_its_own_reason(result, row)
    ]
    return "".join(f"{block}\n\n" for block in _as_many_as_fit(blocks))


def _as_many_as_fit(blocks: list[str]) -> Iterator[str]:
    room = _MOST_SUMMARY_BYTES
    for block in blocks:
        room -= len(block.encode()) + 2
        if room < 0:
            yield "The rest is in the step's log."
            return
        yield block


def _inline(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&#~$]", r"\\\g<0>", " ".join(printable(text).split()))


def _fenced(text: str) -> str:
    """A code block that nothing in the text can close."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{text}\n{fence}"
