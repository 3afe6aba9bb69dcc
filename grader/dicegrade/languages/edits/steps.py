"""Edits that take out, put in, replace or complete one statement."""

import functools
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise, permutations

from dicegrade.languages.edits.gaps import (
    is_tested,
    placings,
    runs_of,
    texts_beside,
    traits_of_a_store,
)
from dicegrade.languages.edits.idiom import (
    FLAG,
    NUMBER,
    TEXT,
    Gap,
    Idiom,
    Signature,
    Value,
    fits,
    likeness,
    renamed,
)
from dicegrade.languages.edits.stores import (
    constants_given,
    idle_variables,
    is_stored,
    last_name,
    summed_variables,
    target_of,
)
from dicegrade.languages.tree import Node
from dicegrade.model.edit import Clues, Edit

_JUMPS = ("break_statement", "continue_statement", "return_statement")
_SLOT = re.compile(r"\d+(?: \d+)*|{}")  # the part of a line that a variable may fill
_ON_AN_OBJECT = re.compile(r"[^ ]+\.\w+\(\)$")
_WORD = re.compile(r"\w+")
_MOST_WAYS_TO_CALL = 6
_MOST_TWINS, _MOST_COPIED = 20, 200
_LONGEST_PRINTER = 6  # lines


Step = tuple[str, ...]  # a statement, the move of putting it in, and its traits


def step_edits(idiom: Idiom, clues: Clues) -> Iterator[Edit]:
    yield from _wrong_steps(idiom)
    missing = _MissingSteps(idiom, clues)
    for block in idiom.syntax.all(*idiom.blocks):
        yield from missing.edits_in(block)
        yield from missing.replacements_in(block)


def _wrong_steps(idiom: Idiom) -> Iterator[Edit]:
    end, nothing = idiom.words["end"], idiom.words["nothing"]
    gives = {one.node.name: one.gives for one in idiom.signatures()}
    for node in idiom.syntax.all("expression_statement"):
        step = node.children[0]
        if step.kind in idiom.strings:
            continue
        yield idiom.edit(node, nothing, "a step taken out")
        name = idiom.member(step) if step.kind in idiom.calls else None
        result = gives.get(name.text, idiom.type_of(step) or None) if name else None
        if name and result is not None and (name.text in gives or result in (NUMBER, TEXT, FLAG, "char")):
            for target, value in idiom.values_at(node).items():
                if value.can_be_set and fits(value.type, result):
                    for sign in ("=", "+=")[: 1 + (value.type in (NUMBER, TEXT, ""))]:
                        traits = (
                            "in what it was given" * (target in step.text),
                            "of the library" * (name.text not in gives),
                        )
                        yield idiom.edit(step, f"{target} {sign} {step.text}", "a result kept", *traits)
            routine = node.inside(*idiom.routines)
            if routine and routine.text_of("type") != "void":
                yield idiom.edit(node, f"return {step.text}{end}", "a result returned")
    for node in idiom.syntax.all(*_JUMPS):
        jumps = ["break", "continue"] if node.inside(*idiom.loops) else []
        if not node.children:
            yield idiom.edit(node, nothing, "a jump taken out")
        if node.kind == "return_statement" and not node.children:
            results = (way for way in _ways_out(idiom, node) if way != "return")
            yield from (idiom.edit(node, way + end, "a result for none") for way in results)
        others = _ways_out(idiom, node) if node.kind != "return_statement" else []
        for jump in [*jumps, *others, *[idiom.words["exit"]] * (not node.children)]:
            if not node.text.startswith(jump):
                yield idiom.edit(node, jump + end, "another jump")


def _ways_out(idiom: Idiom, node: Node) -> list[str]:
    routine = node.inside(*idiom.routines)
    own = next((one for one in idiom.signatures() if one.node is routine), None)
    if own is None:
        return []
    if own.gives is None:
        return ["return"]
    returns = (one for one in own.node.walk() if one.kind == "return_statement" and one.children)
    usual = {NUMBER: ["0"], "": ["0"], FLAG: [idiom.words["true"], idiom.words["false"]]}.get(own.gives, [])
    values = [*usual, *(one.children[0].text for one in returns if one.line == one.last_line)]
    return [f"return {value}" for value in dict.fromkeys(values)]


