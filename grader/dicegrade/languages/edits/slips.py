"""Edits for which the rest of the program shows what was probably meant."""

import re
from collections import defaultdict
from collections.abc import Iterator

from dicegrade.languages.edits.idiom import Idiom
from dicegrade.languages.tree import Node
from dicegrade.model.edit import Edit

_TAIL = re.compile(r"(\w+)(?:\.substring\((.+?) ?\+ ?1\)|\[(.+?) ?\+ ?1 ?:])")
_HEAD = re.compile(r"(\w+)(?:\.substring\(0, ?(.+)\)|\[0?:(.+)])")


def slip_edits(idiom: Idiom) -> Iterator[Edit]:
    stores: dict[str, list[tuple[Node, Node]]] = defaultdict(list)
    for store in idiom.syntax.all(*idiom.stores, "variable_declarator"):
        if value := store.child("right") or store.child("value"):
            stores[store.text_of("left") or store.name].append((store, value))
    for name, given in stores.items():
        yield from _fixed_starts(idiom, name, given)
        for _, value in given:
            yield from _second_calls(idiom, name, value)
            yield from _half_cuts(idiom, value)


def _fixed_starts(idiom: Idiom, name: str, given: list[tuple[Node, Node]]) -> Iterator[Edit]:
    """A variable that is given one of two values may say whose turn it is, and chance should set it first."""
    coin = idiom.words["coin"]
    if any(store.text_of("operator") not in ("", "=") for store, _ in given):
        return
    for _, start in given:
        tosses = {"0": [coin], "1": [coin, f"{coin} + 1"], "2": [f"{coin} + 1"]}.get(start.text, [])
        if start.kind in ("true", "false"):
            tosses = [f"{coin} == 0"]
        elif start.kind in idiom.strings:
            tests = (
                one for one in idiom.syntax.all(*idiom.operations, *idiom.calls) if one.text.startswith(name)
            )
            others = [*(value for _, value in given), *(part for test in tests for part in test.walk())]
            rivals = dict.fromkeys(one.text for one in others if one.kind == start.kind)
            either = (
                idiom.words["either"].format(test=f"{coin} == 0", yes=start.text, no=rival)
                for rival in rivals
                if rival != start.text
            )
            tosses = list(either)
        traits = "its first value" * (start is given[0][1]), "it goes to and fro" * bool(given[1:])
        yield from (idiom.edit(start, toss, "a toss for a fixed start", *traits) for toss in tosses)


def _second_calls(idiom: Idiom, name: str, value: Node) -> Iterator[Edit]:
    """Rolling or asking again, where the result that was kept was meant."""
    block = idiom.statement_of(value).parent
    for call in block.walk() if block and value.kind in idiom.calls else ():
        is_later = call.kind == value.kind and call.start > value.end
        if is_later and call.text == value.text and call.parent and call.parent.text_of("left") != name:
            yield idiom.edit(call, name, "the result that was kept")


def _half_cuts(idiom: Idiom, value: Node) -> Iterator[Edit]:
    """To take one item out, what is on both sides of it must be kept."""
    found = _TAIL.fullmatch(value.text) or _HEAD.fullmatch(value.text)
    if found and (name := found[1]) not in value.text[len(name) :]:
        form = "{0}.substring(0, {1}) + {0}.substring({1} + 1)" if found[2] else "{0}[:{1}] + {0}[{1} + 1:]"
        yield idiom.edit(value, form.format(name, found[2] or found[3]), "both sides of a cut")
