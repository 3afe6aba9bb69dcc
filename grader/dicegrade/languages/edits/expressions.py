"""Edits of one operator, number, name or text."""

import re
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import combinations

from dicegrade.languages.edits.idiom import FLAG, NUMBER, TEXT, Idiom, arguments_of, fits
from dicegrade.languages.tree import Node
from dicegrade.model.edit import Clues, Edit, EditKind

# For each operator, what may have been meant, at what cost.
_COMPARISONS: dict[str, dict[str, float]] = {
    "<": {"<=": 1.2, ">": 1.8, ">=": 1.8, "!=": 3, "==": 3},
    "<=": {"<": 1, ">=": 1.8, ">": 2, "==": 2.2},
    ">": {">=": 1, "<": 1.8, "<=": 2, "==": 2.6, "!=": 3},
    ">=": {">": 1.2, "<=": 1.8, "<": 1.8, "==": 2.4},
    "==": {"!=": 1.5, ">=": 1.4, "<=": 2.4, "<": 2.8, ">": 2.8},
    "!=": {"==": 1.5, "<": 1.8, ">": 2.4, ">=": 2.8, "<=": 2.8},
    "in": {"not in": 1.6},
    "not in": {"in": 1.6},
}
_ARITHMETIC: dict[str, dict[str, float]] = {
    "+": {"*": 2, "-": 2},
    "-": {"+": 1.8},
    "*": {"+": 2.2},
    "/": {"%": 2, "*": 2},
    "//": {"%": 2},
    "%": {"/": 2.6, "*": 2.6},
}
_STORES = {"=": {"+=": 1.2}, "+=": {"=": 1.6, "-=": 3}, "-=": {"+=": 0.8}, "*=": {"+=": 0.8}}
_LONGEST_KEY = 12
_SMALL = 7


def expression_edits(idiom: Idiom, clues: Clues) -> Iterator[Edit]:
    yield from _operators(idiom)
    yield from _conditions(idiom)
    yield from _numbers(idiom, clues)
    yield from _variables(idiom, clues)
    yield from _members(idiom)
    yield from _texts(idiom, clues)


def _operators(idiom: Idiom) -> Iterator[Edit]:
    joins = {idiom.words["and"]: idiom.words["or"], idiom.words["or"]: idiom.words["and"]}
    for node in idiom.syntax.all(*idiom.operations):
        first, sign, last = node.children[0], node.children[1], node.children[-1]
        on_numbers = all(fits(idiom.type_of(side), NUMBER) for side in (first, last))
        for other, cost in _COMPARISONS.get(sign.text, {}).items():
            if on_numbers or other[0] not in "<>":
                kind: EditKind = "boundary" if other[0] == sign.text[0] else "comparison"
                yield idiom.edit(sign, other, kind, cost)
        for other, cost in _ARITHMETIC.get(sign.text, {}).items() if on_numbers else ():
            yield idiom.edit(sign, other, "arithmetic", cost)
        if sign.text in joins:
            yield idiom.edit(sign, joins[sign.text], "logic", 1.3)
            yield from (idiom.edit(node, side.text, "logic", 2.6) for side in (first, last))
        elif sign.text in _ARITHMETIC and on_numbers:
            yield idiom.edit(node, first.text, "arithmetic", 1.9 if last.kind in idiom.integers else 2.6)
            yield idiom.edit(node, last.text, "arithmetic", 2.8)
        elif sign.text == "+" and _is_value(idiom, node) and first.kind not in idiom.strings:
            is_prefixed = node.parent is not None and node.parent.text_of("left") == last.text
            yield idiom.edit(node, f"{last.text} + {first.text}", "arithmetic", 2.6 - is_prefixed)
        if on_numbers and sign.text in _COMPARISONS:
            yield from _for_both_sides(idiom, node, first)
    for store in idiom.syntax.all(*idiom.stores):
        left, right = store.child("left"), store.child("right")
        if left and right and idiom.type_of(left) != FLAG:
            sign_text = store.text_of("operator") or "="
            for other, cost in _STORES.get(sign_text, {}).items():
                mended = f"{left.text} {other} {right.text.removeprefix('+').strip()}"
                is_constant = right.kind in (*idiom.integers, *idiom.strings)
                counts_twice = left.text in (part.text for part in right.walk())
                doubt = is_constant + counts_twice * (-0.8 if other == "=" else 1)
                doubt += 2.2 * (counts_twice and _is_like_its_peers(idiom, store, right))
                is_swapped = right.text.startswith("+")
                yield idiom.edit(store, mended, "store", 0 if is_swapped else cost + doubt)
            if right.text in idiom.values_at(store) and idiom.values_at(store)[right.text].can_be_set:
                yield idiom.edit(store, f"{right.text} {sign_text} {left.text}", "store", 2.2)
    for node in idiom.syntax.all("true", "false"):
        yield idiom.edit(node, idiom.words["false" if node.kind == "true" else "true"], "logic", 1.6)


