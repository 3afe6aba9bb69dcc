"""Java's idiom for edits, and the edits that only Java needs."""

import functools
import json
import re
from collections.abc import Iterator, Mapping, Sequence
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
from dicegrade.languages.java.syntax import COMMENTS, LOOPS, ROUTINES, TYPES, Syntax, has_modifier
from dicegrade.languages.tree import Node
from dicegrade.model.edit import Change, Edit

_TYPES = {"int": NUMBER, "Integer": NUMBER, "String": TEXT, "boolean": FLAG}
_LITERALS = {"decimal_integer_literal": NUMBER, "string_literal": TEXT, "true": FLAG, "false": FLAG}
_LIBRARY = {
    NUMBER: "length size nextInt indexOf lastIndexOf parseInt max min abs getNumericValue",
    TEXT: "next nextLine readLine toString valueOf replace replaceFirst replaceAll substring trim strip "
    "toUpperCase toLowerCase concat format",
    FLAG: "equals equalsIgnoreCase contains startsWith endsWith isEmpty nextBoolean matches hasNext",
    "char": "charAt",
}
_RESULTS = {name: kind for kind, names in _LIBRARY.items() for name in names.split()}
_UNKNOWN = "?"  # fits nothing, since an edit of the wrong type would not compile
_NO_USES = ("name", "field", "type", "parameters")
_READS = {"Scanner": "nextLine", "BufferedReader": "readLine"}
_DRAWS = ("nextInt", "nextDouble", "nextFloat", "random")


