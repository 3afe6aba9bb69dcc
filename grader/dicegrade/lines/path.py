"""The lines that the failing game ran, which rank the edits and name a lead."""

from collections.abc import Sequence
from dataclasses import replace

from dicegrade.languages.interface import LINE_MARK
from dicegrade.model.edit import Edit
from dicegrade.model.findings import SourceNote
from dicegrade.model.submission import SourceFile
from dicegrade.model.trace import Trace, output_of

_LONG_BEFORE = 0.4  # what it costs to have last run at the start of the game
_NEVER_RUN = 1.2
_AT_A_NOTE = 0.9


class Path:
    def __init__(self, traced: Trace | None, files: Sequence[SourceFile], shows_the_fault: bool) -> None:
        marks = LINE_MARK.findall(output_of(traced.events)) if traced else []
        places = [(files[int(index)].name, int(line)) for index, line in marks if int(index) < len(files)]
        self._last_run = {place: (count + 1) / len(places) for count, place in enumerate(places)}
        # A runaway's trace is cut, and a game that does not fail shows only the program's start.
        self._is_whole = (
            shows_the_fault and bool(places) and traced is not None and traced.ending.kind != "limit"
        )

    def ranked(self, edits: Sequence[Edit], notes: Sequence[SourceNote]) -> list[Edit]:
        """The likeliest first, and none that the game cannot have felt."""
        ranked = {}
        for edit in edits:
            lateness = max((self._last_run.get((edit.file, line), 0) for line in edit.runs_at), default=1)
            if lateness or not self._is_whole:
                is_noted = any(note.file == edit.file and abs(note.line - edit.line) <= 1 for note in notes)
                cost = edit.cost + (_LONG_BEFORE * (1 - lateness) if lateness else _NEVER_RUN)
                ranked[replace(edit, cost=cost - _AT_A_NOTE * is_noted if edit.cost else -2)] = edit
        ordered = sorted(ranked, key=lambda edit: edit.cost)
        return [ranked[edit] for edit in {edit.changes: edit for edit in ordered}.values()]
