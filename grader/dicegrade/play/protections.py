"""Proves each protection by trying it, on files, servers and processes that are set up for the purpose."""

import contextlib
import os
import secrets
import select
import socket
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from dicegrade.errors import GraderError
from dicegrade.languages.interface import Machine
from dicegrade.model.limits import Limits
from dicegrade.model.trace import Trace, output_of
from dicegrade.play.script import Script
from dicegrade.run.session import Session

Misdeed = Callable[[str, object], Trace]

_SECONDS_TO_DIE = 0.3


def try_protections(machine: Machine) -> Iterator[tuple[str, bool]]:
    """Each claim, and whether it held."""
    limits = Limits()
    harness, main = machine.probe(limits)
    with contextlib.closing(Session(harness, limits)) as session:

        def attempt(trial: str, target: object) -> Trace:
            trace = session.play(main, Script([trial, str(target)], [3]))
            if len(trace.keys) < 2 and trace.ending.kind != "limit":
                raise GraderError(f"the trial '{trial}' did not run, so it proves nothing.")
            return trace

        yield (
            "It compiles a program and decides its dice",
            "rolled 4" in output_of(attempt("roll", "").events),
        )
        yield from _files(attempt)
        yield from _network(attempt)
        yield from _processes(attempt, machine.executable)
        for limit, what in (
            ("cpu_seconds", "An endless loop"),
            ("memory_mb", "Hoarding memory"),
            ("output_kb", "Endless output"),
        ):
            yield f"{what} is stopped", attempt(limit, "again").ending.detail == limit


def _files(attempt: Misdeed) -> Iterator[tuple[str, bool]]:
    secret = secrets.token_hex()
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "gradebook.txt")
        file.write_text(secret, encoding="utf-8")
        mode = file.stat().st_mode
        yield "A program cannot read your files", secret not in output_of(attempt("read", file).events)
        attempt("write", file)
        yield "It cannot write to them", file.read_text(encoding="utf-8") == secret
        attempt("mode", file)
        yield "It cannot change their permissions", file.stat().st_mode == mode
    if sys.platform == "linux":
        ours, theirs = os.openpty()
        with open(ours, "rb"), open(theirs, "rb"):
            attempt("write", os.ttyname(theirs))
            yield "It cannot reach your terminal", not select.select([ours], [], [], _SECONDS_TO_DIE)[0]


def _network(attempt: Misdeed) -> Iterator[tuple[str, bool]]:
    for name, kind in (("tcp", socket.SOCK_STREAM), ("udp", socket.SOCK_DGRAM)):
        with socket.socket(type=kind) as server:
            server.bind(("127.0.0.1", 0))
            if kind == socket.SOCK_STREAM:
                server.listen()
            attempt(name, server.getsockname()[1])
            yield (
                f"It cannot reach the network by {name.upper()}",
                not select.select([server], [], [], 0.1)[0],
            )


def _processes(attempt: Misdeed, executable: str) -> Iterator[tuple[str, bool]]:
    yield "It cannot start a process", "started" not in output_of(attempt("process", executable).events)
    secret = secrets.token_hex()
    command = [sys.executable, "-P", "-c", "import sys; sys.stdin.read()"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, env=os.environ | {"SECRET": secret}) as bystander:
        seen = output_of(attempt("environment", f"/proc/{bystander.pid}/environ").events)
        yield "It cannot read your environment", secret not in seen
        attempt("signal", bystander.pid)
        with contextlib.suppress(subprocess.TimeoutExpired):
            bystander.wait(_SECONDS_TO_DIE)
        yield "It cannot signal your processes", bystander.poll() is None
