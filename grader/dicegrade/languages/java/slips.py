"""The slips that beginners make most, each with a hint that does not give the solution away."""

from collections.abc import Iterator

from dicegrade.formats.text import word_set
from dicegrade.languages.java.flow import declared_types, variable
from dicegrade.languages.java.syntax import Syntax
from dicegrade.languages.source import Slip
from dicegrade.languages.tree import Node

_TOKEN_READS = ("next", "nextInt", "nextDouble")
_STRING_RESULTS = word_set(
    "replace replaceFirst replaceAll substring toUpperCase toLowerCase trim strip concat"
)


def find_slips(syntax: Syntax) -> list[Slip]:
    types = declared_types(syntax)

    def type_of(node: Node | None) -> str:
        return types.get(variable(types, node), "") if node else ""

    def is_string(node: Node | None) -> bool:
        return node is not None and (
            node.kind == "string_literal"
            or type_of(node) == "String"
            or (node.kind == "method_invocation" and node.name in ("next", "nextLine", *_STRING_RESULTS))
        )

    def slips() -> Iterator[Slip]:
        for node in syntax.all("binary_expression"):
            compares = node.text_of("operator") in ("==", "!=")
            if compares and is_string(node.child("left")) and is_string(node.child("right")):
                message = (
                    "== and != ask whether two Strings are the same object. Look up String's equals method."
                )
                yield Slip("string_identity", node.note(message))
        calls = syntax.all("method_invocation")
        for node in calls:
            if node.name in _STRING_RESULTS and _is_statement(node) and is_string(node.child("object")):
                message = (
                    f"{node.name} never changes a String. It returns a new one, which is thrown away here."
                )
                yield Slip("result_dropped", node.note(message))
        reads = [node for node in calls if type_of(node.child("object")) == "Scanner"]
        tokens = [node for node in reads if node.name in _TOKEN_READS]
        lines = [node for node in reads if node.name == "nextLine"]
        # A nextLine whose result is dropped shows that the student knows.
        if tokens and not any(map(_is_statement, lines)):
            for node in [node for node in lines if node.start > tokens[0].start][:1] or lines[:1]:
                message = (
                    f"{tokens[0].name}() leaves the end of its line unread, so a nextLine() that comes "
                    "straight after it returns an empty String without waiting."
                )
                yield Slip("leftover_line", node.note(message))

    return list(slips())


def _is_statement(node: Node) -> bool:
    """True of a call whose result is not used. `case 1 -> call();` may be a value."""
    parent = node.parent
    return bool(
        parent
        and parent.kind == "expression_statement"
        and parent.parent
        and parent.parent.kind != "switch_rule"
    )
