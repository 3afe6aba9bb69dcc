"""Writes what goes back to the LMS: the filled gradebook, and Moodle's zip of feedback files."""

import re
import zipfile
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from dicegrade.classroom.export.reports import FEEDBACK, Outputs, exportable
from dicegrade.classroom.gradebook.canvas import ANONYMOUS_ADVICE
from dicegrade.classroom.gradebook.filling import Mark, filled, is_blackboard_xls, mark_for
from dicegrade.classroom.gradebook.matching import Pairing, match_all
from dicegrade.classroom.gradebook.model import Gradebook, Person, Wanted
from dicegrade.classroom.gradebook.read import parse
from dicegrade.classroom.gradebook.sheet import cell, number
from dicegrade.classroom.store.folder import EXCEPTIONS, replacing, stored_gradebook, write_atomically
from dicegrade.classroom.store.manifest import Manifest, Member
from dicegrade.formats.names import spellings
from dicegrade.intake.canvas import ANONYMOUS
from dicegrade.model.entry import Entry
from dicegrade.model.result import tidy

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
    is_translated: bool = False  # as Gradebook.is_translated


def write_upload(outputs: Outputs, entries: Sequence[Entry], before: Upload) -> Upload:
    manifest = outputs.manifest
    ready = {entry.key: entry for entry in entries if exportable(entry, manifest)}
    prefixes = {member.origin.prefix: member.key for member in manifest.members if member.origin.prefix}
    upload = Upload()
    if manifest.export.copy:
        original = stored_gradebook(outputs.directory, manifest.export)
        wanted = Wanted(manifest.export.column, (manifest.title, manifest.assignment))
        book = parse(original, manifest.export.gradebook, wanted)
        matches = match_all(book, manifest.kind, manifest.members)
        upload = _write_gradebook(outputs, book, original, matches, ready, before)
        if book.kind == "moodle":
            # Where there are groups, Moodle would take a participant's number for a group's.
            by_other_ways = matches.keys() - prefixes.values()
            prefixes |= {
                _prefix(person): key
                for key, match in matches.items()
                for person in match.people
                if key in by_other_ways and not person.group
            }
    notes = list(upload.attention)
    for prefix in [prefix for prefix in prefixes if not re.search(r"_[0-9]+$", prefix)]:
        notes.append(
            f"Moodle cannot take feedback files for {prefix}, which has no number. "
            f"Hand out {FEEDBACK}/{prefixes.pop(prefix)}.html yourself, or put those students in a group."
        )
    if any(_is_anonymous(member, manifest) for member in manifest.members):
        notes.append(ANONYMOUS_ADVICE)
    files = upload.files
    if feedback := {prefix: key for prefix, key in prefixes.items() if key in ready}:
        _write_feedback_zip(outputs, feedback)
        files += (FEEDBACK_ZIP,)
    for name in set(before.files) - set(files):
        (outputs.directory / UPLOAD / PurePath(name).name).unlink(missing_ok=True)
    return replace(upload, files=files, attention=tuple(dict.fromkeys(notes)))


def _is_anonymous(member: Member, manifest: Manifest) -> bool:
    return (member.kind or manifest.kind) == "canvas" and member.student.startswith(ANONYMOUS)


def _write_gradebook(
    outputs: Outputs,
    book: Gradebook,
    original: bytes,
    matches: Mapping[str, Pairing],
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
    needs_box = corrects or book.is_translated
    ending = ".xls" if is_blackboard_xls(book, original) else ".csv"
    name = f"{UPLOAD}/{PurePath(outputs.manifest.export.gradebook).stem}{ending}"
    (outputs.directory / UPLOAD).mkdir(exist_ok=True)
    write_atomically(
        outputs.directory / name, filled(book, marks, original=original, corrects=needs_box), durable=False
    )
    attention = list(_about_matches(book, outputs.manifest, matches, ready))
    attention += filter(None, [book.advice])
    attention += _listed("The upload replaces the grade that the LMS has for", replaced)
    if book.maximum is None:
        attention.append("The gradebook gives no maximum for the item, so the grades are not scaled.")
    item = book.sheet.header[book.grade_column] + (f", out of {tidy(book.maximum)}" if book.maximum else "")
    return Upload((name,), book.kind, item, grades, corrects, tuple(attention), book.is_translated)


def _graded_by_hand(entry: Entry, person: Person, book: Gradebook) -> bool:
    """With no source there is no evidence, so that 0 must not replace a grade that a person gave."""
    has_grade = number(cell(book.sheet.rows[person.row], book.grade_column)) is not None
    return has_grade and entry.result.outcome == "no_source" and entry.result.score == 0


def _replaced(book: Gradebook, marks: Mapping[Person, Mark]) -> Iterator[str]:
    for person, mark in marks.items():
        old = number(cell(book.sheet.rows[person.row], book.grade_column))
        if old is not None and old != mark.grade:
            yield f"{person.in_words}, {tidy(old)} → {mark.grade}"


def _about_matches(
    book: Gradebook, manifest: Manifest, matches: Mapping[str, Pairing], ready: Container[str]
) -> Iterator[str]:
    by_name, groups, locked = [], [], []
    for member in manifest.members:
        match, source = matches[member.key], member.kind or manifest.kind
        who = f"{member.student} ({member.student_id})" if member.student_id else member.student
        if not match.people:
            if member.key in ready or not member.questions:  # otherwise it is being asked
                yield f"{who} is not in the upload: {match.why_not}. Say who it is with 'is' in {EXCEPTIONS}."
        elif match.by_name and source == "mail":  # anyone can send mail under any name
            by_name.append(f"{member.student_id} as {match.people[0].in_words}")
        elif book.kind == source == "canvas" and _may_be_group(member, match.people[0]):
            groups.append(f"{member.student} under {match.people[0].in_words}")
        locked += [person.in_words for person in match.people if person.locked]
    yield from _listed("Matched by the sender's name alone", by_name)
    for line in _listed("These look like groups, each filed under one member", groups):
        yield (
            f"{line} Canvas passes that grade on to the whole group, unless the assignment grades each "
            f"student individually. In that case, list the members with 'is' in {EXCEPTIONS}."
        )
    yield from _listed("Excused or locked in the gradebook, and so left alone", locked)
    known = {person for match in matches.values() for person in (*match.people, *match.candidates)}
    silent = (p for p in book.people if p not in known and _CANVAS_TEST_STUDENT not in spellings(p.name))
    unless = ", unless in a group" if groups else ""
    if not any(_is_anonymous(member, manifest) for member in manifest.members):
        yield from _listed(
            f"In the gradebook, but sent nothing{unless}", (person.in_words for person in silent)
        )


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
