"""What every answer of either server tells the browser."""

from werkzeug.wrappers import Response

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",  # each page carries the rest of its policy
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response
