"""Times the search for copied work, pages included, without grading anything."""

import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from dicegrade.classroom.similarity import engine
from dicegrade.classroom.similarity.comparison import Work
from dicegrade.classroom.similarity.leads import compare
from dicegrade.classroom.similarity.references import References
from dicegrade.model.submission import SourceFile

PROGRAMS = Path(__file__).parent.parent / "tests" / "programs" / "pig"


def cpu_seconds(size: int) -> float:
    """The class repeats the test programs, which gives the most pairs to rank and the most pages to draw."""
    if not engine.is_installed():
        sys.exit("This needs dicegrade[similarity].")
    sources = [(path.name, path.read_text(encoding="utf-8")) for path in sorted(PROGRAMS.glob("*/*.java"))]
    members = {
        f"s{number}": Work(f"Student {number}", (SourceFile(name, f"{text}// {number}\n"),))
        for number, (name, text) in enumerate(islice(cycle(sources), size))
    }
    with tempfile.TemporaryDirectory() as folder:
        started = time.process_time()
        compare(Path(folder), "Pig", members, References())
        return time.process_time() - started