def _is_like_its_peers(idiom: Idiom, store: Node, call: Node) -> bool:
    """Where the other side's result is stored in the same way, the fault is likelier in what is called."""
    own = {one.node.name for one in idiom.signatures()}

    def is_own(node: Node | None) -> bool:
        name = idiom.member(node) if node and node.kind in idiom.calls else None
        return name is not None and name.text in own

    return is_own(call) and any(
        peer is not store and peer.text_of("operator") == "+=" == store.text_of("operator")
        for peer in idiom.syntax.all(*idiom.stores)
        if is_own(peer.child("right"))
    )


def _for_both_sides(idiom: Idiom, test: Node, subject: Node) -> Iterator[Edit]:
    """A test of one player's score that should also be made of the other's."""
    if test.parent and test.parent.kind in idiom.operations:
        return
    is_named = subject.text in idiom.values_at(test)
    twins = [
        name
        for name, value in idiom.values_at(test).items()
        if name != subject.text
        and fits(value.type, NUMBER)
        and (likeness(name, subject.text) > 0.45 or (value.can_be_set and value.type and is_named))
    ]
    join = idiom.words["and" if test.children[1].text in ("<", "<=", "!=") else "or"]
    for twin in twins:
        also = twin + test.text[len(subject.text) :]
        yield idiom.edit(test, f"{test.text} {join} {also}", "logic", 2.8 - likeness(twin, subject.text))


def _conditions(idiom: Idiom) -> Iterator[Edit]:
    negation = idiom.words["not"]
    for node in idiom.syntax.all("unary_expression", "not_operator"):
        if node.text.startswith(negation.strip()):
            yield idiom.edit(node, node.children[-1].text, "logic", 1.6)
    for node in idiom.syntax.all("identifier", *idiom.calls, *idiom.places):
        owner = node.parent
        if (
            not owner
            or (node.kind == "identifier" and not idiom.is_variable(node))
            or _is_target(idiom, node)
        ):
            continue
        is_joined = owner.text_of("operator") in (idiom.words["and"], idiom.words["or"])
        is_tested = "condition" in (node.field, owner.kind == "parenthesized_expression" and owner.field)
        type_of = idiom.type_of(node)
        if fits(type_of, FLAG) and (is_joined or is_tested or (type_of and _is_value(idiom, node))):
            yield idiom.edit(node, negation + node.text, "logic", 1.8)
            for name, value in idiom.values_at(node).items():
                if value.type == FLAG and name not in owner.text and is_tested:
                    for test in (name, negation + name):
                        yield idiom.edit(node, f"{node.text} {idiom.words['and']} {test}", "logic", 3.2)
    for node in idiom.syntax.all("true", "false"):
        if node.field == "right" and node.parent and node.parent.kind in idiom.stores:
            yield idiom.edit(node, negation + node.parent.text_of("left"), "logic", 1.9)


