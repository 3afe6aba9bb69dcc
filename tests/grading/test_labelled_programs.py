import pytest
import yaml

from dicegrade.intake.submission import read_submission
from java import graded, not_passed
from support import PROGRAMS

CASES = [
    pytest.param(folder, name, label, id=f"{folder.name}/{name}")
    for folder in sorted(PROGRAMS.iterdir())
    for name, label in yaml.safe_load((folder / "expected.yaml").read_text(encoding="utf-8")).items()
]


@pytest.mark.parametrize(("folder", "name", "label"), CASES)
def test_a_program_loses_exactly_the_rows_of_its_label(machine, folder, name, label):
    game = "pig" if folder.name.startswith("pig") else "run-for-it"
    result = graded(machine, game, read_submission(folder / name))
    lost = {row: status for row, status in not_passed(result).items() if row not in label.get("open", ())}
    assert lost == dict.fromkeys(label["fails"], "fail")
    for row in result.rows:
        if row.status == "fail" and result.outcome == "graded":
            assert row.proof.game or row.proof.notes, f"{row.id} has no proof"
            assert row.hint
