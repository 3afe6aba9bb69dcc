"""Where a missing statement most likely stood."""

import functools
import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from dicegrade.languages.edits.idiom import PROMPT, Gap, Idiom
from dicegrade.languages.edits.stores import last_name
from dicegrade.languages.tree import Node

_RESET = re.compile(r'[^=]+= ?(?:0|"")')
_LOOPS = ("for", "while", "do", "enhanced")
_BRANCHES = ("if", "el", "switch")
_ALIKE = 0.55
_NAME = re.compile(r"[A-Za-z_]\w*")
_STRING = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*\'""")


def runs_of(gaps: Sequence[Gap], step: str, routines: Collection[str]) -> Iterator[list[Gap]]:
    """Runs of gaps, parted by the statements that could see the step or skip it."""
    names, alike = _names_in(step), list[Gap]()
    for gap in gaps:
        before = gap.before.text if gap.before else ""
        seen = _names_in(before, with_texts=True)
        skips = not seen.isdisjoint(("break", "continue", "return", *routines))
        if alike and (skips or not seen.isdisjoint(names) or ("(" in step and "(" in before)):
            yield alike
            alike = []
        alike.append(gap)
    yield alike


@functools.lru_cache(maxsize=4096)
def _names_in(code: str, with_texts: bool = False) -> frozenset[str]:
    return frozenset(_NAME.findall(code if with_texts else _STRING.sub("", code)))


def placings(step: str, alike: Sequence[Gap]) -> Iterator[tuple[Gap, tuple[str, ...]]]:
    """The gaps of a run that something speaks for, each with that. The middle one is near the most."""
    is_a_reset = bool(_RESET.fullmatch(step))
    for index, gap in enumerate(alike):
        besides = texts_beside(gap)
        reasons = (
            "first in its run" * (index == 0),
            "last in its run" * (index == len(alike) - 1),
            "amid its run" * (index == len(alike) // 2 and len(alike) > 2),
            "where room was left" * _is_vacant(gap),
            "beside its like" * any(_overlap(step, text) > _ALIKE for text in besides),
            "beside another reset" * (is_a_reset and any(map(_RESET.fullmatch, besides))),
            "after a prompt" * (step.endswith(("input()", "Line()")) and follows_a_prompt(gap)),
        )
        if any(reasons):
            yield gap, (*filter(None, reasons), *_setting(gap))


@functools.lru_cache(maxsize=256)
def _setting(gap: Gap) -> tuple[str, ...]:
    owner = gap.block.parent.kind if gap.block.parent else ""
    block = "loop" if owner.startswith(_LOOPS) else "branch" if owner.startswith(_BRANCHES) else "routine"
    where = "amid" if gap.before and gap.after else "last in" if gap.before else "first in"
    return f"{where} a {block}", f"after {_sort_of(gap.before)}", f"before {_sort_of(gap.after)}"


def _sort_of(statement: Node | None) -> str:
    if statement is None:
        return "nothing"
    if statement.kind.startswith((*_LOOPS, *_BRANCHES)):
        return "a loop" if statement.kind.startswith(_LOOPS) else "a branch"
    head = statement.text.partition("(")[0]
    return "a print" if "print" in head else "a store" if "=" in head or "++" in head else "a call or jump"


@functools.lru_cache(maxsize=256)
def texts_beside(gap: Gap) -> list[str]:
    return [node.text.removesuffix(";") for node in gap[1:] if node and node.line == node.last_line]


def _overlap(first: str, second: str) -> float:
    """Like `likeness`, but quick enough for every step at every gap."""
    ours, theirs = _pairs_in(first), _pairs_in(second)
    return 2 * len(ours & theirs) / (len(ours) + len(theirs) + 1)


@functools.lru_cache(maxsize=4096)
def _pairs_in(text: str) -> frozenset[tuple[str, str]]:
    return frozenset(pairwise(text))


@functools.lru_cache(maxsize=256)
def follows_a_prompt(gap: Gap) -> bool:
    return bool(gap.before and gap.before.line == gap.before.last_line and PROMPT.search(gap.before.text))


def traits_of_a_store(idiom: Idiom, target: str, is_a_reset: bool, gap: Gap) -> tuple[str, ...]:
    if not target:
        return ()
    name = last_name(target)
    routine = gap.block.inside(*idiom.routines) or gap.block.tree.root
    following = gap.after.text if gap.after else ""
    starts_a_loop = gap.after is not None and gap.after.kind.startswith(_LOOPS)
    is_built_up = is_a_reset and starts_a_loop and _standing(name, following) == "where it is set"
    return (
        _standing(name, routine.text),
        "before the loop that builds it up" * is_built_up,
        f"after one {_standing(name, gap.before.text)}" if gap.before else "",
        f"before one {_standing(name, following)}" if gap.after else "",
        "its loop tests it" * is_tested(target, gap.block),
        "overwritten at once" * following.startswith((f"{target} = ", f"{target}=")),
    )


def is_tested(target: str, block: Node) -> bool:
    """By a loop around it that is no `for`, which sees to its own counter."""
    loops = (one for one in block.ancestors() if one.kind.startswith(("while", "do")))
    return any(re.search(rf"(?<!\w){re.escape(target)}(?!\w)", loop.text_of("condition")) for loop in loops)


@functools.lru_cache(maxsize=1024)
def _standing(name: str, code: str) -> str:
    """A variable is most likely set where it is otherwise set, and least where it is not even read."""
    word = rf"\b{re.escape(name)}\b"
    if re.search(rf"{word}(?:\[.*])?\s*(?:[-+]?=[^=]|\+\+|\.(?:add|append)\()", code):
        return "where it is set"
    return "where it is read" if re.search(word, code) else "where it is a stranger"


@functools.lru_cache(maxsize=256)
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
