"""Edits that complete or regroup an expression: a term, a factor, an item, half of a test, or brackets."""

import re
from collections.abc import Iterator
from itertools import pairwise

from dicegrade.languages.edits.expressions import ORDERS
from dicegrade.languages.edits.idiom import FLAG, NUMBER, Idiom, fits, kinship, renamed
from dicegrade.languages.tree import Node
from dicegrade.model.edit import Clues, Edit

_SUMS, _PRODUCTS = ("+", "-"), ("*", "/", "//", "%")
_DIGIT = re.compile(r"\b[0-6]\b")
_DIGITS = re.compile(r"""(["'])(\d)[ ,]*(\d)\1""")
_QUOTED_DIGIT = re.compile(r"""(["'])(\d)\1""")
_NUMBER = re.compile(r"\d+(?=\D*$)")
_LONGEST_LIST = 12


def term_edits(idiom: Idiom, clues: Clues) -> Iterator[Edit]:
    yield from _brackets(idiom)
    yield from _terms(idiom, clues)
    yield from _items(idiom)
    yield from _halves(idiom)
    yield from _throughout(idiom)


def _brackets(idiom: Idiom) -> Iterator[Edit]:
    levels = ((_SUMS, _PRODUCTS), (("-",), _SUMS), ((idiom.words["or"],), (idiom.words["and"],)))
    for node in idiom.syntax.all(*idiom.operations):
        first, sign, last = node.children[0], idiom.sign_of(node), node.children[-1]
        for loose, tight in levels:
            if sign in loose and idiom.sign_of(last) in tight:
                yield _bracketed(idiom, first, last.children[0])
            if sign in loose and idiom.sign_of(first) in tight:
                yield _bracketed(idiom, first.children[-1], last)
        for side in (first, last):
            is_bracketed = side.kind == "parenthesized_expression" and idiom.sign_of(side.children[0])
            if is_bracketed and sign in (*_PRODUCTS, "-", idiom.words["and"]):
                yield idiom.edit(side, side.text[1:-1], "brackets moved")


def _bracketed(idiom: Idiom, first: Node, last: Node) -> Edit:
    text = first.tree.data[first.start : last.end].decode()
    return idiom.edit(first, f"({text})", "brackets moved", end=last.end)


def _terms(idiom: Idiom, clues: Clues) -> Iterator[Edit]:
    """One more term or factor, such as how many there are of something that scores."""
    for node in idiom.syntax.all("identifier", *idiom.integers, *idiom.places, *idiom.calls):
        owner, text, is_number = node.parent, node.text, node.kind in idiom.integers
        if not owner or not fits(idiom.type_of(node), NUMBER) or idiom.is_target(node):
            continue
        if node.kind == "identifier" and not idiom.is_variable(node):
            continue
        sign, values = idiom.sign_of(owner), idiom.values_at(node)
        is_added = node.field == "right" and "+" in (sign, owner.text_of("operator")[:1])
        is_amount = is_added or idiom.is_value(node)
        role = "to what is added" if is_added else "as a whole value" if is_amount else ""
        for name, value in values.items():
            count = name if value.type == NUMBER else idiom.length_of(name, value.type)
            if name == text:
                continue
            if count and sign == "*":
                yield idiom.edit(node, count, "another factor")
            elif count and is_amount and text not in ("0", "1"):
                yield idiom.edit(node, f"{text} * {count}", "one more factor", role, "to a rate" * is_number)
            is_summand = is_amount or sign in ORDERS or owner.kind == "argument_list"
            if is_summand and not is_number and value.can_be_set and fits(value.type, NUMBER):
                yield idiom.edit(node, f"{text} + {name}", "one more term", role)
                if sign in ORDERS:
                    yield idiom.edit(node, f"{text} - {name}", "a term taken off")
        for rate in sorted(clues.numbers)[:2] if is_amount and not is_number else ():
            yield idiom.edit(node, f"{text} * {rate}", "the handout's rate", role)


