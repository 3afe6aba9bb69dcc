"""Holds an edit against the program: a right line is like the others, and leaves no name unused."""

import functools
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from dicegrade.languages.edits.idiom import Idiom
from dicegrade.languages.edits.stores import idle_variables, is_stored
from dicegrade.model.edit import Edit

_TARGET = re.compile(r"([\w.]+)(?:\[.*?])?(?:[-+]?=(?!=)|\+\+|--)")
_READ = re.compile(r"\b[A-Za-z_]\w*\b(?!\s*[-+]?=(?!=))")
_LAST_WORD, _FIRST_WORD = re.compile(r"\w*\W{0,2}$"), re.compile(r"\W{0,2}\w*")
_MOST_CONTEXT = 200  # bytes


class _Place(NamedTuple):
    """What an edit replaces, and the rest of its line, all without spaces."""

    before: str
    old: str
    after: str
    left: str  # the nearest word on each side
    right: str
    reads: frozenset[str]  # the names that are read nowhere else
    is_target: bool


class Habits:
    def __init__(self, idiom: Idiom) -> None:
        self._data = {tree.name: tree.data for tree in idiom.syntax.trees}
        lines = [_squeezed(line) for tree in idiom.syntax.trees for line in tree.lines]
        self._text, self._lines = "\n".join(lines), Counter(lines)
        self._idle = idle_variables(idiom)
        names = idiom.syntax.all("identifier")
        self._reads = Counter(name.text for name in names if not is_stored(idiom, name))
        self._stores = Counter(name.text for name in names if is_stored(idiom, name))
        self._unread = self._stores.keys() - self._reads.keys()
        self._place = functools.cache(self._place_at)

    def noted(self, edit: Edit) -> Edit:
        file, start, end, text = edit.changes[0]
        traits = (
            self._of_a_step(text) if start == end else self._of_a_change(self._place(file, start, end), text)
        )
        return Edit(*edit[:4], (*edit.traits, *traits), edit.family)

    def _of_a_step(self, text: str) -> Iterator[str]:
        if self._unread and not self._unread.isdisjoint(_READ.findall(text)):
            yield "it reads an unread name"

    def _of_a_change(self, place: _Place, text: str) -> Iterator[str]:
        new, before, old, after = _squeezed(text), place.before, place.old, place.after
        if place.is_target:
            if old in self._unread:
                yield "it was stored in vain"
        elif self._unread and old not in self._unread and not self._unread.isdisjoint(_READ.findall(text)):
            yield "it reads an unread name"
        if any(name not in text for name in place.reads):
            yield "it leaves a name unread"
        was, now = before + old + after, before + new + after
        if self._lines[was] > 1:
            yield "the line was like another"
        elif now in self._lines:
            yield "the line becomes like another"
        if place.left + new + place.right in self._text:
            yield "the words become usual"
        elif (place.left and place.left + new in self._text) or (
            place.right[1:] and new + place.right in self._text
        ):
            yield "the words become less strange"
        if not before and (target := _TARGET.match(now)) and not was.startswith(target[1]):
            if target[1].rpartition(".")[2] in self._idle:
                yield "it wakes an idle variable"
            elif (lost := _TARGET.match(was)) and self._stores[lost[1]] <= 2:
                yield "it leaves a variable idle"
        if old.isidentifier() and re.search(rf"(?<!\w){old}(?!\w)", before + " " + after):
            yield "the name was repeated"

    def _place_at(self, file: str, start: int, end: int) -> _Place:
        data = self._data[file]
        parts = (
            data[max(0, start - _MOST_CONTEXT) : start].rpartition(b"\n")[2],
            data[start:end],
            data[end : end + _MOST_CONTEXT].partition(b"\n")[0],
        )
        texts = [part.decode(errors="replace") for part in parts]
        before, old, after = map(_squeezed, texts)
        left, right = _LAST_WORD.findall(before)[0], _FIRST_WORD.findall(after)[0]
        is_target = bool(re.match(r"[-+]?=(?!=)", after))
        reads = frozenset(
            name
            for name in _READ.findall(texts[1])
            if self._reads[name] == 1 and self._stores[name] and not is_target
        )
        return _Place(before, old, after, left, right, reads, is_target)


def _squeezed(code: str) -> str:
    return "".join(code.split())
