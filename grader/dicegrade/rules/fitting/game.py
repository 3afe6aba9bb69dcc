"""What an instructor's `game(g)` is given. Each call is one step of a game."""

import sys
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeVar, cast, overload

T = TypeVar("T", bound=Hashable)
StepKind = Literal[
    "roll", "pick", "card", "word", "choose", "enter", "decide", "rule", "show", "may_show", "announce"
]

DRAWS = frozenset({"roll", "pick", "card", "word"})
KEYS = frozenset({"choose", "enter"})
INPUTS = DRAWS | KEYS | {"decide"}
SHOWS = frozenset({"show", "may_show"})
RANKS = range(1, 14)
MOST_STEPS = 3_000
MOST_OPTIONS = 10_001


class Step(NamedTuple):
    kind: StepKind
    name: str
    value: Any
    options: Sequence[Any] = ()  # of an input
    spot: Hashable = None  # where the rules make this call


class Halt(BaseException):
    """Ends a run of the rules. No `except Exception` of the instructor's can catch it."""


# Gives the value of a step whose value is still open, or raises Stop. It also hears of each rule.
Supply = Callable[[Step, Sequence[Step]], Any]


class Game:
    """One game, as the rules tell it. A `name` is what a row of the rubric calls that rule."""

    def __init__(
        self,
        supply: Supply,
        styles: Mapping[str, Hashable],
        steps: list[Step],
        offered: dict[str, tuple[Hashable, ...]],
    ) -> None:
        """It fills `steps`, and `offered` with each style's options. The rules see neither."""
        self._supply = supply
        self._styles = styles
        self._steps = steps
        self._offered = offered

    def roll(self, name: str, low: int, high: int) -> int:
        """A random whole number from `low` to `high`, both included."""
        return cast(int, self._take("roll", name, range(low, high + 1)))

    def pick(self, name: str, *options: str) -> str:
        """One of these, at random."""
        return cast(str, self._take("pick", name, options))

    def card(self, name: str) -> int:
        """The rank of the next card: 1 is an ace, and 11, 12 and 13 are the jack, queen and king."""
        return cast(int, self._take("card", name, RANKS))

    def word(self, name: str) -> str:
        """A random word from the program's own list, in lower case."""
        return cast(str, self._take("word", name, ("banana", "keyboard", "cat")))

    def choose(self, name: str, *options: str) -> str:
        """The player chooses one of these, with whatever key the program wants for it."""
        return cast(str, self._take("choose", name, options))

    def enter(self, name: str, values: Iterable[T]) -> T:
        """The player types one of these as it stands."""
        return cast(T, self._take("enter", name, values if isinstance(values, range) else _listed(values)))

    def decide(self, name: str, values: Iterable[T]) -> T:
        """The program settles on one of these, in any way that it likes."""
        return cast(T, self._take("decide", name, _listed(values)))

    def rule(self, name: str, condition: object) -> bool:
        """Names the rule that this condition stands for, and returns it."""
        step = Step("rule", name, bool(condition), (), sys._getframe(1).f_lineno)
        holds = bool(self._supply(step, self._steps))
        self._add(step if holds == step.value else step._replace(value=holds))
        return holds

    def show(self, name: str, *values: int | str, optional: bool = False) -> None:
        """These numbers or texts are on the screen now. An optional one need not be, but must be right."""
        line = sys._getframe(1).f_lineno
        for index, value in enumerate(values):
            if type(value) not in (int, str):
                raise TypeError(f"show takes whole numbers and texts, not {value!r}")
            self._add(Step("may_show" if optional else "show", name, value, (), (line, index)))

    def announce(self, name: str, outcome: str) -> None:
        """The program says this now, in its own words."""
        self._add(Step("announce", name, outcome, (), sys._getframe(1).f_lineno))

    @overload
    def style(self, name: str, /) -> bool: ...
    @overload
    def style(self, name: str, first: T, /, *others: T) -> T: ...
    def style(self, name: str, /, *options: Hashable) -> Hashable:
        """A variation that is allowed: whichever of the options the program follows, or False or True."""
        self._offered[name] = options = options or (False, True)
        return self._styles.get(name, options[0])

    def _take(self, kind: StepKind, name: str, options: Sequence[Any]) -> Any:
        if not 0 < len(options) <= MOST_OPTIONS:
            raise ValueError(f"{kind} needs from 1 to {MOST_OPTIONS:,} values, and has {len(options):,}")
        line = sys._getframe(2).f_lineno
        value = self._supply(Step(kind, name, None, options, line), self._steps)
        self._add(Step(kind, name, value, options, line))
        return value

    def _add(self, step: Step) -> None:
        if len(self._steps) >= MOST_STEPS:
            raise Halt
        self._steps.append(step)


def _listed(values: Iterable[T]) -> tuple[T, ...]:
    """A set's order differs from one process to the next, and a grade must not."""
    return tuple(sorted(values, key=str) if isinstance(values, set | frozenset) else values)
