"""What `new` and `record` both do with an instructor's model solution."""

import contextlib
from collections.abc import Iterator

from dicegrade.errors import UsageError
from dicegrade.grading.grader import Grader
from dicegrade.intake.submission import read_submission
from dicegrade.judge.evidence import CannotPlay
from dicegrade.languages import LANGUAGES
from dicegrade.model.findings import Verdict
from dicegrade.model.rubric import Rubric
from dicegrade.model.submission import Submission
from dicegrade.play.stage import Stage


def model_of(rubric: Rubric) -> Submission:
    if rubric.model is None:
        raise UsageError(f"{rubric.path} needs a line `model: PATH` that names your model solution.")
    if not rubric.model.exists():
        raise UsageError(
            f"there is no {rubric.model}. Save your model solution there, or mend `model` in {rubric.path}."
        )
    model = read_submission(rubric.model, LANGUAGES[rubric.language])
    if not model.files:
        raise UsageError(f"the model solution is unusable. {model.problem}")
    return model


@contextlib.contextmanager
def stage_of(grader: Grader, model: Submission) -> Iterator[Stage]:
    with grader.staged(model) as staged:
        if isinstance(staged.stage, Verdict):
            errors = "".join(f"\n{error.text}" for error in staged.errors[:3])
            raise UsageError(f"the model solution cannot be run. {staged.stage.reason}{errors}")
        try:
            yield staged.stage
        except CannotPlay as obstacle:
            raise UsageError(f"the model solution cannot be recorded. {obstacle.verdict.reason}") from None


def rows_lost(grader: Grader) -> dict[str, Verdict]:
    """The rows that the rubric's own model does not pass, but for those that a person grades."""
    verdicts = grader.examine(model_of(grader.rubric)).verdicts
    graded = {row.id for row in grader.rubric.rows if row.check != "manual"}
    return {row: verdict for row, verdict in verdicts.items() if row in graded and verdict.status != "pass"}
