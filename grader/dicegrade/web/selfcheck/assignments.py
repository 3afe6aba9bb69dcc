"""The rubrics that are served, as students may see them, and as their files now stand."""

import contextlib
import logging
import threading
import time

from dicegrade.errors import GraderError, UsageError
from dicegrade.model.rubric import Rubric
from dicegrade.rubric.blanks import blanks_in
from dicegrade.rubric.load import SCENARIO_FOLDER, load_rubric
from dicegrade.rubric.pack import for_students
from dicegrade.web.selfcheck.tally import Tally

_log = logging.getLogger(__name__)
_SECONDS_TRUSTED = 10  # for a rubric whose Python checks lie in a folder that is not watched


class ServedAssignment:
    """It holds no hidden row, so nothing that is served can show one."""

    def __init__(self, argument: str) -> None:
        self._argument = argument
        self._rubric = for_students(load_rubric(argument))
        self._lock = threading.Lock()
        self._stamps, self._loaded_at = self._stamps_now(), time.monotonic()
        self.id = self._rubric.id
        self.problem = ""  # why the files on disk are not the ones in use
        self.tally = Tally()
        _log_blanks(self._rubric)

    def rubric(self) -> Rubric:
        with self._lock:
            stamps, now = self._stamps_now(), time.monotonic()
            if stamps != self._stamps or now - self._loaded_at > _SECONDS_TRUSTED:
                self._stamps, self._loaded_at = stamps, now
                self._reload()
            return self._rubric

    def _reload(self) -> None:
        try:
            rubric = for_students(load_rubric(self._argument))
            if rubric.id != self.id:
                raise UsageError(
                    f"its id is now '{rubric.id}'. That changes the link, so restart the server."
                )
        except Exception as error:  # whatever an edit does, the class goes on being served
            problem = str(error) if isinstance(error, UsageError | GraderError | OSError) else repr(error)
            if problem != self.problem:
                _log.warning("%s: the earlier rubric stays in use. %s", self.id, problem)
            self.problem = problem
            return
        if rubric != self._rubric or self.problem:
            _log.warning("%s: the changed rubric is in use (%s).", self.id, rubric.fingerprint)
            _log_blanks(rubric)
        self._rubric, self.problem = rubric, ""

    def _stamps_now(self) -> dict[str, tuple[int, int]]:
        path, stamps = self._rubric.path, {}
        with contextlib.suppress(OSError):
            for file in (path, *path.parent.glob("*.py"), *path.parent.glob(f"{SCENARIO_FOLDER}/*")):
                status = file.stat()
                stamps[str(file)] = (status.st_mtime_ns, status.st_size)
        return stamps


def _log_blanks(rubric: Rubric) -> None:
    for warning in blanks_in(rubric):
        _log.warning("%s", warning)


def load_assignments(arguments: list[str]) -> dict[str, ServedAssignment]:
    """By id."""
    assignments: dict[str, ServedAssignment] = {}
    for argument in arguments:
        assignment = ServedAssignment(argument)
        if assignments.setdefault(assignment.id, assignment) is not assignment:
            raise UsageError(f"two assignments have the id '{assignment.id}'. Change one rubric's `id`.")
    return assignments
