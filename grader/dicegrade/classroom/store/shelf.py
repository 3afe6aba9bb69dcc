"""Keeps the source of every attempt, so that it can be chosen when its download is gone."""

import functools
import hashlib
from collections.abc import Iterable
from pathlib import Path

from dicegrade.classroom.store.folder import DATA, fetch, store
from dicegrade.classroom.store.manifest import KeptAttempt, KeptSender
from dicegrade.model.submission import Submission

_FOLDER = "attempts"


class Shelf:
    def __init__(self, directory: Path) -> None:
        self._directory = directory
        (directory / DATA / _FOLDER).mkdir(parents=True, exist_ok=True)

    def put(self, submission: Submission) -> str:
        """Returns the name of the copy."""
        copy = _name(submission)
        if self._stored(copy) != submission:
            store(self._directory, f"{_FOLDER}/{copy}.json", submission)
        return copy

    def get(self, attempt: KeptAttempt) -> Submission | None:
        """None if the copy is damaged, and the one that was graded is too."""
        found = self._stored(attempt.copy)
        if found is None and (found := self._graded.get(attempt.copy)):
            self.put(found)
        return found

    def keep_only(self, senders: Iterable[KeptSender]) -> None:
        wanted = {attempt.copy for sender in senders for attempt in sender.attempts}
        for path in (self._directory / DATA / _FOLDER).glob("*.json"):
            if path.stem not in wanted:
                path.unlink(missing_ok=True)

    def _stored(self, copy: str) -> Submission | None:
        return fetch(self._directory, f"{_FOLDER}/{copy}.json", Submission)

    @functools.cached_property
    def _graded(self) -> dict[str, Submission]:
        paths = (self._directory / DATA).glob("work/*.submission.json")
        found = (fetch(self._directory, f"work/{path.name}", Submission) for path in paths)
        return {_name(submission): submission for submission in found if submission}


def _name(submission: Submission) -> str:
    return hashlib.sha256(ascii(submission).encode()).hexdigest()[:16]
