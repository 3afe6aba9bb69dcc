"""Edits that take out, put in or complete one statement."""

import functools
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise, permutations

from dicegrade.languages.edits.expressions import likeness
from dicegrade.languages.edits.idiom import FLAG, NUMBER, TEXT, Gap, Idiom, Signature, Value, fits
from dicegrade.languages.tree import Node
from dicegrade.model.edit import Clues, Edit

_JUMPS = ("break_statement", "continue_statement", "return_statement")
_LOOPS = ("for", "while", "do", "enhanced")
_NAME = re.compile(r"[A-Za-z_]\w*")
_STRING = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*\'""")
_CONSTANT = re.compile(r"""\d|"\w{0,3}"|'\w{0,3}'|[Tt]rue|[Ff]alse|\[[\d, ]*]""")
_SLOT = re.compile(r"\d+(?: \d+)*|{}")  # the part of a line that a variable may fill
_ON_AN_OBJECT = re.compile(r"[^ ]+\.\w+\(\)$")
_PROMPT = re.compile(r"(?i)print.*(?:enter|press|type|\?)")
_MOST_WAYS_TO_CALL = 6
_LONGEST_PRINTER = 6  # lines


def step_edits(idiom: Idiom, clues: Clues) -> Iterator[Edit]:
    yield from _wrong_steps(idiom)
    missing = _MissingSteps(idiom, clues)
    for block in idiom.syntax.all(*idiom.blocks):
        yield from missing.edits_in(block)


def _wrong_steps(idiom: Idiom) -> Iterator[Edit]:
    end, nothing = idiom.words["end"], idiom.words["nothing"]
    gives = {one.node.name: one.gives for one in idiom.signatures()}
    for node in idiom.syntax.all("expression_statement"):
        step = node.children[0]
        if step.kind in idiom.strings:
            continue
        yield idiom.edit(node, nothing, "extra_step", 2.5)
        name = idiom.member(step) if step.kind in idiom.calls else None
        result = gives.get(name.text, idiom.type_of(step) or None) if name else None
        if name and result is not None and (name.text in gives or result in (NUMBER, TEXT, FLAG, "char")):
            for target, value in idiom.values_at(node).items():
                if value.can_be_set and fits(value.type, result):
                    for sign in ("=", "+=")[: 1 + (value.type in (NUMBER, TEXT, ""))]:
                        cost = 0.9 if target in step.text else 1.4
                        cost += 0 if name.text in gives else 0.4 + (sign == "+=")
                        yield idiom.edit(step, f"{target} {sign} {step.text}", "result", cost)
            yield idiom.edit(node, f"return {step.text}{end}", "result", 1.4)
    for node in idiom.syntax.all(*_JUMPS):
        jumps = ["break", "continue"] if node.inside(*idiom.loops) else []
        if not node.children:
            yield idiom.edit(node, nothing, "jump", 2.4)
        if node.kind == "return_statement" and not node.children:
            results = (way for way in _ways_out(idiom, node) if way != "return")
            yield from (idiom.edit(node, way + end, "variable", 0.8) for way in results)
        others = _ways_out(idiom, node) if node.kind != "return_statement" else []
        for jump in [*jumps, *others, *[idiom.words["exit"]] * (not node.children)]:
            if not node.text.startswith(jump):
                yield idiom.edit(node, jump + end, "jump", 1.8 if jump in jumps else 2.3)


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


def idle_variables(idiom: Idiom) -> set[str]:
    """Those that are given one constant, and never anything else, and so are waiting for a step."""
    constants, computed = _constants(idiom)
    return {name for name, values in constants.items() if len(values) == 1 and not name.isupper()} - computed


def _constants(idiom: Idiom) -> tuple[dict[str, set[str]], set[str]]:
    """The constants that each variable is given, and the variables that are also computed."""
    constants: dict[str, set[str]] = defaultdict(set)
    computed = set()
    for node in idiom.syntax.all(*idiom.stores, "variable_declarator", "update_expression"):
        names = (node.text_of("left") or node.name or node.children[0].text).split(",")
        given = node.child("right") or node.child("value")
        while given and given.kind in idiom.stores:
            given = given.child("right")
        values = (
            [given] * len(names)
            if not given or len(given.children) != len(names) or not names[1:]
            else given.children
        )
        for name, value in zip(names, values, strict=True):
            if value and node.text_of("operator") in ("", "=") and _CONSTANT.fullmatch(value.text):
                constants[_last_name(name.strip())].add(value.text)
            elif value or node.kind == "update_expression":
                computed.add(_last_name(name.strip()))
    return constants, computed


