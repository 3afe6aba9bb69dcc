"""Proposes small edits from syntax trees. Each language adds an `Idiom`, and edits of its own."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from dicegrade.languages.edits.expressions import expression_edits
from dicegrade.languages.edits.idiom import Idiom
from dicegrade.languages.edits.steps import step_edits
from dicegrade.model.edit import Change, Clues, Edit

_MOST_EDITS = 30_000
_OF_ONE_WORD = ("boundary", "comparison", "number", "variable", "call")


def edits_for(idiom: Idiom, clues: Clues) -> list[Edit]:
    every = chain(idiom.own_edits(), expression_edits(idiom, clues), step_edits(idiom, clues))
    edits = list(islice(every, _MOST_EDITS))
    return [*edits, *_repeated(idiom, edits)]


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
