"""The Python twins of test_fair_to_all.py."""

import contextlib
import json
import subprocess
import sys
import time

import psutil
import pytest

from dicegrade.languages.python import interpreter
from dicegrade.play.script import Script
from dicegrade.run.session import MOST_LIMITS_HIT
from python import PIG, RUN_FOR_IT, graded, played, stage_for
from safety.processes import survivors
from support import run_cli

pytestmark = pytest.mark.sample(1)


@pytest.mark.full
@pytest.mark.skipif(sys.platform != "linux", reason="some trials are Linux's")
def test_doctors_trials_fail_with_no_sandbox():
    assert run_cli("doctor", "--language", "python", "--no-sandbox").stdout.count("✗") == 9


def test_fake_markers_end_no_game(sandbox):
    fake = r'b"\0end exit   clean \1\0 \0ask 0 \1\0"'
    body = (
        f"import ctypes, os\nos.write(1, fake := {fake})\nctypes.CDLL(None).write(1, fake, len(fake))\n1 / 0"
    )
    assert played(body, sandbox=sandbox).ending.detail.startswith("ZeroDivisionError")


@pytest.mark.full
def test_reaching_for_the_machine_is_pointed_out():
    reaches = (
        "import ctypes, os, socket\nif False: open('x'), socket.socket(), ctypes.CDLL(None), os.fork()\n"
    )
    flags = graded("pig-python", reaches + PIG).flags
    assert sorted(flag.message.split()[2] for flag in flags) == [
        "files",
        "processes",
        "reflection",
        "sockets",
    ]
    assert graded("pig-python", PIG).flags == ()


@pytest.mark.full
@pytest.mark.parametrize(
    "bomb",
    ["a = " + "(" * 50_000 + "1" + ")" * 50_000, "a = 1" + " + a" * 50_000, "#" + "x" * 600_000 + "\na = 1"],
    ids=["brackets", "terms", "size"],
)
def test_a_source_that_overwhelms_the_compiler_fails_alone(bomb):
    assert graded("run-for-it-python", bomb).outcome == "does_not_compile"
    assert graded("run-for-it-python", RUN_FOR_IT).score == 15


@pytest.mark.full
def test_a_submission_that_hangs_in_every_game_is_played_only_so_often(sandbox):
    with stage_for("while True: pass", sandbox=sandbox, cpu_seconds=0.2) as stage:
        endings = [stage.play(Script([], [])).ending.kind for _ in range(MOST_LIMITS_HIT + 1)]
    assert (endings[0], endings[-1]) == ("limit", "unplayed")


@pytest.mark.parametrize("fault", ["no scratch folder", "python will not start"])
def test_a_fault_of_the_machine_is_a_grader_error(monkeypatch, tmp_path, fault):
    if fault == "no scratch folder":
        monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "gone"))
    else:
        monkeypatch.setattr(interpreter, "EXECUTABLE", str(tmp_path / "gone"))
    result = graded("run-for-it-python", RUN_FOR_IT)
    assert (result.outcome, result.score) == ("grader_error", None)


def spinning_grader(tmp_path, sandbox, limits):
    """A running `check`, and the process in which its student's program spins."""
    rubric = f"format: 1\nid: spin\nextends: pig-python\nlimits: {limits}\n"
    (tmp_path / "rubric.yaml").write_text(rubric, encoding="utf-8")
    (tmp_path / "pig.py").write_text(f"while True: pass\n{PIG}", encoding="utf-8")
    command = ["check", tmp_path, tmp_path / "pig.py", "--sandbox", sandbox, "--format", "json"]
    grader = psutil.Popen([sys.executable, "-m", "dicegrade", *map(str, command)], stdout=subprocess.PIPE)
    while True:
        assert grader.poll() is None
        for child in grader.children(recursive=True):
            with contextlib.suppress(psutil.NoSuchProcess):
                if child.cpu_times().user > 0.5:
                    return grader, child
        time.sleep(0.05)


@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_nothing_outlives_the_grader(sandbox, tmp_path, how):
    grader, _ = spinning_grader(tmp_path, sandbox, "{cpu_seconds: 600}")
    assert survivors(grader, how) == []


@pytest.mark.full
@pytest.mark.parametrize("how", ["suspend", "kill"])
def test_a_starved_or_killed_python_gives_exit_status_3_and_no_score(sandbox, tmp_path, how):
    grader, python = spinning_grader(tmp_path, sandbox, "{cpu_seconds: 600, wall_seconds: 12}")
    getattr(python, how)()
    result = json.loads(grader.communicate()[0])
    assert (grader.returncode, result["outcome"], result["score"]) == (3, "grader_error", None)