class _MissingSteps:
    def __init__(self, idiom: Idiom, clues: Clues) -> None:
        self._idiom, self._clues = idiom, clues
        syntax = idiom.syntax
        self._names = Counter(node.text for node in syntax.all("identifier"))
        self._own_names = {one.node.name for one in idiom.signatures()}
        self._constants, self._idle = _constants(idiom)[0], idle_variables(idiom)
        called = ((call, idiom.member(call)) for call in syntax.all(*idiom.calls))
        self._called_on_objects = {name.text for call, name in called if name and name.start > call.start}
        # Routines that would show a message, but that nothing calls, or only one other statement.
        self._lost_printers = [
            one.node.name
            for one in idiom.signatures()
            if one.takes in ((TEXT,), ("",)) and one.gives is None and "print" in one.node.text
            if self._names[one.node.name] <= 2 and one.node.last_line - one.node.line <= _LONGEST_PRINTER
        ]
        self._steps = [
            node
            for node in syntax.all("expression_statement")
            if node.line == node.last_line and node.children[0].kind not in idiom.strings
        ]

    def edits_in(self, block: Node) -> Iterator[Edit]:
        idiom = self._idiom
        inside = idiom.statements(block)
        gaps = [Gap(block, before, after) for before, after in pairwise([None, *inside, None])]
        gaps = [gap for gap in gaps if not (gap.before and gap.before.kind in _JUMPS)]
        found: dict[str, list[tuple[Gap, float]]] = defaultdict(list)
        for gap in gaps:
            if gap.after is None or gap.after.kind not in (*idiom.routines, "import_statement"):
                for step, cost in dict(sorted(self._steps_at(gap), key=lambda one: -one[1])).items():
                    found[step].append((gap, cost))
        is_empty = all(node.kind == "pass_statement" for node in inside)
        for step, places in found.items():
            for alike in self._where_it_makes_no_difference(step, places):
                gap, cost = _likeliest(step, alike)
                near = gap.before or gap.after or block
                runs_at = (
                    range(block.line, block.last_line + 1) if is_empty else range(near.line, near.line + 1)
                )
                change = idiom.inserting(gap, step + idiom.words["end"])
                yield Edit((change,), gap.line, "missing_step", cost - 1.5 * is_empty, runs_at)

    def _steps_at(self, gap: Gap) -> Iterator[tuple[str, float]]:
        idiom, here = self._idiom, gap.after or gap.before or gap.block
        values = idiom.values_at(here)
        if gap.before and not gap.after:
            values = {**values, **idiom.values_after(gap.before)}
        routine = gap.block.inside(*idiom.routines)
        for step, cost in (*self._copies(gap, values), *self._stores(values)):
            target, is_store, _ = step.partition(" = ")
            yield step, cost + (_doubt_of_a_reset(target, gap, routine) if routine and is_store else 0)
        yield from self._twins(gap, values)
        for step, cost in self._prints(values):
            yield step, cost
            yield from ((f"{name}({step.partition('(')[2]}", cost - 0.3) for name in self._lost_printers)
        yield from ((step, 2.5 - 0.3 * _follows_a_prompt(gap)) for step in idiom.reading(values))
        for signature in idiom.signatures():
            if self._names[signature.node.name] == 1 and signature.node.name != "main":
                yield from ((step, 1.5) for step in self._calls(signature, values))
            elif not signature.takes and signature.node.name not in (*self._called_on_objects, "toString"):
                yield from (
                    (step, 1.8) for step in self._calls(signature, values) if _ON_AN_OBJECT.match(step)
                )
            elif not signature.takes and signature.gives is None and signature.node.name != "main":
                yield from ((step, 3.2) for step in self._calls(signature, values) if "." in step)
        if gap.after is None:
            in_loop = gap.block.inside(*idiom.loops) or gap.block.kind.startswith("switch")
            yield from ((jump, 2.6) for jump in ("break", "continue") if in_loop)
            yield from ((jump, 2.8) for jump in _ways_out(idiom, gap.block))
            yield idiom.words["exit"], 3.2

    def _copies(self, gap: Gap, values: Mapping[str, Value]) -> Iterator[tuple[str, float]]:
        """What the program does elsewhere, such as for the other player. Its prints are left to `_prints`."""
        for node in self._steps:
            if node.tree is gap.block.tree and node.parent is not gap.block:
                used = {name.text for name in node.walk() if name.kind == "identifier"}
                if used & self._idiom.values_at(node).keys() <= values.keys() and "print(" not in node.text:
                    yield node.text.removesuffix(";"), 4.2 if "println(" in node.text else 3.7

    def _twins(self, gap: Gap, values: Mapping[str, Value]) -> Iterator[tuple[str, float]]:
        """The statement beside the gap, for the other player."""
        for node in (node for node in gap[1:] if node in self._steps):
            text = node.text.removesuffix(";")
            for old in dict.fromkeys(part.text for part in node.walk() if part.text in values):
                for new, value in values.items():
                    is_alike = likeness(old, new) > 0.5 or value.type not in (NUMBER, TEXT, FLAG, "")
                    if new != old and value.type == values[old].type and is_alike:
                        yield new.join(re.split(rf"(?<!\w){re.escape(old)}(?!\w)", text)), 2.7

    def _stores(self, values: Mapping[str, Value]) -> Iterator[tuple[str, float]]:
        words = self._idiom.words
        for name, value in values.items():
            if not value.can_be_set:
                continue
            last = _last_name(name)
            constants = self._constants[last]
            is_idle = last in self._idle
            if value.type == FLAG:
                for state in (words["true"], words["false"], words["not"] + name):
                    yield f"{name} = {state}", 2 if is_idle else 3
                continue
            if not is_idle:
                for constant in sorted(constants or {"0"} if fits(value.type, NUMBER) else constants):
                    yield f"{name} = {constant}", 2.9 if constants else 3.3
            if fits(value.type, NUMBER):
                yield f"{name} += 1", 2 if is_idle else 3.9
                yield f"{name} -= 1", 2.8 if "[" in name else 4.2
                yield from ((f"{name} = {total} - {name}", 2.2 if is_idle else 4.2) for total in (1, 3))
                yield from ((f"{name} = {number}", 2.4 if is_idle else 4) for number in (1, 2))
            for other, added in values.items() if value.type in (NUMBER, TEXT, "") else ():
                if other != name and (
                    fits(added.type, value.type) or (value.type, added.type) == (TEXT, NUMBER)
                ):
                    accumulates = bool(constants) and added.can_be_set
                    yield f"{name} += {other}", 2.2 if is_idle else 3.4 if accumulates else 4.4

    def _prints(self, values: Mapping[str, Value]) -> Iterator[tuple[str, float]]:
        printing = self._idiom.printing
        for name, value in values.items():
            if self._names[name] == 1 and value.type == TEXT:
                yield printing("", name, ""), 2.2
        for line in self._clues.lines:
            if "\n" in line:
                yield from self._verdicts(line, values)
                continue
            if "{}" not in line:
                yield printing(line, "", ""), 2.3
            for slot in list(_SLOT.finditer(line))[-1:]:
                is_number = slot[0].isdecimal() and len(slot[0]) < 3
                costs = {NUMBER: 2.3, "": 2.4} if is_number else {TEXT: 1.8, "": 2.3, NUMBER: 2.9}
                for name, value in values.items():
                    if value.can_be_set and value.type in costs:
                        yield printing(line[: slot.start()], name, line[slot.end() :]), costs[value.type]
                    if " " in slot[0] and value.can_be_set and value.type in (TEXT, "list"):
                        spaced = self._idiom.words["spaced"].format(name)
                        yield printing(line[: slot.start()], spaced, line[slot.end() :]), 2

    def _verdicts(self, lines: str, values: Mapping[str, Value]) -> Iterator[tuple[str, float]]:
        """The first line if a total has reached the goal, and otherwise the second."""
        idiom, (yes, no) = self._idiom, map(json.dumps, lines.split("\n"))
        for name, value in values.items():
            if value.can_be_set and fits(value.type, NUMBER):
                test = f"{name} >= {max(self._clues.numbers)}"
                yield idiom.printing("", idiom.words["either"].format(test=test, yes=yes, no=no), ""), 2.3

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

    def _where_it_makes_no_difference(
        self, step: str, places: Sequence[tuple[Gap, float]]
    ) -> Iterator[list[tuple[Gap, float]]]:
        """Runs of gaps, parted by the statements that could see the step or skip it."""
        names, alike = set(_NAME.findall(_STRING.sub("", step))), list[tuple[Gap, float]]()
        has_effects = "(" in step
        for place in places:
            before = place[0].before
            seen = set(_NAME.findall(before.text)) if before else set()
            skips = not seen.isdisjoint(("break", "continue", "return", *self._own_names))
            if alike and (
                skips or not seen.isdisjoint(names) or (has_effects and before and "(" in before.text)
            ):
                yield alike
                alike = []
            alike.append(place)
        yield alike


