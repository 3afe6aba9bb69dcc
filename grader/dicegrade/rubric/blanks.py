"""Finds rows that were left with nothing to look for. A rubric that has one still loads and grades."""

from collections.abc import Iterator
from contextlib import suppress

from dicegrade.model.cases import Case, NoSuchScenario, cases_of
from dicegrade.model.rubric import Row, Rubric
from dicegrade.rubric.catalogue import Check, checks_for, options_of


def blanks_in(rubric: Rubric) -> Iterator[str]:
    """A warning for each. What an instructor's own check makes of an empty option is their affair."""
    checks = checks_for("", named={row.check for row in rubric.rows})
    for row in (row for row in rubric.rows if row.check in checks):
        for problem in (*_empty_options(row, checks[row.check]), *_empty_cases(row, rubric)):
            yield f"{rubric.path}: the row '{row.id}' may grade every program alike. {problem}"


def _empty_options(row: Row, check: Check) -> Iterator[str]:
    for option in options_of(check):
        is_needed = option.default is option.empty or (isinstance(option.default, tuple) and option.default)
        if is_needed and not "".join(row.options.get(option.name, option.default)).strip():
            yield f"Its option '{option.name}' is empty. Give it a value."


def _empty_cases(row: Row, rubric: Rubric) -> Iterator[str]:
    if row.check not in ("scenario.shows", "scenario.does_not_show"):
        return
    with suppress(NoSuchScenario):
        for number, case in enumerate(cases_of(rubric, row.options), 1):
            if problem := _problem_of(case):
                yield f"{f'Case {number}' if 'cases' in row.options else 'It'} {problem}"


def _problem_of(case: Case) -> str:
    texts, keys = (*case.text, *case.from_model, *case.any_of, *case.none_of), len(case.scenario.keys)
    if not texts:
        return "has nothing to look for. Give it a `text`."
    if not all(map(str.strip, texts)):
        return "looks for an empty text. Fill that in, or delete it."
    if case.after_key > keys:
        return f"looks past the end of its game. Make 'after_key' {keys} at most."
    if 0 < case.before_key <= case.after_key:
        return "looks at no output. Make 'before_key' greater than 'after_key'."
    return ""