def _numbers(idiom: Idiom, clues: Clues) -> Iterator[Edit]:
    for node in idiom.syntax.all(*idiom.integers):
        if not node.text.isdecimal() or len(node.text) > _SMALL:
            continue
        number = int(node.text)
        # The handout's own number is most likely right, and any near it most likely wrong.
        doubt = 1.2 * (number in clues.numbers and number > _SMALL)
        costs = {number + step: 1.7 + doubt for step in (1, -1) if number + step >= 0}
        costs |= {other: 2.5 + doubt for other in (0, 1) if other not in costs}
        if number < _SMALL:
            costs |= {other: 3.2 for other in (-1, 2, number - 2, number + 2) if other not in costs}
        for due in clues.numbers:
            is_near = abs(due - number) <= 1 or (number > _SMALL and due > _SMALL) or 2 * due == number
            costs[due] = (0.9 if is_near and number not in clues.numbers else 1.7 if is_near else 2.9) + doubt
        for other, cost in costs.items():
            if other != number:
                yield idiom.edit(node, str(other), "number", cost)
        for name, value in idiom.values_at(node).items():
            if fits(value.type, NUMBER):
                is_whole = _is_value(idiom, node) or _is_index(idiom, node)
                yield idiom.edit(node, name, "variable", 2.6 if is_whole else 3.4)
        if node.field == "right" and node.parent and node.parent.kind in idiom.stores:
            for total in (1, 3):
                yield idiom.edit(node, f"{total} - {node.parent.text_of('left')}", "arithmetic", 2.8)


def _variables(idiom: Idiom, clues: Clues) -> Iterator[Edit]:
    for node in idiom.syntax.all("identifier", *idiom.places, *idiom.calls):
        if (node.kind == "identifier" and not idiom.is_variable(node)) or node.field == "function":
            continue
        values, type_of, is_target = idiom.values_at(node), idiom.type_of(node), _is_target(idiom, node)
        is_step = node.parent is not None and node.parent.kind == "expression_statement"
        for name, value in (
            values.items() if node.kind not in idiom.calls or (type_of and not is_step) else ()
        ):
            if name != node.text and fits(value.type, type_of) and (value.can_be_set or not is_target):
                doubt = 0.4 * (not (value.type and type_of)) + 0.4 * (not value.can_be_set)
                yield idiom.edit(node, name, "variable", 2.7 - 1.3 * likeness(name, node.text) + doubt)
        if is_target or is_step or not fits(type_of, NUMBER):
            continue
        doubt = 0.5 * (not type_of)
        for form in ("({} + 1)", "({} - 1)"):
            yield idiom.edit(node, form.format(node.text), "arithmetic", 2.6 + doubt)
        for form in ("(1 - {})", "(3 - {})"):
            yield idiom.edit(node, form.format(node.text), "arithmetic", 3.3 + doubt)
        is_value = _is_value(idiom, node)
        if is_value or _is_index(idiom, node) or (node.field == "right" and type_of):
            for number in sorted({0, 1, *clues.numbers}):
                yield idiom.edit(node, str(number), "variable", (2.6 if is_value else 3.2) + doubt)
        if node.parent and node.parent.kind == "argument_list":
            yield from (idiom.edit(node, start, "variable", 2.2 + doubt) for start in ("0", "1"))
        if is_value:
            for name, value in values.items():
                if fits(value.type, NUMBER) and name != node.text:
                    yield idiom.edit(node, f"{node.text} + {name}", "arithmetic", 3.3 + doubt)
                    if not value.can_be_set:
                        yield idiom.edit(node, f"{node.text} * {name}", "arithmetic", 2.9 + doubt)