def _items(idiom: Idiom) -> Iterator[Edit]:
    """One item less in a list or a call, or one more that goes on from its neighbour."""
    own = {one.node.name for one in idiom.signatures()}
    for node in idiom.syntax.all("argument_list", *idiom.lists):
        items, called = node.children, idiom.member(node.parent) if node.parent else None
        is_list = node.kind in idiom.lists
        if not 2 <= len(items) <= _LONGEST_LIST or (not is_list and (not called or called.text in own)):
            continue
        if not is_list and called and called.text not in idiom.words["takes any"].split():
            continue
        yield idiom.edit(items[0], "", "an item taken out", end=items[1].start)
        for before, item in pairwise(items):
            yield idiom.edit(before, before.text, "an item taken out", end=item.end)
        texts = [item.text for item in items]
        for item in items:
            for other in _neighbours(item.text):
                if other not in texts and (other != "0" or item is items[0]):
                    yield idiom.edit(
                        item,
                        f"{item.text}, {other}",
                        "an item put in",
                        "it fills a gap" * (item is not items[-1]),
                    )
                    if item is items[0]:
                        yield idiom.edit(item, f"{other}, {item.text}", "an item put in")


def _neighbours(item: str) -> Iterator[str]:
    """As 5 is to 4, `dice[5]` to `dice[4]`, and "1234" to "123"."""
    if (found := _NUMBER.search(item)) and " " not in item:
        digits, last = found[0], int(found[0][-1])
        others = [digits[:-1], f"{digits}{last + 1}"] if digits[1:] else [str(last + 1), str(abs(last - 1))]
        yield from (item[: found.start()] + other + item[found.end() :] for other in others)


def _halves(idiom: Idiom) -> Iterator[Edit]:
    """A test of one face or player that should also be made of the next. And digits that are no text."""
    both, either = joins = idiom.words["and"], idiom.words["or"]
    for node in idiom.syntax.all(*idiom.operations, *idiom.calls):
        text, sign = node.text, idiom.sign_of(node)
        if node.line != node.last_line or (idiom.type_of(node) != FLAG and sign not in joins):
            continue
        if _QUOTED_DIGIT.search(text) and ".contains(" not in text and ".equals" not in text:
            yield idiom.edit(node, _QUOTED_DIGIT.sub(r"\2", text), "text for number")
        if sign in joins or idiom.sign_of(node.parent) in joins:
            continue
        if _DIGITS.search(text):
            each = (_DIGITS.sub(rf"\g<1>\g<{group}>\g<1>", text) for group in (2, 3))
            yield idiom.edit(node, f"({f' {both} '.join(each)})", "the next face too")
        for digit in list(_DIGIT.finditer(text))[:1]:
            for other in {int(digit[0]) + 1, abs(int(digit[0]) - 1)}:
                also = f"{text[: digit.start()]}{other}{text[digit.end() :]}"
                doubt = "of a bound" * (digit.end() == len(text))
                yield from (
                    idiom.edit(node, f"{text} {join} {also}", "the next face too", doubt) for join in joins
                )
        subject, join = node.children[0].text, both if sign in ("<", "<=", "!=") else either
        for name, value in idiom.values_at(node).items() if sign in ORDERS else ():
            is_peer = value.can_be_set and value.type == idiom.type_of(node.children[0]) == NUMBER
            if name != subject and (is_peer or (fits(value.type, NUMBER) and kinship(name, subject))):
                also = name + text[len(subject) :]
                yield idiom.edit(
                    node, f"{text} {join} {also}", "the other side's test too", kinship(name, subject)
                )


def _throughout(idiom: Idiom) -> Iterator[Edit]:
    """All through one statement or test: two names for each other, or counting from another start."""
    wholes = idiom.syntax.all("expression_statement", *idiom.operations, *idiom.calls)
    wholes = [
        node
        for node in wholes
        if node.kind == "expression_statement" or node.field == "value" or idiom.is_a_condition(node)
    ]
    for node in (node for node in wholes if node.line == node.last_line):
        numbers = [
            one.text for one in node.walk() if one.kind in idiom.integers and _DIGIT.fullmatch(one.text)
        ]
        for step in (1, -1) if len(set(numbers)) > 1 else ():
            shifted = {number: str(int(number) + step) for number in numbers}
            yield idiom.edit(node, renamed(node.text, shifted), "counted from another start")
        store = node.children[0]
        left, right = store.child("left"), store.child("right")
        if store.kind in idiom.stores and left and right:
            for name, value in idiom.values_at(node).items():
                if value.can_be_set and name != left.text and fits(value.type, idiom.type_of(left)):
                    if right.text == name:
                        sign = store.text_of("operator") or "="
                        yield idiom.edit(store, f"{name} {sign} {left.text}", "stored the other way")
                    elif name in (part.text for part in right.children) and left.text in right.text:
                        yield idiom.edit(store, f"{name} += {left.text}", "stored the other way")
