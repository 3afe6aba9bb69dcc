"""Edits of one operator, number, name or text."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from dicegrade.languages.edits.idiom import (
    FLAG,
    NUMBER,
    PROMPT,
    TEXT,
    Idiom,
    arguments_of,
    fits,
    kinship,
    likeness,
)
from dicegrade.languages.tree import Node
from dicegrade.model.edit import Clues, Edit

ORDERS = ("<", "<=", ">", ">=", "==", "!=")
OPPOSITES = {
    "<": ">=",
    "<=": ">",
    ">": "<=",
    ">=": "<",
    "==": "!=",
    "!=": "==",
    "in": "not in",
    "not in": "in",
}
_ARITHMETIC = ("+", "-", "*", "/", "//", "%", "**", "^")
_A_PLAYER = re.compile(r"(?i)player ([12])\b")
_LONGEST_KEY = 12
_SMALL = 7


def expression_edits(idiom: Idiom, clues: Clues) -> Iterator[Edit]:
    yield from _operators(idiom)
    yield from _stores(idiom)
    yield from _conditions(idiom)
    yield from _numbers(idiom, clues)
    yield from _variables(idiom, clues)
    yield from _members(idiom)
    yield from _texts(idiom, clues)


def _operators(idiom: Idiom) -> Iterator[Edit]:
    both, either = idiom.words["and"], idiom.words["or"]
    joins = {both: either, either: both}
    for node in idiom.syntax.all(*idiom.operations):
        first, sign, last = node.children[0], node.children[1], node.children[-1]
        was, types = sign.text, {idiom.type_of(first), idiom.type_of(last)}
        on_numbers = types <= {NUMBER, "char", ""}
        if was in OPPOSITES:
            yield idiom.edit(sign, OPPOSITES[was], "the opposite test")
            for other in ORDERS if on_numbers and was in ORDERS else ():
                if other not in (was, OPPOSITES[was]):
                    yield idiom.edit(sign, other, _change_of_order(was, other))
        elif was in joins:
            yield idiom.edit(sign, joins[was], "and for or")
            yield from (idiom.edit(node, side.text, "half of a test taken out") for side in (first, last))
        elif was in _ARITHMETIC and on_numbers:
            for other in ("+", "-", "*", "%"):
                if other != was:
                    yield idiom.edit(sign, other, "another operator", "of a rare sign" * (was not in "+*"))
            for kept, lost in ((first, last), (last, first)):
                yield idiom.edit(node, kept.text, "a term taken out", "of a one" * (lost.text == "1"))
            if was not in "+*":
                yield idiom.edit(node, f"{last.text} {was} {first.text}", "operands exchanged")
        elif was == "+" and idiom.is_value(node):
            yield from (
                idiom.edit(node, side.text, "a term taken out")
                for side in (first, last)
                if fits(idiom.type_of(side), TEXT)
            )
            yield idiom.edit(node, f"{last.text} + {first.text}", "operands exchanged")


def _change_of_order(was: str, other: str) -> str:
    if was[0] == other[0]:
        return "the bound let in" if other.endswith("=") else "the bound left out"
    if was[0] in "<>" and other[0] in "<>":
        return "the other direction"
    return "at least for exactly" if (was, other) in (("==", ">="), ("!=", "<")) else "another comparison"


def _stores(idiom: Idiom) -> Iterator[Edit]:
    for store in idiom.syntax.all(*idiom.stores):
        left, right = store.child("left"), store.child("right")
        if not (left and right) or idiom.type_of(left) == FLAG:
            continue
        was, value = store.text_of("operator") or "=", right.text.removeprefix("+").strip()
        traits = (
            "of a constant" * (right.kind in (*idiom.integers, *idiom.strings)),
            "stored as its peers are" * _is_like_its_peers(idiom, store, right),
        )
        counts_itself = any(part.text == left.text for part in right.walk())
        if was == "+=":
            move = "counted only once" if counts_itself else "set, not added"
            yield idiom.edit(store, f"{left.text} = {value}", move, *traits)
        elif right.text.startswith("+"):
            yield idiom.edit(store, f"{left.text} += {value}", "+= for =+")
        elif not counts_itself or right.kind in idiom.calls:
            move = "added, not set" if was == "=" else "added, not taken"
            yield idiom.edit(store, f"{left.text} += {value}", move, *traits, "counted twice" * counts_itself)
    for node in idiom.syntax.all("true", "false"):
        if not idiom.is_a_condition(node) or idiom.statement_of(node).kind not in idiom.loops:
            yield idiom.edit(node, idiom.words["false" if node.kind == "true" else "true"], "true for false")


def _is_like_its_peers(idiom: Idiom, store: Node, call: Node) -> bool:
    """Where the other side's result is stored in the same way, the fault is likelier in what is called."""

    def is_own(node: Node | None) -> bool:
        name = idiom.member(node) if node and node.kind in idiom.calls else None
        return name is not None and any(name.text == one.node.name for one in idiom.signatures())

    return is_own(call) and any(
        peer is not store and peer.text_of("operator") == store.text_of("operator")
        for peer in idiom.syntax.all(*idiom.stores)
        if is_own(peer.child("right"))
    )


