"""Follows calls and values through the source."""

from collections.abc import Iterator

from dicegrade.languages.java.syntax import ROUTINES, TYPES, Syntax, has_modifier
from dicegrade.languages.tree import Node

_CALLED_BY_THE_JDK = ("toString", "run", "compareTo", "equals", "hashCode", "actionPerformed")
_REFLECTION = {"getMethod", "getMethods", "getDeclaredMethod", "getDeclaredMethods"}  # can reach any method


def used_methods(syntax: Syntax) -> list[Node]:
    """The methods that `main` can reach, itself included. With nowhere to start, any might be."""
    routines = [node for node in syntax.all(*ROUTINES) if node.child("body")]
    reached = [syntax.main_method] if syntax.main_method else list(routines)
    roots = [*reached, *syntax.all("field_declaration", "static_initializer")]
    called = {name for root in roots for name in _calls(root)} | set(_CALLED_BY_THE_JDK)
    if (start := syntax.main_method) and not has_modifier(start, "static") and syntax.main_class:
        called.add(syntax.main_class.name)  # Its object is made first.
    called |= {node.name for node in routines if has_modifier(node, "@Override")}
    while more := [
        node
        for node in routines
        if (node.name in called or called & _REFLECTION) and node not in reached and node.name != "main"
    ]:
        reached += more
        called |= {name for node in more for name in _calls(node)}
    return [node for node in reached if node.kind == "method_declaration"]


def declared_types(syntax: Syntax) -> dict[tuple[Node | None, str], str]:
    """Each variable's type, by its method (None for a field) and its name."""
    types = {}
    for node in syntax.all("variable_declarator", "formal_parameter", "enhanced_for_statement"):
        declaration = node.parent if node.kind == "variable_declarator" and node.parent else node
        kind = declaration.text_of("type") + node.text_of("dimensions")
        if kind == "var" and (value := node.child("value")):
            kind = "String" if value.text.startswith('"') else value.text_of("type")
        types[node.inside(*ROUTINES), node.name] = kind
    return types


def variable(types: dict[tuple[Node | None, str], str], node: Node) -> tuple[Node | None, str]:
    """The variable that an expression such as `roll`, `this.roll` or `dice[i]` stands for."""
    while node.kind == "array_access" and node.children:
        node = node.children[0]
    if node.kind == "field_access":
        return None, node.text_of("field")
    local = (node.inside(*ROUTINES), node.text)
    return local if local in types else (None, node.text)


def _calls(root: Node) -> Iterator[str]:
    for node in root.walk():
        if node.kind == "method_invocation":
            yield node.name
        elif node.kind == "method_reference":
            yield node.children[-1].text
        elif node.kind == "object_creation_expression":
            yield node.text_of("type").partition("<")[0]
        elif node.kind == "constructor_declaration" and (owner := node.inside(*TYPES)):
            yield owner.text_of("superclass").removeprefix("extends").strip()
