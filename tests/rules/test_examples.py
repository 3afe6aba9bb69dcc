"""The examples that are judged by their rules, as an instructor meets them."""

import shutil

import pytest

from dicegrade.errors import UsageError
from dicegrade.rubric.load import load_rubric
from dicegrade.rubric.pack import packed
from java import rewritten
from support import ROOT, run_cli

EXAMPLES = ROOT / "examples"


@pytest.mark.full
@pytest.mark.parametrize("name", ["number-guessing", "rock-paper-scissors", "blackjack", "two-dice-pig"])
def test_an_example_agrees_with_its_model_and_its_labels(name):
    done = run_cli("verify", EXAMPLES / name, EXAMPLES / name / "programs")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "✓ the model solution" in done.stdout


def test_verify_without_a_folder_tries_the_model_alone(tmp_path):
    folder = changed_copy(tmp_path, '"result", "tie"', '"result", "win"')
    done = run_cli("verify", folder)
    assert (done.returncode, done.stdout.splitlines()[0]) == (1, "✗ the model solution")


def changed_copy(tmp_path, old, new):
    folder = shutil.copytree(EXAMPLES / "rock-paper-scissors", tmp_path / "game")
    rewritten(folder / "rules.py", old, new)
    return folder


@pytest.mark.full
def test_verify_names_a_rule_that_no_game_exercised_and_one_that_no_row_grades(tmp_path):
    unreachable = '    if mine == "lizard":\n        g.show("lizard", 1)\n        g.show("spock", 2)\n'
    folder = changed_copy(tmp_path, "    if mine == theirs:", unreachable + "    if mine == theirs:")
    with (folder / "rubric.yaml").open("a", encoding="utf-8") as rubric:
        rubric.write("  - {id: lizard, title: Lizards, points: 1, check: rules.lizard}\n")
    (folder / "programs" / "expected.yaml").write_text("own-ways: {open: [lizard]}\n", encoding="utf-8")
    done = run_cli("verify", folder, folder / "programs")
    assert done.returncode == 1
    assert "lizard: no game exercised this rule" in done.stdout
    assert "No row grades the rules' spock" in done.stdout


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("BEATS[mine]", "BEATS[mine + 's']", r"rules\.py:14: the rules raised KeyError"),
        ('"shows_move", theirs', '"shows_move", 0.5', "show takes whole numbers and texts"),
        ('["stone"]', '"stone"', "WORDS must give a list of phrases"),
        ("    if mine == theirs:", "    while True:\n        pass\n    if mine == theirs:", "no game ended"),
        ('"shows_move"', '"shown_move"', r"no check 'rules\.shows_move'.*rules\.shown_move"),
    ],
)
def test_a_mistake_in_the_rules_is_refused_before_anybody_is_graded(tmp_path, old, new, message):
    with pytest.raises(UsageError, match=message):
        load_rubric(changed_copy(tmp_path, old, new))


def test_packed_rules_grade_alone(tmp_path):
    example = EXAMPLES / "rock-paper-scissors"
    (tmp_path / "packed.yaml").write_text(packed(load_rubric(example)), encoding="utf-8")
    done = run_cli("check", tmp_path / "packed.yaml", example / "programs" / "never-scissors")
    assert done.returncode == 1
    assert "never picks 'scissors'" in done.stdout
