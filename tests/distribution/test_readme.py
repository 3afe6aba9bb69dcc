"""The commands of README.md, typed in a fresh clone."""

import json
import re
import sys

import pytest

from distribution.machines import TOOLS, commands_in, run
from support import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="grading a class needs Linux's sandboxes")

README = ROOT / "README.md"
COMMANDS = [line for block in commands_in(README) for line in block]


def the_command(words):
    [command] = [command for command in COMMANDS if words in command]
    return command


@pytest.fixture(scope="module")
def checkout(clone, tmp_path_factory):
    folder = tmp_path_factory.mktemp("fresh clone")
    run("git", "clone", clone, ".", cwd=folder)
    return folder


def typed(command, folder, status=0):
    return run("bash", "-c", command, cwd=folder, env={"COLUMNS": 80}, status=status).stdout


def test_no_command_is_left_without_a_test_here():
    assert set(COMMANDS) == {the_command(words) for words in ("run.py batch", "run.py check", "test.py")}


@pytest.mark.full
@pytest.mark.lines
def test_the_example_class_is_graded(checkout):
    typed(the_command("run.py batch"), checkout)
    graded = json.loads((checkout / "graded" / "results.json").read_text(encoding="utf-8"))["submissions"]
    assert {15} < {submission["score"] for submission in graded}
    assert (checkout / "graded" / "index.html").is_file()
    assert typed("git status --porcelain", checkout) == ""


@pytest.mark.full
@pytest.mark.lines
def test_checking_one_submission_prints_the_lost_point_that_is_shown(checkout):
    [shown] = re.findall(r"```text\n(.*?)```", README.read_text(encoding="utf-8"), re.DOTALL)
    assert shown in typed(the_command("run.py check"), checkout, status=1)


@pytest.mark.full
def test_the_test_command_sets_itself_up_and_runs_tests(checkout):
    # Only one quick file, since the whole suite holds this test.
    output = typed(the_command("test.py") + " tests/ci/test_gradescope_report.py", checkout)
    assert re.search(r"\d+ passed", output)


@pytest.mark.full
def test_the_page_on_installing_builds_the_wheel_that_it_names(checkout):
    page = ROOT / "docs" / "install.md"
    [[build]] = commands_in(page)
    typed(f'PATH="$PATH:{TOOLS}" {build}', checkout)
    named = set(re.findall(r"dicegrade-\S+\.whl", page.read_text(encoding="utf-8")))
    assert {wheel.name for wheel in (checkout / "dist").glob("*.whl")} == named
