"""The review's addresses: what each shows, and where a decision leads."""

from flask import Flask, abort, current_app, redirect, request, send_from_directory, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from dicegrade.classroom.decisions.applying import row_of
from dicegrade.classroom.decisions.case import ReviewCase
from dicegrade.classroom.decisions.log import Decision
from dicegrade.classroom.decisions.repairs import Repair, save_repair
from dicegrade.classroom.decisions.steps import DecisionStep
from dicegrade.classroom.similarity.leads import PAGES
from dicegrade.classroom.store.folder import stored_rubric
from dicegrade.errors import GraderError, UsageError
from dicegrade.web.headers import with_headers
from dicegrade.web.review import actions, pages
from dicegrade.web.review.desk import Desk, Snapshot
from dicegrade.web.review.walk import Stop, open_walk, walks

MOST_FORM_BYTES = 8 * 2**20
_ON_A_SUBMISSION = {
    "adjust": actions.adjust,
    "accept": actions.accept,
    "choose": actions.choose,
    "reconsider": actions.reconsider,
}


def create_app(desk: Desk) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config.update(DESK=desk, MAX_CONTENT_LENGTH=MOST_FORM_BYTES, MAX_FORM_MEMORY_SIZE=MOST_FORM_BYTES)
    app.get("/")(home)
    app.get("/index.html")(class_file)
    app.get(f"/{PAGES}/<name>")(similar)
    app.get("/next")(next_open)
    app.get("/published")(published)
    app.get("/history")(history)
    app.post("/history")(undo)
    app.get("/student/<key>")(student)
    app.post("/student/<key>")(decide)
    app.get("/student/<key>/report")(report)
    app.get("/student/<key>/repair")(repair)
    app.post("/student/<key>/repair")(grade_repair)
    app.after_request(with_headers)
    for kind in (UsageError, GraderError, OSError, HTTPException):
        app.register_error_handler(kind, _trouble)
    return app


def home() -> ResponseReturnValue:
    return pages.class_page(_desk())


def class_file() -> ResponseReturnValue:
    """Where the folder's own pages lead back to."""
    return redirect(url_for("home"))


def similar(name: str) -> ResponseReturnValue:
    return send_from_directory((_desk().directory / PAGES).absolute(), name, mimetype="text/html")


def next_open() -> ResponseReturnValue:
    after = Stop(request.args.get("key", ""), request.args.get("row", ""))
    stop = open_walk(_desk().snapshot()).next_waiting(after)
    return redirect(pages.address(stop, "open") if stop else url_for("home"))


def published() -> ResponseReturnValue:
    return {"busy": _desk().publisher.busy, "problem": _desk().publisher.problem}


def history() -> ResponseReturnValue:
    return pages.history_page(_desk())


def student(key: str) -> ResponseReturnValue:
    return pages.student_page(_desk(), _stop(key))


def report(key: str) -> ResponseReturnValue:
    return pages.report_page(_desk(), _case(_desk().snapshot(), key))


def repair(key: str) -> ResponseReturnValue:
    return pages.repair_page(_desk(), _case(_desk().snapshot(), key))


def decide(key: str) -> ResponseReturnValue:
    desk, stop, form = _desk(), _stop(key), request.form
    walk = request.args.get("walk", "")
    walk = walk if walk in walks(desk.snapshot(), stop) else "class"

    def decisions(snapshot: Snapshot, step: DecisionStep) -> list[Decision]:
        case = _case(snapshot, key)
        if form.get("do") == "repair":
            return _with_its_copy(desk, case, actions.take_offer(case, form, step))
        if act := _ON_A_SUBMISSION.get(form.get("do", "")):
            return act(case, form, step)
        return actions.override(snapshot, stop, form, step)

    try:
        saved = desk.record(decisions)[0].id
    except (actions.FormRefusal, UsageError, OSError) as error:
        return pages.student_page(desk, stop, str(error)), _status(error)
    return redirect(_onward(desk.snapshot(), stop, walk, saved), 303)


def undo() -> ResponseReturnValue:
    desk = _desk()
    try:
        first = desk.record(lambda snapshot, step: actions.undo(snapshot, request.form, step))[0]
    except actions.OutOfDate:
        return pages.history_page(desk, "That decision has been undone, replaced or disputed since."), 409
    case = desk.snapshot().cases.get(first.student)
    if "walk" not in request.form or case is None:
        return redirect(url_for("history", saved=first.id), 303)
    stop = Stop(case.key, first.row if row_of(case.examined.result, first.row) else "")
    return redirect(pages.address(stop, request.form["walk"], saved=first.id), 303)


def grade_repair(key: str) -> ResponseReturnValue:
    desk = _desk()
    case = _case(desk.snapshot(), key)

    def decisions(snapshot: Snapshot, step: DecisionStep) -> list[Decision]:
        return actions.repair(_case(snapshot, key), request.form, step, desk.suffix)

    try:
        decisions(desk.snapshot(), DecisionStep(desk.name))  # A slip in the form should not cost a grading.
        graded = desk.grade(actions.repaired_copy(case, request.form, desk.suffix), case.original.result.seed)
        findings = graded.findings
        if findings.outcome != "graded":
            why = "The repaired copy does not compile yet." if findings.compile_errors else findings.problem
            return pages.repair_page(desk, case, why, findings.compile_errors), 400
        save_repair(desk.directory, key, graded)
        saved = desk.record(decisions)[0].id
    except (actions.FormRefusal, UsageError, GraderError, OSError) as error:
        return pages.repair_page(desk, case, str(error)), _status(error)
    return redirect(pages.address(Stop(key, ""), "open", saved=saved), 303)


def _with_its_copy(desk: Desk, case: ReviewCase, decisions: list[Decision]) -> list[Decision]:
    """Kept as a person's own repair is, so that it outlasts the next run and can be merged."""
    if offer := case.original.offer:
        judged_by = stored_rubric(desk.directory).judging_fingerprint
        save_repair(desk.directory, case.key, Repair(offer.submission, offer.findings, judged_by))
    return decisions


def _onward(snapshot: Snapshot, stop: Stop, name: str, saved: str) -> str:
    """The next stop that waits, once this one is settled. Going through the whole class never skips."""
    walk = walks(snapshot, stop).get(name)
    if name == "open" and not (walk and walk.waiting[stop]):
        following = open_walk(snapshot).next_waiting(stop)
        return pages.address(following, name, saved=saved) if following else url_for("home", saved=saved)
    following = walk.next_waiting(stop) if walk and not walk.waiting[stop] else None
    return pages.address(following or stop, name, saved=saved)


def _desk() -> Desk:
    desk: Desk = current_app.config["DESK"]
    return desk


def _case(snapshot: Snapshot, key: str) -> ReviewCase:
    return snapshot.cases.get(key) or abort(404, "There is no such student in this class.")


def _stop(key: str) -> Stop:
    case, row = _case(_desk().snapshot(), key), request.args.get("row", "")
    if row and not row_of(case.examined.result, row):
        abort(404, "The rubric has no such row.")
    return Stop(key, row)


def _status(error: Exception) -> int:
    return error.status if isinstance(error, actions.FormRefusal) else 500


def _trouble(error: Exception) -> ResponseReturnValue:
    if isinstance(error, HTTPException):
        return pages.trouble_page(error.description or error.name), error.code or 500
    return pages.trouble_page(str(error)), 500
