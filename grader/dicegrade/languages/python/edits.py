"""Python's idiom for edits, and the edits that only Python needs."""

import functools
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import ClassVar

from dicegrade.languages.edits.idiom import (
    FLAG,
    NUMBER,
    TEXT,
    Gap,
    Idiom,
    Signature,
    Value,
    all_at_once,
    arguments_of,
    with_the_other_side,
)
from dicegrade.languages.python.syntax import (
    CLASS,
    FUNCTION,
    STORES,
    Syntax,
    is_statement,
    own_nodes,
    parameters,
    targets,
)
from dicegrade.languages.tree import Node
from dicegrade.model.edit import Change, Edit

_LITERALS = {
    NUMBER: "integer",
    TEXT: "string concatenated_string",
    FLAG: "true false comparison_operator not_operator",
    "list": "list list_comprehension tuple",
    "dict": "dictionary",
}
_LIBRARY = {
    NUMBER: "len int min max abs randint randrange randbelow count index find sum",
    TEXT: "input str join replace lower upper strip format",
    "list": "list sorted choices sample range enumerate",
    "nothing": "print append sleep remove",
}
_KINDS = {name: kind for kind, names in _LITERALS.items() for name in names.split()}
_RESULTS = {name: kind for kind, names in _LIBRARY.items() for name in names.split()}
_COMPOUND = ("if_statement", "while_statement", "for_statement", "try_statement", "with_statement", FUNCTION)
_TEXT_METHODS = ("lower", "upper", "strip")
_DRAWS = ("randint", "randrange", "randbelow", "choice")