class _MissingSteps:
    def __init__(self, idiom: Idiom, clues: Clues) -> None:
        self._idiom, self._clues = idiom, clues
        syntax = idiom.syntax
        self._names = Counter(node.text for node in syntax.all("identifier"))
        self._read = {node.text for node in syntax.all("identifier") if not is_stored(idiom, node)}
        self._own_names = {one.node.name for one in idiom.signatures()}
        self._constants, self._idle = constants_given(idiom)[0], idle_variables(idiom)
        self._summed = summed_variables(idiom)
        self._counts_down = any(
            re.search(r"^\w+ ?(?:--|-= ?1)", step.text) for step in syntax.all("expression_statement")
        )
        stores = syntax.all(*idiom.stores, "variable_declarator")
        self._repointed = {
            store.text_of("left") or store.name
            for store in stores
            if (value := store.child("right") or store.child("value"))
            if value.kind in ("identifier", *idiom.places)
        }
        called = ((call, idiom.member(call)) for call in syntax.all(*idiom.calls))
        self._called_on_objects = {name.text for call, name in called if name and name.start > call.start}
        # Routines that would show a message, but that nothing calls, or only one other statement.
        self._lost_printers = [
            one.node.name
            for one in idiom.signatures()
            if one.takes in ((TEXT,), ("",)) and one.gives is None and "print" in one.node.text
            if self._names[one.node.name] <= 2 and one.node.last_line - one.node.line <= _LONGEST_PRINTER
        ]
        self._steps = dict.fromkeys(
            node
            for node in syntax.all("expression_statement")
            if node.line == node.last_line and node.children[0].kind not in idiom.strings
        )
        self._company: dict[tuple[int, str], list[tuple[Node, Node]]] = defaultdict(list)
        for block in syntax.all(*idiom.blocks):
            for first, second in pairwise(idiom.statements(block)):
                for side, (beside, step) in enumerate(((first, second), (second, first))):
                    is_wording = "print" in step.text and not idiom.variables_in(step)
                    if (
                        step.line == step.last_line
                        and (step in self._steps or step.kind in _JUMPS)
                        and not is_wording
                    ):
                        self._company[side, _shape(beside)].append((beside, step))
        self._of_a_store = functools.cache(functools.partial(traits_of_a_store, idiom))
        self._stores, self._variables = (
            functools.cache(self._stores_among),
            functools.cache(idiom.variables_in),
        )
        self._copied = [
            (node, node.text.removesuffix(";"), self._variables(node), self._is_own_call(node))
            for node in self._steps
            if "print" not in node.text.partition("(")[0]
        ][:_MOST_COPIED]

    def _is_own_call(self, step: Node) -> bool:
        name = self._idiom.member(step.children[0]) if step.children[0].kind in self._idiom.calls else None
        return name is not None and name.text in self._own_names

    def edits_in(self, block: Node) -> Iterator[Edit]:
        idiom = self._idiom
        inside = idiom.statements(block)
        gaps = [Gap(block, before, after) for before, after in pairwise([None, *inside, None])]
        gaps = [gap for gap in gaps if not (gap.before and gap.before.kind in _JUMPS)]
        found: dict[Step, list[Gap]] = defaultdict(list)
        code = (block.inside(*idiom.loops, *idiom.routines) or block).text
        for gap in gaps:
            if gap.after is None or gap.after.kind not in (*idiom.routines, "import_statement"):
                for step in dict.fromkeys(self._steps_at(gap)):
                    # What is added up has come up in that loop or routine.
                    if step[1] != "a sum" or step[0].rpartition(" ")[2] in code:
                        found[step].append(gap)
        is_empty = all(node.kind == "pass_statement" for node in inside)
        is_outside_loops = not block.inside(*idiom.loops)
        for (text, move, *traits), places in found.items():
            for alike in runs_of(places, text, self._own_names):
                if any(text in texts_beside(gap) for gap in alike):
                    continue  # It is there already.
                family = hash((block.tree.name, block.start, alike[0].line, text))
                for gap, fit in placings(text, alike):
                    # Nothing marks an empty block as it runs.
                    line = (
                        idiom.statement_of(block).line
                        if is_empty
                        else (gap.before or gap.after or block).line
                    )
                    runs_at = range(line, (block.last_line if is_empty else line) + 1)
                    every = (
                        *traits,
                        *fit,
                        "in no loop" * is_outside_loops,
                        "in an empty block" * is_empty,
                        *self._of_a_store(target_of(text), " = " in text, gap),
                    )
                    change = idiom.inserting(gap, text + idiom.words["end"])
                    yield Edit((change,), gap.line, runs_at, move, tuple(filter(None, every)), family)

    def replacements_in(self, block: Node) -> Iterator[Edit]:
        """Another step for the same variable, another call of the program's own, or a jump."""
        idiom, inside = self._idiom, self._idiom.statements(block)
        for node in (node for node in inside if node in self._steps or node.kind in _JUMPS):
            values, was, gap = idiom.values_at(node), node.text.removesuffix(";"), Gap(block, None, node)
            target, is_a_call = target_of(was), node in self._steps and self._is_own_call(node)
            steps = [*self._stores(tuple(values.items())), *self._copies(gap._replace(block=node), values)]
            for text, move, *_ in steps:
                if target and target_of(text) == target and text != was:
                    traits = f"instead, {move}", "its loop tests it" * is_tested(target, block)
                    yield idiom.edit(node, text + idiom.words["end"], "another step", *traits)
                elif move == "a call from elsewhere" and is_a_call and text != was:
                    yield idiom.edit(node, text + idiom.words["end"], "another call")
                elif node.kind in _JUMPS and move in ("a flag set", "a reset"):
                    yield idiom.edit(node, text + idiom.words["end"], "a step for a jump")
            if node is inside[-1] and target:
                for jump, _ in self._jumps(block):
                    yield idiom.edit(node, jump + idiom.words["end"], "a jump for a step")

    def _steps_at(self, gap: Gap) -> Iterator[Step]:
        idiom, here = self._idiom, gap.after or gap.before or gap.block
        values = idiom.values_at(here)
        if gap.before and not gap.after:
            values = {**values, **idiom.values_after(gap.before)}
        yield from self._in_like_company(gap, values)
        yield from self._copies(gap, values)
        yield from self._stores(tuple(values.items()))
        yield from self._twins(gap, values)
        for text, *rest in self._prints(values):
            yield text, *rest
            yield from ((f"{name}({text.partition('(')[2]}", *rest) for name in self._lost_printers)
        yield from ((step, "a wait for a key") for step in idiom.reading(values))
        for signature in idiom.signatures():
            name = signature.node.name
            if self._names[name] == 1 and name != "main":
                yield from ((step, "a call of what nothing calls") for step in self._calls(signature, values))
            elif not signature.takes and name not in (*self._called_on_objects, "toString"):
                calls = filter(_ON_AN_OBJECT.match, self._calls(signature, values))
                yield from ((step, "a first call on an object") for step in calls)
            elif not signature.takes and signature.gives is None and name != "main":
                yield from ((step, "one more call") for step in self._calls(signature, values) if "." in step)
        if gap.after is None:
            yield from self._jumps(gap.block)

    def _jumps(self, block: Node) -> Iterator[Step]:
        if block.inside(*self._idiom.loops) or block.kind.startswith("switch"):
            yield from (("break", "a break"), ("continue", "a continue"))
        yield from ((jump, "a return") for jump in _ways_out(self._idiom, block))
        yield self._idiom.words["exit"], "an exit"

    def _in_like_company(self, gap: Gap, values: Mapping[str, Value]) -> Iterator[Step]:
        """What stands beside a statement of the same shape elsewhere, in this one's names."""
        for side, (beside, across) in enumerate((gap[1:], gap[:0:-1])):
            for twin, step in self._company[side, _shape(beside)][:_MOST_TWINS] if beside else ():
                is_there = across is not None and _shape(across) == _shape(step)
                if not beside or twin is beside or is_there or (step.kind in _JUMPS and gap.after):
                    continue
                pairs = zip(*(_WORD.findall(_head(one)) for one in (twin, beside)), strict=False)
                names = {old: new for old, new in pairs if old != new}
                for used, doubt in ((names, ""), ({}, "with the twin's names" * bool(names))):
                    if len(names) <= 2 and {used.get(n, n) for n in self._variables(step)} <= values.keys():
                        yield renamed(step.text, used).removesuffix(";"), "a step that its twin has", doubt

    def _copies(self, gap: Gap, values: Mapping[str, Value]) -> Iterator[Step]:
        """What the program does elsewhere, such as for the other player. Its prints are left to `_prints`."""
        for node, text, names, is_a_call in self._copied:
            if (
                node.tree is gap.block.tree
                and names <= values.keys()
                and (is_a_call or node.parent is not gap.block)
            ):
                yield text, "a call from elsewhere" if is_a_call else "a step from elsewhere"

    def _twins(self, gap: Gap, values: Mapping[str, Value]) -> Iterator[Step]:
        """The statement beside the gap, for the other player."""
        for node in (node for node in gap[1:] if node in self._steps):
            text = node.text.removesuffix(";")
            for old in dict.fromkeys(part.text for part in node.walk() if part.text in values):
                for new, value in values.items():
                    is_peer = new != old and value.type == values[old].type
                    if is_peer and (value.type not in (NUMBER, TEXT, FLAG, "") or likeness(old, new) > 0.5):
                        twin = new.join(re.split(rf"(?<!\w){re.escape(old)}(?!\w)", text))
                        yield twin, "its neighbour for the other side"

    def _stores_among(self, values: tuple[tuple[str, Value], ...]) -> list[Step]:
        steps = (
            (name, step)
            for name, value in values
            if value.can_be_set
            for step in self._stores_in(name, value, values)
        )
        return [(*step, "of an idle variable" * (last_name(name) in self._idle)) for name, step in steps]

    def _stores_in(self, name: str, value: Value, values: Sequence[tuple[str, Value]]) -> Iterator[Step]:
        words, constants = self._idiom.words, self._constants[last_name(name)]
        is_idle = last_name(name) in self._idle
        if value.type == FLAG:
            yield from ((f"{name} = {words[state]}", "a flag set") for state in ("true", "false"))
            yield f"{name} = {words['not']}{name}", "a flag turned"
            return
        for constant in sorted(constants) if not is_idle else ():
            if not (name.endswith("]") and constant.startswith(("[", "{", "new"))):  # the whole, not an item
                yield f"{name} = {constant}", "a reset"
        if fits(value.type, NUMBER):
            yield f"{name} += 1", "a count"
            if "[" in name or is_idle or self._counts_down:
                yield f"{name} -= 1", "an item counted down" if "[" in name else "a count down"
            for total, sides in ((1, {"0", "1"}), (3, {"1", "2"})):
                if last_name(name) not in self._summed and (constants & sides or not constants):
                    yield f"{name} = {total} - {name}", "a turn handed on"
            is_free = is_idle or last_name(name) not in self._summed
            yield from (
                (f"{name} = {n}", "a new number") for n in sorted({*("012" if is_free else "0")} - constants)
            )
        for other, peer in values if value.type not in (NUMBER, TEXT) and name in self._repointed else ():
            if other != name and peer.type == value.type:
                yield f"{name} = {other}", "another object taken up"
        for other, added in values if value.type in (NUMBER, TEXT, "") else ():
            if other != name and (fits(added.type, value.type) or (value.type, added.type) == (TEXT, NUMBER)):
                if is_idle or (constants and added.can_be_set):
                    yield f"{name} += {other}", "a sum"
                if (is_idle or value.type == TEXT) and added.type == value.type:
                    yield f"{name} = {other}", "a value taken over"

    def _prints(self, values: Mapping[str, Value]) -> Iterator[Step]:
        printing = self._idiom.printing
        for name, value in values.items():
            if name.isidentifier() and name not in self._read and value.type == TEXT:
                yield printing("", name, ""), "a text that nothing shows"
        for line in self._clues.lines:
            if "\n" in line:
                yield from self._verdicts(line, values)
                continue
            if "{}" not in line:
                yield printing(line, "", ""), "a print that was due"
            for slot in list(_SLOT.finditer(line))[-1:]:
                start, end = line[: slot.start()], line[slot.end() :]
                due = NUMBER if slot[0].isdecimal() and len(slot[0]) < 3 else TEXT
                for name, value in values.items():
                    if value.can_be_set and value.type in (due, NUMBER, ""):
                        doubt = "of another type" * (not fits(value.type, due))
                        yield printing(start, name, end), "a print of a variable", doubt
                    if " " in slot[0] and value.can_be_set and value.type in (TEXT, "list"):
                        yield (
                            printing(start, self._idiom.words["spaced"].format(name), end),
                            "a print of a variable",
                        )

    def _verdicts(self, lines: str, values: Mapping[str, Value]) -> Iterator[Step]:
        """The first line if a total has reached the goal, and otherwise the second."""
        idiom, (yes, no) = self._idiom, map(json.dumps, lines.split("\n"))
        for name, value in values.items():
            if value.can_be_set and fits(value.type, NUMBER):
                test = f"{name} >= {max(self._clues.numbers)}"
                yield (
                    idiom.printing("", idiom.words["either"].format(test=test, yes=yes, no=no), ""),
                    "a print that was due",
                )

    def _calls(self, signature: Signature, values: Mapping[str, Value]) -> Iterator[str]:
        name, takes = signature.node.name, signature.takes
        choices = (
            given
            for given in islice(permutations(values, len(takes)), 2_000)
            if all(fits(values[one].type, wanted) for one, wanted in zip(given, takes, strict=True))
        )
        owners = ["", *(f"{owner}." for owner, value in values.items() if _may_own(value, signature))]
        for given in islice(choices, _MOST_WAYS_TO_CALL):
            for call in (f"{owner}{name}({', '.join(given)})" for owner in owners):
                yield call
                for target, value in values.items() if signature.gives is not None else ():
                    if value.can_be_set and fits(value.type, signature.gives or ""):
                        yield from (f"{target} {sign} {call}" for sign in ("=", "+="))


def _head(statement: Node) -> str:
    return statement.text.partition("\n")[0]


@functools.lru_cache(maxsize=256)
def _shape(statement: Node) -> str:
    return _WORD.sub("w", _head(statement)).replace(" ", "")


def _may_own(value: Value, signature: Signature) -> bool:
    owner = signature.node.inside("class_declaration", "class_definition")
    return owner is not None and fits(value.type, owner.name)
