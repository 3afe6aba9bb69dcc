"""What languages share when they choose among copies of one file."""

import re
from collections.abc import Sequence
from dataclasses import replace

from dicegrade.formats.text import listing
from dicegrade.model.submission import SourceFile

BACKUP = re.compile(
    r"(?i)(?<![a-z])(back ?ups?|bak|old|older|copy|kopie|copia|copie|draft|previous)(?![a-z])"
)


def overlap(one: SourceFile, other: SourceFile) -> bool:
    """Whether they are one file at two times, as against two labs' files of one name."""
    ours, theirs = ({line.strip() for line in file.text.split("\n")} for file in (one, other))
    return len(ours & theirs) >= 0.7 * len(ours | theirs)


def notice_of_copies(name: str, best: SourceFile, others: Sequence[SourceFile]) -> tuple[str, bool]:
    """What was chosen, and whether the choice could change the grade."""
    differ = any(other.text.split() != best.text.split() for other in others)
    return (
        f"There are {len(others) + 1} {'different' if differ else 'identical'} copies of {name}. "
        f"{best.name} was graded, and not {listing(other.name for other in others)}."
    ), differ


def distinct(files: list[SourceFile]) -> tuple[SourceFile, ...]:
    """A zip can hold one name twice, or two that a Windows disk takes for one."""
    by_name: dict[str, SourceFile] = {}
    for file in sorted(files, key=lambda file: (file.name, file.text)):
        name = file.name
        while name.casefold() in by_name:
            name = f"other/{name}"
        by_name[name.casefold()] = replace(file, name=name)
    return tuple(by_name.values())
