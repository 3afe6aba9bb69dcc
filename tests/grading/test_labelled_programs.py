import pytest
import yaml

from dicegrade.intake.submission import read_submission
from dicegrade.languages import JAVA, PYTHON
from java import edited, graded, not_passed, submission
from support import PROGRAMS

CASES = [
    pytest.param(folder, name, label, id=f"{folder.name}/{name}")
    for folder in sorted(PROGRAMS.iterdir())
    for name, label in yaml.safe_load((folder / "expected.yaml").read_text(encoding="utf-8")).items()
]
# A labelled program's file, one change to it, and the rows that it then loses.
VARIANTS = {
    "the computer stops only on a 1 at 20 or more": (
        "pig/computer-rolls-after-win/PigGame.java",
        ("die != 1 && points < 20", "die != 1 || points < 20"),
        ["one_scores_zero", "computer_holds_at_20", "ends_at_100"],
    ),
    "a die is shown after a hold, and changes nothing": (
        "pig-other-styles/rolls-once-more-after-hold/PigDice.java",
        ('"Your die: " + die);', '"Your die: " + die);\n            if (move.startsWith("h")) break;'),
        [],
    ),
    "a lone 1 counts, and a 2 without a 1 prints for ever": (
        "run-for-it/do-while-replace-first/DiceGame.java",
        ('contains("1") && dice', 'contains("1") || dice'),
        ["finds_sequence", "shows_each_sequence", "score_correct", "no_sequence", "shows_scores"],
    ),
}


@pytest.mark.sample("/tidy]")
@pytest.mark.parametrize(("folder", "name", "label"), CASES)
def test_a_program_loses_exactly_the_rows_of_its_label(machine, folder, name, label):
    assert_loses_exactly(
        machine, folder, read_submission(folder / name, PYTHON if is_python(folder) else JAVA), label
    )


@pytest.mark.full
@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_loses_exactly_its_rows(machine, variant):
    name, change, fails = VARIANTS[variant]
    file = PROGRAMS / name
    work = submission(edited(file.read_text(encoding="utf-8"), *change), file.name)
    assert_loses_exactly(machine, file.parent.parent, work, {"fails": fails})


def is_python(folder):
    return folder.name.endswith("-python")


def assert_loses_exactly(machine, folder, work, label):
    game = "pig" if folder.name.startswith("pig") else "run-for-it"
    result = (
        graded(PYTHON.machine("auto", False), folder.name, work)
        if is_python(folder)
        else graded(machine, game, work)
    )
    lost = {row: status for row, status in not_passed(result).items() if row not in label.get("open", ())}
    assert lost == dict.fromkeys(label["fails"], "fail")
    for row in result.rows:
        if row.status == "fail" and result.outcome == "graded":
            assert row.proof.game or row.proof.notes, f"{row.id} has no proof"
            assert row.hint
