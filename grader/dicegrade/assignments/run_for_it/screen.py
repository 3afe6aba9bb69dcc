"""Reads a stretch of the screen: the lines that follow one roll."""

import re
from collections.abc import Sequence as Seq

from dicegrade.assignments.run_for_it.reading import Line, Sequence, is_run, read_line
from dicegrade.text import without_colour
from dicegrade_games.run_for_it import DICE

# A program that does not wait after its prompt goes on printing on the same line.
_PROMPT_RUNS_ON = re.compile(r"( to roll[^\w\n]*)(?=Roll|You |Dice|Player|\d\W*\d\W*\d)")
_ROLL_LABEL = re.compile(r"\W*(?:you )?(?:roll|dice)\w*\W*\d[\d\W]*$", re.I)
_BARE_SEQUENCE = re.compile(r"\W*(?:(\d)\s*[:.)]\s*)?((?:\d\W*){2,6})")
_MOST_LINES = 400
_LONGEST_LINE = 1_000  # lines are cached, and a program may print a very long one


def read_report(text: str) -> list[Line]:
    text = _PROMPT_RUNS_ON.sub(lambda prompt: prompt[1] + "\n", without_colour(text))
    lines = [read_line(line[:_LONGEST_LINE]) for line in text.split("\n")[:_MOST_LINES] if line.strip()]
    rolled = False
    for index, line in enumerate(lines):
        if line.kind == "prompt":
            rolled = False
        elif rolled and line.kind in ("other", "dice"):
            lines[index] = _as_sequence(line)
        rolled = rolled or line.kind == "dice"
    return lines


def shown_faces(lines: Seq[Line]) -> tuple[int, ...] | None:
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


def shown_sequences(lines: Seq[Line]) -> tuple[Sequence, ...]:
    found: list[Sequence] = []
    for sequence in (sequence for line in lines for sequence in line.sequences):
        if found and not found[-1].digits and sequence.number is None:
            found[-1] = Sequence(found[-1].number, sequence.digits)  # its digits were on the next line
        else:
            found.append(sequence)
    return tuple(found)


def _as_sequence(line: Line) -> Line:
    """After the dice, a line such as `123` or `1) 123` is a sequence without its label."""
    if (bare := _BARE_SEQUENCE.fullmatch(line.text[:80].strip())) and is_run(
        digits := re.sub(r"\D", "", bare[2])
    ):
        return Line(line.text, "sequence", sequences=(Sequence(int(bare[1]) if bare[1] else None, digits),))
    return line
