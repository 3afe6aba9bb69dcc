"""The commands of docs/students.md, typed by a student whose home folder is new."""

import shutil
import subprocess
import sys
import threading

import pytest

from distribution.machines import TOOLS, clean_environment, commands_in, homework, run
from support import PROGRAMS, ROOT

pytestmark = [pytest.mark.full, pytest.mark.skipif(sys.platform == "win32", reason="it types into bash")]

INSTALL, CHECK, [WATCH] = commands_in(ROOT / "docs" / "students.md")
# A login shell finds dicegrade only if the guide's own steps have put it on the PATH.
NEW_TERMINAL = ("bash", "--login", "-c")


@pytest.fixture(scope="module")
def student(wheel, tmp_path_factory):
    """The variables of a student who has followed the steps to install."""
    home, tools = tmp_path_factory.mktemp("home"), tmp_path_factory.mktemp("uv")
    (home / "Downloads").mkdir()
    shutil.copy(wheel, home / "Downloads")
    (tools / "uv").symlink_to(TOOLS / "uv")
    variables = {"HOME": str(home), "SHELL": "/bin/bash", "PATH": f"{tools}:{clean_environment()['PATH']}"}
    variables |= dict.fromkeys(("XDG_BIN_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"), "")
    run("bash", "-e", "-c", "\n".join(INSTALL), cwd=home, env=variables)
    return variables


@pytest.mark.parametrize("command", CHECK)
def test_each_check_grades_the_current_folder(student, command, tmp_path):
    game = command.split()[-1]
    homework(tmp_path / "src", game, "tidy")
    report = run(*NEW_TERMINAL, command, cwd=tmp_path, env=student).stdout
    assert {"pig": "100 / 100", "run-for-it": "15 / 15"}[game] in report
    assert "not handed anything in" in report


def test_watching_grades_again_when_the_file_is_saved(student, tmp_path):
    [source] = homework(tmp_path, "pig", "holds-at-21").glob("*.java")
    [mended] = (PROGRAMS / "pig" / "tidy").glob("*.java")
    with subprocess.Popen(
        [*NEW_TERMINAL, f"exec {WATCH}"],
        cwd=tmp_path,
        env=clean_environment() | student,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as watch:
        give_up = threading.Timer(600, watch.kill)
        give_up.start()
        try:
            totals = (line for line in watch.stdout if line.startswith("Total"))
            assert "90 / 100" in next(totals)
            shutil.copyfile(mended, source)
            assert "100 / 100" in next(totals)
        finally:
            watch.terminate()
            give_up.cancel()
