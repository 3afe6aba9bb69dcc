"""The rubric's format as a JSON Schema. Editors complete from it, and the loader validates with it."""

import dataclasses
import inspect
import typing
from collections.abc import Mapping, Sequence
from typing import Any

from dicegrade.data import BUILT_IN
from dicegrade.games.built_in import GAMES, ReferenceGame
from dicegrade.languages import LANGUAGES
from dicegrade.model.cases import Words
from dicegrade.model.limits import Limits
from dicegrade.rubric.catalogue import CUSTOM, Check, checks_for, options_of

Schema = dict[str, Any]

RUBRIC_FORMAT = 1
CASES_FORMAT = 1
_TEXT: Schema = {"type": "string"}
_TEXTS: Schema = {"type": "object", "additionalProperties": _TEXT}
_CASES: Schema = {"type": "array", "items": _TEXT}
_NAME: Schema = {
    "type": "string",
    "pattern": r"^[A-Za-z0-9][\w-]{0,63}$",
    "description": "letters, digits, - and _",
}
_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string"}
_LEAST_LIMITS = {"cpu_seconds": 0.5, "memory_mb": 32, "output_kb": 16, "draws": 1000}
_MOST_LIMITS = {"memory_mb": 8192, "source_kb": 4096, "output_kb": 16384, "draws": 1_000_000}
EXTENDING: dict[str, Schema] = {
    "extends": {
        "type": "string",
        "enum": list(BUILT_IN),
        "description": "the built-in rubric that this changes",
    },
    "without": {"type": "array", "items": _TEXT, "description": "the ids of its rows to leave out"},
}


def _object(properties: Mapping[str, Schema], *required: str) -> Schema:
    return {
        "type": "object",
        "properties": dict(properties),
        "required": list(required),
        "additionalProperties": False,
    }


def _said(schema: Schema, description: str) -> Schema:
    return schema | {"description": description}


def rubric_schema(games: list[ReferenceGame], check: Schema) -> Schema:
    """Without each check's own options, which `options_schema` gives."""
    numbers = {
        name: {
            "type": "integer",
            "minimum": number.least,
            "maximum": number.most,
            "description": number.about,
        }
        for game in games
        for name, number in game.numbers.items()
    }
    switches = {
        name: {"type": "boolean", "description": s.when_on}
        for game in games
        for name, s in game.switches.items()
    }
    limits = {
        field.name: {
            "type": _TYPES[typing.cast(type, field.type)],
            "minimum": _LEAST_LIMITS.get(field.name, 1),
            "maximum": _MOST_LIMITS.get(field.name, 3600),
        }
        for field in dataclasses.fields(Limits)
    }
    row = {
        "id": _NAME,
        "title": _said(_TEXT, "a sentence that a student understands"),
        "points": {
            "type": "number",
            "minimum": -10_000,
            "maximum": 10_000,
            "description": "negative for a deduction",
        },
        "check": check,
        "with": {"type": "object", "description": "the check's options"},
        "hint": _said(_TEXT, "shown when the row fails"),
        "partial": {
            "type": "object",
            "additionalProperties": {"type": "number"},
            "description": "what a failure scores, by its cause",
        },
        "hidden": {"type": "boolean", "description": "left out of what students are given"},
    }
    repairs: dict[str, Schema] = {
        "deduction": {
            "type": "number",
            "minimum": 0,
            "maximum": 10_000,
            "description": "the points it costs",
        },
        "accept": {"type": "boolean", "description": "without asking a person (default: false)"},
    }
    withheld = {"rows": {"type": "integer"}, "points": {"type": "number"}, "deductions": {"type": "number"}}
    return _object(
        {
            "format": {"type": "integer", "description": "the version of this file's format"},
            "id": _NAME,
            "title": _TEXT,
            "about": _said(_TEXT, "a note above the grading table"),
            "game": {
                "type": "string",
                "enum": list(GAMES),
                "description": "the built-in game behind the rubric",
            },
            "language": _said(
                {"type": "string", "enum": list(LANGUAGES)}, "that of the submissions (default: java)"
            ),
            "packages": _said(
                {"type": "array", "items": _TEXT}, "what Python programs may import besides its library"
            ),
            "model": _said(_TEXT, "the model solution's file or folder"),
            "random": _object({"from": {"type": "integer"}, "to": {"type": "integer"}}, "from", "to"),
            "checks": _said(_TEXT, "a Python file of your own checks, which is trusted"),
            "numbers": _object(numbers),
            "switches": _object(switches),
            "limits": _object(limits),
            "repairs": _said(_object(repairs, "deduction"), "for a small repair that the grader finds"),
            "rulings": {"type": "array", "items": _TEXT, "description": "notes under the grading table"},
            "rows": {"type": "array", "items": _object(row, "id", "title", "points", "check"), "minItems": 1},
            "packed": _said(
                _object(
                    {"scenarios": _TEXTS, "cases": _CASES, "checks": _TEXT, "withheld": _object(withheld)}
                ),
                "written by `dicegrade pack`",
            ),
        },
        *("format", "id", "title", "rows"),
    )