def _conditions(idiom: Idiom) -> Iterator[Edit]:
    negation = idiom.words["not"]
    for node in idiom.syntax.all("unary_expression", "not_operator"):
        yield idiom.edit(node, node.children[-1].text, "a not taken out")
    for node in idiom.syntax.all("identifier", *idiom.calls, *idiom.places):
        owner = node.parent
        if not owner or (node.kind == "identifier" and not idiom.is_variable(node)) or idiom.is_target(node):
            continue
        is_joined = owner.text_of("operator") in (idiom.words["and"], idiom.words["or"])
        type_of = idiom.type_of(node)
        if fits(type_of, FLAG) and (
            is_joined or idiom.is_a_condition(node) or (type_of and idiom.is_value(node))
        ):
            yield idiom.edit(node, negation + node.text, "a not put in")


def _numbers(idiom: Idiom, clues: Clues) -> Iterator[Edit]:
    for node in idiom.syntax.all(*idiom.integers):
        if not node.text.isdecimal() or len(node.text) > _SMALL:
            continue
        number = int(node.text)
        # The handout's own number is most likely right, and any near it most likely wrong.
        is_due = number in clues.numbers
        traits = _role_of(idiom, node), "of the handout's number" * is_due
        moves = dict.fromkeys((-1, 2, number - 2, number + 2) * (number < _SMALL), "another number")
        for rate in (rate for rate in clues.numbers if rate < min(_SMALL, number) and not number % rate):
            moves |= dict.fromkeys((number + rate, number - rate), "another multiple")
        moves |= dict.fromkeys((0, 1), "zero or one")
        moves |= {other: "one more or less" for other in (number + 1, number - 1) if other >= 0}
        for due in clues.numbers:
            is_near = abs(due - number) <= 1 or (number > _SMALL and due > _SMALL) or 2 * due == number
            moves[due] = "the handout's near number" if is_near else "a number of the handout"
        yield from (idiom.edit(node, str(n), move, *traits) for n, move in moves.items() if n != number)
        for name, value in idiom.values_at(node).items():
            if fits(value.type, NUMBER):
                yield idiom.edit(node, name, "a name for a number", traits[0], _guess(value.type))
            elif traits[0] == "in a test" and (length := idiom.length_of(name, value.type)):
                yield idiom.edit(node, length, "a length for a number")
        other_side = node.parent.children[0] if node.parent else node
        if traits[0] == "in a test" and number < _SMALL and idiom.type_of(other_side) == "char":
            yield idiom.edit(node, f"'{number}'", "texts by their letters")


