import sys

import pytest
from junitparser import JUnitXml

from dicegrade import load_rubric
from dicegrade.rubric.pack import packed
from distribution.machines import homework, run

OPT_IN = 'pytest_plugins = "dicegrade.pytest_plugin"\n'


def course_test(folder, settings='dicegrade_assignment = "pig"', name="test_game.py"):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(OPT_IN + settings, encoding="utf-8")


def run_pytest(folder, *arguments, status, env=None):
    command = (sys.executable, "-m", "pytest", "-W", "error", *arguments)
    return run(*command, cwd=folder, status=status, env={"PYTHONUTF8": "1"} | (env or {})).stdout


def test_two_lines_make_each_row_a_test_with_its_proof_as_the_message(tmp_path):
    course_test(homework(tmp_path, "pig", "holds-at-21"))
    output = run_pytest(tmp_path, "--junitxml=report.xml", status=1)
    [suite] = JUnitXml.fromfile(str(tmp_path / "report.xml"))
    [failure] = [case for case in suite if not case.is_passed]
    assert (suite.tests, failure.name) == (17, "computer_holds_at_20")
    assert "20" in failure.result[0].text
    assert "Hint" in failure.result[0].text
    assert "pytest_plugin.py" not in output
    assert "90 / 100" in output


@pytest.mark.full
def test_one_row_can_be_run_by_its_id(tmp_path):
    course_test(homework(tmp_path, "pig", "holds-at-21"))
    assert "1 passed" in run_pytest(tmp_path, "test_game.py::pig::fair_die", status=0)


@pytest.mark.full
def test_paths_start_at_the_test_file(tmp_path):
    homework(tmp_path / "src", "run-for-it", "tidy")
    (tmp_path / "lab.yaml").write_text(packed(load_rubric("run-for-it")), encoding="utf-8")
    settings = 'dicegrade_assignment = "../lab.yaml"\ndicegrade_path = "../src"'
    course_test(tmp_path, settings, "tests/test_game.py")
    output = run_pytest(tmp_path, status=0)
    assert "19 passed" in output
    assert output.count("15 / 15") == 1


@pytest.mark.full
def test_a_compile_error_is_in_the_failure(tmp_path):
    course_test(homework(tmp_path, "run-for-it", "missing-semicolon"), 'dicegrade_assignment = "run-for-it"')
    assert "';' expected" in run_pytest(tmp_path, "-k", "shows_dice", status=1)


@pytest.mark.full
def test_a_machine_that_cannot_grade_gives_errors_and_not_failures(tmp_path):
    course_test(homework(tmp_path, "pig", "tidy"))
    output = run_pytest(tmp_path, status=1, env={"DICEGRADE_JDK": tmp_path / "absent"})
    assert "17 errors" in output
    assert "DICEGRADE_JDK" in output


def test_listing_the_tests_needs_no_jdk(tmp_path):
    course_test(tmp_path)
    output = run_pytest(tmp_path, "--collect-only", status=0, env={"DICEGRADE_JDK": tmp_path / "absent"})
    assert "17 tests collected" in output


def test_a_mistyped_assignment_gets_the_nearest_match(tmp_path):
    course_test(tmp_path, 'dicegrade_assignment = "pigs"')
    assert "Did you mean 'pig'?" in run_pytest(tmp_path, status=2)


def test_another_pytest_run_loads_nothing_of_ours(tmp_path):
    test = "import sys\ndef test_it():\n    assert 'dicegrade' not in sys.modules"
    (tmp_path / "test_other.py").write_text(test, encoding="utf-8")
    assert "1 passed" in run_pytest(tmp_path, status=0)
