"""Whether the faces are gathered in a String, found by following them through the source."""

from dicegrade.formats.text import word_set
from dicegrade.languages.java.flow import declared_types, variable
from dicegrade.languages.java.syntax import LOOPS, ROUTINES, Syntax
from dicegrade.languages.tree import Node
from dicegrade.model.findings import Proof, SourceNote, Verdict, failed, passed, undecided
from dicegrade_games.run_for_it import DICE

_DRAWS = word_set(
    "nextInt nextDouble nextFloat nextLong random nextGaussian nextBytes ints longs doubles shuffle"
)
_OTHER_CHANCE = word_set("nanoTime currentTimeMillis now randomUUID hashCode identityHashCode nextBoolean")
_ADDS = word_set("append insert add addAll set push")
_JOINS = word_set("toString join collect joining valueOf copyValueOf")
_TEXT_TYPES = ("String", "StringBuilder", "StringBuffer")
_CONDITIONS = ("if_statement", "switch_expression", "while_statement")
_MOST_PASSES = 20


def judge_string(syntax: Syntax) -> Verdict:
    flow = _Flow(syntax)
    if not flow.draws:
        proof = Proof(notes=(SourceNote(syntax.main_tree.name, 1, "No dice are rolled."),))
        if any(call.name in _OTHER_CHANCE for call in syntax.all("method_invocation")):
            return undecided("unusual dice", "Its dice come from no generator that the grader can follow.")
        return failed("no dice", "The program rolls no dice to gather.", proof)
    if any(map(flow.gathers, flow.stores)):
        return passed("The faces are gathered in a String.")
    proof = Proof(notes=(flow.draws[0].note("The dice drawn here never end up together in a String."),))
    return failed("no String", "The faces are not gathered in a String.", proof)


class _Flow:
    """Which variables and methods can hold a face."""

    def __init__(self, syntax: Syntax) -> None:
        self._types = declared_types(syntax)
        self._methods = {method.name: method for method in syntax.all(*ROUTINES)}
        calls = syntax.all("method_invocation")
        self.draws = [call for call in calls if self._is_draw(call)]
        self.draws += filter(self._is_given_a_generator, syntax.all("object_creation_expression"))
        self._holders: set[object] = {
            variable(self._types, arguments.children[0])
            for call in self.draws
            if call.name in ("shuffle", "nextBytes")
            and (arguments := call.child("arguments"))
            and arguments.children
        }
        kinds = ("variable_declarator", "assignment_expression", "enhanced_for_statement", "return_statement")
        self.stores = [*syntax.all(*kinds), *(call for call in calls if call.name in _ADDS)]
        passes = [
            call
            for call in syntax.all("method_invocation", "object_creation_expression")
            if self._callee(call)
        ]
        for _ in range(_MOST_PASSES):
            known = len(self._holders)
            for store in self.stores:
                target, value = self._parts(store)
                if value and self._faces_in(value):
                    self._holders.add(target)
            for call in passes:
                self._pass_arguments(call)
            if len(self._holders) == known:
                break

    def gathers(self, store: Node) -> bool:
        target, value = self._parts(store)
        method = store.inside(*ROUTINES)
        kind = (
            method.text_of("type") if store.kind == "return_statement" and method else self._types.get(target)
        )
        if kind not in _TEXT_TYPES or value is None:
            return False
        loop = store.inside(*LOOPS)
        grows = store.kind == "method_invocation" or store.text_of("operator") == "+="
        grows |= any(
            node.kind == "identifier" and variable(self._types, node) == target for node in value.walk()
        )
        if grows and loop:
            # Under a condition it is the sequence that is being built, unless the die was only just rolled.
            rolls_here = any(node in self.draws or self._is_roller(node) for node in loop.walk())
            guards = [
                node for node in store.ancestors() if node.kind in _CONDITIONS and node.start > loop.start
            ]
            chosen_by_face = any(
                (test := guard.child("condition")) and self._faces_in(test) for guard in guards
            )
            if chosen_by_face:
                return rolls_here and not any(node.kind in LOOPS for node in loop.walk() if node is not loop)
            return bool(self._faces_in(value))
        if grows:
            return bool(self._faces_in(value))
        joined = any(node.name in _JOINS or node.text_of("type") == "String" for node in value.walk())
        return self._faces_in(value) >= DICE or (joined and self._holds_many(value))

    def _parts(self, store: Node) -> tuple[tuple[Node | None, str], Node | None]:
        """What a statement stores into, and the value."""
        method = store.inside(*ROUTINES)
        if store.kind == "return_statement":
            return (None, f"{method.name if method else ''}()"), store.children[0] if store.children else None
        if store.kind in ("variable_declarator", "enhanced_for_statement"):
            return (method, store.name), store.child("value")
        if store.kind == "assignment_expression":
            return variable(self._types, store.children[0]), store.child("right")
        receiver = store
        while receiver.kind == "method_invocation" and (inner := receiver.child("object")):
            receiver = inner
        return variable(self._types, receiver), store.child("arguments")

    def _faces_in(self, value: Node) -> int:
        count = 0
        waiting = [value]
        while waiting:
            node = waiting.pop()
            if node in self.draws or (
                node.kind == "method_invocation" and (None, f"{node.name}()") in self._holders
            ):
                count += 1
            elif node.kind in ("identifier", "field_access") and node.field != "name":
                count += node.text_of("field") != "length" and variable(self._types, node) in self._holders
            elif node.name not in ("length", "size", "indexOf", "contains") and not self._callee(node):
                waiting += node.children
        return count

    def _holds_many(self, value: Node) -> bool:
        return any(
            (node in self.draws and node.name == "ints")
            or (
                node.kind == "identifier"
                and not (node.parent and node.parent.kind == "array_access")
                and (name := variable(self._types, node)) in self._holders
                and any(mark in self._types.get(name, "") for mark in "[<")
            )
            for node in value.walk()
        )

    def _pass_arguments(self, call: Node) -> None:
        method, arguments = self._callee(call), call.child("arguments")
        parameters = method and method.child("parameters")
        if method and parameters and arguments:
            for parameter, argument in zip(parameters.children, arguments.children, strict=False):
                if self._faces_in(argument):
                    self._holders.add((method, parameter.name))
                elif (method, parameter.name) in self._holders and "[" in parameter.text:
                    self._holders.add(variable(self._types, argument))  # an array that the method fills

    def _callee(self, node: Node) -> Node | None:
        if node.kind == "object_creation_expression":
            return self._methods.get(node.text_of("type"))
        return (
            self._methods.get(node.name)
            if node.kind == "method_invocation" and node.name not in _JOINS
            else None
        )

    def _is_roller(self, node: Node) -> bool:
        method = self._callee(node)
        return method is not None and any(draw.inside(*ROUTINES) is method for draw in self.draws)

    def _is_given_a_generator(self, creation: Node) -> bool:
        """A class of the JDK draws from it, as `BigInteger` does."""
        arguments = creation.child("arguments")
        types = (
            self._types.get(variable(self._types, one), "")
            for one in (arguments.children if arguments else ())
        )
        return not self._callee(creation) and any(kind.endswith("Random") for kind in types)

    def _is_draw(self, call: Node) -> bool:
        receiver = call.child("object")
        if call.name == "next":  # Random's own, which only a subclass can call
            return (receiver is None or receiver.text in ("this", "super")) and "next" not in self._methods
        from_scanner = receiver is not None and self._types.get(variable(self._types, receiver)) == "Scanner"
        return call.name in _DRAWS and not from_scanner
