"""Serves the review page to this machine, and only to whoever holds the link."""

import contextlib
import secrets
import socket
from collections.abc import Iterable, Iterator
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.serving import BaseWSGIServer, WSGIRequestHandler, make_server
from werkzeug.wrappers import Response

from dicegrade.errors import UsageError
from dicegrade.web.review.app import create_app
from dicegrade.web.review.desk import Desk

_LOOPBACK = "127.0.0.1"


class _QuietHandler(WSGIRequestHandler):
    def log(self, type: str, message: str, *args: object) -> None:
        """Every address holds the token, so none is logged."""


@contextlib.contextmanager
def serving(desk: Desk, port: int = 0) -> Iterator[tuple[BaseWSGIServer, str]]:
    """A server that listens but has yet to serve, and the link to it."""
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError:
        raise UsageError(
            f"port {port} is in use or not allowed. Leave out --port to take a free one."
        ) from None
    token = secrets.token_urlsafe(24)
    app = guarded(create_app(desk), token)
    with listener:
        server = make_server(_LOOPBACK, port, app, True, request_handler=_QuietHandler, fd=listener.fileno())
        with server:
            yield server, f"http://{_LOOPBACK}:{listener.getsockname()[1]}/{token}/"


def guarded(app: WSGIApplication, token: str) -> WSGIApplication:
    """The token starts every path. A cookie would also go to any other server on this machine."""
    mounted = DispatcherMiddleware(Response(status=404), {f"/{token}": app})

    def guard(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if why := _refusal(environ, token):
            advice = "Paste the link that `dicegrade review` printed into the address bar."
            return Response(f"{why} {advice}\n", 403, mimetype="text/plain")(environ, start_response)
        return mounted(environ, start_response)

    return guard


def _refusal(environ: WSGIEnvironment, token: str) -> str:
    host = environ.get("HTTP_HOST", "")
    name, _, port = host.partition(":")
    # Any port, so that a tunnel works. Another name means that some site has pointed its own at this machine.
    if name not in (_LOOPBACK, "localhost") or (port and not port.isdecimal()):
        return "This page answers under this machine's own name only."
    own_origin = environ.get("HTTP_ORIGIN", f"http://{host}") == f"http://{host}"
    if not own_origin or environ.get("HTTP_SEC_FETCH_SITE", "none") not in ("none", "same-origin"):
        return "This request came from another site."
    given = environ.get("PATH_INFO", "").removeprefix("/").partition("/")[0]
    if not secrets.compare_digest(given.encode(), token.encode()):
        return "The link's token is missing, or is from an earlier run."
    return ""