class JavaIdiom(Idiom):
    integers = ("decimal_integer_literal",)
    strings = ("string_literal", "character_literal")
    operations = ("binary_expression",)
    stores = ("assignment_expression",)
    places = ("array_access", "field_access")
    lists = ("array_initializer",)
    calls = ("method_invocation",)
    blocks = ("block", "constructor_body", "switch_block_statement_group")
    loops, routines, comments = LOOPS, ROUTINES, COMMENTS
    words: ClassVar[Mapping[str, str]] = {
        "true": "true", "false": "false", "and": "&&", "or": "||", "not": "!", "nothing": ";", "end": ";",
        "spaced": 'String.join(" ", {}.split(""))',
        "as text": "{}", "takes any": "", "converts": "", "if": "if ({}) ",
        "exit": "System.exit(0)", "coin": "(int) (Math.random() * 2)", "either": "({test} ? {yes} : {no})",
    }  # fmt: skip
    twins = (
        ("replace", "replaceAll", "replaceFirst"),
        ("next", "nextLine"),
        ("print", "println"),
        ("toUpperCase", "toLowerCase"),
        ("indexOf", "lastIndexOf"),
        ("max", "min"),
        ("equals", "equalsIgnoreCase"),
        ("contains", "startsWith", "endsWith", "equals"),
        ("round", "floor", "ceil"),
    )

    def __init__(self, syntax: Syntax) -> None:
        super().__init__(syntax)
        self._declared = syntax.all("variable_declarator", "formal_parameter", "enhanced_for_statement")
        self._signatures = [
            Signature(
                node,
                tuple(map(_declared_type, (node.child("parameters") or node).children)),
                None if node.text_of("type") == "void" else _declared_type(node),
            )
            for node in syntax.all("method_declaration")
        ]
        self._variables = functools.cache(self._variables_in)
        self._values = functools.cache(self._values_in)
        self._scope_of = functools.cache(self._scope_around)
        self._plain = functools.cache(self._plain_values_in)
        self._fields = {node.name: _declared_type(node) for node in self._declared if _is_field(node)}
        self._gives = {one.node.name: one.gives or "void" for one in reversed(self._signatures)}

    def values_at(self, node: Node) -> Mapping[str, Value]:
        return self._values(self._scope_of(node))

    def type_of(self, node: Node) -> str:
        parts = node.children
        if node.kind == "identifier":
            found = self._variables(self._scope_of(node)).get(node.text)
            return found.type if found else _UNKNOWN
        if node.kind == "array_access":
            return _named(self.type_of(parts[0]).removesuffix("[]"))
        if node.kind == "field_access":
            return {"length": NUMBER, **self.fields()}.get(node.text_of("field"), _UNKNOWN)
        if node.kind == "method_invocation":
            return self._gives.get(node.name) or _RESULTS.get(node.name, _UNKNOWN)
        if node.kind == "binary_expression":
            sides = {self.type_of(parts[0]), self.type_of(parts[-1])}
            if node.text_of("operator") not in "+-*/%":
                return FLAG
            return TEXT if TEXT in sides else NUMBER if sides <= {NUMBER, "char"} else _UNKNOWN
        if node.kind == "cast_expression":
            return _named(node.text_of("type"))
        if node.kind in ("parenthesized_expression", "unary_expression", "ternary_expression"):
            return self.type_of(parts[-1])
        return _LITERALS.get(node.kind, "char" if node.kind == "character_literal" else _UNKNOWN)

    def is_variable(self, name: Node) -> bool:
        return name.field not in _NO_USES and name.text in self._variables(self._scope_of(name))

    def member(self, node: Node) -> Node | None:
        return node.child("name") or node.child("field")

    def fields(self) -> Mapping[str, str]:
        return self._fields

    def signatures(self) -> Sequence[Signature]:
        return self._signatures

    def inserting(self, gap: Gap, statement: str) -> Change:
        labels = [node.end for node in gap.block.children if node.kind == "switch_label"]
        opening = gap.block.tree.data.index(b":", labels[-1]) if labels else gap.block.start
        at = gap.after.start if gap.after else gap.before.end if gap.before else opening + 1
        return Change(gap.block.tree.name, at, at, f"{statement} " if gap.after else f" {statement}")

    def printing(self, before: str, value: str, after: str) -> str:
        parts = [json.dumps(before), value, json.dumps(after) * bool(after)]
        return f"System.out.println({' + '.join(filter(None, parts))})"

    def reading(self, values: Mapping[str, Value]) -> Sequence[str]:
        return [f"{name}.{_READS[value.type]}()" for name, value in values.items() if value.type in _READS]

    def length_of(self, name: str, type_of: str) -> str:
        if type_of in (TEXT, "StringBuilder"):
            return f"{name}.length()"
        return f"{name}.length" if type_of.endswith("[]") else f"{name}.size()" * ("List" in type_of)

    def values_after(self, statement: Node) -> Mapping[str, Value]:
        declared = (node for node in statement.children if node.kind == "variable_declarator")
        return {
            one.name: Value(_declared_type(one), not has_modifier(statement, "final")) for one in declared
        }

    def own_edits(self) -> Iterator[Edit]:
        yield from self._text_comparisons()
        yield from self._structure()
        yield from self._stores()
        yield from self._dice()

    def _text_comparisons(self) -> Iterator[Edit]:
        found = []
        for node in self.syntax.all("binary_expression"):
            first, sign, last = node.children[0], node.text_of("operator"), node.children[-1]
            if sign in ("==", "!=") and self.type_of(first) == self.type_of(last) == TEXT:
                subject = f"({first.text})" if first.kind == "binary_expression" else first.text
                mended = f"{'!' * (sign == '!=')}{subject}.equals({last.text})"
                found.append(self.edit(node, mended, "texts by their letters"))
        yield from found
        for use in self.syntax.all("assignment_expression", "variable_declarator", "array_access"):
            value = use.children[-1]
            if self.type_of(value) == "char" and (use.kind == "array_access" or self._holds_a_number(use)):
                yield self.edit(value, f"({value.text} - '0')", "a digit, not its code")
        for call in self.syntax.all("method_invocation"):
            if call.name in ("next", *_READS.values()):
                for case in ("toUpperCase", "toLowerCase"):
                    yield self.edit(call, f"{call.text}.{case}()", "an answer converted")
            elif call.name in ("indexOf", "lastIndexOf") and self.type_of(call.children[0]) != _UNKNOWN:
                for given in (one for one in arguments_of(call)[:1] if self.type_of(one) == NUMBER):
                    yield self.edit(given, f'"" + ({given.text})', "a digit, not its code")
        if len(found) > 1:
            yield all_at_once(found)

    def _holds_a_number(self, store: Node) -> bool:
        is_declared = store.kind == "variable_declarator"
        return (_declared_type(store) if is_declared else self.type_of(store.children[0])) == NUMBER

    def _structure(self) -> Iterator[Edit]:
        for node in self.syntax.all("if_statement", "while_statement", "for_statement"):
            body = node.child("consequence") or node.child("body")
            if body is None and not node.child("alternative"):
                stray = Change(node.tree.name, node.end - 1, node.end, "")
                yield Edit((stray,), node.last_line, self.lines_of(node), "no stray semicolon")
            elif node.kind == "while_statement":
                yield self.edit(node, "if", "if for while", end=node.start + len("while"))
            elif node.kind == "if_statement":
                yield from self._other_branching(node)

    def _other_branching(self, node: Node) -> Iterator[Edit]:
        siblings = self.statements(node.parent) if node.parent and node.parent.kind in self.blocks else [node]
        earlier = siblings[: siblings.index(node)][-1:]
        if not node.child("alternative") and node.field != "alternative":
            yield self.edit(node, "while", "while for if", end=node.start + len("if"))
        if earlier and earlier[0].kind == "if_statement" and not earlier[0].child("alternative"):
            yield self.edit(node, "else ", "an else put in", end=node.start)
        if (otherwise := node.child("alternative")) and otherwise.kind == "if_statement":
            at = node.tree.data.rindex(b"else", 0, otherwise.start)
            change = Change(node.tree.name, at, at + len("else"), "")
            yield Edit((change,), otherwise.line, self.lines_of(node), "an else taken out")

    def _stores(self) -> Iterator[Edit]:
        for node in self.syntax.all("assignment_expression"):
            if node.parent and node.parent.field == "condition" and node.text_of("operator") == "=":
                yield self.edit(node.children[1], "==", "= and == mixed up")
            if node.text_of("left") == node.text_of("right"):
                yield self.edit(node.children[0], f"this.{node.text_of('left')}", "the field, not itself")
        for node in self.syntax.all("update_expression"):
            name = node.children[0].text
            if "--" in node.text:
                yield self.edit(node, node.text.replace("--", "++"), "up for down")
            if node.parent and node.parent.kind != "expression_statement" and node.field != "update":
                sign = node.text.replace(name, "")
                turned = sign + name if node.text.endswith(sign) else name + sign
                yield self.edit(node, turned, "counted before or after")
            elif node.field != "update":
                for other, value in self.values_at(node).items():
                    if value.type == NUMBER and other != name:
                        yield self.edit(node, f"{name} += {other}", "an amount for a count")
        for node in self.syntax.all("expression_statement"):
            call, owner = node.children[0], node.children[0].child("object")
            if owner and self.type_of(owner) == self.type_of(call) == TEXT:
                yield self.edit(call, f"{owner.text} = {call.text}", "a new text kept")
        for node in self.syntax.all("local_variable_declaration"):
            if (one := node.child("declarator")) and one.name in self.fields() and one.child("value"):
                yield self.edit(node, "", "the outer variable", end=one.start)
        for field in self.syntax.all("field_declaration"):
            owner, words = field.inside(*TYPES), field.children[0]
            is_made = owner is not None and f"new {owner.name}(".encode() in b"".join(
                tree.data for tree in self.syntax.trees
            )
            if is_made and has_modifier(field, "static") and not has_modifier(field, "final"):
                yield self.edit(words, words.text.replace("static", ""), "one for each object")
        for call in self.syntax.all("method_invocation"):
            given = arguments_of(call)
            if call.name == "remove" and len(given) == 1 and self.type_of(given[0]) == NUMBER:
                yield self.edit(given[0], f"Integer.valueOf({given[0].text})", "the value, not its place")
            elif call.name == "insert" and len(given) == 2:
                yield self.edit(
                    call, f"{call.text_of('object')}.append({given[1].text})", "a twin in the library"
                )
        for one in self._declared:
            if _is_field(one) and not one.child("value"):
                for start in {FLAG: ["true"], NUMBER: ["1"], TEXT: ['""']}.get(_declared_type(one), ()):
                    yield self.edit(one, f"{one.text} = {start}", "a first value")
        for node in self.syntax.all("binary_expression"):
            first, last = node.children[0], node.children[-1]
            if first.kind == node.kind and self.type_of(first) == TEXT and node.text_of("operator") == "+":
                number = first.children[-1]
                if self.type_of(number) == self.type_of(last) == NUMBER:
                    yield self.edit(
                        number, f"({number.text} + {last.text})", "summed before it is shown", end=last.end
                    )

    def _dice(self) -> Iterator[Edit]:
        for call in self.syntax.all("method_invocation"):
            owner, given = call.text_of("object"), arguments_of(call)
            if (
                call.name not in _DRAWS
                or re.search(r"(?i)scan|^in(put)?$", owner)
                or not (given or owner == "Math")
            ):
                continue
            die = f"{owner}.nextInt(6) + 1" if call.name == "nextInt" else "(int) (Math.random() * 6) + 1"
            coin = die.replace("6", "2")
            for whole in (call, *call.ancestors()):
                if whole.kind == "binary_expression" and self.type_of(whole) == FLAG:
                    yield self.edit(whole, "Math.random() < 0.5", "a fair test of chance")
                if whole.kind.endswith(("statement", "declarator")) or self.type_of(whole) in (TEXT, FLAG):
                    break
                if self.type_of(whole) == NUMBER and whole.kind not in self.stores:
                    yield self.edit(whole, f"({die})", "a fair die")
                    yield from (self.edit(whole, f"({one})", "a fair coin") for one in (coin, coin[:-4]))
        for cast in self.syntax.all("cast_expression"):
            if cast.parent and cast.field == "left" and cast.parent.text_of("operator") == "*":
                first, last = cast.children[-1], cast.parent.children[-1]
                yield self.edit(first, f"({first.text} * {last.text})", "cast after scaling", end=last.end)
        for node in self.syntax.all("object_creation_expression"):
            if node.text_of("type").endswith("Random") and arguments_of(node):
                yield self.edit(node, f"new {node.text_of('type')}()", "no seed")

    def _scope_around(self, node: Node) -> Node:
        """The statement or member, by whose start the same variables have been declared."""
        holders = (*self.blocks, "class_body", "enum_body_declarations", *LOOPS)
        return next(
            (one for one in (node, *node.ancestors()) if one.parent and one.parent.kind in holders), node
        )

    def _variables_in(self, node: Node) -> dict[str, Value]:
        around, routine = set(node.ancestors()), node.inside(*ROUTINES)
        is_static = has_modifier(routine or node, "static")
        found = {}
        for one in sorted(self._declared, key=lambda one: not _is_field(one)):
            declaration = one.parent if one.kind == "variable_declarator" and one.parent else one
            if _is_field(one):
                visible = one.inside(*TYPES) in around and (
                    has_modifier(declaration, "static") or not is_static
                )
                visible &= routine is not None or declaration.end <= node.start
            elif one.kind == "variable_declarator":
                visible = declaration.parent in around and declaration.end <= node.start
            else:
                visible = (
                    one.parent and one.parent.parent if one.kind == "formal_parameter" else one
                ) in around
            if visible:
                found[one.name] = Value(_declared_type(one), not has_modifier(declaration, "final"))
        return found

    def _values_in(self, node: Node) -> dict[str, Value]:
        found = self._variables(node)
        plain = self._plain(node.inside(*ROUTINES) or node)
        return with_the_other_side(
            found | {text: value for text, value, used in plain if used <= found.keys()}
        )

    def _plain_values_in(self, routine: Node) -> list[tuple[str, Value, set[str]]]:
        """Such as `scores[turn]`, each with the variables that it needs."""
        found = []
        for one in routine.walk():
            is_plain = one.kind in self.places or (
                one.kind in self.calls and re.match("get|length|size", one.name)
            )
            if is_plain and one.line == one.last_line and (type_of := self.type_of(one)) != _UNKNOWN:
                used = {n.text for n in one.walk() if n.kind == "identifier" and n.field not in _NO_USES}
                found.append(
                    (one.text, Value(type_of, one.kind in self.places and "length" not in one.text), used)
                )
        return found


def _is_field(node: Node) -> bool:
    return node.parent is not None and node.parent.kind == "field_declaration"


def _declared_type(node: Node) -> str:
    declaration = node.parent if node.kind == "variable_declarator" and node.parent else node
    written = declaration.text_of("type") + node.text_of("dimensions")
    if written == "var" and (value := node.child("value")):
        return _LITERALS.get(value.kind) or value.text_of("type") or _UNKNOWN
    return _named(written) or _UNKNOWN


def _named(written: str) -> str:
    return _TYPES.get(written, written)
