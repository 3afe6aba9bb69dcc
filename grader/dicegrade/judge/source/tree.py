"""A submission's syntax trees. The parser copes with code that does not compile."""

import functools
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from dicegrade.findings import SourceNote
from dicegrade.submission import SourceFile

LOOPS = ("while_statement", "do_statement", "for_statement", "enhanced_for_statement")
TYPES = ("class_declaration", "interface_declaration", "enum_declaration", "record_declaration")
COMMENTS = ("line_comment", "block_comment")
ROUTINES = ("method_declaration", "constructor_declaration")

DEEPEST_NESTING = 1_000
_PARSE_CPU_SECONDS = 3
_CHUNK = 2_048


class Unparsable(Exception):
    """The source is too much for the parser."""


class Node:
    __slots__ = ("children", "end", "field", "kind", "last_line", "line", "parent", "start", "tree")

    def __init__(self, raw: Any, field: str | None, parent: "Node | None", tree: "Tree") -> None:
        self.kind: str = raw.type
        self.field = field
        self.start, self.end = raw.byte_range
        self.line: int = raw.start_point[0] + 1
        self.last_line: int = raw.end_point[0] + 1
        self.parent = parent
        self.tree = tree
        self.children: list[Node] = []

    @property
    def text(self) -> str:
        return self.tree.data[self.start : self.end].decode(errors="replace")

    @property
    def name(self) -> str:
        return self.text_of("name")

    def child(self, field: str) -> "Node | None":
        return next((child for child in self.children if child.field == field), None)

    def text_of(self, field: str) -> str:
        child = self.child(field)
        return child.text if child else ""

    def walk(self) -> Iterator["Node"]:
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(node.children)

    def ancestors(self) -> Iterator["Node"]:
        node = self.parent
        while node:
            yield node
            node = node.parent

    def inside(self, *kinds: str) -> "Node | None":
        return next((node for node in self.ancestors() if node.kind in kinds), None)

    def has_modifier(self, word: str) -> bool:
        return any(child.kind == "modifiers" and word in child.text.split() for child in self.children)

    def note(self, message: str) -> SourceNote:
        return SourceNote(self.tree.name, self.line, message)


class Tree:
    def __init__(self, file: SourceFile) -> None:
        self.name = file.name
        self.data = file.text.encode(errors="replace")
        self.lines = file.text.split("\n")
        self._by_kind: dict[str, list[Node]] = defaultdict(list)
        self.root = self._build(_parse(self.data))

    def all(self, *kinds: str) -> list[Node]:
        """In the order of the source."""
        return sorted((node for kind in kinds for node in self._by_kind[kind]), key=lambda node: node.start)

    def _build(self, parsed: Any) -> Node:
        """Only named nodes are kept, and operators."""
        cursor = parsed.walk()
        path = [Node(cursor.node, None, None, self)]
        moved = cursor.goto_first_child()
        while moved:
            raw, field = cursor.node, cursor.field_name
            if raw.is_named or field == "operator":
                node = Node(raw, field, path[-1], self)
                path[-1].children.append(node)
                self._by_kind[node.kind].append(node)
                if node.kind != "string_literal" and cursor.goto_first_child():
                    path.append(node)
                    if len(path) > DEEPEST_NESTING:
                        raise Unparsable(f"{self.name} is nested more than {DEEPEST_NESTING:,} deep.")
                    continue
            while not (moved := cursor.goto_next_sibling()) and len(path) > 1:
                cursor.goto_parent()
                path.pop()
        return path[0]


class Source:
    def __init__(self, files: Sequence[SourceFile], main_file: str = "", main_class: str = "") -> None:
        self.trees = [Tree(file) for file in files]
        mains = [method for method in self.all("method_declaration") if method.name == "main"]

        def is_chosen(method: Node) -> tuple[bool, bool, int]:
            owner = method.inside(*TYPES)
            return (
                method.tree.name == main_file,
                bool(owner and owner.name == main_class),
                len(method.tree.data),
            )

        self.main_method = max(mains, key=is_chosen, default=None)
        self.main_tree = self.main_method.tree if self.main_method else self.trees[0]

    @property
    def main_class(self) -> Node | None:
        """None for Java 25's files that have no class."""
        if self.main_method:
            return self.main_method.inside(*TYPES)
        return next(iter(self.main_tree.all(*TYPES)), None)

    def all(self, *kinds: str) -> list[Node]:
        return [node for tree in self.trees for node in tree.all(*kinds)]


@functools.cache
def _language() -> Any:
    import tree_sitter
    import tree_sitter_java

    return tree_sitter.Language(tree_sitter_java.language())


def _parse(data: bytes) -> Any:
    import tree_sitter

    deadline = time.process_time() + _PARSE_CPU_SECONDS

    def read(offset: int, _: object) -> bytes:
        return data[offset : offset + _CHUNK] if time.process_time() < deadline else b""

    parsed = tree_sitter.Parser(_language()).parse(read)
    if time.process_time() >= deadline:
        raise Unparsable(f"Reading the source took the parser over {_PARSE_CPU_SECONDS} s.")
    return parsed
