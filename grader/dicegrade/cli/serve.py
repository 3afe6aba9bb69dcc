"""Serves the page on which students check their work in a browser, with nothing to install."""

import argparse
import logging
import os
import re
import secrets
import signal
import socket
from urllib.parse import quote

from dicegrade.cli import options
from dicegrade.cli.output import warn
from dicegrade.errors import UsageError
from dicegrade.formats.text import printable
from dicegrade.run.sandbox.choice import NONE, choose_sandbox

_DEFAULT_PORT = 8000
_TOKEN = re.compile(r"[\w-]{16,}", re.ASCII)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "assignments", metavar="ASSIGNMENT", nargs="+", help="pig, run-for-it, or a rubric's YAML file"
    )
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: 127.0.0.1)")
    parser.add_argument(
        "--port", type=int, default=_DEFAULT_PORT, metavar="N", help="default: 8000; 0 takes any free port"
    )
    parser.add_argument(
        "--code",
        metavar="WORD",
        default=os.environ.get("DICEGRADE_CODE", ""),
        help="the class code that students must give; needed for anyone beyond this machine",
    )
    parser.add_argument("--jobs", type=int, metavar="N", help="checks at once (default: one for each core)")
    options.add_seed(parser)
    options.add_machine(parser)


def run(arguments: argparse.Namespace) -> int:
    from dicegrade.classroom.worker import Setup
    from dicegrade.run.pool import affordable_jobs
    from dicegrade.web.selfcheck.app import is_loopback
    from dicegrade.web.selfcheck.assignments import load_assignments
    from dicegrade.web.selfcheck.server import listen, serving

    host, code, token = arguments.host, arguments.code.strip(), _token()
    if not 0 <= arguments.port <= 65535:
        raise UsageError(f"there is no port {arguments.port}. Give --port a number from 1024 to 65535.")
    if arguments.jobs is not None and arguments.jobs < 1:
        raise UsageError("--jobs needs 1 or more.")
    if not code and not is_loopback(host):
        raise UsageError(
            f"on '{host}', anyone could run programs here. Give the class a code with --code WORD."
        )
    if (sandbox := choose_sandbox(arguments.sandbox)) == NONE:
        raise UsageError(
            "the self-check runs other people's code, so it never runs without a sandbox. "
            "Run `dicegrade doctor` to see how to get one."
        )
    assignments = load_assignments(arguments.assignments)
    setup = Setup(arguments.seed, sandbox, arguments.download)
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    # Both end it in good order, even in a background job, which inherits a deaf ear for Ctrl-C.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
    with listen(host, arguments.port) as listener:
        for assignment in assignments.values():
            with setup.grader(assignment.rubric()):  # fetches a JDK once, and not in every worker
                pass
        with serving(listener, assignments, setup, arguments.jobs or affordable_jobs(), code, token) as serve:
            root = _address(host, listener.getsockname()[1])
            print(printable(f"Students:   {root}/{f'#code={quote(code)}' if code else ''}"))
            print(printable(f"Instructor: {root}/instructor/{token}"), flush=True)
            reach = "Only this machine can reach it." if not code else "The link holds the class code."
            warn(f"Serving {', '.join(assignments)} under {sandbox}. {reach} Press Ctrl-C to stop.")
            serve()
    return 0


def _token() -> str:
    token = os.environ.get("DICEGRADE_TOKEN") or secrets.token_urlsafe(24)
    if not _TOKEN.fullmatch(token):
        raise UsageError("DICEGRADE_TOKEN needs 16 or more letters, digits or dashes, and nothing else.")
    return token


def _address(host: str, port: int) -> str:
    name = socket.gethostname() if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    return f"http://{name}:{port}"
