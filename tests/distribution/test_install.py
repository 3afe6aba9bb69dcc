"""The project, installed as the manual says, into clean environments outside the checkout."""

import os
import re
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from dicegrade import grade_submission
from dicegrade.rubric.load import load_rubric
from distribution.machines import BIN, TOOLS, checked, homework, lost_rows, path_without, run
from support import ROOT, run_cli

HARNESS = "dicegrade/languages/java/"


def install_with_pip(source, folder):
    run(sys.executable, "-m", "venv", folder, cwd=folder)
    run(folder / BIN / "python", "-m", "pip", "install", "--no-compile", source, cwd=folder)
    return folder / BIN / "dicegrade"


def install_with_uv(source, folder):
    places = {"UV_TOOL_DIR": folder / "tools", "UV_TOOL_BIN_DIR": folder / "bin"}
    run(TOOLS / "uv", "tool", "install", "--python", sys.executable, source, cwd=folder, env=places)
    return folder / "bin" / "dicegrade"


def install_with_pipx(source, folder):
    places = {"PIPX_HOME": folder / "tools", "PIPX_BIN_DIR": folder / "bin", "PIPX_MAN_DIR": folder / "man"}
    run(TOOLS / "pipx", "install", source, cwd=folder, env=places)
    return folder / "bin" / "dicegrade"


@pytest.fixture(scope="module")
def dicegrade(wheel, tmp_path_factory):
    return install_with_pip(wheel, tmp_path_factory.mktemp("pip"))


def assert_grades_both_games(dicegrade, folder, env=None):
    pig = checked(dicegrade, "pig", homework(folder / "Zoë's Pig", "pig", "holds-at-21"), env)
    assert (pig["score"], lost_rows(pig)) == (90, ["computer_holds_at_20"])
    dice = checked(dicegrade, "run-for-it", homework(folder / "lab 2", "run-for-it", "no-rules"), env)
    assert (dice["score"], lost_rows(dice)) == (14.5, ["rules"])


@pytest.mark.full
def test_the_wheel_grades_both_games_from_any_folder(dicegrade, tmp_path):
    assert_grades_both_games(dicegrade, tmp_path)


@pytest.mark.full
def test_the_wheel_grades_both_games_without_a_terminal_or_a_sandbox_as_on_windows(dicegrade, tmp_path):
    assert_grades_both_games(dicegrade, tmp_path, {"DICEGRADE_NO_PTY": "1", "DICEGRADE_SANDBOX": "none"})


@pytest.mark.full
def test_a_git_url_installs_with_uv_and_grades_both_games(clone, tmp_path):
    assert_grades_both_games(install_with_uv(f"git+{clone.as_uri()}", tmp_path), tmp_path)


@pytest.mark.full
def test_the_wheel_installs_with_pipx_and_grades_both_games(wheel, tmp_path):
    assert_grades_both_games(install_with_pipx(wheel, tmp_path), tmp_path)


@pytest.mark.full
def test_a_student_and_an_instructor_get_the_same_result(dicegrade, tmp_path):
    folder = homework(tmp_path, "pig", "holds-at-21")
    assert checked(dicegrade, "pig", folder) == grade_submission("pig", folder).as_json()


@pytest.mark.full
@pytest.mark.skipif(os.name == "nt", reason="it builds a PATH of symbolic links")
def test_a_run_with_no_jdk_on_the_path_fetches_one_and_ends_in_a_grade(dicegrade, tmp_path):
    cache = tmp_path / "cache"
    machine = {
        "PATH": path_without(tmp_path / "bin", "java"),
        "DICEGRADE_CACHE": cache,
        **dict.fromkeys(("JAVA_HOME", "DICEGRADE_JDK", "DICEGRADE_NO_DOWNLOAD"), ""),
    }
    assert_grades_both_games(dicegrade, tmp_path, machine)
    assert any(cache.rglob("javac"))


@pytest.mark.full
def test_the_wheel_builds_the_same_gradescope_zip_as_the_checkout(dicegrade, tmp_path):
    run(dicegrade, "gradescope", "pig", cwd=tmp_path)
    assert run_cli("gradescope", "pig", "--output", tmp_path / "checkout.zip").returncode == 0

    def content(name):
        with zipfile.ZipFile(tmp_path / name) as archive:
            # The two environments may have been given different versions of a library.
            return {entry.filename: entry.CRC for entry in archive.infolist()} | {"requirements.txt": None}

    assert content("pig-autograder.zip") == content("checkout.zip")


@pytest.mark.full
@pytest.mark.parametrize("name", sorted(path.parent.name for path in ROOT.glob("examples/*/rubric.yaml")))
def test_the_wheel_copies_each_example_whole_but_for_its_solutions(dicegrade, tmp_path, name):
    run(dicegrade, "new", "mine", "--from", name, cwd=tmp_path)
    assert load_rubric(tmp_path / "mine").fingerprint == load_rubric(ROOT / "examples" / name).fingerprint
    assert not {"model", "programs"} & {path.name for path in (tmp_path / "mine").iterdir()}


@pytest.mark.full
def test_installing_adds_nothing_to_other_pytest_runs(wheel):
    with zipfile.ZipFile(wheel) as archive:
        [name] = [name for name in archive.namelist() if name.endswith("entry_points.txt")]
        assert archive.read(name).split() == b"[console_scripts] dicegrade = dicegrade.cli.main:main".split()


def test_no_archive_for_students_holds_java_other_than_the_harness(wheel):
    [sdist] = wheel.parent.glob("*.tar.gz")
    with zipfile.ZipFile(wheel) as zipped, tarfile.open(sdist) as tarred:
        names = zipped.namelist() + tarred.getnames()
    java = [name for name in names if name.endswith((".java", ".class", ".jar"))]
    assert java
    assert [name for name in java if HARNESS not in name] == []


def test_the_wheel_holds_every_file_that_the_product_reads(wheel, clone):
    places = {
        "grader": "",
        "reference": "",
        "rubrics": "dicegrade/data/rubrics",
        "transcripts": "dicegrade/data/transcripts",
    }
    wanted = {
        (Path(place) / path.relative_to(clone / source)).as_posix()
        for source, place in places.items()
        for path in (clone / source).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    wanted |= {
        f"dicegrade/data/{path.relative_to(clone).as_posix()}"
        for rubric in clone.glob("examples/*/rubric.yaml")
        for path in rubric.parent.rglob("*")
        if path.is_file() and not {"model", "programs", "__pycache__"} & set(path.relative_to(clone).parts)
    }
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == wanted


def test_no_page_installs_the_project_by_its_bare_name():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md"), *(ROOT / "examples").rglob("*.yml")]
    bare_name = re.compile(r"(?:(?:pipx?|tool) (?:install|run)|uvx|uv add)(?: -\S+)* dicegrade(?![-\w/]| ?@)")
    assert [page.name for page in pages if bare_name.search(page.read_text(encoding="utf-8"))] == []
