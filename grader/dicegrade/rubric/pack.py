"""Puts a whole assignment into one YAML text. The model solution stays out."""

import ast
from dataclasses import replace
from typing import Any

import yaml

from dicegrade.errors import UsageError
from dicegrade.formats.records import to_json
from dicegrade.formats.scenario import parse_scenario
from dicegrade.languages import JAVA, LANGUAGES
from dicegrade.model.cases import cases_in
from dicegrade.model.limits import Limits
from dicegrade.model.rubric import Repairs, Rubric, Withheld
from dicegrade.rubric.catalogue import CUSTOM
from dicegrade.rubric.schema import CASES_FORMAT, RUBRIC_FORMAT


class _Dumper(yaml.SafeDumper):
    pass


_Dumper.add_representer(
    str,
    lambda dumper, text: dumper.represent_scalar(
        "tag:yaml.org,2002:str", text, "|" if "\n" in text else None
    ),
)


def for_students(rubric: Rubric) -> Rubric:
    """Without the hidden rows, and without the scenarios and Python checks that only they use."""
    shown = tuple(row for row in rubric.rows if not row.hidden)
    hidden = [row for row in rubric.rows if row.hidden]
    if not hidden:
        return rubric
    if not any(row.points > 0 for row in shown):
        raise UsageError(f"{rubric.path}: every row that earns points is hidden. Show at least one.")
    theirs, ours = cases_in(rubric, shown), cases_in(rubric, hidden)
    secret = {case.name for case in ours} - {case.name for case in theirs}
    games = {case.scenario for case in theirs}
    return replace(
        rubric,
        rows=shown,
        scenarios={name: text for name, text in rubric.scenarios.items() if name not in secret},
        recorded_cases=tuple(text for text in rubric.recorded_cases if parse_scenario(text, "") in games),
        code=_without(rubric.code, {row.check for row in hidden} - {row.check for row in shown}),
        withheld=withheld_from(rubric),
    )


def withheld_from(rubric: Rubric) -> Withheld:
    """The rows that students are not shown, with any that an earlier packing left out."""
    points, earlier = [row.points for row in rubric.rows if row.hidden], rubric.withheld
    return Withheld(
        earlier.rows + len(points),
        earlier.points + sum(max(worth, 0) for worth in points),
        earlier.deductions - sum(min(worth, 0) for worth in points),
    )


def _without(code: str, checks: set[str]) -> str:
    """The Python without those checks' functions. One that other code refers to has to stay."""
    module, lines = ast.parse(code), code.split("\n")
    used = {node.id for node in ast.walk(module) if isinstance(node, ast.Name)}
    for node in reversed(module.body):
        if isinstance(node, ast.FunctionDef) and f"{CUSTOM}.{node.name}" in checks and node.name not in used:
            first = min([node.lineno, *(decorator.lineno for decorator in node.decorator_list)])
            del lines[first - 1 : node.end_lineno]
    return "\n".join(lines)


def packed(rubric: Rubric) -> str:
    """All of the rubric that it is given, hidden rows too."""
    defaults = to_json(Limits())
    rows = [
        _given({"id": row.id, "title": row.title, "points": row.points, "check": row.check})
        | _given({"with": to_json(dict(row.options)), "hint": row.hint, "partial": dict(row.partial)})
        | ({"hidden": True} if row.hidden else {})
        for row in rubric.rows
    ]
    data = {
        "format": RUBRIC_FORMAT,
        "id": rubric.id,
        "title": rubric.title,
    } | _given(
        {
            "about": rubric.about,
            "game": rubric.game,
            "language": "" if rubric.language == JAVA.name else rubric.language,
            "packages": list(rubric.packages),
            "random": {"from": rubric.random[0], "to": rubric.random[1]},
            "numbers": dict(rubric.numbers),
            "switches": dict(rubric.switches),
            "limits": {
                name: value for name, value in to_json(rubric.limits).items() if value != defaults[name]
            },
            "repairs": {} if rubric.repairs == Repairs() else to_json(rubric.repairs),
            "rulings": list(rubric.rulings),
            "rows": rows,
            "packed": _given(
                {
                    "scenarios": dict(rubric.scenarios),
                    "cases": list(rubric.recorded_cases),
                    "checks": rubric.code,
                    "withheld": to_json(rubric.withheld) if rubric.withheld.rows else {},
                }
            ),
        }
    )
    suffix = LANGUAGES[rubric.language].suffix
    heading = f"# A whole assignment. Check your work with: dicegrade check THIS-FILE YOUR-FILE{suffix}\n"
    return heading + yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)


def cases_file(texts: list[str]) -> str:
    heading = (
        "# The model solution's transcript for each of the rubric's cases. `dicegrade record` writes it.\n"
    )
    return heading + yaml.dump(
        {"format": CASES_FORMAT, "cases": texts}, Dumper=_Dumper, sort_keys=False, allow_unicode=True
    )


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value not in ("", [], {}) or key == "title"}
