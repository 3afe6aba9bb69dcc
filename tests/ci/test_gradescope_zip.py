"""The zip, built into an image and run as Gradescope does, in a folder that stands in for /autograder."""

import ast
import contextlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import psutil
import pytest

from dicegrade import load_rubric
from distribution.machines import clean_environment, homework, run
from support import require, run_cli

DEFAULT_MEMORY = 768 * 2**20


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bundle")
    done = run_cli("gradescope", "pig", "--seed", "7", cwd=folder)
    assert (done.returncode, done.stderr) == (0, "")
    assert "points to 100" in done.stdout
    return folder / "pig-autograder.zip"


@pytest.fixture(scope="module")
def image(bundle):
    require(sys.platform == "linux" and os.geteuid() == 0, "root on Linux, as Gradescope has")
    # Not under pytest's own folder, which the user nobody may not enter.
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        root.chmod(0o755)
        with zipfile.ZipFile(bundle) as archive:
            archive.extractall(root / "source")
        shutil.copy(root / "source" / "run_autograder", root)
        (root / "run_autograder").chmod(0o755)
        run("bash", root / "source" / "setup.sh", cwd=root, env=variables(root))
        yield root


@pytest.fixture
def autograder(image):
    for name in ("submission", "results"):
        shutil.rmtree(image / name, ignore_errors=True)
        (image / name).mkdir(mode=0o700)
    return image


def variables(root):
    return {"AUTOGRADER_ROOT": str(root), "JAVA_HOME": "", "DICEGRADE_JDK": ""}


def results(root):
    return json.loads((root / "results" / "results.json").read_text(encoding="utf-8"))


def graded(root, status=0, **more):
    run(root / "run_autograder", cwd=root, env=variables(root) | more, status=status)
    return results(root)


def watched(root):
    """Runs the autograder. Gives the most memory that it held at once, and the users that ran Java."""
    peak, users = 0, set()
    command = psutil.Popen([root / "run_autograder"], cwd=root, env=clean_environment() | variables(root))
    while command.poll() is None:
        with contextlib.suppress(psutil.Error):
            processes = [command, *command.children(recursive=True)]
            peak = max(peak, sum(process.memory_info().rss for process in processes))
            users |= {process.username() for process in processes if process.name() == "java"}
        with contextlib.suppress(psutil.TimeoutExpired, subprocess.TimeoutExpired):
            command.wait(0.02)
    return peak, users


def test_the_two_scripts_are_executable_and_at_the_top_of_the_zip(bundle):
    with zipfile.ZipFile(bundle) as archive:
        for name in ("setup.sh", "run_autograder"):
            assert archive.getinfo(name).external_attr >> 16 == 0o100755
            assert archive.read(name).startswith(b"#!/usr/bin/env bash\n")
        ast.parse(archive.read("fetch_python.py"), feature_version=(3, 10))


def test_the_same_assignment_gives_the_same_zip(bundle, tmp_path):
    run_cli("gradescope", "pig", "--seed", "7", "--output", tmp_path / "new" / "again.zip")
    assert (tmp_path / "new" / "again.zip").read_bytes() == bundle.read_bytes()


@pytest.mark.parametrize(("output", "cure"), [("rubric.yaml", "must end in .zip"), ("folder.zip", "another")])
def test_an_output_that_will_not_do_is_refused_and_nothing_is_lost(tmp_path, output, cure):
    (tmp_path / "rubric.yaml").write_text("mine", encoding="utf-8")
    (tmp_path / "folder.zip").mkdir()
    done = run_cli("gradescope", "pig", "--output", output, cwd=tmp_path)
    assert (done.returncode, cure in done.stderr) == (2, True)
    assert (tmp_path / "rubric.yaml").read_text(encoding="utf-8") == "mine"


@pytest.mark.full
def test_a_submission_is_graded_with_the_instructors_rubric_and_seed(autograder):
    homework(autograder / "submission", "pig", "holds-at-21")
    report = graded(autograder)
    assert report["score"] == 90
    assert [test["tags"] for test in report["tests"] if test["status"] != "passed"] == [
        ["computer_holds_at_20"]
    ]
    assert f"rubric {load_rubric('pig').fingerprint}" in report["output"]
    assert "seed 7" in report["output"]


@pytest.mark.full
def test_a_program_that_fills_its_heap_fits_the_default_memory_and_never_runs_as_root(autograder):
    (autograder / "submission" / "Pig.java").write_text(
        """public class Pig { public static void main(String[] args) {
            java.util.List<long[]> kept = new java.util.ArrayList<>();
            while (true) kept.add(new long[10000]);
        } }""",
        encoding="utf-8",
    )
    peak, users = watched(autograder)
    assert results(autograder)["extra_data"]["outcome"] == "graded"
    assert 100 * 2**20 < peak < DEFAULT_MEMORY
    assert users == {"nobody"}


@pytest.mark.full
def test_even_without_a_sandbox_a_program_can_change_neither_its_result_nor_the_grader(autograder):
    (autograder / "submission" / "Pig.java").write_text(
        f"""import java.io.File;
        public class Pig {{ public static void main(String[] args) {{
            long grader = ProcessHandle.current().parent().get().pid();
            String[] paths = {{"{autograder}/results/results.json", "{autograder}/results",
                "{autograder}/source/assignment.yaml", "{autograder}/dicegrade/python/lib",
                "/proc/" + grader + "/mem", "{autograder}/dicegrade/cache"}};
            String writable = "";
            for (String path : paths) writable += new File(path).canWrite() ? "y" : "n";
            throw new IllegalStateException("writable " + writable);
        }} }}""",
        encoding="utf-8",
    )
    report = graded(autograder, DICEGRADE_SANDBOX="none")
    assert "writable nnnnny" in json.dumps(report)


@pytest.mark.full
def test_an_empty_submission_scores_zero_and_says_why(autograder):
    report = graded(autograder)
    assert report["score"] == 0
    assert "Hand in the .java file" in report["output"]


@pytest.mark.full
def test_a_broken_image_gives_no_score_and_keeps_no_earlier_one(autograder):
    homework(autograder / "submission", "pig", "tidy")
    (autograder / "results" / "results.json").write_text('{"score": 100}', encoding="utf-8")
    report = graded(autograder, status=3, DICEGRADE_JDK="/absent")
    assert "score" not in report
    assert "not your fault" in report["output"]