class PythonIdiom(Idiom):
    integers = ("integer",)
    strings = ("string",)
    operations = ("binary_operator", "boolean_operator", "comparison_operator")
    stores = ("assignment", "augmented_assignment")
    places = ("subscript", "attribute")
    lists = ("list", "tuple", "expression_list", "set")
    calls = ("call",)
    blocks = ("block", "module")
    loops = ("while_statement", "for_statement")
    routines = (FUNCTION,)
    comments = ("comment",)
    words: ClassVar[Mapping[str, str]] = {
        "true": "True", "false": "False", "and": "and", "or": "or", "not": "not ",
        "nothing": "pass", "end": "", "exit": "raise SystemExit", "spaced": "' '.join(map(str, {}))",
        "takes any": "print range enumerate replace max min format", "if": "if {}: ",
        "as text": "str({})", "converts": "int str set list sorted reversed abs",
        "coin": "__import__('random').randint(0, 1)", "either": "{yes} if {test} else {no}",
    }  # fmt: skip
    twins = (
        ("upper", "lower"),
        ("max", "min", "sum"),
        ("any", "all"),
        ("randint", "randrange"),
        ("choices", "sample"),
        ("print", "input"),
        ("append", "extend"),
        ("remove", "pop"),
        ("sum", "len"),
        ("find", "count"),
    )

    def __init__(self, syntax: Syntax) -> None:
        super().__init__(syntax)
        self._syntax = syntax
        self._types: dict[tuple[Node | None, str], str] = defaultdict(str)
        self._gives: dict[str, str] = {}
        for _ in range(2):  # The second round follows one variable to the next.
            for node in syntax.all("return_statement"):
                if (function := node.inside(FUNCTION)) and node.children:
                    self._gives[function.name] = self._gives.get(function.name) or self.type_of(
                        node.children[0]
                    )
            for store in syntax.all(*self.stores):
                left, right = store.child("left"), store.child("right")
                if left and right and left.kind in ("identifier", "attribute"):
                    variable = syntax.variable(left)
                    self._types[variable] = self._types[variable] or self.type_of(right)
        for loop in syntax.all("for_statement"):
            if (counter := loop.child("left")) and loop.text_of("right").startswith("range("):
                self._types[syntax.variable(counter)] = NUMBER
        self._signatures = [
            Signature(
                node, ("",) * (len(parameters(node)) - bool(node.inside(CLASS))), self._gives.get(node.name)
            )
            for node in syntax.all(FUNCTION)
            if not node.name.startswith("__")
        ]
        self._values = functools.cache(self._values_in)

    def values_at(self, node: Node) -> Mapping[str, Value]:
        return self._values(node.inside(FUNCTION) or node.tree.root)

    def type_of(self, node: Node) -> str:
        if node.kind in ("identifier", "attribute"):
            return self._types.get(self._syntax.variable(node), "")
        if node.kind == "call":
            name = self._syntax.callee(node)
            return self._gives.get(name, _RESULTS.get(name, name if name[:1].isupper() else ""))
        if node.kind in ("binary_operator", "parenthesized_expression"):
            return self.type_of(node.children[0]) or self.type_of(node.children[-1])
        return _KINDS.get(node.kind, "")

    def is_variable(self, name: Node) -> bool:
        declares = name.inside("parameters", "global_statement", "import_statement", "import_from_statement")
        known = name.text in self.values_at(name) or self._syntax.dotted(name) == name.text != "self"
        is_module = name.field == "object" and name.text not in self.values_at(name)
        return (
            known and not declares and not is_module and name.field not in ("name", "attribute", "function")
        )

    def member(self, node: Node) -> Node | None:
        named = node.child("function") or node
        return named if named.kind == "identifier" else named.child("attribute")

    def fields(self) -> Mapping[str, str]:
        stored = (target for store in self._syntax.all(*self.stores) for target in targets(store))
        return {node.text_of("attribute"): self.type_of(node) for node in stored if node.kind == "attribute"}

    def signatures(self) -> Sequence[Signature]:
        return self._signatures

    def inserting(self, gap: Gap, statement: str) -> Change:
        file, before, after = gap.block.tree.name, gap.before, gap.after
        if before and before.kind not in (*_COMPOUND, CLASS):
            return Change(file, before.end, before.end, f"; {statement}")
        if after and after.kind not in (*_COMPOUND, CLASS):
            return Change(file, after.start, after.start, f"{statement}; ")
        if after:
            return Change(file, after.start, after.start, f"{statement}\n{_indent(after)}")
        last = before or gap.block
        return Change(file, last.end, last.end, f"\n{_indent(last)}{statement}")

    def printing(self, before: str, value: str, after: str) -> str:
        parts = [repr(before), f"str({value})" * bool(value), repr(after) * bool(after)]
        return f"print({' + '.join(filter(None, parts))})"

    def reading(self, values: Mapping[str, Value]) -> Sequence[str]:
        return ["input()"]

    def length_of(self, name: str, type_of: str) -> str:
        return f"len({name})" * (type_of in (TEXT, "list", "") and name.isidentifier())

    def own_edits(self) -> Iterator[Edit]:
        yield from self._comparisons()
        yield from self._calls()
        yield from self._unfinished()
        yield from self._globals()
        yield from self._structure()

    def _comparisons(self) -> Iterator[Edit]:
        for node in self._syntax.all("boolean_operator"):
            first, last = node.children[0], node.children[-1]
            if first.kind == "comparison_operator" and last.kind in ("string", "integer"):
                subject = first.text.removesuffix(first.children[-1].text)
                yield self.edit(last, subject + last.text, "a test on each side")
            elif last.kind == "comparison_operator":
                test = last.text.removeprefix(last.children[0].text)
                if first.kind in ("string", "integer", "identifier", "subscript", "attribute"):
                    is_constant = first.kind in ("string", "integer")
                    move = "a test on each side" if is_constant else "a test of each variable"
                    yield self.edit(first, first.text + test, move)
        found = []
        for node in self._syntax.all("comparison_operator"):
            first, sign, last = node.children[0], node.children[1], node.children[-1]
            if is_statement(node) and sign.text == "==":
                yield self.edit(sign, "=", "= and == mixed up")
            elif sign.text in ("is", "is not") and last.kind != "none":
                found.append(self.edit(sign, "==" if sign.text == "is" else "!=", "texts by their letters"))
            elif last.kind == "integer" and self.type_of(first) == TEXT:
                found.append(self.edit(last, repr(last.text), "texts by their letters"))
            elif self.type_of(last) == TEXT != self.type_of(first):
                move = "texts by their letters" if self.type_of(first) else "text for number"
                yield self.edit(first, f"str({first.text})", move)
        yield from found
        if len(found) > 1:
            yield all_at_once(found)
        for node in self._syntax.all("conditional_expression"):
            if is_statement(node) and "==" in node.children[0].text:
                yield self.edit(node, node.text.replace("==", "=", 1), "= and == mixed up")

    def _calls(self) -> Iterator[Edit]:
        names = {one.node.name for one in self._signatures} | {*_TEXT_METHODS, "exit", "quit", "input"}
        for node in self._syntax.all("identifier", "attribute"):
            name = node.text_of("attribute") or node.text
            if (
                name in names
                and node.field not in ("function", "name", "attribute")
                and not self.type_of(node)
            ):
                yield self.edit(node, f"{node.text}()", "called, not only named")
        for call in self._syntax.all("call"):
            name, given, owner = (
                self._syntax.callee(call),
                arguments_of(call),
                call.children[0].child("object"),
            )
            if is_statement(call) and owner and _RESULTS.get(name) == TEXT:
                yield self.edit(call, f"{owner.text} = {call.text}", "a new text kept")
            if name in ("replace", "enumerate") and len(given) == 1 + (name == "replace"):
                yield self.edit(given[-1], f"{given[-1].text}, 1", "a count of one")
            if name == "print" and given and "end=" not in call.text:
                yield self.edit(given[-1], f"{given[-1].text}, end=''", "another way to print")
            if name == "range" and len(given) == 1:
                yield self.edit(given[0], f"1, {given[0].text} + 1", "a range from one")
            if name == "input":
                for form in ("int({})", "{}.upper()", "{}.lower()"):
                    yield self.edit(call, form.format(call.text), "an answer converted")
            elif name == "random" and call.parent and call.parent.kind == "comparison_operator":
                yield self.edit(call.parent, f"{call.text} < 0.5", "a fair test of chance")
            elif name in _DRAWS:
                # What it draws from may be at fault, and that is set elsewhere.
                doubt = "its faces are set elsewhere" * any(one.kind == "identifier" for one in given)
                for low, high in ((1, 6), (0, 1), (1, 2)):
                    move = "a fair die" if high == 6 else "a fair coin"
                    yield self.edit(call, f"__import__('random').randint({low}, {high})", move, doubt)
            if _RESULTS.get(name) != "nothing" and self.type_of(call) == NUMBER and call.parent:
                yield self.edit(call, f"str({call.text})", "text for number")

    def _unfinished(self) -> Iterator[Edit]:
        """Half a swap, an unshuffled pair, a call without brackets, a text without `f`, a lost result."""
        for store in self._syntax.all("assignment"):
            left, right = store.text_of("left"), store.text_of("right")
            if right in self.values_at(store) and left != right:
                yield self.edit(store, f"{left}, {right} = {right}, {left}", "a whole swap")
            if (pair := store.child("right")) and pair.kind == "list" and len(pair.children) == 2:
                yield self.edit(pair, f"__import__('random').sample({right}, 2)", "a toss for a fixed start")
        for node in self._syntax.all("slice"):
            start, _, end = node.text.partition(":")
            if ":" not in end and start != end:
                yield self.edit(node, f"{end}:{start}", "operands exchanged")
        tested = {node.text for node in self._syntax.all("identifier") if self.is_a_condition(node)}
        for store in self._syntax.all("assignment"):
            answer = store.child("right")
            if answer and store.text_of("left") in tested and self.type_of(answer) == TEXT:
                for key in ("y", "Y", "yes", "r", "R"):
                    yield self.edit(answer, f'{answer.text} == "{key}"', "an answer tested")
        for node in filter(is_statement, self._syntax.all("identifier", "attribute")):
            for given in ("", *self.values_at(node)):
                yield self.edit(node, f"{node.text}({given})", "a name put to use")
            yield self.edit(node, f"print({node.text})", "a name put to use")
        for node in self._syntax.all("string"):
            if node.text[0] in "\"'" and re.search(r"{[A-Za-z_].*}", node.text) and node.field != "object":
                yield self.edit(node, f"f{node.text}", "a text filled in")
        used = {self._syntax.callee(call) for call in self._syntax.all("call") if not is_statement(call)}
        for function in (one.node for one in self._signatures if one.node.name in used):
            body = function.child("body")
            if body and (inside := self.statements(body)) and inside[-1].kind != "return_statement":
                gap = Gap(body, inside[-1], None)
                for name in (name for name, value in self.values_at(body).items() if value.can_be_set):
                    change, lines = self.inserting(gap, f"return {name}"), range(function.line, gap.line + 1)
                    move = "a result at the end too" if function.name in self._gives else "a result at last"
                    yield Edit((change,), gap.line, lines, move)

    def _globals(self) -> Iterator[Edit]:
        for function in self._syntax.all(FUNCTION):
            body = function.child("body")
            if body is None or not (inside := self.statements(body)):
                continue
            outer = self.values_at(function.tree.root).keys() | {
                name.text for node in function.tree.all("global_statement") for name in node.children
            }
            hidden = sorted(outer & self._syntax.locals_of(function) - {n.text for n in parameters(function)})
            said = next((node for node in inside if node.kind == "global_statement"), None)
            for names in dict.fromkeys([", ".join(hidden), *hidden]) if hidden else ():
                if said:
                    yield self.edit(said, f"{said.text}, {names}", "the outer variable")._replace(
                        runs_at=range(0)
                    )
                    continue
                docstring = inside[0] if inside[0].text.startswith(('"', "'")) and inside[1:] else None
                gap = Gap(body, docstring, inside[bool(docstring)])
                yield Edit(
                    (self.inserting(gap, f"global {names}"),), gap.line, range(0), "the outer variable"
                )
        for store in self._syntax.all(*self.stores):
            if (left := store.child("left")) and left.text in self.fields() and store.inside(CLASS):
                yield self.edit(left, f"self.{left.text}", "the outer variable")

    def _structure(self) -> Iterator[Edit]:
        for node in self._syntax.all("if_statement", "while_statement", "elif_clause"):
            word = node.kind.partition("_")[0]
            if word != "if" or not node.child("alternative"):
                other = "while" if word == "if" else "if"
                move = "an else taken out" if word == "elif" else f"{other} for {word}"
                yield self.edit(node, other, move, end=node.start + len(word))
        for block in self._syntax.all(*self.blocks):
            inside = self.statements(block)
            for before, node in pairwise(inside):
                if before.kind == node.kind == "if_statement":
                    yield self.edit(node, "el", "an else put in", end=node.start)
                if node.line == node.last_line and before.kind in _COMPOUND[:3]:
                    last = next(one for one in reversed(list(before.walk())) if one.kind == "block")
                    for inner in (last, *last.ancestors()):
                        if inner.kind == "block" and inner.start > before.start:
                            yield self._moved(node, _indent(inner), "indented")
            if len(inside) > 1 and inside[-1].line == inside[-1].last_line and block.inside(*_COMPOUND[:3]):
                yield self._moved(inside[-1], _indent(block.inside(*_COMPOUND[:3]) or block), "unindented")

    def _moved(self, node: Node, indent: str, move: str) -> Edit:
        change = Change(node.tree.name, node.start - len(_indent(node)), node.start, indent)
        return Edit((change,), node.line, range(0), move)

    def _values_in(self, owner: Node) -> dict[str, Value]:
        found = {} if owner.kind != FUNCTION else dict(self._values(owner.tree.root))
        nodes = list(own_nodes(owner))
        shared = {name.text for node in nodes if node.kind == "global_statement" for name in node.children}
        found = {name: value._replace(can_be_set=name in shared) for name, value in found.items()}
        names = [name for node in nodes if node.kind in STORES for name in targets(node)]
        for name in [*parameters(owner), *names]:
            if name.kind == "identifier":
                found[name.text] = Value(self.type_of(name), not name.text.isupper())
        family = owner.inside(CLASS)
        kin = [node for node in family.walk() if node.kind == "attribute"] if family else []
        for node in [*nodes, *kin]:
            is_plain = node.kind in self.places and node.field != "function" and ":" not in node.text
            if is_plain or (node.kind == "call" and self._syntax.callee(node) == "len"):
                used = {one.text for one in node.walk() if one.kind == "identifier" and self._is_read(one)}
                if used <= found.keys() and node.line == node.last_line:
                    found[node.text] = Value(self.type_of(node), is_plain)
        found.pop("self", None)
        return with_the_other_side(found)

    @staticmethod
    def _is_read(name: Node) -> bool:
        return name.field not in ("attribute", "function")


def _indent(node: Node) -> str:
    line = node.tree.lines[node.line - 1]
    return line[: len(line) - len(line.lstrip())]
