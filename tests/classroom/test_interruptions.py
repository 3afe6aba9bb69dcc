"""A run that is stopped, killed or short of disk loses nothing, and leaves nothing running."""

import json
import os
import random
import signal
import subprocess
import sys
import time

import psutil
import pytest

from dicegrade.classroom.store.folder import DATA
from intake import layouts
from intake.layouts import Handin, program, write
from support import run_cli

pytestmark = pytest.mark.skipif(os.name == "nt", reason="these tests send POSIX signals")

# Set it to 300 for the full trial.
SIZE = int(os.environ.get("DICEGRADE_TEST_CLASS_SIZE", 12))
PROGRAMS = ["tidy", "no-rules", "missing-semicolon", "first-sequence-only"]


def command(download):
    return ["batch", "run-for-it", str(download), "--out", "graded", "--jobs", "2"]


def outputs(folder):
    files = (path for path in (folder / "graded").rglob("*") if path.is_file() and path.name != "lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def saved_count(folder):
    return len(list(folder.glob(f"graded/{DATA}/work/*.findings.json")))


def start(download, folder, saved):
    """Returns once that many results are on disk."""
    run = subprocess.Popen(
        [sys.executable, "-m", "dicegrade", *command(download)],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
    )
    while saved_count(folder) < saved:
        assert run.poll() is None, run.communicate()
        time.sleep(0.01)
    return run, psutil.Process(run.pid).children(recursive=True)


def assert_all_end(processes):
    def is_running(process):
        try:
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    deadline = time.monotonic() + 60
    while any(map(is_running, processes)) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert processes and not any(map(is_running, processes))


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unbroken")
    handins = [
        Handin(f"Student {n}", 100 + n, "", {"DiceGame.java": program(PROGRAMS[n % 4]) + b"// %d\n" % n})
        for n in range(SIZE)
    ]
    download = write(folder / "download.zip", layouts.moodle(handins))
    assert run_cli(*command(download), cwd=folder).returncode == 0
    return download, outputs(folder)


def assert_carries_on(unbroken, folder):
    download, expected = unbroken
    left = SIZE - saved_count(folder)
    done = run_cli(*command(download), cwd=folder)
    assert done.returncode == 0 and f" {left} to grade" in done.stderr
    assert outputs(folder) == expected


@pytest.mark.full
def test_a_run_killed_three_times_ends_as_an_unbroken_one(unbroken, tmp_path):
    chance = random.Random(1)
    for moment in sorted(chance.sample(range(1, SIZE - 4), 3)):
        run, descendants = start(unbroken[0], tmp_path, max(moment, saved_count(tmp_path) + 1))
        time.sleep(chance.random() / 10)
        run.kill()
        run.communicate()
        assert_all_end(descendants)
        for path in tmp_path.rglob("*.json"):
            json.loads(path.read_bytes())
    assert_carries_on(unbroken, tmp_path)


@pytest.mark.full
def test_ctrl_c_stops_everything_and_the_same_command_carries_on(unbroken, tmp_path):
    run, descendants = start(unbroken[0], tmp_path, 3)
    os.killpg(run.pid, signal.SIGINT)
    _, said = run.communicate()
    assert run.returncode == 130 and "the same command carries on" in said and "Traceback" not in said
    assert_all_end(descendants)
    assert_carries_on(unbroken, tmp_path)


@pytest.mark.full
def test_a_workers_death_costs_one_student_a_score_until_the_next_run(unbroken, tmp_path):
    run, _ = start(unbroken[0], tmp_path, 2)
    worker = next(child for child in psutil.Process(run.pid).children() if child.children())
    worker.suspend()
    # Killed after storing a result and before drawing it, it would cost nothing.
    while len(list(tmp_path.glob(f"graded/{DATA}/briefs/*.jsonl"))) != saved_count(tmp_path):
        worker.resume()
        time.sleep(0.02)
        worker.suspend()
    worker.kill()
    said, _ = run.communicate()
    submissions = json.loads((tmp_path / "graded/results.json").read_bytes())["submissions"]
    assert run.returncode == 3 and "1 failed in the grader" in said
    assert [one["outcome"] for one in submissions if one["score"] is None] == ["grader_error"]
    assert_carries_on(unbroken, tmp_path)


@pytest.mark.full
def test_a_write_that_fails_leaves_the_old_files_whole(unbroken, tmp_path):
    import resource

    download, expected = unbroken
    write(tmp_path, expected)
    (tmp_path / "graded/grades.csv").unlink()
    room = len(expected["graded/results.json"]) // 2  # a limit on one file's size acts as a full disk does
    done = subprocess.run(
        [sys.executable, "-m", "dicegrade", *command(download)],
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert done.returncode == 3 and "Check that the disk has room" in done.stderr
    assert outputs(tmp_path).items() < expected.items()
    assert_carries_on(unbroken, tmp_path)
