"""A Python submission's syntax trees, and what its names stand for."""

import copy
import functools
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import tree_sitter_python

from dicegrade.languages.tree import Forest, Grammar, Node, Tree
from dicegrade.model.submission import SourceFile

FUNCTION, CLASS = "function_definition", "class_definition"
COMPREHENSIONS = (
    "list_comprehension",
    "set_comprehension",
    "dictionary_comprehension",
    "generator_expression",
)
LOOPS = ("while_statement", "for_statement", *COMPREHENSIONS)
IMPORTS = ("import_statement", "import_from_statement")
STORES = ("assignment", "augmented_assignment", "for_statement", "for_in_clause", "named_expression")

_LONGEST_NAME = 8
_GRAMMAR = Grammar(tree_sitter_python.language())
_PATTERNS = (
    "pattern_list",
    "tuple_pattern",
    "list_pattern",
    "list_splat_pattern",
    "dictionary_splat_pattern",
)
_MAIN_GUARD = re.compile(r"""\(?\s*(?:__name__\s*==\s*["']__main__["']|["']__main__["']\s*==\s*__name__)""")


class Import(NamedTuple):
    node: Node
    module: str  # with the dots of a relative import
    name: str  # what is taken from it, if anything
    alias: str  # the name that it has here


class Syntax(Forest):
    def __init__(self, files: Sequence[SourceFile]) -> None:
        super().__init__(files, _GRAMMAR)
        self.imports = {tree: list(_imports(tree)) for tree in self.trees}
        self._aliases = {
            tree: {one.alias: f"{one.module}.{one.name}".strip(".") for one in reversed(found)}
            for tree, found in self.imports.items()
        }
        self.locals_of = functools.cache(_locals_of)

    def dotted(self, node: Node | None) -> str:
        """What a name stands for, by any import: `r.randint` may be `random.randint`."""
        parts: list[str] = []
        while node and node.kind == "attribute" and len(parts) < _LONGEST_NAME:
            parts.append(node.text_of("attribute"))
            node = node.child("object")
        first = (
            self._aliases[node.tree].get(node.text, node.text) if node and node.kind == "identifier" else ""
        )
        return ".".join([first, *reversed(parts)])

    def only(self, trees: list[Tree]) -> "Syntax":
        part = copy.copy(self)
        part.trees = trees
        return part

    def callee(self, call: Node) -> str:
        """The last part of the name that is called, or nothing if the node is no call."""
        return self.dotted(call.child("function")).rpartition(".")[2] if call.kind == "call" else ""

    def variable(self, node: Node) -> tuple[Node | None, str]:
        """The variable behind `roll`, `self.roll` or `dice[i]`: its function, if local, and its name."""
        while node.kind == "subscript":
            node = node.children[0]
        if node.kind == "attribute":
            return None, node.text_of("attribute")
        owners = (owner for owner in node.ancestors() if owner.kind == FUNCTION)
        return next((owner for owner in owners if node.text in self.locals_of(owner)), None), node.text


def arguments(call: Node) -> list[Node]:
    given = call.child("arguments")
    if given is None or given.kind == "generator_expression":
        return [given] if given else []
    return [node for node in given.children if node.kind != "comment"]


def parameters(function: Node) -> list[Node]:
    listed = function.child("parameters")
    names = ([n for n in one.walk() if n.kind == "identifier"] for one in (listed.children if listed else ()))
    return [found[0] for found in names if found]


def targets(store: Node) -> list[Node]:
    """What an assignment or a loop stores into."""
    waiting, found = [store.child("left") or store.child("name")], []
    while waiting:
        if (node := waiting.pop()) and node.kind in _PATTERNS:
            waiting += reversed(node.children)
        elif node:
            found.append(node)
    return found


def own_nodes(owner: Node, as_main: bool = True) -> Iterator[Node]:
    """What runs when a module or a function does, without the functions that it only defines."""
    waiting = list(reversed(owner.children))
    while waiting:
        node = waiting.pop()
        is_guard = node.kind == "if_statement" and _MAIN_GUARD.match(node.text_of("condition"))
        if node.kind != FUNCTION and (as_main or not is_guard):
            yield node
            waiting += reversed(node.children)


def text_of_string(node: Node) -> str:
    return "".join(part.text for part in node.children if part.kind in ("string_content", "interpolation"))


def is_statement(node: Node) -> bool:
    """True of an expression whose value is not used."""
    return bool(node.parent and node.parent.kind == "expression_statement" and len(node.parent.children) == 1)


def _locals_of(function: Node) -> set[str]:
    nodes = list(own_nodes(function))
    stored = {name.text for node in nodes if node.kind in STORES for name in targets(node)}
    shared = {
        n.text
        for node in nodes
        if node.kind in ("global_statement", "nonlocal_statement")
        for n in node.children
    }
    return (stored - shared) | {name.text for name in parameters(function)}


def _imports(tree: Tree) -> Iterator[Import]:
    for node in tree.all(*IMPORTS):
        origin = node.text_of("module_name")
        for part in node.children:
            name = part.name if part.kind == "aliased_import" else part.text
            if part.field == "name" or part.kind == "wildcard_import":
                alias = part.text_of("alias") or name
                yield Import(node, origin, name, alias) if origin else Import(node, name, "", alias)