def _likeliest(step: str, alike: Sequence[tuple[Gap, float]]) -> tuple[Gap, float]:
    """Where the layout has left room, or beside a statement that is like it, or else where it is usual."""

    def fitness(index: int) -> float:
        if step.endswith(("input()", "Line()")) and _follows_a_prompt(alike[index][0]):
            return 1.1
        if _is_vacant(alike[index][0]):
            return 1
        neighbours = (node for node in alike[index][0][1:] if node and node.line == node.last_line)
        return max((likeness(step, node.text) for node in neighbours), default=0)

    best = max(range(len(alike)), key=fitness)
    following = alike[-1][0].after
    starts_a_loop = following is not None and following.kind.startswith(_LOOPS)
    opens = "(" in step and not alike[0][0].before and alike[0][0].block.field == "body"
    is_shown_next = step.endswith("+= 1") and following is not None and step.split()[0] in following.text
    is_late = "(" in step or starts_a_loop or is_shown_next
    usual = 0 if opens or "print" in step else -1 if is_late else len(alike) // 2
    gap, cost = alike[best if fitness(best) > 0.5 else usual]
    is_there = any(node and node.text.removesuffix(";") == step for node in gap[1:])
    return gap, cost + (2 if is_there else -0.5 * fitness(best))


def _follows_a_prompt(gap: Gap) -> bool:
    return bool(gap.before and gap.before.line == gap.before.last_line and _PROMPT.search(gap.before.text))


