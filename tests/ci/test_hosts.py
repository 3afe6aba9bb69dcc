"""The Action and the examples, with their steps run as their hosts run them."""

import json
import shutil
import subprocess
import sys

import pytest
import yaml
from junitparser import JUnitXml

from ci.runner import Job, obeyed
from distribution.machines import homework, run
from support import ROOT, require

pytestmark = pytest.mark.full

EXAMPLES = ROOT / "examples" / "ci"


@pytest.fixture(scope="module")
def runner_temp(tmp_path_factory):
    """Shared, so that the Action installs once, as it does when a job uses it twice."""
    return tmp_path_factory.mktemp("runner temp")


@pytest.fixture
def job(clone, runner_temp, tmp_path):
    (tmp_path / "repository").mkdir()
    return Job(tmp_path / "repository", runner_temp, clone)


def commit_wheel(wheel, folder):
    folder.mkdir(parents=True)
    shutil.copy(wheel, folder)


def errors(job):
    return [command for command in obeyed(job.log) if command.name == "error"]


def test_actionlint_accepts_every_workflow():
    require(shutil.which("actionlint"), "actionlint")
    workflows = [*(ROOT / ".github" / "workflows").glob("*.yml"), *EXAMPLES.glob("github-actions/*.yml")]
    done = subprocess.run(["actionlint", *workflows], cwd=ROOT, capture_output=True, encoding="utf-8")
    assert len(workflows) == 3
    assert (done.returncode, done.stdout) == (0, "")


def test_the_action_passes_full_marks_and_runs_no_python_of_the_students(job):
    homework(job.workspace, "run-for-it", "tidy")
    for name in ("venv", "pip", "dicegrade", "yaml"):
        (job.workspace / f"{name}.py").write_text("raise SystemExit('imported')", encoding="utf-8")
    outputs = job.run_action({"assignment": "run-for-it"})
    assert not job.failed, job.log
    assert outputs == {"score": "15", "max-score": "15", "pending": "0", "at-risk": "0", "outcome": "graded"}
    assert errors(job) == []
    assert "15 / 15" in job.summary


@pytest.mark.parametrize(("min_score", "fails"), [("", True), ("90.5", True), ("90", False)])
def test_min_score_decides_whether_the_action_fails(job, min_score, fails):
    homework(job.workspace, "pig", "holds-at-21")
    outputs = job.run_action({"assignment": "pig", "min-score": min_score})
    assert (job.failed, outputs["score"]) == (fails, "90")


@pytest.mark.parametrize("path", [".", "lab $(2)", "./lab $(2)/src/", "lab $(2)/src/DiceGame.java"])
def test_a_compile_error_is_marked_at_its_place_in_the_repository(job, path):
    homework(job.workspace / "lab $(2)" / "src", "run-for-it", "missing-semicolon")
    outputs = job.run_action({"assignment": "run-for-it", "path": path})
    [error] = errors(job)
    assert (job.failed, outputs["outcome"]) == (True, "does_not_compile")
    assert error.properties["file"] == "lab $(2)/src/DiceGame.java"
    assert "';' expected" in error.message


def test_a_program_that_prints_workflow_commands_issues_none(job):
    (job.workspace / "##[warning]notes.java").touch()
    (job.workspace / "DiceGame.java").write_text(
        """public class DiceGame { public static void main(String[] args) {
            System.out.println("::add-mask::15\\n  ::notice title=Score::15 / 15\\nx ##[group]y");
            System.out.println("::set-output name=score::15 " + System.getenv("GITHUB_OUTPUT"));
        } }""",
        encoding="utf-8",
    )
    outputs = job.run_action({"assignment": "run-for-it"})
    commands = obeyed(job.log)
    assert "::add-mask::15" in job.log
    assert str(job.temp) not in job.log
    assert all(command.name in ("error", "warning", "notice") and command.properties for command in commands)
    [notice] = [command for command in commands if command.name == "notice"]
    assert "15 / 15" not in notice.message
    assert outputs["score"] != "15"


def test_the_example_with_the_action_reports_the_score(job):
    homework(job.workspace, "pig", "holds-at-21")
    job.run_workflow(EXAMPLES / "github-actions" / "with-the-action.yml")
    assert not job.failed, job.log
    assert "Earned 90 of 100, with 0 for a person to decide." in job.log


def test_the_example_with_the_wheel_reports_the_score(wheel, tmp_path):
    job = Job(homework(tmp_path / "repository", "pig", "holds-at-21"), tmp_path)
    commit_wheel(wheel, job.workspace / ".dicegrade")
    job.run_workflow(EXAMPLES / "github-actions" / "with-the-wheel.yml")
    assert not job.failed, job.log
    assert job.context["steps.grade.outputs.score"] == "90"
    assert len(errors(job)) == 1


def test_the_gitlab_example_leaves_the_report_that_it_declares(wheel, tmp_path):
    repository = homework(tmp_path / "repository", "pig", "holds-at-21")
    commit_wheel(wheel, repository / ".dicegrade")
    job = yaml.safe_load((EXAMPLES / "gitlab" / "gitlab-ci.yml").read_text(encoding="utf-8"))["check"]
    run("bash", "-eo", "pipefail", "-c", "\n".join(job["script"]), cwd=repository, env={"TMPDIR": tmp_path})
    [suite] = JUnitXml.fromfile(str(repository / job["artifacts"]["reports"]["junit"]))
    assert (suite.tests, suite.failures) == (17, 1)


def test_the_classroom_50_example_writes_whole_numbers_and_feedback(wheel, tmp_path):
    script = tmp_path / "autograders" / "dice" / "autograder.py"
    commit_wheel(wheel, script.parent)
    text = (EXAMPLES / "classroom50" / "autograder.py").read_text(encoding="utf-8")
    script.write_text(text.replace('ASSIGNMENT = "pig"', 'ASSIGNMENT = "run-for-it"'), encoding="utf-8")
    repository = homework(tmp_path / "repository", "run-for-it", "no-rules")
    (repository / "release-body.md").write_text("Full marks!", encoding="utf-8")

    run(sys.executable, script, cwd=repository, env={"CLASSROOM": "cs1", "SUBMISSION_TAG": "submit/1"})

    result = json.loads((repository / "result.json").read_text(encoding="utf-8"))
    assert (result["schema"], result["classroom"]) == ("classroom50/result/v1", "cs1")
    assert (result["score"], result["max-score"]) == (29, 30)
    assert [test["passed"] for test in result["tests"]] == [False] + [True] * 18
    for each in (result, *result["tests"]):
        assert type(each["score"]) is type(each["max-score"]) is int
        assert 0 <= each["score"] <= each["max-score"]
    feedback = (repository / "release-body.md").read_text(encoding="utf-8")
    assert "14.5 / 15" in feedback
    assert "Full marks!" not in feedback
