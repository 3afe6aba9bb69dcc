"""The harness starts on a machine as it is found."""

import contextlib
import shutil
import sys

import pytest

from dicegrade.languages.java.machine import Machine
from dicegrade.model.trace import output_of
from dicegrade.run.sandbox.choice import SANDBOXES, obstacle_to
from java import main_that, played
from support import require

pytestmark = pytest.mark.sample(1)


@pytest.mark.skipif(sys.platform != "linux", reason="the sandboxes need Linux")
@pytest.mark.parametrize("sandbox", SANDBOXES)
def test_a_program_on_pipes_is_contained(sandbox, monkeypatch, tmp_path):
    require(not obstacle_to(sandbox), f"the sandbox {sandbox}")
    monkeypatch.setenv("DICEGRADE_NO_PTY", "1")
    (tmp_path / "secret").touch()
    body = f"""System.out.print(Files.readString(Path.of("/proc/self/status")).contains("Seccomp:\\t2"));
        Files.readString(Path.of("{tmp_path}/secret"));"""
    with contextlib.closing(Machine(sandbox, download=True)) as machine:
        trace = played(machine, main_that(body))
    assert (output_of(trace.events), trace.ending.kind) == ("true", "crash")


@pytest.mark.full
def test_a_damaged_harness_is_built_again(machine, monkeypatch, tmp_path):
    copy = shutil.copytree(machine.toolchain.folder, tmp_path / machine.toolchain.folder.name)
    (copy / "harness.jar").write_bytes(machine.toolchain.jar.read_bytes()[:500])
    monkeypatch.setenv("DICEGRADE_CACHE", str(tmp_path))
    with contextlib.closing(Machine("auto", download=True)) as mended:
        assert output_of(played(mended, main_that("System.out.print(1);")).events) == "1"