def _role_of(idiom: Idiom, node: Node) -> str:
    if idiom.is_value(node):
        return "as a whole value"
    if idiom.is_target(node):
        return "as a target"
    if idiom.sign_of(node.parent) in OPPOSITES:
        return "in a test"
    if node.field in ("index", "subscript"):
        return "as an index"
    return "as an argument" * (node.parent is not None and node.parent.kind == "argument_list")


def _guess(*types: str) -> str:
    return "of an unknown type" * (not all(types))


def _variables(idiom: Idiom, clues: Clues) -> Iterator[Edit]:
    for node in idiom.syntax.all("identifier", *idiom.places, *idiom.calls):
        is_step = node.parent is not None and node.parent.kind == "expression_statement"
        if (node.kind == "identifier" and not idiom.is_variable(node)) or node.field == "function" or is_step:
            continue
        if node.parent and node.parent.field == "update":
            continue  # A loop's own counter.
        text, type_of, role = node.text, idiom.type_of(node), _role_of(idiom, node)
        for name, value in idiom.values_at(node).items() if node.kind not in idiom.calls or type_of else ():
            if name != text and fits(value.type, type_of) and (value.can_be_set or role != "as a target"):
                move = "another variable" if node.kind == "identifier" else "a name for an expression"
                traits = (
                    kinship(name, text),
                    _guess(value.type, type_of),
                    "to a constant" * (not value.can_be_set),
                )
                yield idiom.edit(node, name, move, role, *traits)
        if (
            role == "as a target"
            or not fits(type_of, NUMBER)
            or (node.field in ("object", "value") and not role)
        ):
            continue
        traits = role, _guess(type_of), ""
        yield from (idiom.edit(node, f"({text} {sign} 1)", "off by one", *traits) for sign in "+-")
        yield from (idiom.edit(node, f"({total} - {text})", "the other side", *traits) for total in (1, 3))
        for number in sorted({0, 1, *clues.numbers}) if role else ():
            move = "a start for a name" if number <= 1 else "a number for a name"
            yield idiom.edit(node, str(number), move, *traits)


def _members(idiom: Idiom) -> Iterator[Edit]:
    signatures = {one.node.name: one for one in idiom.signatures()}
    for node in idiom.syntax.all(*idiom.calls):
        name, given = idiom.member(node), arguments_of(node)
        if name is None:
            continue
        for twins in idiom.twins:
            if name.text in twins and (given or "print" not in twins):
                move = "another way to print" if "print" in twins else "a twin in the library"
                move = "a prompt that waits" if "input" in twins and PROMPT.match(node.text) else move
                yield from (idiom.edit(name, other, move) for other in twins if other != name.text)
        if own := signatures.get(name.text):
            for other, theirs in signatures.items():
                if (
                    other != name.text
                    and theirs.takes == own.takes
                    and (theirs.gives == own.gives or "" in (theirs.gives, own.gives))
                ):
                    yield idiom.edit(name, other, "another routine", kinship(other, name.text))
        for inner in (*given[:1], node.child("object") or node.children[0].child("object")):
            types = idiom.type_of(node), idiom.type_of(inner) if inner else "?"
            is_alike = types[0] == types[1] and types[0] in (NUMBER, TEXT)
            if inner and not own and (is_alike or name.text in idiom.words["converts"].split()):
                yield idiom.edit(node, inner.text, "a call taken out")
    for node in idiom.syntax.all("argument_list", *idiom.lists):
        for first, second in combinations(node.children[:5], 2):
            if first.text != second.text and fits(idiom.type_of(first), idiom.type_of(second)):
                yield _exchanged(idiom, first, second, "items exchanged")
    fields = idiom.fields()
    for node in idiom.syntax.all(*idiom.places):
        if (name := idiom.member(node)) and name.text in fields:
            for other, type_of in fields.items():
                if other != name.text and fits(type_of, fields[name.text]):
                    yield idiom.edit(name, other, "another field", kinship(other, name.text))
    for node in idiom.syntax.all("ternary_expression", "conditional_expression"):
        first = node.child("consequence") or node.children[0]
        yield _exchanged(idiom, first, node.children[-1], "branches exchanged")


