"""The command that plays a row's game again on the student's own computer."""

import functools

from dicegrade.data import BUILT_IN
from dicegrade.languages import LANGUAGES, built_in_for
from dicegrade.model.defaults import DEFAULT_SEED
from dicegrade.model.entry import Entry
from dicegrade.model.rubric import Rubric


def students_words(rubric: Rubric, entry: Entry) -> list[str]:
    """What follows `replay`. Nothing if the game was played on a copy that only a person could make."""
    result, work = entry.result, entry.own_work
    if result.repaired and entry.handed_in is None:
        return []
    # `replay` looks in the student's folder for a file that is not at its top, or has another name there.
    path = work.files[0].name.rpartition("/")[2] if len(work.files) == 1 and not work.data else "."
    seed = ["--seed", str(result.seed)] if result.seed != DEFAULT_SEED else []
    return [
        _assignment(rubric, needs_repair=bool(result.repaired)),
        f"./{path}" if path[0] == "-" else path,
        *seed,
    ]


def _assignment(rubric: Rubric, needs_repair: bool) -> str:
    """The instructor's own path means nothing to a student, who has a built-in rubric or a packed one."""
    name = built_in_for(rubric.game, LANGUAGES[rubric.language])
    is_built_in = name in BUILT_IN and _judging_of(name) == rubric.judging_fingerprint
    return name if is_built_in and not needs_repair else f"{rubric.id}.yaml"


@functools.cache
def _judging_of(name: str) -> str:
    from dicegrade.rubric.load import load_rubric

    return load_rubric(name).judging_fingerprint
