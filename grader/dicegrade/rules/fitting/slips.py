"""The usual slips, made by changing one thing in the rules: `<` for `<=`, 101 for 100, a line left out."""

import ast
import copy
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

TICK = "_dicegrade_tick"
COMPARED = "_dicegrade_compared"
_TABLES = ("WORDS", "ANSWERS")
_UNCHANGED_CALLS = ("roll", "pick", "choose", "enter", "decide", "style")
_OTHER_WINNER = 'lambda outcome: {"win": "lose", "lose": "win"}.get(outcome, outcome)'
_COMPARISONS: dict[type, tuple[type[ast.cmpop], ...]] = {
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt, ast.GtE),
    ast.Gt: (ast.GtE, ast.Lt),
    ast.GtE: (ast.Gt, ast.LtE, ast.Eq),
    ast.Eq: (ast.NotEq, ast.GtE, ast.LtE),
    ast.NotEq: (ast.Eq, ast.Gt, ast.Lt),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
}
_OPPOSITES: dict[type, type[ast.operator]] = {ast.Add: ast.Sub, ast.Sub: ast.Add}


class RuleSlip(NamedTuple):
    node: int  # its place in a walk of the rules
    change: int


def slips_in(tree: ast.Module) -> list[RuleSlip]:
    fixed = {id(inner) for node in ast.walk(tree) if _is_fixed(node) for inner in ast.walk(node)}
    return [
        RuleSlip(place, change)
        for place, node in enumerate(ast.walk(tree))
        if id(node) not in fixed
        for change, _ in enumerate(_changes(node))
    ]


def with_slips(tree: ast.Module, slips: Collection[RuleSlip]) -> ast.Module:
    """Changes the tree. Each loop also calls TICK, since a slip may make it endless."""
    nodes = list(ast.walk(tree))
    return ast.fix_missing_locations(_Slipping({id(nodes[s.node]): s.change for s in slips}).visit(tree))  # type: ignore[no-any-return]


class _Slipping(ast.NodeTransformer):
    def __init__(self, changes: dict[int, int]) -> None:
        self._changes = changes

    def visit(self, node: ast.AST) -> Any:
        self.generic_visit(node)
        if isinstance(node, ast.While | ast.For):
            node.body.insert(0, ast.Expr(ast.Call(ast.Name(TICK, ast.Load()), [], [])))
        if id(node) not in self._changes:
            return node
        # A slip further in may have taken this one's place.
        changed = list(_changes(node))[self._changes[id(node)] :]
        return ast.copy_location(changed[0], node) if changed else node


class Comparing(ast.NodeTransformer):
    """Makes each comparison tell COMPARED where it is, and both its sides."""

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if len(node.ops) > 1:
            return node
        plain = ast.unparse(_but(node, left=ast.Name("left"), comparators=[ast.Name("right")]))
        text = f"lambda left, right: {COMPARED}({node.lineno, node.col_offset}, left, right) or {plain}"
        watched = ast.parse(text, mode="eval").body
        for inner in ast.walk(watched):
            ast.copy_location(inner, node)
        return ast.copy_location(ast.Call(watched, [node.left, *node.comparators], []), node)


def method_of(node: ast.AST) -> str:
    return node.func.attr if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) else ""


def _is_fixed(node: ast.AST) -> bool:
    is_table = isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") in _TABLES
    return is_table or getattr(node, "arg", "") == "optional" or method_of(node) in _UNCHANGED_CALLS


def _is_text(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _but(node: ast.AST, **fields: object) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _changes(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Constant(value=int(number)) if type(number) is int:
            yield from (ast.Constant(number + step) for step in (1, -1))
        case ast.Compare(ops=operators, comparators=operands):
            for place, operator in enumerate(operators):
                for other in _COMPARISONS.get(type(operator), ()):
                    if other in (ast.Eq, ast.NotEq, ast.In, ast.NotIn) or not _is_text(operands[place]):
                        yield _but(node, ops=[*operators[:place], other(), *operators[place + 1 :]])
            if isinstance(group := operands[0], ast.Tuple | ast.List | ast.Set) and len(group.elts) > 1:
                for left_out in group.elts:
                    rest = _but(group, elts=[item for item in group.elts if item is not left_out])
                    yield _but(node, comparators=[rest, *operands[1:]])
        case ast.BoolOp(op=joint, values=parts):
            yield _but(node, op=ast.Or() if isinstance(joint, ast.And) else ast.And())
            yield from parts
        case ast.BinOp(op=sign, left=left, right=right) if type(sign) in _OPPOSITES:
            yield from (_but(node, op=_OPPOSITES[type(sign)]()), left, right)
        case ast.IfExp(body=body, orelse=other_wise):
            yield from (body, other_wise)
        case ast.AugAssign(target=target, value=value):
            yield from (ast.Pass(), ast.Assign([target], value))
        case ast.Assign(value=value) if not any(map(method_of, ast.walk(value))):
            yield ast.Pass()
        case ast.Call(func=ast.Name(id="min" | "max"), args=[_, _, *_] as arguments):
            yield from arguments
        case ast.Call(args=[name, _]) if method_of(node) == "rule":
            yield from (_but(node, args=[name, ast.Constant(always)]) for always in (True, False))
        case ast.Call(args=[name, outcome]) if method_of(node) == "announce":
            swap = ast.parse(_OTHER_WINNER, mode="eval").body
            yield _but(node, args=[name, ast.Call(swap, [outcome], [])])
        case ast.Call(args=[name, value]) if method_of(node) == "show":
            for sign in (ast.Add(), ast.Sub()):
                yield _but(node, args=[name, ast.BinOp(value, sign, ast.Constant(1))])
