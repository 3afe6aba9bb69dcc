"""Measures how well indentation follows the nesting, in any style."""

from collections import Counter
from collections.abc import Iterator

from dicegrade.languages.java.syntax import COMMENTS, LOOPS, ROUTINES, Syntax
from dicegrade.languages.source import Indentation, Place
from dicegrade.languages.tree import Node, Tree

_BLOCKS = (
    "block",
    "class_body",
    "constructor_body",
    "interface_body",
    "switch_block",
    "enum_body_declarations",
)
_TAB_WIDTHS = (4, 8, 2, 3, 5, 6, 1)


def measure_indentation(syntax: Syntax) -> Indentation:
    files = [_best_fit(tree) for tree in syntax.trees]
    strays = tuple(node for file in files for node in file.strays)
    return Indentation(sum(file.measured for file in files), strays, sum(file.misplaced for file in files))


def blank_lines_in_body(tree: Tree) -> int:
    bodies = tree.all("class_body", "block")
    first, last = (bodies[0].line, max(body.last_line for body in bodies)) if bodies else (0, 0)
    return sum(not line.strip() for line in tree.lines[first:last])


def _best_fit(tree: Tree) -> Indentation:
    groups = list(_groups(tree))
    widths = _TAB_WIDTHS if b"\t" in tree.data else _TAB_WIDTHS[:1]
    return min((_measure(tree, groups, width) for width in widths), key=lambda fit: len(fit.strays))


def _measure(tree: Tree, groups: list[tuple[list[int], list[Node], bool]], tab_width: int) -> Indentation:
    indents = [0, *(len(line[: len(line) - len(line.lstrip())].expandtabs(tab_width)) for line in tree.lines)]
    measured: list[Node] = []
    strays: list[Node] = []
    flat: set[Node] = set()
    for owner_lines, members, may_be_level in groups:
        outer = min(indents[line] for line in owner_lines) - may_be_level
        starters = [node for node in members if _starts_line(node)]
        deeper = Counter(indents[node.line] for node in starters if indents[node.line] > outer)
        usual = deeper.most_common(1)[0][0] if deeper else None
        strays += [node for node in starters if indents[node.line] != usual]
        flat |= {node for node in starters if usual is None and node.kind not in ROUTINES}
        measured += starters
    # Code with several statements on each line has nothing to measure, and no indentation either.
    crowded = [node for _, members, _ in groups for node in members if len(tree.lines[node.line - 1]) > 400]
    crowded = [node for node in crowded if not _starts_line(node)]
    misplaced = {
        *strays,
        *crowded,
        *(node for node in measured if flat and not flat.isdisjoint(node.ancestors())),
    }
    in_order = tuple(Place(*node.at) for node in sorted(strays + crowded, key=lambda node: node.start))
    return Indentation(len(measured) + len(crowded), in_order, len(misplaced))


def _groups(tree: Tree) -> Iterator[tuple[list[int], list[Node], bool]]:
    """Statements that belong at one depth, the lines that they hang from, and whether they may be level."""
    for block in tree.all(*_BLOCKS, "switch_block_statement_group"):
        members = [node for node in block.children if node.kind not in (*COMMENTS, "switch_label")]
        is_case = block.kind == "switch_block_statement_group"
        members = [node for node in members if not (is_case and node.kind in ("block", "break_statement"))]
        alone = is_case or block.parent is None or block.parent.kind in _BLOCKS
        owner = block if alone or block.parent is None else block.parent
        yield _lines_of_chain(owner), members, block.kind == "switch_block"
    for owner in tree.all("if_statement", *LOOPS):
        for body in owner.children:
            is_body = body.field in ("consequence", "alternative", "body")
            if (
                is_body
                and body.kind != "block"
                and not (body.field == "alternative" and body.kind == "if_statement")
            ):
                yield _lines_of_chain(owner), [body], False


def _lines_of_chain(owner: Node) -> list[int]:
    """An `else if` or a `catch` may hang from its own line or from the start of its chain."""
    lines = [owner.line]
    while owner.parent and (owner.field == "alternative" or owner.kind in ("catch_clause", "finally_clause")):
        owner = owner.parent
        lines.append(owner.line)
    return lines


def _starts_line(node: Node) -> bool:
    data = node.tree.data
    before = data[max(0, node.start - 200) : node.start]
    return not before.rpartition(b"\n")[2].strip()
