"""Orders the edits by what the failing game ran, and by what the lost row is about."""

import functools
import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dicegrade.judge.spot_checks import Concern
from dicegrade.lines.causes import Place, names_in, names_set_by
from dicegrade.lines.costs import WORD, Costs, Fault
from dicegrade.lines.moves import CERTAIN, kind_of
from dicegrade.lines.path import Path
from dicegrade.model.edit import Edit
from dicegrade.model.submission import SourceFile

_NEARNESS = {
    0: "the cause itself",
    1: "one step from the cause",
    2: "two steps from the cause",
    **dict.fromkeys((3, 4), "on the way to the cause"),
}
_NEIGHBOURS = 20  # bytes
_LONGEST_LINE = 200
_WORDS = re.compile(r"[A-Z]?[a-z]{2,}|[A-Z]{2,}|\d+|[-+*=!<>]=|\+\+|--|&&|\|\||[-*%<>!=]")
_PRINT = re.compile(r"\s*(?:System\.out\.)?print")
_TEST = re.compile(r"[\s}]*(?:else )?(?:if|elif|while|for)\b")
_CONSTANT = re.compile(r"\b([A-Z][A-Z_0-9]+) *= *(\d+)\b")
_CAPITALS = re.compile(r"\b[A-Z][A-Z_0-9]+\b")


@functools.lru_cache(maxsize=4096)
def _words_in(code: str) -> tuple[str, ...]:
    """`turnTotal += 1` has turn, total, += and 1."""
    return tuple(dict.fromkeys(WORD + word.lower() for word in _WORDS.findall(code[:_LONGEST_LINE])))


class Ranked(NamedTuple):
    cost: float
    edit: Edit


class Ranking:
    def __init__(self, path: Path, files: Sequence[SourceFile], concern: Concern, fault: Fault) -> None:
        self._path, self._concern, self._costs = path, concern, Costs(fault)
        self._data = {file.name: file.text.encode(errors="replace") for file in files}
        self._constants = dict(found for file in files for found in _CONSTANT.findall(file.text))
        self._of_a_place = functools.cache(self._traits_at)
        self._of_a_text = functools.cache(self._traits_in)

    def ranked(self, edits: Sequence[Edit]) -> list[Ranked]:
        """The likeliest first, and none that the game cannot have felt."""
        best: dict[object, Ranked] = {}
        for edit in edits:
            if (traits := self.traits_of(edit)) is not None:
                cost = -math.inf if edit.move in CERTAIN else self._costs.of(edit.move, traits)
                if (same := edit.family or edit.changes) not in best or cost < best[same].cost:
                    best[same] = Ranked(cost, edit)
        return sorted(best.values(), key=lambda one: one.cost)

    def traits_of(self, edit: Edit) -> tuple[str, ...] | None:
        file, _, _, text = edit.changes[0]
        kind = kind_of(edit)
        traits = self._of_a_place((file, edit.line), edit.runs_at, kind == "missing_step")
        if traits is None:
            return None
        traits += self._of_a_text(text, kind, "of the row's concern" in traits) + edit.traits
        traits += _words_in(text if kind == "missing_step" else self._path.code.get((file, edit.line), ""))
        return (*traits, "it makes the item that went wrong") if self._makes_an_item(edit) else traits

    def _traits_at(self, own: Place, runs_at: range, is_new: bool) -> tuple[str, ...] | None:
        path, places = self._path, [(own[0], line) for line in runs_at]
        ran = [own] if own in path.runs and own in places else [one for one in places if one in path.runs]
        if places and not ran and path.is_whole:
            return None
        traits = list(self._of_a_run(ran)) if ran else ["never run" if places else "outside the routines"]
        code, steps = path.code.get(own, ""), path.causes.lines.get(ran[-1] if ran else own, math.inf)
        if self._concern.is_set_up and all(path.runs[one] <= 2 and path.last_run[one] < 0.5 for one in ran):
            traits.append("it sets the game up")
        if is_new:
            traits.append("beside the cause" * (steps <= 1))
        else:
            traits += [
                _NEARNESS.get(steps, "") if isinstance(steps, int) else "",
                "at a note" * (own in path.noted),
                "where it crashed" * (own == path.crashed_at),
                "its line names what went wrong" * (not path.named.isdisjoint(names_in(code))),
                "a test that goes one way" * (own in path.one_way and bool(_TEST.match(code))),
                "of the row's concern" if self._is_of_concern(code) else self._of_wording(code),
            ]
        return tuple(filter(None, traits))

    def _of_a_run(self, ran: Sequence[Place]) -> Iterator[str]:
        path = self._path
        share = max(path.runs_in_the_step[place] / path.runs[place] for place in ran)
        if share == 1:
            yield "run only in the step"
        elif share:
            yield "run mostly in the step" if share > 0.4 else "run in the step"
        if max(path.last_run[place] for place in ran) < 0.5:
            yield "run early in the step" if share else "last run long before"
        if any(place in path.last_lines for place in ran):
            yield "run last"

    def _traits_in(self, text: str, kind: str, was_of_concern: bool) -> tuple[str, ...]:
        traits = ["it names what went wrong" * (not self._path.named.isdisjoint(names_in(text)))]
        if kind in ("missing_step", "result"):
            known = self._path.causes.names
            if steps := [known[name] for name in names_set_by(text) if name in known]:
                traits.append("it sets what went wrong" if min(steps) <= 1 else "it sets a cause")
        if kind == "missing_step":
            traits.append(
                "a new step of the row's concern" if self._is_of_concern(text) else self._of_wording(text)
            )
        elif not was_of_concern and self._is_of_concern(text):
            traits.append("it becomes the row's concern")
        return tuple(filter(None, traits))

    def _makes_an_item(self, edit: Edit) -> bool:
        """Such as the `totals[1]` that the verdict names."""
        if not self._path.items:
            return False
        file, start, end, text = edit.changes[0]
        data, was = self._data[file], self._path.code.get((file, edit.line), "")
        now = data[max(0, start - _NEIGHBOURS) : start] + text.encode() + data[end : end + 1]
        return any(item.encode() in now and item not in was for item in self._path.items)

    def _of_wording(self, code: str) -> str:
        return "only wording" * (bool(_PRINT.match(code)) and not self._concern.is_on_screen)

    def _is_of_concern(self, code: str) -> bool:
        spelt_out = _CAPITALS.sub(lambda name: self._constants.get(name[0], name[0]), code)
        return bool(self._concern.code and re.search(self._concern.code, spelt_out))
