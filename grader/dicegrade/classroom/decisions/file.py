"""Reads and extends decisions.yaml, which people may edit too."""

import functools
import re
import textwrap
from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any, get_args

import yaml
from filelock import FileLock

from dicegrade.classroom.decisions.log import Decision, DecisionKind, Decisions
from dicegrade.classroom.store.folder import write_atomically
from dicegrade.errors import UsageError, suggest
from dicegrade.formats.decoding import decode_lines
from dicegrade.formats.yaml_nodes import Mistake, compose, mistakes_in, pairs, scalar
from dicegrade.model.result import tidy

FILE_NAME = "decisions.yaml"
FORMAT = 2  # Format 1 is the same without ids, and with "undone" for "withdrawn".
MOST_BYTES = 8 * 2**20

_HEADER = f"""\
# What people decided about this class, oldest first. You may edit this file: an entry that you add at the
# end, with no id, replaces the earlier ones for its student, kind and row.
# `dicegrade review` and `dicegrade batch` then bring the grades up to date.
format: {FORMAT}
decisions:
"""
_DEFAULTS = {field.name: field.default for field in fields(Decision)}
_FIRST = ("student", "kind", "row", "points", "out_of", "comment", "withdrawn", "undoes", "author")
_ORDER = tuple(dict.fromkeys((*_FIRST, *_DEFAULTS)))
_LISTS = ("replaces", "saw")
_FORMAT_LINE = re.compile(r"""^(format *: *)["']?1["']?(?=\s)""", re.MULTILINE)
_HELP = {
    "student": "the name of the student's file in reports/, without .html",
    "kind": ", ".join(get_args(DecisionKind)),
    "by": "who decided",
    "at": "when, such as 2026-03-02",
    "files": "the files' hash, from the foot of the student's report",
    "row": "the row's id",
    "points": "a number",
    "copy": "the hash in the name of the file in repairs/",
}
_NEEDS = {"override": ("row", "points"), "adjustment": ("points",), "repair": ("copy",), "acceptance": ()}
_NUMBER = re.compile(r"[-+]?(?:\d{1,6}(?:\.\d*|,\d{1,2})?|[.,]\d+)", re.ASCII)
# The text last written and what it says, so that one more decision does not cost reading all the others.
_just_written: dict[str, tuple[Decision, ...]] = {}


def load_decisions(directory: Path) -> Decisions:
    return Decisions(directory, read_log(directory / FILE_NAME))


def read_log(path: Path) -> tuple[Decision, ...]:
    with mistakes_in(path):
        text = _text(path)
        return _just_written.get(text) or _parse(text)


def decisions_lock(directory: Path) -> FileLock:
    """Held from reading the file to extending it. It is not the folder's lock, which a long run may hold."""
    return FileLock(directory / ".decisions.lock")


def append(directory: Path, new: Sequence[Decision]) -> None:
    """Adds to the file's text, which keeps a person's own remarks and layout. The caller holds the lock."""
    path = directory / FILE_NAME
    wanted = (*read_log(path), *new)
    text = _text(path).rstrip("\n") + "\n"
    ends_as_we_left_it = text in _just_written
    text = _FORMAT_LINE.sub(rf"\g<1>{FORMAT}", text, count=1)
    first_entry = re.search("^( *)- ", text, re.MULTILINE)
    text += textwrap.indent(_dump(new), first_entry[1] if first_entry else "")
    if not ends_as_we_left_it and not _reads_as(text, wanted):
        text = _HEADER + _dump(wanted)
    if len(data := text.encode()) > MOST_BYTES:
        raise UsageError(_too_large(path))
    write_atomically(path, data)
    _just_written.clear()
    _just_written[text] = wanted


def number(text: str) -> float | None:
    """Points as people type them, with a decimal comma or a true minus sign too."""
    plain = text.strip().replace("−", "-").replace("–", "-")
    return tidy(float(plain.replace(",", "."))) if _NUMBER.fullmatch(plain) else None


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        return _HEADER
    if len(data) > MOST_BYTES:
        raise UsageError(_too_large(path))
    text = decode_lines(data)
    return text if text.strip() else _HEADER


