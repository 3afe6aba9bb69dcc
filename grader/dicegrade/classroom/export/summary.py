"""What `batch` says when it ends: how the class stands, what needs a person, and where to look next."""

import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

from dicegrade.classroom.decisions import settled
from dicegrade.classroom.export.overview import concerns
from dicegrade.classroom.export.publish import Publication
from dicegrade.classroom.export.reports import FEEDBACK, REPLIES, exportable
from dicegrade.classroom.export.upload import FEEDBACK_ZIP
from dicegrade.classroom.store.folder import EXCEPTIONS
from dicegrade.classroom.store.manifest import Manifest
from dicegrade.formats.text import command_line, counted, printable
from dicegrade.model.entry import Entry

MOODLE_BOX = "Allow updating records that have been modified more recently in Moodle than in the spreadsheet"
_MOST_LINES = 20  # in one part; index.html has them all
_MOST_LETTERS = 600  # in one line


def summary(publication: Publication, manifest: Manifest, out: Path, width: int) -> str:
    graded = publication.graded
    parts = {
        f"{graded.title}: {counted(len(graded.entries), 'submission')}": list(_counts(graded.entries)),
        "Grades that moved": _wrapped(publication.moves, width),
        "To look at": _wrapped(_few(list(_concerns(graded.entries))), width),
        "About the class": _wrapped(_few(graded.attention), width),
        "To send back": list(_sending(publication, manifest, out, width)),
        "Next": list(_next(graded.entries, out, len(publication.leads.rings))),
    }
    texts = ("\n  ".join([title, *lines]) for title, lines in parts.items() if lines)
    return printable("\n\n".join(texts))


def _counts(entries: Sequence[Entry]) -> Iterator[str]:
    states = [_state(entry) for entry in entries]
    for state in ("graded", "to review", "not compiled", "with no source", "failed in the grader"):
        if state in states or state in ("graded", "to review", "not compiled"):
            yield f"{states.count(state):>{len(str(len(entries)))}} {state}"


def _state(entry: Entry) -> str:
    words = {
        "does_not_compile": "not compiled",
        "no_source": "with no source",
        "grader_error": "failed in the grader",
    }
    return words.get(entry.result.outcome, "graded" if settled(entry) else "to review")


def _concerns(entries: Sequence[Entry]) -> Iterator[str]:
    openings = {"does_not_compile": "Does not compile, ", "flags": "Flagged: ", "grader_error": "No score. "}
    found = [(kind, entry.student, words) for entry in entries for kind, words in concerns(entry)]
    for kind, student, words in sorted(
        found, key=lambda item: (item[0] != "grader_error", item[0] != "flags")
    ):
        yield f"{student}: {openings.get(kind, '')}{words}"


def _sending(publication: Publication, manifest: Manifest, out: Path, width: int) -> Iterator[str]:
    upload, entries = publication.upload, publication.graded.entries
    held = sum(not exportable(entry, manifest) for entry in entries)
    places = {}
    if upload.lms:
        grades = counted(len(upload.grades), "grade")
        places[out / upload.files[0]] = f"{grades} for {upload.lms.title()} ({upload.item})"
    if FEEDBACK_ZIP in upload.files:
        places[out / FEEDBACK_ZIP] = "feedback files, to upload after the grades"
    by_mail = {member.key for member in manifest.members if member.origin.address}
    if by_mail:
        drafts = sum(entry.key in by_mail and exportable(entry, manifest) for entry in entries)
        places[out / REPLIES] = f"{counted(drafts, 'reply draft')}; nothing was sent"
    places[out / FEEDBACK] = "a page for each student"
    yield from _table({str(path): what for path, what in places.items()})
    notes = []
    if held and (upload.files or by_mail):
        way_out = (
            "" if manifest.export.unsettled else " To export them as they stand, add --export-unsettled."
        )
        notes.append(f"Kept out of the upload until settled: {counted(held, 'grade')}.{way_out}")
    empty = sum(
        entry.result.outcome == "no_source" and entry.result.score == 0 and exportable(entry, manifest)
        for entry in entries
    )
    if empty and upload.lms:
        notes.append(
            f"Exported as 0, unless the LMS has a grade: {counted(empty, 'submission')} with no source."
        )
    if upload.is_translated:
        notes.append("Moodle is not in English, so tick this box there, even for a first upload:")
    elif upload.lms == "moodle" and upload.corrects:
        notes.append("If you have uploaded these grades before, tick this box in Moodle:")
    if not upload.lms and manifest.kind not in ("mail", "folder"):
        notes.append("To have your LMS's gradebook filled in, add --gradebook FILE.")
    yield from _wrapped(notes, width)
    if upload.lms == "moodle" and (upload.corrects or upload.is_translated):
        yield f'  "{MOODLE_BOX}"'


def _next(entries: Sequence[Entry], out: Path, rings: int) -> Iterator[str]:
    waiting = sum(not settled(entry) for entry in entries)
    review = f"settle {counted(waiting, 'grade')}" if waiting else "override any row"
    yield from _table(
        {
            str(out / "index.html"): "the class at a glance, and each report",
            command_line(["review", out]): review,
            **(
                {command_line(["similar", out]): f"{counted(rings, 'group')} whose work is alike"}
                if rings
                else {}
            ),
            str(out / EXCEPTIONS): "due time, extensions, and who is who",
        }
    )


def _table(rows: dict[str, str]) -> Iterator[str]:
    widest = max(map(len, rows))
    return (f"{left:<{widest}}  {right}" for left, right in rows.items())


def _few(lines: Sequence[str]) -> list[str]:
    more = len(lines) - _MOST_LINES
    shown = [
        line if len(line) <= _MOST_LETTERS else f"{line[:_MOST_LETTERS]}..." for line in lines[:_MOST_LINES]
    ]
    return shown + ([f"... and {more:,} more, in index.html."] if more > 0 else [])


def _wrapped(lines: Sequence[str], width: int) -> list[str]:
    wrapper = textwrap.TextWrapper(
        max(width, 40) - 2, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False
    )
    return [part for line in lines for part in wrapper.wrap(line)]