def _exchanged(idiom: Idiom, first: Node, last: Node, move: str) -> Edit:
    between = first.tree.data[first.end : last.start].decode()
    return idiom.edit(first, last.text + between + first.text, move, end=last.end)


def _texts(idiom: Idiom, clues: Clues) -> Iterator[Edit]:
    nodes = [node for node in idiom.syntax.all(*idiom.strings) if "\n" not in node.text]
    keys = [node for node in nodes if re.fullmatch(rf"""["']\w{{0,{_LONGEST_KEY}}}["']""", node.text)]
    uses = Counter(node.text for node in nodes)  # A line that was pasted may not have been reworded.
    for node in nodes:
        text = node.text
        for old, new in clues.rewordings:
            if old in text[1:-1]:
                yield idiom.edit(node, text[0] + text[1:].replace(old, new, 1), "the words that were due")
        for digit in list(re.finditer(r"(?<![\\{%])\d(?![^{]*})|(?<={)\d(?=})", text))[:_SMALL]:
            for other in {int(digit[0]) + 1, int(digit[0]) - 1} & set(range(_SMALL)):
                yield idiom.edit(
                    node, f"{text[: digit.start()]}{other}{text[digit.end() :]}", "another digit"
                )
        yield from _filled_in(idiom, node)
        if node in keys:
            yield from _keys(idiom, node, keys)
        elif text == '" "':
            yield idiom.edit(node, '""', "another key")
        elif " " in text and idiom.type_of(node) == TEXT:
            for line in clues.lines:
                if not re.search(r'"|{}|\n', line):
                    traits = kinship(line.lower(), text.lower()), "of a pasted text" * (uses[text] > 1)
                    yield idiom.edit(node, f'"{line}"', "a line that was due", *traits)


def _filled_in(idiom: Idiom, node: Node) -> Iterator[Edit]:
    """A text may say "Player 1" whoever is meant."""
    text, quote = node.text, node.text[-1]
    if not (found := _A_PLAYER.search(text)) or text.endswith(quote * 3):
        return
    opening = text[: text.index(quote) + 1]
    calls = {f"{one.node.name}()": one.gives for one in idiom.signatures() if not one.takes and one.gives}
    for name, type_of in ({name: one.type for name, one in idiom.values_at(node).items()} | calls).items():
        fillings = [(found.start(), name)] * fits(type_of, TEXT)
        fillings += [(found.start(1), number) for number in (name, f"({name} + 1)") if fits(type_of, NUMBER)]
        for start, value in fillings:
            parts = text[:start] + quote, idiom.words["as text"].format(value), opening + text[found.end() :]
            yield idiom.edit(node, f"({' + '.join(parts)})", "a name for a player", _guess(type_of))


def _keys(idiom: Idiom, node: Node, keys: list[Node]) -> Iterator[Edit]:
    text, role = node.text, _role_of(idiom, node)
    if text.swapcase() != text:
        yield idiom.edit(node, text.swapcase(), "the other case")
    if not text[1:-1]:
        yield idiom.edit(node, '" "', "another key")
    for other in dict.fromkeys(key.text for key in keys if key.kind == node.kind):
        if other != text:
            is_alike = len(other) == len(text) or likeness(other.lower(), text.lower()) > 0.8
            yield idiom.edit(node, other, "another key", "a key like it" * is_alike)
    for name, value in idiom.values_at(node).items():
        if fits(value.type, idiom.type_of(node)):
            yield idiom.edit(node, name, "a name for a text", role, _guess(value.type))
    if text[1:-1].isdecimal() and idiom.type_of(node) == TEXT:
        for digits in (text[1:-2], text[1:-1] + str(int(text[-2]) + 1)):
            yield idiom.edit(node, text[0] + digits + text[-1], "a digit more or less")