def _doubt_of_a_reset(target: str, gap: Gap, routine: Node) -> float:
    """A loop that builds something up, in a routine that never starts it afresh, has lost its reset."""
    loop = gap.after.text if gap.after and gap.after.kind.startswith(_LOOPS) else ""
    if f"{target} +=" in loop and not re.search(rf"{re.escape(target)}\s*=[^=]", routine.text):
        return -1
    return _strangeness(_last_name(target), routine.text)


@functools.lru_cache(maxsize=1024)
def _strangeness(name: str, routine: str) -> float:
    """A variable is most likely reset where it is otherwise set, and least where it is not even read."""
    word = rf"\b{re.escape(name)}\b"
    is_set = re.search(rf"{word}(?:\[.*])?\s*(?:[-+]?=[^=]|\+\+|\.(?:add|append)\()", routine)
    return 0 if is_set else 0.6 if re.search(word, routine) else 1.2


def _is_vacant(gap: Gap) -> bool:
    """A comment over nothing, or a blank line where the layout has no use for one."""
    data = gap.block.tree.data
    start, end = (
        gap.before.end if gap.before else gap.block.start,
        gap.after.start if gap.after else gap.block.end,
    )
    between = [line.strip() for line in data[start:end].split(b"\n")[1:-1]]
    if not between or not gap.after:
        return bool(between)
    return (not gap.before and not between[0]) or b"" in between[1:]


def _last_name(place: str) -> str:
    return place.partition("[")[0].rpartition(".")[2]


def _may_own(value: Value, signature: Signature) -> bool:
    owner = signature.node.inside("class_declaration", "class_definition")
    return owner is not None and fits(value.type, owner.name)
