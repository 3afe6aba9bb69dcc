"""Edits that borrow from the program itself: what is wrong in one place is often right in another."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import permutations

from dicegrade.languages.edits.expressions import OPPOSITES
from dicegrade.languages.edits.idiom import FLAG, NUMBER, TEXT, Idiom, arguments_of, fits, renamed
from dicegrade.languages.tree import Node
from dicegrade.model.edit import Edit

_LONGEST = 70  # bytes of what is borrowed
_MOST_OF_A_KIND = 60
_MOST_NAMES_CHANGED = 2


def borrowed_edits(idiom: Idiom) -> Iterator[Edit]:
    yield from _tests(idiom)
    yield from _surroundings(idiom)
    yield from _twins(idiom)


def _is_short(node: Node) -> bool:
    return node.line == node.last_line and node.end - node.start <= _LONGEST


def _tests(idiom: Idiom) -> Iterator[Edit]:
    """Another of the program's tests, or its opposite, in place of a test, beside it, or over a step."""
    joins = idiom.words["and"], idiom.words["or"]
    nodes = idiom.syntax.all(
        *idiom.operations, *idiom.calls, "identifier", "not_operator", "unary_expression", "true"
    )
    wholes = [node for node in nodes if idiom.is_a_condition(node) and node.line == node.last_line]
    simple = [
        (node, idiom.variables_in(node))
        for node in nodes
        if idiom.type_of(node) == FLAG and idiom.sign_of(node) not in joins and _is_short(node)
        if node.kind not in ("not_operator", "unary_expression") and not _asks_or_draws(idiom, node)
    ][:_MOST_OF_A_KIND]

    def offers(node: Node) -> Iterator[tuple[str, str]]:
        known, routine = idiom.values_at(node).keys(), node.inside(*idiom.routines)
        found = {n.text: n for n, names in simple if names and names <= known and n.text not in node.text}
        for test in found.values():
            where = "from another routine" * (test.inside(*idiom.routines) is not routine)
            yield from ((test.text, where), (_opposite(idiom, test), where))

    for whole in wholes:
        on_a_loop = "on a loop" * (idiom.statement_of(whole).kind in idiom.loops)
        kept = f"({whole.text})" if idiom.sign_of(whole) in joins else whole.text
        if not on_a_loop:
            yield idiom.edit(whole, idiom.words["true"], "no test at all")
        for test, where in offers(whole):
            yield idiom.edit(whole, test, "another test", where)
            if whole.kind != "true":
                yield idiom.edit(whole, f"{kept} {joins[0]} {test}", "one more condition", where, on_a_loop)
                yield idiom.edit(whole, f"{kept} {joins[1]} {test}", "one more case", where)
    for step in idiom.syntax.all("expression_statement", "break_statement"):
        is_alone = step.text == step.tree.lines[step.line - 1].strip() and idiom.statement_of(step) is step
        if is_alone and (step.kind == "break_statement" or step.children[0].kind in idiom.stores):
            for test, where in offers(step):
                if not where:
                    yield idiom.edit(step, idiom.words["if"].format(test) + step.text, "only in some cases")


def _asks_or_draws(idiom: Idiom, node: Node) -> bool:
    called = (idiom.member(one) for one in node.walk() if one.kind in idiom.calls)
    return any(name and name.text.startswith(("next", "read", "rand", "input", "choice")) for name in called)


def _opposite(idiom: Idiom, test: Node) -> str:
    if sign := OPPOSITES.get(idiom.sign_of(test)):
        return f"{test.children[0].text} {sign} {test.children[-1].text}"
    return idiom.words["not"] + test.text