def _too_large(path: Path) -> str:
    return (
        f"{path} may hold {MOST_BYTES // 2**20} MB at most. Remove all the entries that later ones replace."
    )


def _dump(decisions: Sequence[Decision]) -> str:
    entries = [_written(decision) for decision in decisions]
    # PyYAML writes these three line ends as they are, and reads them back as something else.
    plain = not re.search("[\x85\u2028\u2029]", "".join(d.comment + d.by + d.author for d in decisions))
    return "".join(
        "\n" + yaml.safe_dump([entry], sort_keys=False, allow_unicode=plain, width=100) for entry in entries
    )


def _written(decision: Decision) -> dict[str, Any]:
    needed = () if decision.withdrawn or decision.undoes else _NEEDS[decision.kind]
    values = {name: getattr(decision, name) for name in _ORDER}
    return {
        name: " ".join(value) if name in _LISTS else value
        for name, value in values.items()
        if name in needed or value != _DEFAULTS[name]
    }


def _reads_as(text: str, wanted: tuple[Decision, ...]) -> bool:
    try:
        return _parse(text) == wanted
    except (Mistake, yaml.YAMLError):
        return False


@functools.lru_cache(maxsize=2)
def _parse(text: str) -> tuple[Decision, ...]:
    root = compose(text)
    if root is None:
        return ()
    top = _mapping(root)
    if "format" not in top:
        raise Mistake(root, f"the file must start with 'format: {FORMAT}'.")
    if scalar(top["format"]) not in ("1", str(FORMAT)):
        raise Mistake(top["format"], f"this dicegrade reads formats up to {FORMAT}. Install a newer one.")
    _refuse_unknown(top, ("format", "decisions"))
    entries = top.get("decisions")
    if entries is None or not entries.value:
        return ()
    if not isinstance(entries, yaml.SequenceNode):
        raise Mistake(entries, "'decisions' must be a list. Start each entry with '- '.")
    return tuple(map(_decision, entries.value))


def _decision(entry: yaml.Node) -> Decision:
    given = {"withdrawn" if name == "undone" else name: node for name, node in _mapping(entry).items()}
    _refuse_unknown(given, _DEFAULTS)
    values: dict[str, Any] = {name: _value(name, node) for name, node in given.items() if node.value}
    kind = values.get("kind")
    if kind and kind not in _NEEDS:
        raise Mistake(given["kind"], f"there is no kind '{kind}'. {suggest(kind, _NEEDS)}")
    if "row" in values and kind and kind != "override":
        raise Mistake(given["row"], "only an override has a 'row'. Remove it, or change the kind.")
    takes_back = values.get("withdrawn") or values.get("undoes")
    needs = [name for name in _NEEDS.get(str(kind), ()) if name == "row" or not takes_back]
    for name in ("student", "kind", *needs, "by", "at", "files"):
        if name not in values:
            raise Mistake(entry, f"this decision lacks '{name}' ({_HELP[name]}).")
    return Decision(**values)


def _value(name: str, node: yaml.Node) -> object:
    text = scalar(node)
    if name in ("points", "out_of"):
        if (points := number(text)) is None:
            raise Mistake(node, f"'{name}' must be a number such as 1.5, not '{text}'.")
        return points
    if name in _LISTS:
        return tuple(text.replace(",", " ").split())
    if name in ("withdrawn", "conflict"):
        if text.lower() not in ("true", "yes", "false", "no"):
            raise Mistake(node, f"'{name}' must be true or false, not '{text}'.")
        return text.lower() in ("true", "yes")
    return text.lower() if name == "kind" else text


def _mapping(node: yaml.Node) -> dict[str, yaml.Node]:
    found = pairs(node, "kind: override", "Remove one, or start a new entry with '- '.")
    return {scalar(key): value for key, value in found}


def _refuse_unknown(given: dict[str, yaml.Node], known: Sequence[str] | dict[str, Any]) -> None:
    for name, node in given.items():
        if name not in known:
            raise Mistake(node, f"there is no field '{name}'. {suggest(name, known)}")
