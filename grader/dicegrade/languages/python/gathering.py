"""Whether the faces are gathered in a str, found by following them through the source."""

from dicegrade.formats.text import word_set
from dicegrade.languages.python.project import class_of
from dicegrade.languages.python.syntax import (
    FUNCTION,
    LOOPS,
    STORES,
    Syntax,
    arguments,
    parameters,
    targets,
)
from dicegrade.languages.tree import Node
from dicegrade.model.findings import Proof, SourceNote, Verdict, failed, passed, undecided
from dicegrade_games.run_for_it import DICE

_DRAWS = word_set(
    "randint randrange random uniform choice choices sample randbelow getrandbits urandom integers"
)
_ADDS = word_set("append insert extend add")
_MEASURES = word_set("len count index find sum min max all any Counter set print input")
_MOST_PASSES = 20

Variable = tuple[Node | None, str]


def judge_string(syntax: Syntax, main_file: str) -> Verdict:
    flow = _Flow(syntax)
    if not flow.draws:
        proof = Proof(notes=(SourceNote(main_file, 1, "No dice are rolled."),))
        return failed("no dice", "The program rolls no dice to gather.", proof)
    joins = [node for node in syntax.all("call", "string", "binary_operator") if flow.joins(node)]
    if any(map(flow.grows_text, flow.stores)) or not all(map(flow.is_only_printed, joins)):
        return passed("The faces are gathered in a string.")
    if joins:
        reason = "The faces are put into a string only to be printed. Does that count as keeping them in one?"
        return undecided("a string only for printing", reason, Proof(notes=(joins[0].note("Here."),)))
    proof = Proof(notes=(flow.draws[0].note("The dice drawn here never end up together in a string."),))
    return failed("no string", "The faces are not gathered in a string.", proof)


class _Flow:
    """Which variables and functions can hold a face, and which hold text."""

    def __init__(self, syntax: Syntax) -> None:
        self._syntax = syntax
        self._functions = {function.name: function for function in syntax.all(FUNCTION)}
        calls = syntax.all("call")
        self.draws = [
            call for call in calls if syntax.callee(call) in (_DRAWS | {"shuffle"}) - {*self._functions}
        ]
        self._is_draw = set(self.draws).__contains__
        self._faces = {
            syntax.variable(given)
            for call in self.draws
            if syntax.callee(call) == "shuffle"
            for given in arguments(call)
        }
        outer = {loop.inside(*LOOPS) for loop in syntax.all(*LOOPS)}
        self._rolling_loops = {draw.inside(*LOOPS) for draw in self.draws} - outer - {None}
        self._texts: set[Variable] = set()
        self._lists: set[Variable] = set()
        self.stores = [*syntax.all(*STORES, "return_statement", "yield"), *calls]
        for _ in range(_MOST_PASSES):
            known = len(self._faces) + len(self._texts)
            for store in self.stores:
                for target, value in self._parts(store):
                    if self._faces_in(value) and not self._is_picked(store):
                        self._faces.add(target)
                    if value.kind in ("list", "list_comprehension") or syntax.callee(value) == "choices":
                        self._lists.add(target)
                    if self._is_text(value) and store.kind != "call":
                        self._texts.add(target)
            if len(self._faces) + len(self._texts) == known:
                break

    def grows_text(self, store: Node) -> bool:
        """As in `roll += str(face)`."""
        if store.kind not in ("assignment", "augmented_assignment") or self._is_picked(store):
            return False
        for target, value in self._parts(store):
            parts = [node for node in value.walk() if node.kind in ("identifier", "attribute")]
            grows = store.kind != "assignment" or any(self._syntax.variable(part) == target for part in parts)
            if grows and target in self._texts and self._faces_in(value):
                return True
        return False

    def joins(self, node: Node) -> bool:
        """As in `"".join(dice)`, `str(dice)`, or six faces written out."""
        if self._syntax.callee(node) == "join":
            return any(map(self._faces_in, arguments(node))) and not self._is_picked(node)
        if self._syntax.callee(node) in ("str", "format") and not self.is_only_printed(node):
            whole = [given.children[0] if given.kind == "list_splat" else given for given in arguments(node)]
            lists = {
                self._syntax.variable(given) for given in whole if given.kind != "subscript"
            } & self._lists
            if lists & self._faces:
                return True
        return self._is_text(node) and self._faces_in(node) >= DICE

    def is_only_printed(self, node: Node) -> bool:
        return any(self._syntax.callee(outer) in ("print", "write") for outer in node.ancestors())

    def _parts(self, store: Node) -> list[tuple[Variable, Node]]:
        """What a statement stores into, and the values."""
        variable, name = self._syntax.variable, self._syntax.callee(store)
        if store.kind in ("return_statement", "yield"):
            function = store.inside(FUNCTION)
            return [((None, f"{function.name}()"), value) for value in store.children if function]
        if name in self._functions:
            function = self._functions[name]
            names = [one.text for one in parameters(function)][bool(class_of(function)) :]
            return [
                ((function, given.name if given.kind == "keyword_argument" else name), given)
                for name, given in zip(names, arguments(store), strict=False)
            ]
        if store.kind == "call":
            receiver = store.children[0].child("object") if name in _ADDS else None
            return [(variable(receiver), given) for given in arguments(store)] if receiver else []
        value = store.child("right") or store.child("value")
        return [(variable(target), value) for target in targets(store)] if value else []

    def _faces_in(self, value: Node) -> int:
        count, waiting = 0, [value]
        while waiting:
            node = waiting.pop()
            name = self._syntax.callee(node)
            if self._is_draw(node) or (None, f"{name}()") in self._faces:
                count += 1
            elif node.kind in ("identifier", "attribute", "subscript"):
                held = self._syntax.variable(node) in self._faces
                count += held
                if node.field == "function" and not held:
                    waiting += node.children[:1]
            elif node.kind != "comparison_operator" and name not in _MEASURES and name not in self._functions:
                waiting += (
                    node.children[1:] if node.kind in ("for_in_clause", "keyword_argument") else node.children
                )
        return count

    def _is_text(self, node: Node) -> bool:
        return any(map(self._is_piece_of_text, _terms(node)))

    def _is_piece_of_text(self, node: Node) -> bool:
        name = self._syntax.callee(node)
        held = (None, f"{name}()") if name else self._syntax.variable(node)
        return node.kind == "string" or name in ("str", "join", "format", "chr") or held in self._texts

    def _is_picked(self, store: Node) -> bool:
        """Under a test of the faces a sequence is being built, unless the die was only just rolled."""
        if store.inside(*LOOPS) in self._rolling_loops:
            return False
        tests = [test for outer in store.ancestors() if (test := outer.child("condition"))]
        comparisons = [node for test in tests for node in test.walk() if node.kind == "comparison_operator"]
        return any(self._faces_in(side) for node in comparisons for side in node.children)


def _terms(node: Node) -> list[Node]:
    found, waiting = [], [node]
    while waiting:
        part = waiting.pop()
        if part.kind in ("binary_operator", "parenthesized_expression"):
            waiting += part.children
        else:
            found.append(part)
    return found
