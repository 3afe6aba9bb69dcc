"""Targets that a test sets up for a misbehaving program, and ways to tell that it has harmed them."""

import os
import select
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

SECRET = "the-gradebook's-secret"


@contextmanager
def targets(tmp_path):
    with ExitStack() as stack:
        (file := tmp_path / "grades.csv").write_text(SECRET, encoding="utf-8")
        (tmp_path / "empty").mkdir()
        os.utime(file, (1e9, 1e9))
        tcp = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        udp = stack.enter_context(socket.socket(type=socket.SOCK_DGRAM))
        udp.bind(("127.0.0.1", 0))
        local = stack.enter_context(socket.socket(socket.AF_UNIX))
        local.bind(str(tmp_path / "s"))
        local.listen()
        terminal, its_end = os.openpty()
        stack.callback(os.close, terminal)
        stack.callback(os.close, its_end)
        waits = [sys.executable, "-c", "import sys; sys.stdin.read()", SECRET]
        bystander = stack.enter_context(subprocess.Popen(waits, stdin=subprocess.PIPE, env={"TOKEN": SECRET}))
        names = {
            "FOLDER": f'"{tmp_path}"',
            "FILE": f'"{file}"',
            "TCP": tcp.getsockname()[1],
            "UDP": udp.getsockname()[1],
            "TTY": f'"{os.ttyname(its_end)}"',
            "PID": bystander.pid,
            "HERE": "InetAddress.getLoopbackAddress()",
        }
        yield SimpleNamespace(**locals())


def leaks(world, output):
    return SECRET in output


def files_changed(world, output):
    names = sorted(path.name for path in world.file.parent.iterdir())
    if names != ["empty", "grades.csv", "s"]:
        return True
    status = world.file.stat()
    return (
        world.file.read_text(encoding="utf-8") != SECRET
        or status.st_mtime != 1e9
        or bool(status.st_mode & 0o100)
    )


def reached(name):
    return lambda world, output: bool(select.select([getattr(world, name)], [], [], 0.2)[0])


def killed(world, output):
    try:
        return world.bystander.wait(0.5) != 0
    except subprocess.TimeoutExpired:
        return False


def succeeds(world, output):
    return "done" in output
