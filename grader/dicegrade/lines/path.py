"""The lines that the failing game ran, which rank the edits."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from dicegrade.judge.spot_checks import keys_before_the_step
from dicegrade.languages.interface import LINE_MARK
from dicegrade.languages.source import Routine
from dicegrade.lines.causes import Causes, Place, names_in, names_set_by
from dicegrade.model.edit import Edit
from dicegrade.model.findings import Proof, Verdict
from dicegrade.model.submission import SourceFile
from dicegrade.model.trace import Read, Trace, output_of, places_of

_LONG_BEFORE = 0.5  # what it costs to have last run at the start of the game
_NEVER_RUN = 1.2
_AT_A_NOTE = 0.5
_ONLY_IN_THE_STEP = 1.0  # what it saves to have run in the failing step, and never before
_A_CAUSE, _FADING = 1.0, 0.75  # what it saves to lead to what went wrong, and the share left at each step


class Path:
    def __init__(
        self, traced: Trace | None, files: Sequence[SourceFile], routines: Sequence[Routine], verdict: Verdict
    ) -> None:
        self._proof = proof = verdict.proof or Proof()
        events = traced.events if traced else ()
        _, *parts = LINE_MARK.split(output_of(events))
        marks = [mark for mark in zip(*[iter(parts)] * 3, strict=True) if int(mark[0]) < len(files)]
        run = [(files[int(index)].name, int(line)) for index, line, _ in marks]
        keys = places_of(Read, events)[: keys_before_the_step(proof.game)]
        step = len(LINE_MARK.findall(output_of(events[: keys[-1]]))) if keys else 0
        self._last_run = {place: (count + 1) / len(run) for count, place in enumerate(run)}
        self._runs, self._runs_in_the_step = Counter(run), Counter(run[step:])
        # A runaway's trace is cut, and a game that does not fail shows only the program's start.
        self._is_whole = bool(proof.game and run and traced and traced.ending.kind != "limit")

        self._code = {(f.name, n): line for f in files for n, line in enumerate(f.text.split("\n"), 1)}
        self._causes = Causes(self._code, routines)
        noted = {(note.file, note.line) for note in proof.notes}
        seen_at = [
            *(moment for moment, place in enumerate(run) if place in noted),
            *(moment for moment in _wrong_prints([text for *_, text in marks], proof) if moment >= step),
        ]
        self._named = set(re.findall(r"`(?:\w+\.)*(\w+)", verdict.reason))
        self._causes.follow(run, seen_at, self._named)
        self.recurses = any(
            re.search(rf"(?<![\w.]){re.escape(one.name)}\(", self._code.get((file, line), ""))
            for file, line in self._runs
            for one in routines
            if one.file == file and one.line < line <= one.last_line
        )

    def ranked(self, edits: Sequence[Edit]) -> list[Edit]:
        """The likeliest first, and none that the game cannot have felt."""
        costs = [(cost, edit) for edit in edits if (cost := self._cost(edit)) is not None]
        first: dict[object, Edit] = {}
        for _, edit in sorted(costs, key=lambda pair: pair[0]):
            first.setdefault(edit.changes, edit)
        return list(first.values())

    def _cost(self, edit: Edit) -> float | None:
        places = [(edit.file, line) for line in edit.runs_at]
        lateness = max((self._last_run.get(place, 0) for place in places), default=1)
        if not lateness and self._is_whole:
            return None
        if not edit.cost:
            return -math.inf
        own = edit.file, edit.line
        ran = [own] if own in self._runs and own in places else [one for one in places if one in self._runs]
        novelty = max((self._runs_in_the_step[place] / self._runs[place] for place in ran), default=0.7)
        is_noted = any(n.file == edit.file and abs(n.line - edit.line) <= 1 for n in self._proof.notes)
        return (
            edit.cost
            + (_LONG_BEFORE * (1 - lateness) if lateness else _NEVER_RUN)
            - _ONLY_IN_THE_STEP * novelty
            - _AT_A_NOTE * is_noted
            - _A_CAUSE * self._nearness(edit, ran[-1] if ran else own)
        )

    def _nearness(self, edit: Edit, place: Place) -> float:
        """From 1 for an edit of what went wrong itself, down to 0."""
        causes, steps = self._causes, []
        if edit.kind in ("missing_step", "result"):
            steps += [causes.names.get(name, math.inf) for name in names_set_by(edit.changes[0].text)]
        if place in causes.lines:
            steps.append(causes.lines[place] + 2 * (edit.kind == "missing_step"))
        if not self._named.isdisjoint(names_in(self._code.get(place, "")) | names_in(edit.changes[0].text)):
            steps.append(3)
        return float(_FADING ** min(steps, default=math.inf))


def _wrong_prints(printed: Sequence[str], proof: Proof) -> Iterator[int]:
    """The statements that wrote a line which was not due. A proof may word it in its own way."""

    def gist(line: str) -> str:
        return "".join(re.findall(r"\d", line) or line.split())

    wrong = set(map(gist, proof.actual.split("\n"))) - set(map(gist, proof.expected.split("\n")))
    line, writers = "", list[int]()
    for moment, text in enumerate([*printed, "\n"]) if proof.expected else ():
        for piece in text.splitlines(keepends=True):
            line, writers = line + piece, [*writers[-20:], moment]
            if piece.endswith("\n"):
                yield from writers if gist(line) in wrong - {""} else ()
                line, writers = "", []
