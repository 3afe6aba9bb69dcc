"""An instructor's rules, ready to be run as written or with slips."""

import ast
import functools
import itertools
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, NamedTuple

from dicegrade.rules.fitting.game import DRAWS, Game, Halt, Step, Supply
from dicegrade.rules.fitting.slips import COMPARED, TICK, Comparing, RuleSlip, method_of, slips_in, with_slips

FILE = "<the rules>"
NEVER_REACHED = "never reached"  # the cause of a review, where no game exercised a rule
WORDING = "the wording"  # starts the cause of a review, where a person must read what was printed
_GRADED = DRAWS | {"decide", "rule", "show", "announce"}
_MOST_LOOPS = 20_000


class Variant(NamedTuple):
    """One way to play the game."""

    styles: frozenset[tuple[str, Hashable]] = frozenset()  # those that are not the first on offer
    slips: frozenset[RuleSlip] = frozenset()

    def styled(self, name: str, option: Hashable, usual: Hashable) -> "Variant":
        others = {style for style in self.styles if style[0] != name}
        return self._replace(styles=frozenset(others if option == usual else {*others, (name, option)}))

    def toggled(self, slip: RuleSlip) -> "Variant":
        return self._replace(slips=self.slips ^ {slip})


class RulesRun(NamedTuple):
    steps: list[Step]
    finished: bool
    error: Exception | None = None


def rule_names(code: str) -> list[str]:
    """The names that rows can use, if this Python holds a game's rules. Nothing is run."""
    tree = ast.parse(code)
    if not any(isinstance(node, ast.FunctionDef) and node.name == "game" for node in tree.body):
        return []
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call) and method_of(node) in _GRADED]
    calls.sort(key=lambda call: (call.lineno, call.col_offset))
    names = (
        node.value
        for call in calls
        for first in call.args[:1]
        for node in ([first.body, first.orelse] if isinstance(first, ast.IfExp) else [first])
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    )
    return list(dict.fromkeys(names))


class Book:
    def __init__(self, code: str) -> None:
        self._code = code
        self._loaded: dict[tuple[frozenset[RuleSlip], bool], dict[str, Any]] = {}
        self.slips = slips_in(ast.parse(code))
        self.styles: dict[str, tuple[Hashable, ...]] = {}  # as far as runs have met them
        tables = self._load(frozenset())
        self.words: Mapping[str, Sequence[str]] = tables.get("WORDS", {})
        self.answers: Mapping[str, object] = tables.get("ANSWERS", {})

    def run(self, variant: Variant, supply: Supply, near: set[object] | None = None) -> RulesRun:
        """`near` gathers the comparisons whose two numbers were equal, or all but."""
        steps: list[Step] = []
        offered: dict[str, tuple[Hashable, ...]] = {}
        game = Game(supply, dict(variant.styles), steps, offered)
        try:
            names = self._load(variant.slips, watched=near is not None)
            names.update({TICK: _ticker(), COMPARED: functools.partial(_note, near)})
            names["game"](game)
            return RulesRun(steps, True)
        except Halt:
            return RulesRun(steps, False)
        except Exception as error:
            return RulesRun(steps, False, error)
        finally:
            if not variant.slips:
                self.styles |= offered

    def restyled(self, variant: Variant) -> list[Variant]:
        """Those that differ from it in one style."""
        others = (variant.styled(name, one, all_[0]) for name, all_ in self.styles.items() for one in all_)
        return [other for other in others if other != variant]

    def line_of(self, slip: RuleSlip) -> int:
        return getattr(list(ast.walk(ast.parse(self._code)))[slip.node], "lineno", 0)

    def phrases(self, meaning: str) -> list[str]:
        return [meaning, *self.words.get(meaning, ())]

    def _load(self, slips: frozenset[RuleSlip], watched: bool = False) -> dict[str, Any]:
        if (slips, watched) not in self._loaded:
            tree = with_slips(ast.parse(self._code), slips)
            names: dict[str, Any] = {"__name__": "dicegrade_custom_checks", TICK: _ticker()}
            names[COMPARED] = functools.partial(_note, None)
            exec(compile(Comparing().visit(tree) if watched else tree, FILE, "exec"), names)
            self._loaded[slips, watched] = names
        return self._loaded[slips, watched]


@functools.lru_cache(maxsize=8)
def book_of(code: str) -> Book:
    return Book(code)


def _note(near: set[object] | None, where: object, left: object, right: object) -> None:
    if near is not None and type(left) is int and type(right) is int and abs(left - right) <= 1:
        near.add((where, left - right))


def _ticker() -> Callable[[], None]:
    loops = itertools.count()

    def tick() -> None:
        if next(loops) > _MOST_LOOPS:
            raise Halt

    return tick
