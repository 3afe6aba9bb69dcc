"""Opens a graded class in the browser, to settle reviews and override rows."""

import argparse
import getpass
import os
import signal
import sys
import webbrowser
from pathlib import Path

from dicegrade.cli.options import add_machine
from dicegrade.errors import UsageError
from dicegrade.formats.text import printable
from dicegrade.web.review.desk import Desk
from dicegrade.web.review.server import serving


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("directory", metavar="DIR", type=Path, help="the folder that `dicegrade batch` wrote")
    parser.add_argument("--name", help="who decides, as students will read it (default: your login name)")
    parser.add_argument("--port", type=int, default=0, metavar="N", help="default: any free port")
    parser.add_argument("--no-browser", action="store_true", help="only print the link")
    add_machine(parser)


def run(arguments: argparse.Namespace) -> int:
    if not 0 <= arguments.port <= 65535:
        raise UsageError(f"there is no port {arguments.port}. Give --port a number from 1024 to 65535.")
    name = " ".join((arguments.name or "").split()) or _login_name()
    desk = Desk(arguments.directory, name, arguments.sandbox, arguments.download)
    # Both end the review in good order, even in a background job, which inherits a deaf ear for Ctrl-C.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
    with desk, serving(desk, arguments.port) as (server, link):
        print(link, flush=True)
        advice = "Whoever has the link on this machine can change grades. Press Ctrl-C to stop."
        print(printable(f"Reviewing as {name}. {advice}"), file=sys.stderr)
        if not arguments.no_browser and _has_screen():
            webbrowser.open(link)
        server.serve_forever()
    print("Stopped. Every decision is saved.", file=sys.stderr)
    return 0


def _login_name() -> str:
    try:
        return getpass.getuser()
    except (OSError, KeyError, ImportError):
        raise UsageError("each decision records who made it. Give your name with --name.") from None


def _has_screen() -> bool:
    """Without one, a text browser would take over the terminal."""
    graphical = sys.platform != "linux" or "DISPLAY" in os.environ or "WAYLAND_DISPLAY" in os.environ
    return graphical and sys.stdout.isatty()
