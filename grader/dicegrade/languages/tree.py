"""Syntax trees, for any language that tree-sitter knows. The parser copes with code that does not compile."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import tree_sitter

from dicegrade.languages.source import Unparsable
from dicegrade.model.findings import SourceNote
from dicegrade.model.submission import SourceFile

DEEPEST_NESTING = 1_000
_PARSE_CPU_SECONDS = 3
_CHUNK = 2_048


class Grammar(NamedTuple):
    language: object
    leaves: tuple[str, ...] = ()  # kinds of node whose parts are of no interest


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
    def at(self) -> tuple[str, int]:
        return self.tree.name, self.line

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

    def note(self, message: str) -> SourceNote:
        return SourceNote(self.tree.name, self.line, message)


class Tree:
    def __init__(self, file: SourceFile, grammar: Grammar) -> None:
        self.name = file.name
        self.data = file.text.encode(errors="replace")
        self.lines = file.text.split("\n")
        self._by_kind: dict[str, list[Node]] = defaultdict(list)
        self.root = self._build(_parse(self.data, grammar), grammar.leaves)

    def all(self, *kinds: str) -> list[Node]:
        """In the order of the source."""
        return sorted((node for kind in kinds for node in self._by_kind[kind]), key=lambda node: node.start)

    def _build(self, parsed: Any, leaves: tuple[str, ...]) -> Node:
        """Only named nodes are kept, and operators."""
        cursor = parsed.walk()
        path = [Node(cursor.node, None, None, self)]
        moved = cursor.goto_first_child()
        while moved:
            raw, field = cursor.node, cursor.field_name
            if raw.is_named or field in ("operator", "operators"):
                node = Node(raw, field, path[-1], self)
                path[-1].children.append(node)
                self._by_kind[node.kind].append(node)
                if node.kind not in leaves and cursor.goto_first_child():
                    path.append(node)
                    if len(path) > DEEPEST_NESTING:
                        raise Unparsable(f"{self.name} is nested more than {DEEPEST_NESTING:,} deep.")
                    continue
            while not (moved := cursor.goto_next_sibling()) and len(path) > 1:
                cursor.goto_parent()
                path.pop()
        return path[0]


class Forest:
    def __init__(self, files: Sequence[SourceFile], grammar: Grammar) -> None:
        self.trees = [Tree(file, grammar) for file in files]

    def all(self, *kinds: str) -> list[Node]:
        return [node for tree in self.trees for node in tree.all(*kinds)]


def _parse(data: bytes, grammar: Grammar) -> Any:
    deadline = time.process_time() + _PARSE_CPU_SECONDS

    def read(offset: int, _: object) -> bytes:
        return data[offset : offset + _CHUNK] if time.process_time() < deadline else b""

    parsed = tree_sitter.Parser(tree_sitter.Language(grammar.language)).parse(read)
    if time.process_time() >= deadline:
        raise Unparsable(f"Reading the source took the parser over {_PARSE_CPU_SECONDS} s.")
    return parsed