def cases_schema() -> Schema:
    return _object({"format": {"type": "integer"}, "cases": _CASES}, "format", "cases")


def options_schema(check: Check) -> Schema:
    options = options_of(check)
    required = [option.name for option in options if option.default is inspect.Parameter.empty]
    kinds = {option.name: option.annotation for option in options}
    for rest in inspect.signature(check, eval_str=True).parameters.values():
        if typing.get_origin(rest.annotation) is typing.Unpack:
            kinds = typing.get_type_hints(typing.get_args(rest.annotation)[0]) | kinds
    return _object({name: _schema_of(kind) for name, kind in kinds.items()}, *required)


def editor_schema() -> Schema:
    checks = {name: check for game in GAMES for name, check in checks_for(game).items()}
    known = [{"const": name, "description": inspect.getdoc(check)} for name, check in checks.items()]
    schema = rubric_schema(
        list(GAMES.values()), {"anyOf": [*known, {"type": "string", "pattern": rf"^{CUSTOM}\."}]}
    )
    schema["properties"]["rows"]["items"]["allOf"] = [
        {
            "if": {"properties": {"check": {"const": name}}},
            "then": {"properties": {"with": options_schema(check)}},
        }
        for name, check in checks.items()
    ]
    # A rubric that extends another need not repeat what that one gives.
    row = schema["properties"]["rows"]["items"]
    whole = {"required": schema["required"], "properties": {"rows": {"items": {"required": row["required"]}}}}
    schema |= {"required": ["format", "id"], "if": {"required": ["extends"]}, "else": whole}
    schema["properties"] |= EXTENDING
    row["required"] = ["id"]
    return {"$schema": "http://json-schema.org/draft-07/schema#", "title": "A dicegrade rubric"} | schema


def _schema_of(annotation: Any) -> Schema:
    if typing.is_typeddict(annotation):
        return _object({name: _schema_of(kind) for name, kind in typing.get_type_hints(annotation).items()})
    if annotation == Words:
        return {"type": ["string", "number", "array"], "items": _schema_of(str)}
    if annotation == Mapping[str, Sequence[str]]:
        return {"type": "object", "additionalProperties": _schema_of(Sequence[str])}
    if typing.get_origin(annotation) is typing.Literal:
        return {"type": "string", "enum": list(typing.get_args(annotation))}
    if typing.get_origin(annotation) is not None and len(typing.get_args(annotation)) == 1:
        item = _schema_of(typing.get_args(annotation)[0])
        if item.get("type") == "object":
            return {"type": "array", "items": item, "minItems": 1}
        return {"anyOf": [{"type": "array", "items": item}, item]}  # one item needs no brackets
    if annotation is str:
        return {"type": ["string", "number"]}
    return {"type": _TYPES[annotation]} if annotation in _TYPES else {}
