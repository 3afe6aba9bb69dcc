"""Writes many edits into one copy of a program, so that one compile serves them all.

A number that the harness sets before each game switches one on. Every line keeps its number.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dicegrade.languages.java.syntax import COMMENTS, LOOPS, Syntax, has_modifier
from dicegrade.languages.tree import Node, Tree
from dicegrade.model.edit import Change, Edit, changed
from dicegrade.model.findings import CompileError
from dicegrade.model.submission import SourceFile

# The harness reports small numbers as the program's variables, so ours are all large.
FIRST_SWITCH = 1_000_000
_MOST_ROUNDS_OF_LOOPS = 20_000
_SUPPORT = f"""
final class NAME {{
    static final int ON = Integer.getInteger("dicegrade.edit", -{FIRST_SWITCH});
    static int rounds = {FIRST_SWITCH};
    static void round() {{
        if (++rounds > {FIRST_SWITCH + _MOST_ROUNDS_OF_LOOPS}) throw new Error("endless");
    }}
    static boolean mark(String text) {{
        System.out.print(text);
        return true;
    }}
}}"""
_STATEMENTS = ("expression_statement", "return_statement", "break_statement", "continue_statement")
_BLOCKS = ("block", "constructor_body", "switch_block_statement_group")
_BODIES = ("consequence", "alternative", "body")
_ZEROS = {"integral_type": "0", "floating_point_type": "0", "boolean_type": "false"}
_MARKER = re.compile(r"/\*#(\d*)\*/")
_CLOSES, _BETWEEN, _OPENS = range(3)


class _Addition(NamedTuple):
    """They sort so that, at one place, what is inner closes first and opens last."""

    file: str
    at: int
    phase: int
    depth: int
    text: str


class Switchboard:
    def __init__(self, files: Sequence[SourceFile]) -> None:
        self._files, self._syntax = files, Syntax(files)
        self._support = {tree.name: f"Dicegrade${index}" for index, tree in enumerate(self._syntax.trees)}
        self._labels = {node.text for label in self._syntax.all("switch_label") for node in label.walk()}
        self._always = [addition for tree in self._syntax.trees for addition in self._groundwork(tree)]

    def can_hold(self, edit: Edit) -> bool:
        return len(edit.changes) == 1 and (_is_a_step(edit) or bool(self._slot(edit.changes[0])))

    def holding(self, edits: Sequence[Edit]) -> list[SourceFile]:
        """The edits' switches are numbered from FIRST_SWITCH."""
        additions, by_slot = list(self._always), defaultdict(list)
        for index, edit in enumerate(edits):
            change = edit.changes[0]
            test = f"{self._support[change.file]}.ON == {FIRST_SWITCH + index}"
            marker = f"/*#{index}*/"
            if _is_a_step(edit):
                step = f" {marker}if ({test}) {{ {change.text} }}/*#*/ "
                additions.append(_Addition(change.file, change.start, _BETWEEN, 0, step))
            elif slot := self._slot(change):
                data = slot.tree.data
                text = (
                    data[slot.start : change.start].decode()
                    + change.text
                    + data[change.end : slot.end].decode()
                )
                by_slot[slot].append((marker + test, text.replace("\n", " ")))
        for slot, options in by_slot.items():
            if slot.kind in _STATEMENTS:
                chain = "".join(f"if ({test}) {{ {text} }}/*#*/ else " for test, text in options)
                additions += _around(slot, "{ " + chain, " }")
            else:
                additions += _around(
                    slot, "(" + "".join(f"{test} ? ({text})/*#*/ : " for test, text in options), ")"
                )
        return self._with(additions)

    def tracing(self) -> list[SourceFile]:
        """Each statement first prints its mark, as languages/interface.py describes."""
        marks = (mark for index, tree in enumerate(self._syntax.trees) for mark in self._marks(index, tree))
        return self._with([*self._always, *marks])

    def _marks(self, index: int, tree: Tree) -> Iterator[_Addition]:
        def mark(node: Node) -> str:
            # An octal escape has all three digits, or it would take in the index.
            return f'{self._support[tree.name]}.mark("\\002{index}:{node.line}\\003")'

        for node in (node for block in tree.all(*_BLOCKS) for node in block.children):
            if node.kind not in (*COMMENTS, "switch_label", "explicit_constructor_invocation"):
                yield _Addition(tree.name, node.start, _BETWEEN, 0, f"{mark(node)};")
        # A loop's test runs again at each round. An `else if`, or a body without braces, is in no block.
        for node in tree.all("if_statement", *LOOPS):
            test = node.child("condition")
            if test and not re.search(r"^\(?true\)?$|instanceof", test.text):
                yield from _around(test, f"({mark(test)} && (", "))")
            for body in node.children:
                if body.field in _BODIES and body.kind in _STATEMENTS:
                    yield from _around(body, f"{{ {mark(body)}; ", " }")

    def _with(self, additions: Sequence[_Addition]) -> list[SourceFile]:
        return changed(self._files, (Change(one.file, one.at, one.at, one.text) for one in sorted(additions)))

    def _groundwork(self, tree: Tree) -> Iterator[_Addition]:
        """Endless loops end by count, and no edit leaves a variable or a result unset."""
        name = self._support[tree.name]
        yield _Addition(tree.name, len(tree.data), _OPENS, 0, _SUPPORT.replace("NAME", name))
        for loop in tree.all(*LOOPS):
            if body := loop.child("body"):
                yield from _around(body, f"{{ {name}.round(); ", " }", outside=True)
            else:
                yield _Addition(tree.name, loop.end - 1, _OPENS, 0, f"{name}.round()")
        for method in tree.all("method_declaration"):
            if (body := method.child("body")) and method.text_of("type") != "void":
                yield from _around(body, "{ if (true) ", ' throw new Error("no result"); }', outside=True)
        for field in tree.all("field_declaration"):
            words, first = field.children[0], field.child("declarator")
            final = re.search(rb"\bfinal\b", tree.data[words.start : words.end])
            if final and first and not first.child("value"):
                yield _Addition(tree.name, words.start + final.start(), _OPENS, 0, "/*")
                yield _Addition(tree.name, words.start + final.end(), _CLOSES, 0, "*/")
        for declaration in tree.all("local_variable_declaration"):
            type_of = declaration.child("type")
            for node in declaration.children if not has_modifier(declaration, "final") else ():
                if node.kind == "variable_declarator" and type_of and len(node.children) == 1:
                    yield _Addition(tree.name, node.end, _CLOSES, 0, f" = {_ZEROS.get(type_of.kind, 'null')}")

    def _slot(self, change: Change) -> Node | None:
        """The smallest statement, condition or first value around the change, if it can be switched."""
        node, slot = next(tree.root for tree in self._syntax.trees if tree.name == change.file), None
        while inner := next(
            (n for n in node.children if n.start <= change.start and change.end <= n.end), None
        ):
            if inner.kind in _STATEMENTS and node.kind != "switch_rule":
                slot = inner
            elif inner.field == "condition" or (
                inner.field == "value" and node.kind == "variable_declarator"
            ):
                is_constant = inner.text == "(true)" or node.name in self._labels
                # One choice of another type would spoil a `switch` for every edit of the batch.
                is_fixed = is_constant or node.kind.startswith("switch")
                slot = None if is_fixed or inner.kind == "array_initializer" else inner
            node = inner
        return slot if slot and not re.search(r'//|/\*|"""|->', slot.text) else None


def _is_a_step(edit: Edit) -> bool:
    change = edit.changes[0]
    return change.start == change.end and change.text.rstrip().endswith(";")


def _around(node: Node, opening: str, closing: str, outside: bool = False) -> list[_Addition]:
    depth = 2 * sum(1 for _ in node.ancestors()) - outside
    return [
        _Addition(node.tree.name, node.start, _OPENS, depth, opening),
        _Addition(node.tree.name, node.end, _CLOSES, -depth, closing),
    ]


def edit_at(error: CompileError, files: Sequence[SourceFile]) -> int | None:
    """The index of the edit in which the compiler found that error."""
    lines = next(file.text for file in files if file.name == error.file).split("\n")
    before = "".join(lines[error.line - 1 : error.line])[: error.column]
    last = _MARKER.findall(before)[-1:]
    return int(last[0]) if last and last[0] else None
