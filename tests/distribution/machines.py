"""Other people's machines: what they are given, and a shell that knows nothing of this checkout."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from support import PROGRAMS, ROOT

BIN = "Scripts" if os.name == "nt" else "bin"
TOOLS = Path(sysconfig.get_path("scripts"))


def run(*command, cwd, env=None, status=0, input=""):
    done = subprocess.run(
        [str(word) for word in command],
        cwd=cwd,
        env=clean_environment() | {name: str(value) for name, value in (env or {}).items()},
        input=input,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=1800,
    )
    assert status in (None, done.returncode), f"{command}: {done.returncode}\n{done.stdout}\n{done.stderr}"
    return done


def clean_environment():
    """Without this checkout's environment, and without the files of a runner that the tests may be in."""
    ours = ("PYTHON", "PYTEST_", "VIRTUAL_ENV", "GITHUB_", "RUNNER_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    folders = [folder for folder in os.get_exec_path() if not shutil.which("dicegrade", path=folder)]
    python = Path(sys.base_prefix) / ("" if os.name == "nt" else "bin")
    return kept | {"PATH": os.pathsep.join([str(python), *folders])}


def path_without(folder, *prefixes):
    """Fills `folder` with links to every program on the PATH, but for those whose names start so."""
    folder.mkdir()
    for source in map(Path, os.get_exec_path(clean_environment())):
        for program in source.glob("*"):
            if not program.name.startswith(prefixes) and not (folder / program.name).is_symlink():
                (folder / program.name).symlink_to(program)
    return folder


def commands_in(page):
    """The lines of each block of shell commands on a page of the manual."""
    tokens = MarkdownIt().parse(page.read_text(encoding="utf-8"))
    blocks = [token for token in tokens if token.type == "fence" and token.info in ("sh", "bash")]
    return [block.content.replace("\\\n", "").strip().splitlines() for block in blocks]


def homework(folder, game, program):
    """A student's folder, with one of the labelled programs in it."""
    return shutil.copytree(PROGRAMS / game / program, folder, dirs_exist_ok=True)


def checked(dicegrade, game, cwd, env=None):
    done = run(dicegrade, "check", game, "--format", "json", "--min-score", "0", cwd=cwd, env=env)
    return json.loads(done.stdout)


def lost_rows(result):
    return [row["id"] for row in result["rows"] if row["status"] != "pass"]


@pytest.fixture(scope="session")
def clone(tmp_path_factory):
    """A git repository of the project as it is on disk, committed or not."""
    folder = tmp_path_factory.mktemp("clone")
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).stdout
    for name in filter(None, listed.split("\0")):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for command in (("init",), ("add", "."), (*author, "commit", "-m", "Snapshot")):
        run("git", *command, cwd=folder)
    return folder


@pytest.fixture(scope="session")
def wheel(clone, tmp_path_factory):
    """Built from the sdist, which lies beside it, so that the sdist is proved whole too."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, clone, cwd=folder)
    [built] = folder.glob("*.whl")
    return built
