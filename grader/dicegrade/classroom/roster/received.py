"""Adds a download to what earlier ones brought. Nobody is removed, and no attempt is."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from dicegrade.classroom.roster.worksheet import Worksheet
from dicegrade.classroom.store.folder import fetch, submission_name
from dicegrade.classroom.store.manifest import KeptAttempt, KeptSender, Manifest, Member
from dicegrade.classroom.store.shelf import Shelf
from dicegrade.formats.names import alike
from dicegrade.intake.download import Attempt, Download, Kind, Sender
from dicegrade.intake.files import SentFile
from dicegrade.intake.submission import Reading
from dicegrade.model.submission import Submission

_FRESH_WORKSHEET = "Download the worksheet again, and give it with --gradebook."
LOST = Submission((), problem="The stored copy of this attempt is damaged.")


@dataclass(frozen=True)
class Received:
    senders: tuple[KeptSender, ...]
    notes: dict[str, tuple[str, ...]]  # for the instructor, by identity
    absent: int  # how many senders this download does not have


@dataclass(frozen=True)
class Reception:
    kind: Kind  # the class's
    shelf: Shelf
    read: Callable[[Iterable[SentFile]], Reading]
    worksheet: Worksheet
    times_are_fixed: bool = False

    def add(self, download: Download, earlier: Sequence[KeptSender]) -> Received:
        senders = {sender.identity: sender for sender in earlier}
        arrived = {self._identity(download.kind, sender): sender for sender in download.senders}
        # In a folder, ada.zip may have taken the place of ada.java.
        gone = {
            one.name: one.identity for one in earlier if one.kind == "folder" and one.identity not in arrived
        }
        notes: dict[str, tuple[str, ...]] = {}
        for identity, sender in arrived.items():
            if download.kind == "folder" and identity not in senders:
                identity = gone.pop(sender.name, identity)
            kept = senders[identity].attempts if identity in senders else ()
            known = KeptSender(download.kind, identity, sender.name, sender.id, kept, sender.people)
            new = [self._kept(download.kind, attempt) for attempt in sender.attempts]
            if download.kind == "moodle":
                attempts, notes[identity] = self._from_moodle(
                    known, self._with_doubt(new[0], sender, senders.get(identity))
                )
            else:
                attempts, notes[identity] = (
                    (_from_folder if download.kind == "folder" else _dated)(kept, new),
                    (),
                )
            senders[identity] = replace(known, attempts=attempts)
        absent = [sender for identity, sender in senders.items() if identity not in notes]
        for one in absent:
            if one.kind == "moodle":
                senders[one.identity], notes[one.identity] = self._timed(one, is_current=False)
        return Received(tuple(senders[identity] for identity in sorted(senders)), notes, len(absent))

    def from_format_1(self, directory: Path, manifest: Manifest) -> list[KeptSender]:
        """`worksheet` must be the one that the folder was graded with."""
        senders = [self._former(directory, member) for member in manifest.members]
        return [self._timed(one, is_current=False)[0] if one.kind == "moodle" else one for one in senders]

    def _identity(self, kind: Kind, sender: Sender) -> str:
        """Canvas's student 4711 is not Moodle's."""
        return sender.identity if kind == self.kind else f"{kind}:{sender.identity}"

    def _kept(self, kind: Kind, attempt: Attempt) -> KeptAttempt:
        reading = self.read(attempt.files)
        return KeptAttempt(
            kind,
            self.shelf.put(reading.submission),
            reading.submission.hash,
            attempt.origin,
            attempt.time.isoformat() if attempt.time else "",
            attempt.serial,
            attempt.marked_late,
            is_empty=not attempt.files,
            doubts=(*(doubt for doubt in reading.doubts if doubt not in reading.unsure), *attempt.doubts),
            unsure_files=reading.unsure,
            unsure_who=attempt.unsure_who,
            unsure_when=_unread(attempt.unread_time) if attempt.unread_time else "",
        )

    def _with_doubt(self, new: KeptAttempt, sender: Sender, before: KeptSender | None) -> KeptAttempt:
        """Moodle numbers groups and participants apart, so one number under two names may be two senders."""
        blind = self.worksheet.blind_name
        if not before or alike(before.name, sender.name) or alike(blind, f"{before.name} {sender.name}"):
            return new
        return replace(new, unsure_who=f"In an earlier download, number {sender.id} was {before.name}.")

    def _from_moodle(
        self, sender: KeptSender, new: KeptAttempt
    ) -> tuple[tuple[KeptAttempt, ...], tuple[str, ...]]:
        """The download has the present files, and only the worksheet has their time."""
        attempts = list(sender.attempts)
        same = max((place for place, one in enumerate(attempts) if one.files == new.files), default=None)
        time, times = self.worksheet.about(sender).time, [one.time for one in attempts if one.time]
        is_last = same == len(attempts) - 1
        if same is None or (not is_last and time and all(time > earlier for earlier in times)):
            attempts.append(new)
            # An older download, with its own worksheet, goes in its place.
            later = [place for place, one in enumerate(attempts) if time and one.time and one.time > time]
            place = later[0] if later and time not in times else len(attempts) - 1
            attempts.insert(place, attempts.pop())
        else:
            place = same
            attempts[place] = replace(
                attempts[place],
                copy=new.copy,
                doubts=new.doubts,
                unsure_files=new.unsure_files,
                origin=new.origin,
            )
            if not is_last:
                note = (
                    f"This download has attempt {place + 1} again, and not the latest. It may be an old one."
                )
                return tuple(attempts), (note,)
        timed, notes = self._timed(replace(sender, attempts=tuple(attempts)), is_current=True, place=place)
        return timed.attempts, notes

    def _timed(
        self, sender: KeptSender, is_current: bool, place: int = -1
    ) -> tuple[KeptSender, tuple[str, ...]]:
        """Gives an attempt the worksheet's time. `is_current` says that it is in this download."""
        attempts, said = list(sender.attempts), self.worksheet.about(sender)
        attempt, notes = attempts[place], []
        is_taken = any(one.time == said.time for one in attempts if one.time and one is not attempt)
        if said.time and attempt.time and said.time > attempt.time:
            may_move = is_current and (attempt.is_draft or not self.times_are_fixed)
            if not attempt.is_draft or not is_current:
                notes.append(
                    f"The worksheet has a change at {said.time:%Y-%m-%d %H:%M}, but the files here are "
                    f"those of {attempt.time:%Y-%m-%d %H:%M}. If they sent others, download them."
                )
        else:
            may_move = attempt.time in (None, said.time)
        if said.time and may_move and not is_taken:
            attempts[place] = replace(
                attempt,
                written_time=said.time.isoformat(),
                marked_late=said.is_late,
                is_draft=said.is_draft,
                unsure_when="",
            )
        elif attempt.time is None and said.is_listed:
            if is_taken:
                why = f"The files have changed, but the worksheet's time has not. {_FRESH_WORKSHEET}"
            elif said.unread_time:
                why = _unread(said.unread_time)
            else:
                why = f"The worksheet has no time for these files. {_FRESH_WORKSHEET}"
            attempts[place] = replace(attempt, unsure_when=why)
        return replace(sender, attempts=tuple(attempts)), tuple(notes)

    def _former(self, directory: Path, member: Member) -> KeptSender:
        submission = fetch(directory, submission_name(member.work), Submission)
        told = " ".join(member.notices)
        number = re.search(r"Attempt (\d+) of", told)
        span = re.search(r"Handed in (?:([\d,]+) days?)?(.*?) late\.", told)
        days = int((span[1] or "0").replace(",", "")) + bool(span[2]) if span else None if member.late else 0
        attempt = KeptAttempt(
            self.kind,
            self.shelf.put(submission) if submission else "",
            submission.hash if submission else "",
            member.origin,
            marked_late=member.late and not span,
            doubts=tuple(note for note in member.attention if submission and note in submission.notices),
            former_number=int(number[1]) if number else 1,
            former_days_late=days,
        )
        return KeptSender(self.kind, member.identity, member.student, member.student_id, (attempt,))


def _unread(text: str) -> str:
    return f"The time '{text[:80]}' cannot be read for certain. Download again with the LMS set to English."


def _from_folder(kept: Sequence[KeptAttempt], new: Sequence[KeptAttempt]) -> tuple[KeptAttempt, ...]:
    """Whatever the folder holds now is the latest."""
    return (*kept[:-1], *new) if kept and kept[-1].files in (new[0].files, "") else (*kept, *new)


def _dated(kept: Sequence[KeptAttempt], new: Sequence[KeptAttempt]) -> tuple[KeptAttempt, ...]:
    """Here an attempt is known again by its files and its time or serial number."""

    def marks(attempt: KeptAttempt) -> tuple[object, ...]:
        return attempt.files, attempt.written_time, attempt.serial, attempt.unsure_when

    again, files = {marks(attempt) for attempt in new}, {"", *(attempt.files for attempt in new)}
    others = (
        one for one in kept if marks(one) not in again and not (one.former_number and one.files in files)
    )
    attempts = (*others, *new)
    return (
        tuple(sorted(attempts, key=lambda one: one.serial))
        if all(one.serial for one in attempts)
        else attempts
    )
