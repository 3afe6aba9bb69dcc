"""What proposing edits needs to know of a language."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from functools import cache, lru_cache
from typing import ClassVar, NamedTuple

from dicegrade.languages.tree import Forest, Node
from dicegrade.model.edit import Change, Edit

# The types that edits tell apart. Any other is as the language writes it, and "" is unknown.
NUMBER, TEXT, FLAG = "number", "text", "flag"
PROMPT = re.compile(r"(?i)print.*(?:enter|press|type|\?)")
_WORD = re.compile(r"\w+")
_SIDE = re.compile(r"(?<=\[)[01](?=])")


class Value(NamedTuple):
    """A variable, or something like `scores[turn]` that the program uses as one."""

    type: str
    can_be_set: bool


class Signature(NamedTuple):
    node: Node
    takes: tuple[str, ...]
    gives: str | None


class Gap(NamedTuple):
    """Between two statements, or at either end of a block."""

    block: Node
    before: Node | None
    after: Node | None

    @property
    def line(self) -> int:
        if self.before:
            last = self.before.last_line
            return (last + 1 + self.after.line) // 2 if self.after else last
        return self.after.line if self.after else self.block.line


class Idiom(ABC):
    """The class variables name kinds of node, or else give the language's own words."""

    integers: ClassVar[tuple[str, ...]]
    strings: ClassVar[tuple[str, ...]]
    operations: ClassVar[tuple[str, ...]]
    stores: ClassVar[tuple[str, ...]]
    places: ClassVar[tuple[str, ...]]  # beside a name, what can be stored into
    lists: ClassVar[tuple[str, ...]]  # of values, written out
    calls: ClassVar[tuple[str, ...]]
    blocks: ClassVar[tuple[str, ...]]
    loops: ClassVar[tuple[str, ...]]
    routines: ClassVar[tuple[str, ...]]
    comments: ClassVar[tuple[str, ...]]
    words: ClassVar[Mapping[str, str]]  # true, false, and, or, not, nothing, exit, end, coin, either, spaced
    twins: ClassVar[Sequence[Sequence[str]]]  # library calls that are taken for each other

    def __init__(self, syntax: Forest) -> None:
        self.syntax = syntax
        self.lines_of = cache(self._lines_of)

    @abstractmethod
    def values_at(self, node: Node) -> Mapping[str, Value]: ...

    @abstractmethod
    def type_of(self, node: Node) -> str: ...

    @abstractmethod
    def is_variable(self, name: Node) -> bool:
        """Whether that identifier is a use of one: no declaration, member or routine."""

    @abstractmethod
    def member(self, node: Node) -> Node | None:
        """The name that a call calls, or that follows a dot."""

    @abstractmethod
    def fields(self) -> Mapping[str, str]:
        """The type of each of the program's own."""

    @abstractmethod
    def signatures(self) -> Sequence[Signature]: ...

    @abstractmethod
    def inserting(self, gap: Gap, statement: str) -> Change: ...

    @abstractmethod
    def printing(self, before: str, value: str, after: str) -> str:
        """A statement that prints a line, with that expression in it if there is one."""

    @abstractmethod
    def reading(self, values: Mapping[str, Value]) -> Sequence[str]:
        """Statements that wait for a line, where those are in reach."""

    @abstractmethod
    def length_of(self, name: str, type_of: str) -> str:
        """An expression for it, or nothing if that type has none."""

    @abstractmethod
    def own_edits(self) -> Iterator[Edit]: ...

    def values_after(self, statement: Node) -> Mapping[str, Value]:
        """Those that it declares."""
        return {}

    def statements(self, block: Node) -> list[Node]:
        return [node for node in block.children if node.kind not in (*self.comments, "switch_label")]

    def statement_of(self, node: Node) -> Node:
        return next((one for one in (node, *node.ancestors()) if _is_in(one, self.blocks)), node)

    def edit(self, node: Node, text: str, move: str, *traits: str, end: int | None = None) -> Edit:
        """Puts the text in that node's place, or in that of all before `end`. Empty traits are left out."""
        end = node.end if end is None else end
        lost = node.tree.data.count(b"\n", node.start, end) - text.count("\n")
        change = Change(node.tree.name, node.start, end, text + "\n" * lost)
        return Edit((change,), node.line, self.lines_of(node), move, tuple(filter(None, traits)))

    def sign_of(self, node: Node | None) -> str:
        return node.children[1].text if node and node.kind in self.operations else ""

    def is_target(self, node: Node) -> bool:
        owner = node.parent
        return owner is not None and (
            owner.kind == "update_expression" or (owner.kind in self.stores and node.field == "left")
        )

    def is_value(self, node: Node) -> bool:
        """Whether it is the whole of what is stored or returned."""
        owner = node.parent
        return owner is not None and (
            owner.kind == "return_statement"
            or (owner.kind in (*self.stores, "variable_declarator") and node.field in ("right", "value"))
        )

    def is_a_condition(self, node: Node) -> bool:
        """Whether it is the whole of a test."""
        owner = node.parent
        if owner is None or node.kind == "parenthesized_expression":
            return False
        if owner.kind == "conditional_expression":
            return node is owner.children[1]
        is_tested = "condition" in (node.field, owner.kind == "parenthesized_expression" and owner.field)
        return is_tested or (
            node.kind in self.operations and self.is_value(node) and self.type_of(node) == FLAG
        )

    def variables_in(self, node: Node) -> frozenset[str]:
        known = self.values_at(node)
        names = (one for one in node.walk() if one.kind == "identifier" and one.text in known)
        return frozenset(one.text for one in names if self.is_variable(one))

    def _lines_of(self, node: Node) -> range:
        """Empty for what runs once, outside every routine, such as a constant."""
        statement = self.statement_of(node)
        return range(statement.line, node.last_line + 1) if _is_in(statement, self.blocks) else range(0)


def _is_in(node: Node, kinds: Sequence[str]) -> bool:
    return node.parent is not None and node.parent.kind in kinds


def all_at_once(edits: Sequence[Edit]) -> Edit:
    """For comparisons of texts, which a program gets wrong everywhere or nowhere."""
    return Edit(tuple(one.changes[0] for one in edits), edits[0].line, range(0), "all texts by their letters")


def arguments_of(call: Node) -> list[Node]:
    given = call.child("arguments")
    return [node for node in given.children if "comment" not in node.kind] if given else []


def with_the_other_side(values: Mapping[str, Value]) -> dict[str, Value]:
    """Where there is a `scores[0]`, there is a `scores[1]`."""
    others = {_SIDE.sub(lambda digit: str(1 - int(digit[0])), name): value for name, value in values.items()}
    return {**others, **values}


@lru_cache(maxsize=4096)
def likeness(first: str, second: str) -> float:
    return SequenceMatcher(None, first[:80], second[:80]).ratio()


def kinship(first: str, second: str) -> str:
    """The trait of putting one name for another."""
    alike = likeness(first, second)
    return "a twin's name" if alike > 0.7 else "a similar name" if alike > 0.45 else ""


def renamed(text: str, names: Mapping[str, str]) -> str:
    return _WORD.sub(lambda word: names.get(word[0], word[0]), text) if names else text


def fits(first: str, second: str) -> bool:
    return first == second or not first or not second
