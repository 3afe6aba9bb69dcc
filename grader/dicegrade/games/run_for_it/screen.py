"""Reads a stretch of the screen: the lines that follow one roll."""

import functools
import re
from collections.abc import Sequence

from dicegrade.formats.text import without_colour
from dicegrade.games.run_for_it.reading import Line, ShownSequence, is_run, read_line
from dicegrade_games.run_for_it import DICE

# A program that does not wait after its prompt goes on printing on the same line.
_PROMPT_RUNS_ON = re.compile(r"( to roll[^\w\n]*)(?=Roll|You |Dice|Player|\d\W*\d\W*\d)")
_ROLL_LABEL = re.compile(r"\W*(?:you )?(?:roll|dice)\w*\W*\d[\d\W]*$", re.I)
_BARE_SEQUENCE = re.compile(r"\W*(?:(\d)\s*[:.)]\s*)?((?:\d\W*){2,6})")
_MOST_LINES = 400
_LONGEST_LINE = 1_000  # lines and turns are cached, and a program may print a very long one


def read_report(text: str) -> tuple[Line, ...]:
    return _read_turn(text) if len(text) <= _LONGEST_LINE else _read(text)


def _read(text: str) -> tuple[Line, ...]:
    lines = []
    rolled = False
    for printed in without_colour(text).split("\n")[:_MOST_LINES]:
        for line, after_dice in _readings(printed[:_LONGEST_LINE]):
            lines.append(after_dice if rolled else line)
            rolled = line.kind == "dice" or (rolled and line.kind != "prompt")
    return tuple(lines)


# A class gets the same dice, and most of it prints the handout's words for them.
_read_turn = functools.lru_cache(maxsize=4096)(_read)


def shown_faces(lines: Sequence[Line]) -> tuple[int, ...] | None:
    """The dice on one line, or on a line each."""
    singles: list[int] = []
    for line in lines:
        if line.kind == "dice":
            return line.faces
        if line.kind == "other" and 0 < len(line.faces) <= DICE // 2:
            singles += line.faces
        elif line.kind != "other":
            break
    labelled = (line.faces for line in lines if line.faces and _ROLL_LABEL.match(line.text))
    return tuple(singles[-DICE:]) if len(singles) >= DICE - 2 else next(labelled, None)


def shown_sequences(lines: Sequence[Line]) -> tuple[ShownSequence, ...]:
    found: list[ShownSequence] = []
    for sequence in (sequence for line in lines for sequence in line.sequences):
        if found and not found[-1].digits and sequence.number is None:
            found[-1] = ShownSequence(found[-1].number, sequence.digits)  # its digits were on the next line
        else:
            found.append(sequence)
    return tuple(found)


@functools.lru_cache(maxsize=8192)
def _readings(printed: str) -> tuple[tuple[Line, Line], ...]:
    """What a printed line says: before the dice have been shown, and after."""
    parts = _PROMPT_RUNS_ON.sub("\\1\n", printed).split("\n")
    lines = [read_line(part) for part in parts if part.strip()]
    return tuple((line, _as_sequence(line) if line.kind in ("other", "dice") else line) for line in lines)


def _as_sequence(line: Line) -> Line:
    """After the dice, a line such as `123` or `1) 123` is a sequence without its label."""
    bare = _BARE_SEQUENCE.fullmatch(line.text[:80].strip())
    if not bare or not is_run(digits := re.sub(r"\D", "", bare[2])):
        return line
    return Line(line.text, "sequence", sequences=(ShownSequence(int(bare[1]) if bare[1] else None, digits),))