def _members(idiom: Idiom) -> Iterator[Edit]:
    signatures = {one.node.name: one for one in idiom.signatures()}
    for node in idiom.syntax.all(*idiom.calls):
        name, given = idiom.member(node), arguments_of(node)
        if name is None:
            continue
        for twins in idiom.twins:
            if name.text in twins and (given or "print" not in twins):
                yield from (idiom.edit(name, other, "call", 1.7) for other in twins if other != name.text)
        if own := signatures.get(name.text):
            for other, theirs in signatures.items():
                if (
                    other != name.text
                    and theirs.takes == own.takes
                    and (theirs.gives == own.gives or "" in (theirs.gives, own.gives))
                ):
                    yield idiom.edit(name, other, "call", 2.8 - 1.3 * likeness(other, name.text))
        for first, second in combinations(given[:5], 2):
            if first.text != second.text and fits(idiom.type_of(first), idiom.type_of(second)):
                between = node.tree.data[first.end : second.start].decode()
                yield idiom.edit(first, second.text + between + first.text, "variable", 2.1, second.end)
    fields = idiom.fields()
    for node in idiom.syntax.all(*idiom.places):
        if (name := idiom.member(node)) and name.text in fields:
            for other, type_of in fields.items():
                if other != name.text and fits(type_of, fields[name.text]):
                    yield idiom.edit(name, other, "variable", 2.7 - 1.3 * likeness(other, name.text))
    for node in idiom.syntax.all("ternary_expression", "conditional_expression"):
        first, last = node.child("consequence") or node.children[0], node.children[-1]
        between = node.tree.data[first.end : last.start].decode()
        yield idiom.edit(first, last.text + between + first.text, "logic", 1.7, last.end)


def _texts(idiom: Idiom, clues: Clues) -> Iterator[Edit]:
    nodes = [node for node in idiom.syntax.all(*idiom.strings) if "\n" not in node.text]
    keys = [node for node in nodes if re.fullmatch(rf"""["']\w{{1,{_LONGEST_KEY}}}["']""", node.text)]
    uses = Counter(node.text for node in nodes)  # A line that was pasted may not have been reworded.
    for node in nodes:
        text = node.text
        for old, new in clues.rewordings:
            if old in text[1:-1]:
                yield idiom.edit(node, text[0] + text[1:].replace(old, new, 1), "text", 1.1)
        for digit in list(re.finditer(r"(?<![\\{%])\d(?![^{]*})|(?<={)\d(?=})", text))[:_SMALL]:
            for other in {int(digit[0]) + 1, int(digit[0]) - 1} & set(range(_SMALL)):
                yield idiom.edit(node, f"{text[: digit.start()]}{other}{text[digit.end() :]}", "text", 2.1)
        if node in keys:
            yield idiom.edit(node, text.swapcase(), "text", 1.9)
            for other_key in dict.fromkeys(key.text for key in keys if key.kind == node.kind):
                if other_key != text:
                    is_alike = len(other_key) == len(text)
                    yield idiom.edit(node, other_key, "text", 2.2 if is_alike else 2.8)
            for name, value in idiom.values_at(node).items():
                if fits(value.type, idiom.type_of(node)):
                    yield idiom.edit(node, name, "variable", 2.4 if _is_index(idiom, node) else 3.3)
            if text[1:-1].isdecimal():
                for digits in (text[1:-2], text[1:-1] + str(int(text[-2]) + 1)):
                    yield idiom.edit(node, text[0] + digits + text[-1], "text", 2.3)
        elif " " in text and idiom.type_of(node) == TEXT:
            for line in clues.lines:
                if not re.search(r'"|{}|\n', line):
                    cost = 3.4 - 1.3 * likeness(line.lower(), text.lower()) - 0.6 * (uses[text] > 1)
                    yield idiom.edit(node, f'"{line}"', "text", cost)


def _is_target(idiom: Idiom, node: Node) -> bool:
    owner = node.parent
    return owner is not None and (
        owner.kind == "update_expression" or (owner.kind in idiom.stores and node.field == "left")
    )


def _is_index(idiom: Idiom, node: Node) -> bool:
    owner = node.parent
    return owner is not None and owner.kind in idiom.places and node.field in ("index", "subscript")


def _is_value(idiom: Idiom, node: Node) -> bool:
    """Whether it is the whole of what is stored or returned."""
    owner = node.parent
    return owner is not None and (
        owner.kind == "return_statement"
        or (owner.kind in (*idiom.stores, "variable_declarator") and node.field in ("right", "value"))
    )


@lru_cache(maxsize=4096)
def likeness(first: str, second: str) -> float:
    return SequenceMatcher(None, first[:80], second[:80]).ratio()
