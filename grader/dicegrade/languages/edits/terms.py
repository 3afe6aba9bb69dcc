"""Edits that complete or regroup an expression: a term, a factor, half of a test, or brackets."""

import re
from collections.abc import Iterator

from dicegrade.languages.edits.idiom import FLAG, NUMBER, Idiom, fits
from dicegrade.languages.tree import Node
from dicegrade.model.edit import Edit

_SUMS, _PRODUCTS = ("+", "-"), ("*", "/", "//", "%")
_ORDERS = ("<", "<=", ">", ">=", "==", "!=")
_DIGIT = re.compile(r"\b[0-5]\b")
_QUOTED_DIGIT = re.compile(r"""(["'])(\d)\1""")


def term_edits(idiom: Idiom) -> Iterator[Edit]:
    yield from _brackets(idiom)
    yield from _terms(idiom)
    yield from _factors(idiom)
    yield from _halves(idiom)


def _sign(idiom: Idiom, node: Node | None) -> str:
    return node.children[1].text if node and node.kind in idiom.operations else ""


def _brackets(idiom: Idiom) -> Iterator[Edit]:
    levels = ((_SUMS, _PRODUCTS), (("-",), _SUMS), ((idiom.words["or"],), (idiom.words["and"],)))
    for node in idiom.syntax.all(*idiom.operations):
        first, sign, last = node.children[0], _sign(idiom, node), node.children[-1]
        for loose, tight in levels:
            if sign in loose and _sign(idiom, last) in tight:
                yield _bracketed(idiom, first, last.children[0])
            if sign in loose and _sign(idiom, first) in tight:
                yield _bracketed(idiom, first.children[-1], last)
        for side in (first, last):
            is_bracketed = side.kind == "parenthesized_expression" and _sign(idiom, side.children[0])
            if is_bracketed and sign in (*_PRODUCTS, "-", idiom.words["and"]):
                yield idiom.edit(side, side.text[1:-1], "arithmetic", 2.2)


def _bracketed(idiom: Idiom, first: Node, last: Node) -> Edit:
    text = first.tree.data[first.start : last.end].decode()
    return idiom.edit(first, f"({text})", "arithmetic", 1.8, last.end)


def _terms(idiom: Idiom) -> Iterator[Edit]:
    """A sum that the program makes elsewhere is the likeliest."""
    sums = {node.text: node for node in idiom.syntax.all(*idiom.operations) if _sign(idiom, node) in _SUMS}
    for node in idiom.syntax.all("identifier", *idiom.places, *idiom.calls):
        values = idiom.values_at(node)
        is_compared = _sign(idiom, node.parent) in _ORDERS
        is_result = node.parent is not None and node.parent.kind == "return_statement"
        is_given = node.parent is not None and node.parent.kind == "argument_list"
        if (
            node.text in values
            and fits(idiom.type_of(node), NUMBER)
            and (is_compared or is_given or is_result)
        ):
            for name, value in values.items():
                if name != node.text and fits(value.type, NUMBER):
                    if f"{node.text} + {name}" in sums or f"{name} + {node.text}" in sums:
                        yield idiom.edit(node, f"{node.text} + {name}", "arithmetic", 1.9)
                    elif value.can_be_set and value.type:
                        yield idiom.edit(
                            node, f"{node.text} + {name}", "arithmetic", 2.6 if is_result else 3.4
                        )


def _factors(idiom: Idiom) -> Iterator[Edit]:
    """How many there are of something, where a score has been worked out without that."""
    for node in idiom.syntax.all("identifier", *idiom.integers):
        owner, is_number = node.parent, node.kind in idiom.integers
        if not owner or not (is_number or (idiom.is_variable(node) and fits(idiom.type_of(node), NUMBER))):
            continue
        is_added = node.field == "right" and (owner.text_of("operator") == "+=" or _sign(idiom, owner) == "+")
        is_factor = _sign(idiom, owner) == "*"
        is_amount = is_added or owner.kind in ("return_statement", "argument_list")
        for name, value in idiom.values_at(node).items():
            count = name if value.type == NUMBER else idiom.length_of(name, value.type)
            if count and is_factor and count != name:
                yield idiom.edit(node, count, "variable", 2.4)
            elif count and is_amount and node.text not in (name, "0", "1"):
                cost = 2.3 if is_number and is_added else 3.5
                yield idiom.edit(node, f"{node.text} * {count}", "arithmetic", cost)


def _halves(idiom: Idiom) -> Iterator[Edit]:
    """A test of one face or player that should also be made of the next. And digits that are no text."""
    joins = idiom.words["and"], idiom.words["or"]
    for node in idiom.syntax.all(*idiom.operations, *idiom.calls):
        if node.line != node.last_line or (idiom.type_of(node) != FLAG and _sign(idiom, node) not in joins):
            continue
        if _QUOTED_DIGIT.search(node.text):
            yield idiom.edit(node, _QUOTED_DIGIT.sub(r"\2", node.text), "text_comparison", 2.2)
        if _sign(idiom, node) in joins or _sign(idiom, node.parent) in joins:
            continue
        for digit in list(_DIGIT.finditer(node.text))[:1]:
            for other, cost in ((int(digit[0]) + 1, 2.2), (int(digit[0]) - 1, 2.8)):
                also = f"{node.text[: digit.start()]}{other}{node.text[digit.end() :]}"
                for join in joins if other >= 0 else ():
                    is_bound = digit.end() == len(node.text)
                    yield idiom.edit(node, f"{node.text} {join} {also}", "logic", cost + is_bound)
