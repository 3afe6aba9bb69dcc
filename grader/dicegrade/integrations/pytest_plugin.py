"""Makes each row of a rubric a pytest test. A test file opts in with two lines:

    pytest_plugins = "dicegrade.pytest_plugin"
    dicegrade_assignment = "pig"

It has no entry point, so no other pytest run loads it.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from dicegrade.api import grade_submission
from dicegrade.errors import GraderError, UsageError
from dicegrade.model.result import Result
from dicegrade.model.rubric import Row, Rubric
from dicegrade.report import plain
from dicegrade.rubric.load import load_rubric

_RESULTS = pytest.StashKey[list[Result]]()


class Assignment(pytest.Collector):
    """Grades once for all its rows, and only when one of them is about to run."""

    result: Result

    def __init__(self, *, rubric: Rubric, submission: Path, **node: Any) -> None:
        super().__init__(**node)
        self.rubric = rubric
        self.submission = submission

    def collect(self) -> Iterator["RubricRow"]:
        for row in self.rubric.rows:
            yield RubricRow.from_parent(self, name=row.id, row=row, assignment=self)

    def setup(self) -> None:
        # pytest reports what goes wrong here as an error, which sets it apart from a lost row.
        try:
            self.result = grade_submission(self.rubric, self.submission)
            if self.result.outcome == "grader_error":
                raise GraderError(f"the grader failed, so there is no score. {plain.obstacle(self.result)}")
        except (UsageError, GraderError) as error:
            raise pytest.fail.Exception(f"dicegrade: {error}", pytrace=False) from None
        self.config.stash.setdefault(_RESULTS, []).append(self.result)


class RubricRow(pytest.Item):
    def __init__(self, *, row: Row, assignment: Assignment, **node: Any) -> None:
        super().__init__(**node)
        self.row = row
        self.assignment = assignment

    def runtest(self) -> None:
        result = self.assignment.result
        row = next(row for row in result.rows if row.id == self.row.id)
        if row.status == "fail":
            pytest.fail(plain.row_text_alone(result, row), pytrace=False)
        if row.status == "review":
            pytest.skip(f"For a person to decide: {plain.row_text(row)}")

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.row.title


def pytest_pycollect_makeitem(collector: pytest.Collector, name: str, obj: object) -> Assignment | None:
    if name != "dicegrade_assignment" or not isinstance(collector, pytest.Module):
        return None
    path = getattr(collector.obj, "dicegrade_path", ".")
    if not isinstance(obj, str | Path) or not isinstance(path, str | Path):
        raise collector.CollectError('dicegrade_assignment and dicegrade_path take text, such as "pig".')
    folder = collector.path.parent
    is_file = Path(obj).suffix.lower() in (".yaml", ".yml")
    try:
        rubric = load_rubric(folder / obj if is_file else obj)
    except UsageError as error:
        raise collector.CollectError(f"dicegrade: {error}") from None
    return Assignment.from_parent(collector, name=rubric.id, rubric=rubric, submission=folder / path)


def pytest_terminal_summary(terminalreporter: Any, config: pytest.Config) -> None:
    for result in config.stash.get(_RESULTS, []):
        terminalreporter.section("dicegrade")
        terminalreporter.line(plain.footer(result))
