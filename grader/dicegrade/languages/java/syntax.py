"""A Java submission's syntax trees, and the method at which it starts."""

from collections.abc import Sequence

import tree_sitter_java

from dicegrade.languages.tree import Forest, Grammar, Node
from dicegrade.model.submission import SourceFile

LOOPS = ("while_statement", "do_statement", "for_statement", "enhanced_for_statement")
TYPES = ("class_declaration", "interface_declaration", "enum_declaration", "record_declaration")
COMMENTS = ("line_comment", "block_comment")
ROUTINES = ("method_declaration", "constructor_declaration")

_GRAMMAR = Grammar(tree_sitter_java.language(), leaves=("string_literal",))


class Syntax(Forest):
    def __init__(self, files: Sequence[SourceFile], main_file: str = "", main_name: str = "") -> None:
        super().__init__(files, _GRAMMAR)
        main_class, _, start = main_name.partition("#")
        wanted = main_class if start == "<init>" else start or "main"
        mains = [method for method in self.all(*ROUTINES) if method.name == wanted]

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


def has_modifier(node: Node, word: str) -> bool:
    return any(child.kind == "modifiers" and word in child.text.split() for child in node.children)
