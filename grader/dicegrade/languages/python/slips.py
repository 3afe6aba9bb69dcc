"""The slips that beginners make most, each with a hint that does not give the solution away."""

from collections import defaultdict
from collections.abc import Iterator

from dicegrade.formats.text import word_set
from dicegrade.languages.python.project import Start, class_of
from dicegrade.languages.python.syntax import (
    FUNCTION,
    STORES,
    Syntax,
    arguments,
    is_statement,
    own_nodes,
    parameters,
    targets,
    text_of_string,
)
from dicegrade.languages.source import Slip
from dicegrade.languages.tree import Node

_TEXT_METHODS = word_set("lower upper strip lstrip rstrip casefold title capitalize replace")
_BOUNDS = {
    ("randint", "1", "7"): "randint includes both of its bounds, so this can give 7.",
    ("randint", "0", "6"): "randint includes both of its bounds, so this has seven values, from 0 to 6.",
    ("randrange", "1", "6"): "randrange leaves out its upper bound, so this never gives 6.",
    ("range", "1", "6"): "range leaves out its upper bound, so there is no 6 to choose.",
}


def find_slips(syntax: Syntax, start: Start) -> list[Slip]:
    return [
        *_typed_text_as_number(syntax),
        *_comparisons(syntax),
        *_bounds(syntax),
        *_missing_global(syntax),
        *_not_called(syntax, start),
        *_results_dropped(syntax),
    ]


def _typed_text_as_number(syntax: Syntax) -> Iterator[Slip]:
    def is_typed(node: Node | None) -> bool:
        while node and syntax.callee(node) in _TEXT_METHODS:
            node = node.children[0].child("object")
        return node is not None and syntax.callee(node) == "input"

    values = defaultdict(list)
    for store in syntax.all(*STORES):
        for target in targets(store):
            values[syntax.variable(target)].append(store.child("right"))

    def holds_typed(node: Node) -> bool:
        given = values[syntax.variable(node)] if node.kind == "identifier" else [node]
        # A first value that only gets the loop going changes nothing.
        computed = [value for value in given if not (value and value.kind in ("integer", "string", "none"))]
        return bool(computed) and all(map(is_typed, computed))

    for node in syntax.all("comparison_operator"):
        if any(side.kind == "integer" for side in node.children) and any(map(holds_typed, node.children)):
            message = 'input() gives text, and text is never a number: "2" is not 2. Compare like with like.'
            yield Slip("string_identity", node.note(message))


def _comparisons(syntax: Syntax) -> Iterator[Slip]:
    for node in syntax.all("boolean_operator"):
        left, right = node.child("left"), node.child("right")
        if left and right and left.kind == "comparison_operator" and right.kind in ("string", "integer"):
            word = node.text_of("operator")
            message = (
                f"Each side of `{word}` is tested by itself, so {right.text[:20]} is compared with nothing."
            )
            yield Slip("string_identity", node.note(message))
    for node in syntax.all("comparison_operator"):
        first, last = node.children[0], node.children[-1]
        text, method = text_of_string(last) if last.kind == "string" else "", syntax.callee(first)
        if method in ("lower", "upper") and text != getattr(text, method)():
            yield Slip(
                "string_identity", node.note(f"What {method}() gives can never equal {last.text[:20]}.")
            )
        elif text and node.text_of("operators") in ("is", "is not"):
            message = "`is` asks whether two strings are the same object. == compares their letters."
            yield Slip("string_identity", node.note(message))


def _bounds(syntax: Syntax) -> Iterator[Slip]:
    for call in syntax.all("call"):
        name, outer = syntax.callee(call), call.inside("call")
        is_drawn_from = name != "range" or (
            outer is not None and syntax.callee(outer) in ("choice", "choices")
        )
        key = (name, *(argument.text for argument in arguments(call)[:3]))
        if is_drawn_from and (message := next((text for known, text in _BOUNDS.items() if known == key), "")):
            yield Slip("die_bounds", call.note(message))


def _missing_global(syntax: Syntax) -> Iterator[Slip]:
    """A function stores into an outer variable's name, and either never reads it or reads it first."""
    for tree in syntax.trees:
        outer = {
            name.text for node in own_nodes(tree.root) if node.kind == "assignment" for name in targets(node)
        }
        outer |= {name.text for node in tree.all("global_statement") for name in node.children}
        for function in tree.all(FUNCTION):
            nodes = list(own_nodes(function))
            plain = {name for node in nodes if node.kind == "assignment" for name in targets(node)}
            own = syntax.locals_of(function) - {name.text for name in parameters(function)}
            for name in sorted(outer & own):
                found = [
                    n for n in nodes if n.kind == "identifier" and n.text == name and n.field != "attribute"
                ]
                store = found[0].parent if found else None
                if store and store.kind in ("assignment", "augmented_assignment"):
                    reads_first = store.kind != "assignment" or sum(n in found for n in store.walk()) > 1
                    if reads_first or all(node in plain for node in found):
                        message = (
                            f"Assigning to {name} inside {function.name} makes a new variable, and leaves "
                            "the one outside as it was. Look up `global`, or return the value."
                        )
                        yield Slip("shadowed_variable", store.note(message))
                        break


def _not_called(syntax: Syntax, start: Start) -> Iterator[Slip]:
    functions = syntax.all(FUNCTION)
    is_property = {
        node.name for node in functions if node.parent and node.parent.kind == "decorated_definition"
    }
    stored = {syntax.variable(name)[1] for store in syntax.all(*STORES) for name in targets(store)}
    stored |= {name.text for function in functions for name in parameters(function)}
    names = ({node.name for node in functions} | {"exit", "quit", "input"}) - is_property - stored
    for node in syntax.all("identifier", "attribute"):
        name, parent = node.text_of("attribute") or node.text, node.parent
        if parent is None or node.field in ("function", "attribute", "name"):
            continue
        is_value = parent.kind in ("binary_operator", "augmented_assignment") or (
            parent.kind == "comparison_operator"
            and parent.children[-1].kind in ("string", "integer", "true", "false")
        )
        is_value |= is_statement(node) or node.field == "condition"
        of_text = (
            node.kind == "attribute" and name in _TEXT_METHODS - stored and node.text_of("object") != "str"
        )
        if (is_value and name in names) or (of_text and (is_value or parent.kind == "assignment")):
            message = f"This only names {name}. It takes brackets to call it: {name}()."
            yield Slip("string_identity" if of_text else "not_called", node.note(message))
    if not start.functions and "keyboard" not in start.uses:
        for function in [node for node in start.tree.all(FUNCTION) if not class_of(node)][-1:]:
            message = f"`def` only says what {function.name} would do. Nothing in the file calls a function."
            yield Slip("not_called", function.note(message))


def _results_dropped(syntax: Syntax) -> Iterator[Slip]:
    own = {function.name for function in syntax.all(FUNCTION)}
    for node in filter(is_statement, syntax.all("call", "comparison_operator")):
        if (name := syntax.callee(node)) in _TEXT_METHODS - own and node.children[0].kind == "attribute":
            message = f"{name} never changes a string. It returns a new one, which is thrown away here."
            yield Slip("result_dropped", node.note(message))
        elif node.text_of("operators") == "==":
            yield Slip("result_dropped", node.note("== only compares. It takes a single = to store a value."))