def _surroundings(idiom: Idiom) -> Iterator[Edit]:
    """What stands around that value elsewhere: `run + die` for `die`, or `max(totals)` for `totals[0]`."""
    around: dict[str, dict[str, Node]] = defaultdict(dict)
    for node in filter(_is_short, idiom.syntax.all(*idiom.operations, *idiom.calls)):
        if idiom.type_of(node) != FLAG and not _asks_or_draws(idiom, node) and not _is_wording(idiom, node):
            for part in (*node.children, *arguments_of(node)):
                if (
                    part.kind not in (*idiom.integers, *idiom.strings)
                    and len(around[part.text]) < _MOST_OF_A_KIND
                ):
                    around[part.text][node.text] = node
    for node in idiom.syntax.all("identifier", *idiom.places, *idiom.calls, *idiom.operations):
        is_a_value = node.field not in ("object", "function") and not (
            idiom.is_target(node) or _is_a_step(node)
        )
        if not is_a_value or (node.kind == "identifier" and not idiom.is_variable(node)):
            continue
        whole, line = (
            node.children[0].text if node.kind in idiom.places else "",
            node.tree.lines[node.line - 1],
        )
        for text, donor in (around[whole] | around[node.text]).items():
            is_typed = fits(idiom.type_of(donor), idiom.type_of(node))
            is_apt = is_typed or (donor.kind in idiom.operations and not idiom.is_value(node))
            if is_apt and text not in line and idiom.variables_in(donor) <= idiom.values_at(node).keys():
                new = text if donor.kind in idiom.calls or not idiom.sign_of(node.parent) else f"({text})"
                yield idiom.edit(node, new, "as it stands elsewhere", "of another type" * (not is_typed))


def _is_a_step(node: Node) -> bool:
    return node.parent is not None and node.parent.kind == "expression_statement"


def _is_wording(idiom: Idiom, node: Node) -> bool:
    return any(one.kind in idiom.strings and one.end - one.start > len('" "') for one in node.walk())


def _twins(idiom: Idiom) -> Iterator[Edit]:
    """A statement or test that is like another but for its names, and for one part."""
    parts = (*idiom.calls, *idiom.operations)
    for kind in (*idiom.stores, *parts, "variable_declarator", "return_statement"):
        nodes = filter(_is_short, idiom.syntax.all(kind))
        wholes = [
            node for node in nodes if kind not in parts or _is_a_step(node) or idiom.is_a_condition(node)
        ]
        words = {
            node: {one.text for one in node.walk() if not one.children} for node in wholes[:_MOST_OF_A_KIND]
        }
        for node, twin in permutations(words, 2):
            if len(words[node] - words[twin]) <= _MOST_NAMES_CHANGED and len(words[node] & words[twin]) >= 2:
                yield from _after_its_twin(idiom, node, twin)


def _after_its_twin(idiom: Idiom, node: Node, twin: Node) -> Iterator[Edit]:
    names: dict[str, str] = {}
    parts = list(_differences(node, twin, names))
    if len(parts) != 1 or len(names) > _MOST_NAMES_CHANGED or parts[0][0] is node:
        return
    ours, theirs = parts[0]
    text, type_of = renamed(theirs.text, names), idiom.type_of(ours)
    is_kin = any(part.text in text for part in ours.walk() if part.kind == "identifier")
    is_typed = fits(type_of, idiom.type_of(theirs)) and type_of in ("", NUMBER, FLAG, TEXT)
    is_apt = (is_typed or ours.kind == "argument_list") and (
        is_kin or not (names or _is_wording(idiom, theirs))
    )
    used = {names.get(one, one) for one in idiom.variables_in(theirs)}
    if is_apt and text != ours.text and used <= idiom.values_at(ours).keys():
        yield idiom.edit(ours, text, "as its twin has it", "part of what it had" * (ours.text in text))


def _differences(ours: Node, theirs: Node, names: dict[str, str]) -> Iterator[Sequence[Node]]:
    """The parts that differ in shape. Single words that differ are put in `names`."""
    if ours.text == theirs.text:
        return
    if ours.kind != theirs.kind or len(ours.children) != len(theirs.children):
        yield ours, theirs
    elif not ours.children or "string" in ours.kind:
        names[theirs.text] = ours.text
    else:
        for pair in zip(ours.children, theirs.children, strict=True):
            yield from _differences(*pair, names)
