"""Proposes small edits from syntax trees. Each language adds an `Idiom`, and edits of its own."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise

from dicegrade.languages.edits.borrowed import borrowed_edits
from dicegrade.languages.edits.expressions import expression_edits
from dicegrade.languages.edits.habits import Habits
from dicegrade.languages.edits.idiom import Idiom
from dicegrade.languages.edits.slips import slip_edits
from dicegrade.languages.edits.steps import step_edits
from dicegrade.languages.edits.terms import term_edits
from dicegrade.model.edit import Change, Clues, Edit

_MOST_EDITS = 30_000


def edits_for(idiom: Idiom, clues: Clues) -> list[Edit]:
    of_one_word = list(islice(expression_edits(idiom, clues), _MOST_EDITS // 2))
    every = chain(
        idiom.own_edits(),
        slip_edits(idiom),
        of_one_word,
        _repeated(idiom, of_one_word),
        term_edits(idiom, clues),
        borrowed_edits(idiom),
        step_edits(idiom, clues),
    )
    return list(map(Habits(idiom).noted, islice(every, _MOST_EDITS)))


def _repeated(idiom: Idiom, edits: Sequence[Edit]) -> Iterator[Edit]:
    """A line often makes the same slip twice, once for each player."""
    data = {tree.name: tree.data for tree in idiom.syntax.trees}
    alike: dict[object, dict[int, Edit]] = defaultdict(dict)
    for edit in edits:
        file, start, end, text = edit.changes[0]
        alike[file, edit.line, data[file][start:end], text].setdefault(start, edit)
    for group in alike.values():
        ordered = [group[start] for start in sorted(group)]
        if ordered[1:] and all(a.changes[0].end <= b.changes[0].start for a, b in pairwise(ordered)):
            file, start, end, text = ordered[0].changes[0]
            whole = text
            for edit in ordered[1:]:
                whole += data[file][end : edit.changes[0].start].decode() + text
                end = edit.changes[0].end
            yield ordered[0]._replace(
                changes=(Change(file, start, end, whole),), traits=(*ordered[0].traits, "twice")
            )
