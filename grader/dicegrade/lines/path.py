"""The lines that the failing game ran, and those among them that led to what went wrong."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from dicegrade.judge.spot_checks import keys_before_the_step
from dicegrade.languages.interface import LINE_MARK
from dicegrade.languages.source import Routine
from dicegrade.lines.causes import Causes, Place, routines_by_line
from dicegrade.model.findings import Proof, Verdict
from dicegrade.model.submission import SourceFile
from dicegrade.model.trace import Event, Read, Trace, output_of, places_of

_LAST_LINES = 4


class _Moment(NamedTuple):
    place: Place
    mark: int  # how many had been printed before
    printed: str


def _moments(
    events: Sequence[Event], files: Sequence[SourceFile], routines: Sequence[Routine]
) -> Iterator[_Moment]:
    """A line that calls a routine is not done until that returns, so it comes again then."""
    owners = routines_by_line(routines)
    stack: list[Place] = []
    _, *parts = LINE_MARK.split(output_of(events))
    for mark, (index, line, printed) in enumerate(zip(*[iter(parts)] * 3, strict=True)):
        if int(index) < len(files):
            place = files[int(index)].name, int(line)
            callers = [owners.get(one) for one in stack]
            if (owner := owners.get(place)) in callers:
                depth = callers.index(owner)
                yield from (_Moment(one, mark, "") for one in reversed(stack[depth:-1]))
                del stack[depth:]
            stack.append(place)
            yield _Moment(place, mark, printed)


class Path:
    def __init__(
        self, traced: Trace | None, files: Sequence[SourceFile], routines: Sequence[Routine], verdict: Verdict
    ) -> None:
        proof, events = verdict.proof or Proof(), traced.events if traced else ()
        moments = list(_moments(events, files, routines))
        run = [moment.place for moment in moments]
        keys = places_of(Read, events)[: keys_before_the_step(proof.game)]
        marks = len(LINE_MARK.findall(output_of(events[: keys[-1]]))) if keys else 0
        step = sum(moment.mark < marks for moment in moments)

        self.runs, self.runs_in_the_step = Counter(run), Counter(run[step:])
        self.last_run = {place: (count + 1) / len(run) for count, place in enumerate(run)}  # from 0 to 1
        self.last_lines = run[-_LAST_LINES:]
        ways = Counter(place for place, _ in set(pairwise(run)))
        self.one_way = {place for place, count in ways.items() if count == 1}
        # A runaway's trace is cut, and a game that does not fail shows only the program's start.
        self.is_whole = bool(proof.game and run and traced and traced.ending.kind != "limit")
        stack = traced.ending.frames if traced and traced.ending.kind == "crash" else ()
        self.crashed_at = (stack[0].file, stack[0].line) if stack else None

        self.code = {(f.name, n): line for f in files for n, line in enumerate(f.text.split("\n"), 1)}
        self.noted = {(note.file, note.line) for note in proof.notes}
        self.named = set(re.findall(r"`(?:\w+\.)*(\w+)", verdict.reason))
        self.items: list[str] = re.findall(r"(\w+\[\d])`", verdict.reason)
        seen_at = [
            *(moment for moment, place in enumerate(run) if place in self.noted),
            *(moment for moment in _wrong_prints([one.printed for one in moments], proof) if moment >= step),
        ]
        self.causes = Causes(self.code, routines)
        self.causes.follow(run, seen_at, self.named)
        self_calls = (
            runs
            for (file, line), runs in self.runs.items()
            for one in routines
            if one.file == file and one.line < line <= one.last_line
            if re.search(rf"(?<![\w.]){re.escape(one.name)}\(", self.code.get((file, line), ""))
        )
        self.recurses = sum(self_calls) > 1  # One may only start the second game.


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
