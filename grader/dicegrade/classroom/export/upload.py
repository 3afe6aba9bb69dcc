"""Writes what goes back to the LMS: the filled gradebook, and Moodle's zip of feedback files."""

import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from dicegrade.classroom.entry import Entry
from dicegrade.classroom.export.reports import FEEDBACK, Outputs, exportable
from dicegrade.classroom.folder import DATA, EXCEPTIONS, replacing, write_atomically
from dicegrade.classroom.gradebook.filling import Mark, filled, is_blackboard_xls, mark_for
from dicegrade.classroom.gradebook.matching import Match, match_all
from dicegrade.classroom.gradebook.model import Gradebook, Person, Wanted
from dicegrade.classroom.gradebook.read import parse, read_export
from dicegrade.classroom.gradebook.sheet import cell, number
from dicegrade.classroom.manifest import Manifest, Member
from dicegrade.intake.names import spellings
from dicegrade.result import tidy

UPLOAD = "upload"
FEEDBACK_ZIP = f"{UPLOAD}/feedback.zip"
_CANVAS_TEST_STUDENT = "student test"


@dataclass(frozen=True)
class Upload:
    files: tuple[str, ...] = ()  # within the class's folder; the gradebook comes first
    lms: str = ""  # whose gradebook was filled, if any
    item: str = ""
    grades: tuple[str, ...] = ()  # "ID=GRADE" for each row that was filled
    corrects: bool = False  # an upload with other grades may have been made before
    attention: tuple[str, ...] = ()


def write_upload(outputs: Outputs, entries: Sequence[Entry], before: Upload) -> Upload:
    manifest = outputs.manifest
    ready = {entry.key: entry for entry in entries if exportable(entry, manifest)}
    prefixes = {member.origin.prefix: member.key for member in manifest.members if member.origin.prefix}
    upload = Upload()
    if manifest.export.copy:
        original = read_export(outputs.directory / DATA / manifest.export.copy)
        wanted = Wanted(manifest.export.column, (manifest.title, manifest.assignment))
        book = parse(original, manifest.export.gradebook, wanted)
        matches = match_all(book, manifest.kind, manifest.members)
        upload = _write_gradebook(outputs, book, original, matches, ready, before)
        if book.kind == "moodle" and manifest.kind != "moodle":
            prefixes = {_prefix(person): key for key, match in matches.items() for person in match.people}
    files = upload.files
    if feedback := {prefix: key for prefix, key in prefixes.items() if key in ready}:
        _write_feedback_zip(outputs, feedback)
        files += (FEEDBACK_ZIP,)
    for name in set(before.files) - set(files):
        (outputs.directory / UPLOAD / PurePath(name).name).unlink(missing_ok=True)
    return replace(upload, files=files)


def _write_gradebook(
    outputs: Outputs,
    book: Gradebook,
    original: bytes,
    matches: Mapping[str, Match],
    ready: Mapping[str, Entry],
    before: Upload,
) -> Upload:
    marks = {
        person: mark_for(entry.result, book)
        for key, entry in ready.items()
        for person in matches[key].people
        if not person.locked and not _graded_by_hand(entry, person, book)
    }
    grades = tuple(f"{person.in_words}={mark.grade}" for person, mark in marks.items())
    replaced = list(_replaced(book, marks))
    corrects = before.corrects or bool(replaced) or not set(before.grades) <= set(grades)
    ending = ".xls" if is_blackboard_xls(book, original) else ".csv"
    name = f"{UPLOAD}/{PurePath(outputs.manifest.export.gradebook).stem}{ending}"
    (outputs.directory / UPLOAD).mkdir(exist_ok=True)
    write_atomically(
        outputs.directory / name, filled(book, marks, original=original, corrects=corrects), durable=False
    )
    attention = list(_about_matches(book, outputs.manifest, matches))
    attention += _listed("The upload replaces the grade that the LMS has for", replaced)
    if book.maximum is None:
        attention.append("The gradebook gives no maximum for the item, so the grades are not scaled.")
    item = book.sheet.header[book.grade_column] + (f", out of {tidy(book.maximum)}" if book.maximum else "")
    return Upload((name,), book.kind, item, grades, corrects, tuple(attention))


def _graded_by_hand(entry: Entry, person: Person, book: Gradebook) -> bool:
    """With no source there is no evidence, so that 0 must not replace a grade that a person gave."""
    has_grade = number(cell(book.sheet.rows[person.row], book.grade_column)) is not None
    return has_grade and entry.result.outcome == "no_source" and entry.result.score == 0


def _replaced(book: Gradebook, marks: Mapping[Person, Mark]) -> Iterator[str]:
    for person, mark in marks.items():
        old = number(cell(book.sheet.rows[person.row], book.grade_column))
        if old is not None and old != mark.grade:
            yield f"{person.in_words}, {tidy(old)} → {mark.grade}"


def _about_matches(book: Gradebook, manifest: Manifest, matches: Mapping[str, Match]) -> Iterator[str]:
    by_name, groups, locked = [], [], []
    for member in manifest.members:
        match = matches[member.key]
        who = f"{member.student} ({member.student_id})" if member.student_id else member.student
        if not match.people:
            yield f"{who} is not in the upload: {match.why_not}. Say who it is with 'is' in {EXCEPTIONS}."
        elif match.by_name and manifest.kind == "mail":  # anyone can send mail under any name
            by_name.append(f"{member.student_id} as {match.people[0].in_words}")
        elif book.kind == manifest.kind == "canvas" and _may_be_group(member, match.people[0]):
            groups.append(f"{member.student} went to {match.people[0].in_words} alone")
        locked += [person.in_words for person in match.people if person.locked]
    yield from _listed("Matched by the sender's name alone", by_name)
    yield from _listed(f"If these are groups, list their members with 'is' in {EXCEPTIONS}", groups)
    yield from _listed("Excused or locked in the gradebook, and so left alone", locked)
    known = {person for match in matches.values() for person in (*match.people, *match.candidates)}
    silent = (p for p in book.people if p not in known and _CANVAS_TEST_STUDENT not in spellings(p.name))
    yield from _listed("In the gradebook, but sent nothing", (person.in_words for person in silent))


def _may_be_group(member: Member, person: Person) -> bool:
    """Canvas files a group's work under the group's name and one member's id."""
    return not member.known_as and not spellings(member.student) & spellings(person.name)


def _listed(title: str, items: Iterable[str]) -> list[str]:
    text = "; ".join(items)
    return [f"{title}: {text}."] if text else []


def _prefix(person: Person) -> str:
    name = re.sub(r"[^\w -]|_", "", person.name).strip() or "Participant"
    return f"{name}_{person.id}"


def _write_feedback_zip(outputs: Outputs, keys: Mapping[str, str]) -> None:
    path = outputs.directory / FEEDBACK_ZIP
    path.parent.mkdir(exist_ok=True)
    with replacing(path) as file, zipfile.ZipFile(file, "w") as archive:
        for prefix, key in keys.items():
            # Old and new versions of Moodle both take the folder name that ends in an underscore.
            member = zipfile.ZipInfo(f"{prefix}_assignsubmission_file_/feedback.html")
            member.external_attr = 0o644 << 16
            archive.writestr(member, outputs.paths(key)[FEEDBACK].read_bytes(), zipfile.ZIP_DEFLATED, 1)
