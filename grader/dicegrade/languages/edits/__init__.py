"""Proposes small edits from syntax trees. Each language adds an `Idiom`, and edits of its own."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from dicegrade.languages.edits.expressions import expression_edits
from dicegrade.languages.edits.idiom import Idiom
from dicegrade.languages.edits.slips import slip_edits
from dicegrade.languages.edits.steps import idle_variables, step_edits
from dicegrade.languages.edits.terms import term_edits
from dicegrade.languages.tree import Node
from dicegrade.model.edit import Change, Clues, Edit

_MOST_EDITS = 30_000
_TARGET = re.compile(rb"([\w.]+)\+?=(?!=)")
_READ = re.compile(r"\b[A-Za-z_]\w*\b(?!\s*[-+]?=(?!=))")
_OWNER = re.compile(rb"\w+[\[(.]$")
_COMPARED = re.compile(rb"(?:[<>]=?|[=!]=) ?$")
_OF_ONE_WORD = ("boundary", "comparison", "number", "variable", "call")


def edits_for(idiom: Idiom, clues: Clues) -> list[Edit]:
    every = chain(
        idiom.own_edits(),
        slip_edits(idiom),
        expression_edits(idiom, clues),
        term_edits(idiom),
        step_edits(idiom, clues),
    )
    edits = list(islice(every, _MOST_EDITS))
    edits += _repeated(idiom, edits)
    return list(map(_Habits(idiom).weighed, edits))


class _Habits:
    """A right line tends to be like another of the program's, such as the one for the other player."""

    def __init__(self, idiom: Idiom) -> None:
        self._data = {tree.name: tree.data for tree in idiom.syntax.trees}
        lines = [line for data in self._data.values() for line in data.split(b"\n")]
        self._lines = Counter(b"".join(line.split()) for line in lines)
        self._idle = {name.encode() for name in idle_variables(idiom)}
        # A name that is given a value and never read has probably lost the line that read it.
        names = idiom.syntax.all("identifier")
        stored = {name.text for name in names if _is_stored(idiom, name)}
        self._unread = stored - {name.text for name in names if not _is_stored(idiom, name)}

    def weighed(self, edit: Edit) -> Edit:
        file, start, end, text = edit.changes[0]
        data = self._data[file]
        if edit.cost > 1.5 and not self._unread.isdisjoint(_READ.findall(text)):
            old = _READ.findall(data[start:end].decode())
            is_target = data[end:].lstrip().startswith((b"= ", b"+=")) or not self._unread.isdisjoint(old)
            edit = edit if is_target else replace(edit, cost=edit.cost - 0.8)
        elif edit.kind == "variable" and data[start:end].decode() in self._unread:
            edit = replace(edit, cost=edit.cost - 0.8)  # Or else the value was meant for another.
        if edit.kind in ("missing_step", "extra_step", "jump") or edit.cost < 1:
            return edit
        before, after = data[:start].rpartition(b"\n")[2], data[end : end + 300].partition(b"\n")[0]
        was, now = (b"".join((before + part + after).split()) for part in (data[start:end], text.encode()))
        is_familiar = self._lines[now] and self._lines[was] == 1
        target = _TARGET.match(now)
        wakes = target is not None and target[1] in self._idle and not was.startswith(target[1])
        if is_familiar or wakes:
            return replace(edit, cost=0.45 if wakes else edit.cost - 0.7)
        sign = edit.kind == "variable" and data[start:end].isdigit() and _COMPARED.search(before)
        if sign and text.isidentifier() and re.search(re.escape(sign[0] + text.encode()) + rb"\b", data):
            return replace(edit, cost=edit.cost - 1.4)  # Other tests have that name for their bound.
        owner = edit.kind == "variable" and _OWNER.search(before)
        is_usual = owner and owner[0] + text.encode() + after[:1] in data  # as `scores[turn]` is
        return replace(edit, cost=edit.cost - 0.5) if is_usual else edit


def _is_stored(idiom: Idiom, name: Node) -> bool:
    owners = (*idiom.stores, "variable_declarator")
    return name.field in ("left", "name") and name.parent is not None and name.parent.kind in owners


def _repeated(idiom: Idiom, edits: Sequence[Edit]) -> Iterator[Edit]:
    """A line often makes the same slip twice, once for each player."""
    data = {tree.name: tree.data for tree in idiom.syntax.trees}
    alike: dict[object, dict[int, Edit]] = defaultdict(dict)
    for edit in edits:
        file, start, end, text = edit.changes[0]
        if start < end and edit.kind in _OF_ONE_WORD:
            alike[file, edit.line, data[file][start:end], text].setdefault(start, edit)
    for group in alike.values():
        if len(group) > 1:
            ordered = [group[start] for start in sorted(group)]
            file, start, end, text = ordered[0].changes[0]
            whole = text
            for edit in ordered[1:]:
                whole += data[file][end : edit.changes[0].start].decode() + text
                end = edit.changes[0].end
            yield replace(ordered[0], changes=(Change(file, start, end, whole),))
