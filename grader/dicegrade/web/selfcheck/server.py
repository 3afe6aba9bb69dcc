"""Puts the self-check on a port, under Waitress, with its workers behind it."""

import contextlib
import logging
import socket
from collections.abc import Callable, Iterator, Mapping

from waitress.server import create_server

from dicegrade.classroom.worker import Setup
from dicegrade.errors import UsageError
from dicegrade.intake.files import MB
from dicegrade.web.selfcheck.app import Service, create_app
from dicegrade.web.selfcheck.assignments import ServedAssignment
from dicegrade.web.selfcheck.crew import Crew
from dicegrade.web.selfcheck.waiting import WaitingRoom

_MOST_CONNECTIONS = 800  # with the workers' pipes, under the usual limit of 1,024 open files
_SECONDS_IDLE = 20
# Up to here a body is read to its end, so that its visitor hears the refusal and not a broken connection.
_MOST_BYTES_HEARD_OUT = 64 * MB


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        return socket.create_server(address[:2], family=family)
    except (OSError, UnicodeError) as error:
        why = error.strerror if isinstance(error, OSError) else "that is not a name"
        raise UsageError(
            f"cannot listen on {host}, port {port}: {why}. Give another --host or --port."
        ) from None


@contextlib.contextmanager
def serving(
    listener: socket.socket,
    assignments: Mapping[str, ServedAssignment],
    setup: Setup,
    jobs: int,
    code: str,
    token: str,
) -> Iterator[Callable[[], None]]:
    """Yields what serves until Ctrl-C."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # It warns of every request that waits.
    room = WaitingRoom()
    with Crew(room, assignments, setup, jobs) as crew:
        server = create_server(
            create_app(Service(assignments, room, crew.wake, code, token)),
            sockets=[listener],
            ident="dicegrade",
            asyncore_use_poll=True,
            connection_limit=_MOST_CONNECTIONS,
            channel_timeout=_SECONDS_IDLE,
            cleanup_interval=_SECONDS_IDLE // 4,
            max_request_body_size=_MOST_BYTES_HEARD_OUT,
            trusted_proxy="::1" if listener.family == socket.AF_INET6 else "127.0.0.1",
            trusted_proxy_headers={"x-forwarded-for", "x-forwarded-proto", "x-forwarded-host"},
        )
        with contextlib.closing(server):
            yield server.run
