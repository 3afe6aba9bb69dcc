"""Puts a whole assignment into one YAML text. The model solution stays out."""

from typing import Any

import yaml

from dicegrade.limits import Limits
from dicegrade.records import to_json
from dicegrade.rubric.model import Rubric
from dicegrade.rubric.schema import RUBRIC_FORMAT


class _Dumper(yaml.SafeDumper):
    pass


_Dumper.add_representer(
    str,
    lambda dumper, text: dumper.represent_scalar(
        "tag:yaml.org,2002:str", text, "|" if "\n" in text else None
    ),
)


def packed(rubric: Rubric) -> str:
    defaults = to_json(Limits())
    rows = [
        _given({"id": row.id, "title": row.title, "points": row.points, "check": row.check})
        | _given({"with": to_json(dict(row.options)), "hint": row.hint})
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
            "random": {"from": rubric.random[0], "to": rubric.random[1]},
            "numbers": dict(rubric.numbers),
            "switches": dict(rubric.switches),
            "limits": {
                name: value for name, value in to_json(rubric.limits).items() if value != defaults[name]
            },
            "rulings": list(rubric.rulings),
            "rows": rows,
            "packed": _given({"scenarios": dict(rubric.scenarios), "checks": rubric.code}),
        }
    )
    heading = "# A whole assignment. Check your work with: dicegrade check THIS-FILE YOUR-FILE.java\n"
    return heading + yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value not in ("", [], {}) or key == "title"}
