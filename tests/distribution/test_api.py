import json
import re
import sys

import pytest

import dicegrade
from distribution.machines import homework, run
from support import PROGRAMS, ROOT, run_cli

MANUAL = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
ONE_SUBMISSION, A_CLASS = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)


@pytest.fixture
def course(tmp_path):
    homework(tmp_path / "submissions" / "Ada Example", "pig", "holds-at-21")
    homework(tmp_path / "submissions" / "Ben Sample", "pig", "tidy")
    return tmp_path


def output_of(script, folder):
    (folder / "script.py").write_text(script, encoding="utf-8")
    return run(sys.executable, "script.py", cwd=folder).stdout.splitlines()


def test_the_manuals_example_grades_one_submission(course):
    total, row = output_of(ONE_SUBMISSION, course)
    assert total == "90 / 100"
    assert row.startswith("computer_holds_at_20 fail ")


@pytest.mark.full
@pytest.mark.lines
def test_the_manuals_example_grades_a_class(course):
    assert output_of(A_CLASS, course) == ["Ada Example: 90 / 100", "Ben Sample: 100 / 100"]
    assert (course / "graded" / "index.html").is_file()


def test_a_class_comes_back_with_the_proofs_and_scores_that_batch_writes(course):
    script = """import json, dicegrade
if __name__ == "__main__":
    graded = dicegrade.grade_class("pig", "submissions", "graded", jobs=1)
    print(json.dumps([entry.result.as_json(edits=True)["rows"] for entry in graded.entries]))"""
    [printed] = output_of(script, course)
    written = json.loads((course / "graded" / "results.json").read_text(encoding="utf-8"))
    assert json.loads(printed) == [submission["rows"] for submission in written["submissions"]]
    assert any(row["proof"] for row in json.loads(printed)[0])


@pytest.mark.full
def test_a_result_is_the_one_that_check_prints():
    program = PROGRAMS / "run-for-it" / "no-rules"
    printed = run_cli("check", "run-for-it", program, "--format", "json", "--seed", "5").stdout
    assert dicegrade.grade_submission("run-for-it", program, seed=5).as_json() == json.loads(printed)


def test_an_empty_folder_is_a_result_and_not_an_error(tmp_path):
    result = dicegrade.grade_submission("pig", tmp_path)
    assert (result.outcome, result.score, result.meets()) == ("no_source", 0, False)


def test_unusable_arguments_raise_usage_error(tmp_path):
    with pytest.raises(dicegrade.UsageError, match="Did you mean 'pig'"):
        dicegrade.grade_submission("pgi", tmp_path)
    with pytest.raises(dicegrade.UsageError, match="no file or folder"):
        dicegrade.grade_submission("pig", tmp_path / "absent")
    with pytest.raises(dicegrade.UsageError, match="1 or more"):
        dicegrade.grade_class("pig", tmp_path, tmp_path / "out", jobs=0)


def test_the_environment_can_forbid_fetching_a_jdk(tmp_path, monkeypatch):
    if sys.platform == "darwin":
        pytest.skip("macOS keeps JDKs where they are found without the PATH")
    for name, value in {
        "PATH": "",
        "JAVA_HOME": "",
        "DICEGRADE_JDK": "",
        "DICEGRADE_CACHE": tmp_path,
    }.items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.setenv("DICEGRADE_NO_DOWNLOAD", "1")
    with pytest.raises(dicegrade.GraderError, match="no JDK"):
        dicegrade.grade_submission("pig", PROGRAMS / "pig" / "tidy")


def test_every_public_name_loads_and_is_in_the_manual():
    assert set(dicegrade.__all__) <= set(dir(dicegrade))
    for name in dicegrade.__all__:
        assert getattr(dicegrade, name)
        assert f"`{name}" in MANUAL
    assert not hasattr(dicegrade, "Grader")


def test_importing_the_package_loads_none_of_the_grader(tmp_path):
    script = "import sys, dicegrade; print(*sorted(name for name in sys.modules if 'dicegrade' in name))"
    assert output_of(script, tmp_path) == ["dicegrade dicegrade.version"]


@pytest.mark.full
def test_a_type_checker_knows_the_types(tmp_path):
    script = "import dicegrade\ntotal: str = dicegrade.grade_submission('pig', '.').score"
    (tmp_path / "script.py").write_text(script, encoding="utf-8")
    report = run(sys.executable, "-m", "mypy", "script.py", cwd=tmp_path, status=1).stdout
    assert 'expression has type "float | None"' in report
    assert "Found 1 error" in report
