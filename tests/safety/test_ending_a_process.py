"""On macOS a killed process cannot end while its output lies unread, so waiting for it would never return."""

import os
import sys

import pytest

from dicegrade.run.sandbox.cell import Cell

posix = pytest.importorskip("dicegrade.run.posix")
CHATTY = "import signal\nsignal.signal(signal.SIGHUP, signal.SIG_IGN)\nwhile True: print('x' * 999)"


def test_a_process_is_killed_then_its_terminal_closed_and_only_then_waited_for(tmp_path, monkeypatch):
    terminal = posix.Terminal([sys.executable, "-c", CHATTY], {}, Cell((), tmp_path, 4096, 1), "none")
    child, steps = terminal._child, []
    while not terminal.read(1):
        pass

    def noting(step, real):
        def call(*arguments):
            steps.append((step, "closed" if child.ptyproc.fileobj.closed else "open"))
            return real(*arguments)

        return call

    monkeypatch.setattr(os, "killpg", noting("kill", os.killpg))
    monkeypatch.setattr(child, "wait", noting("wait", child.wait))
    terminal.kill()
    assert steps == [("kill", "open"), ("wait", "closed")]
    with pytest.raises(ProcessLookupError):
        os.kill(terminal.pid, 0)
