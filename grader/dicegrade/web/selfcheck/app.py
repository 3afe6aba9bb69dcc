"""The self-check's addresses: the student's page, the routes for scripts, and the instructor's figures."""

import ipaddress
import re
import secrets
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from urllib.parse import urlsplit

from flask import Flask, abort, current_app, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException
from werkzeug.wrappers import Response

from dicegrade.intake.files import MB
from dicegrade.languages import LANGUAGES
from dicegrade.report import grading_table
from dicegrade.report.html_page import environment
from dicegrade.web.headers import with_headers
from dicegrade.web.selfcheck import limits
from dicegrade.web.selfcheck.assignments import ServedAssignment
from dicegrade.web.selfcheck.waiting import InLine, TooMany, Visitor, WaitingRoom
from dicegrade.web.selfcheck.worker import CheckAnswer, CheckUpload

TOO_LARGE = (
    f"A check takes at most {limits.MOST_UPLOAD_BYTES // MB} MB and {limits.MOST_UPLOAD_FILES} files. "
    "Send only your source files, and any file that they read."
)
_TEMPLATES = Path(__file__).parent / "templates"
_COOKIE = "dicegrade_browser"
_BROWSER = re.compile(r"[\w-]{22}", re.ASCII)
_BYTES_OF_FORM = 256 * 1024  # the names and boundaries around the files


@dataclass(frozen=True)
class Service:
    assignments: Mapping[str, ServedAssignment]
    room: WaitingRoom
    on_arrival: Callable[[], None]
    code: str  # the class's; without one, only this machine is served
    token: str  # the instructor's
    started: datetime = field(default_factory=lambda: datetime.now().astimezone())


def create_app(service: Service) -> Flask:
    app = Flask(__name__, static_folder=None)
    most = limits.MOST_UPLOAD_BYTES + _BYTES_OF_FORM
    app.config.update(SERVICE=service, MAX_CONTENT_LENGTH=most, MAX_FORM_MEMORY_SIZE=most)
    app.before_request(_keep_to_this_machine)
    app.get("/")(home)
    app.get("/<assignment_id>")(page)
    app.post("/api/check/<assignment_id>")(send)
    app.get("/api/result/<check_id>")(result)
    app.get("/api/result/<check_id>/view")(view)
    app.get("/instructor/<token>")(figures)
    app.after_request(with_headers)
    app.after_request(_with_cookie)
    app.register_error_handler(HTTPException, _refusal)
    app.register_error_handler(TooMany, _too_many)
    return app


def home() -> ResponseReturnValue:
    rubrics = [assignment.rubric() for assignment in _service().assignments.values()]
    if len(rubrics) == 1:
        return redirect(rubrics[0].id)
    return _render("choose.html", rubrics=rubrics, languages=LANGUAGES)


def page(assignment_id: str) -> ResponseReturnValue:
    rubric = _assignment(assignment_id).rubric()
    return _render(
        "check.html",
        rubric=rubric,
        language=LANGUAGES[rubric.language],
        requirements=grading_table.requirements(rubric),
        rulings=grading_table.rulings(rubric),
        needs_code=bool(_service().code),
        has_siblings=len(_service().assignments) > 1,
        limits=limits,
        too_large=TOO_LARGE,
    )


def send(assignment_id: str) -> ResponseReturnValue:
    service, visitor = _service(), Visitor(request.remote_addr or "", _browser())
    assignment = _assignment(assignment_id)
    service.room.count_request(visitor)
    if service.code and not _is_same(
        request.form.get("code", "").strip().casefold(), service.code.casefold()
    ):
        abort(403, "That is not the class code. Your instructor has it.")
    check = service.room.admit(visitor, assignment.rubric(), _upload())
    service.on_arrival()
    url = url_for("result", check_id=check.id, _external=True)
    return {"url": url, "id": check.id}, 202, {"Location": url}


def result(check_id: str) -> ResponseReturnValue:
    return _outcome(check_id, lambda answer: answer.result)


def view(check_id: str) -> ResponseReturnValue:
    return _outcome(check_id, lambda answer: answer.view)


def figures(token: str) -> ResponseReturnValue:
    service = _service()
    if not _is_same(token, service.token):
        abort(403, "That is not the instructor's link. The server prints it when it starts.")
    return _render(
        "figures.html",
        assignments=[
            (each.rubric(), each.problem, each.tally.figures()) for each in service.assignments.values()
        ],
        languages=LANGUAGES,
        started=service.started,
        waiting=service.room.waiting(slow=False) + service.room.waiting(slow=True),
    )


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def _outcome(check_id: str, part: Callable[[CheckAnswer], bytes]) -> ResponseReturnValue:
    found = _service().room.look_up(check_id, lines=request.args.get("lines") != "no")
    if found is None:
        abort(404, f"There is no such result. Each is kept for {limits.MINUTES_KEPT} minutes. Check again.")
    if isinstance(found, InLine):
        return {"state": "waiting" if found.place else "running", **found._asdict()}, 202
    return Response(zlib.decompress(part(found)), mimetype="application/json")


def _upload() -> CheckUpload:
    files = [(file.filename or "", file.read()) for file in request.files.getlist("files")]
    files += [("", text.encode()) for text in request.form.getlist("files")]
    if (
        len(files) > limits.MOST_UPLOAD_FILES
        or sum(len(data) for _, data in files) > limits.MOST_UPLOAD_BYTES
    ):
        abort(413)
    if not any(name or data for name, data in files):
        abort(400, "Nothing was sent. Put the program in the form's field `files`.")
    return tuple(files)


def _keep_to_this_machine() -> None:
    """A proxy, or a site that points its own name here, must not open a server that has no class code."""
    if _service().code:
        return
    names = (urlsplit(f"//{request.host}").hostname or "", request.remote_addr or "")
    origin = request.headers.get("Origin", request.host_url.rstrip("/"))
    if not all(map(is_loopback, names)) or f"{origin}/" != request.host_url:
        abort(403, "Without a class code, this server answers only its own machine. Start it with --code.")


def _service() -> Service:
    service: Service = current_app.config["SERVICE"]
    return service


def _assignment(assignment_id: str) -> ServedAssignment:
    served = _service().assignments
    return served.get(assignment_id) or abort(
        404, f"There is no such assignment. There is {', '.join(served)}."
    )


def _browser() -> str:
    cookie = request.cookies.get(_COOKIE, "")
    return cookie if _BROWSER.fullmatch(cookie) else ""


def _is_same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode(errors="replace"))


def _render(name: str, **values: object) -> str:
    return environment(_TEMPLATES).get_template(name).render(values)


def _with_cookie(response: Response) -> Response:
    """It tells one browser of a lab from the next, and gives access to nothing."""
    if not _browser():
        browser = secrets.token_urlsafe(16)
        response.set_cookie(_COOKIE, browser, httponly=True, samesite="Lax", secure=request.is_secure)
    return response


def _refusal(error: HTTPException) -> ResponseReturnValue:
    why, status = TOO_LARGE if error.code == 413 else error.description, error.code or 500
    return ({"error": why} if request.path.startswith("/api/") else _render("refusal.html", why=why)), status


def _too_many(error: TooMany) -> ResponseReturnValue:
    return {"error": str(error)}, 429, {"Retry-After": str(error.seconds)}
