"""Writes one student's outputs, and a brief of their result from which the class's outputs are joined.

Thanks to the briefs, the class's outputs need neither everyone's evidence in memory nor much time.
"""

import functools
import hashlib
import json
from collections.abc import Collection
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from markupsafe import escape

from dicegrade.classroom.decisions import DecidedEntry, Decisions, apply, settled
from dicegrade.classroom.export.replays import students_words
from dicegrade.classroom.store.folder import DATA, checksum, rubric_of, write_atomically
from dicegrade.classroom.store.manifest import Manifest, Member
from dicegrade.formats.records import from_json, to_json
from dicegrade.formats.text import command_line
from dicegrade.model.entry import Entry
from dicegrade.model.findings import Findings
from dicegrade.model.offer import Offer
from dicegrade.model.result import RowResult
from dicegrade.model.submission import Submission
from dicegrade.report import html
from dicegrade.version import __version__

REPORTS, FEEDBACK, REPLIES, BRIEFS = "reports", "feedback", "upload/replies", f"{DATA}/briefs"


@dataclass(frozen=True)
class Outputs:
    """Where a class's pages go, and all that drawing them depends on."""

    directory: Path
    manifest: Manifest
    decisions: Decisions

    def prepare(self) -> None:
        for name in (REPORTS, FEEDBACK, BRIEFS):
            (self.directory / name).mkdir(parents=True, exist_ok=True)

    def paths(self, key: str) -> dict[str, Path]:
        endings = {REPORTS: ".html", FEEDBACK: ".html", REPLIES: ".eml", BRIEFS: ".jsonl"}
        return {folder: self.directory / folder / f"{key}{ending}" for folder, ending in endings.items()}

    def stamp(self, member: Member) -> str:
        """Changes whenever the member's outputs could."""
        manifest = self.manifest
        decided = self.decisions.stamp(member.key)
        settings = (manifest.rubric, manifest.directory, manifest.export.unsettled)
        return hashlib.sha256(ascii((__version__, settings, member, decided)).encode()).hexdigest()[:16]


def exportable(entry: Entry, manifest: Manifest) -> bool:
    """Whether the grade may go to the student."""
    return entry.result.score is not None and (manifest.export.unsettled or settled(entry))


def draw(outputs: Outputs, member: Member, undecided: Entry) -> None:
    entry, paths = apply(undecided, outputs.decisions), outputs.paths(member.key)
    paths[BRIEFS].unlink(missing_ok=True)  # written last, it vouches for the rest
    report, feedback = _pages(outputs, member, entry)
    write_atomically(paths[REPORTS], report, durable=False)
    write_atomically(paths[FEEDBACK], feedback, durable=False)
    if member.origin.address and exportable(entry, outputs.manifest):
        from dicegrade.classroom.export.replies import reply

        paths[REPLIES].parent.mkdir(parents=True, exist_ok=True)
        write_atomically(paths[REPLIES], reply(entry, member.origin, feedback), durable=False)
    else:
        paths[REPLIES].unlink(missing_ok=True)
    who = {"student": entry.student, "student_id": entry.student_id, "key": entry.key}
    about = {"late": member.late, "settled": settled(entry)}
    about_words = {"attention": entry.attention, "questions": entry.questions}
    lines = (_brief(entry), who | entry.result.as_json(edits=True) | about | about_words)
    rest = "".join(json.dumps(line) + "\n" for line in lines).encode()
    write_atomically(paths[BRIEFS], _voucher(outputs, member, rest) + b"\n" + rest, durable=False)


def is_drawn(outputs: Outputs, member: Member) -> bool:
    try:
        voucher, _, rest = outputs.paths(member.key)[BRIEFS].read_bytes().partition(b"\n")
    except OSError:
        return False
    return voucher == _voucher(outputs, member, rest)


def _voucher(outputs: Outputs, member: Member, brief: bytes) -> bytes:
    """A brief's first line. It no longer fits once an output is out of date, cut short or gone."""
    paths = [path for folder, path in outputs.paths(member.key).items() if folder != BRIEFS]
    sizes = [path.stat().st_size if path.exists() else None for path in paths]
    return json.dumps([outputs.stamp(member), checksum(brief), sizes]).encode()


def load_brief(outputs: Outputs, key: str) -> DecidedEntry:
    """The entry after decisions, without source or evidence."""
    with outputs.paths(key)[BRIEFS].open("rb") as file:
        file.readline()
        data = json.loads(file.readline())
    rows = tuple(_shared_row(tuple(row.items())) for row in data["result"].pop("rows"))
    data["result"]["rows"] = []
    entry = from_json(DecidedEntry, data)
    return replace(entry, result=replace(entry.result, rows=rows))


def result_json(outputs: Outputs, key: str) -> bytes:
    """The student's object in results.json."""
    return outputs.paths(key)[BRIEFS].read_bytes().split(b"\n", 2)[2].rstrip()


def _pages(outputs: Outputs, member: Member, entry: Entry) -> tuple[str, str]:
    """The instructor's page and the student's, mostly from one rendering: only the replay commands differ."""
    manifest, result = outputs.manifest, entry.result
    slot = f"replay-{outputs.stamp(member)}"
    # A student's rubric lacks the hidden rows.
    own = students_words(rubric_of(outputs.directory, manifest), entry)
    theirs = {row.id for row in result.rows if own and not row.hidden}

    def drawn(rows: Collection[str]) -> str:
        def replay(row: str) -> str:
            return f"{slot} --row {row}" if row in rows else ""

        return html.render(result, entry.submission, replay=replay, student=entry.student)

    report = drawn([row.id for row in result.rows])
    feedback = report if len(theirs) == len(result.rows) else drawn(theirs)
    report, feedback = (
        page.replace(slot, escape(command_line(["replay", *words])))
        for page, words in ((report, [manifest.directory, entry.key]), (feedback, own))
    )
    return html.for_instructor(report, result, {"The class": "../index.html"}), feedback


def _brief(entry: Entry) -> Any:
    result = entry.result
    rows = tuple(replace(row, reason="", hint="", proof=None, edit=None) for row in result.rows)
    errors = tuple(replace(error, text="", hint="") for error in result.compile_errors[:1])
    result = replace(result, rows=rows, compile_errors=errors, comparison=None, notices=())
    values = {field.name: getattr(entry, field.name) for field in fields(entry)}
    offer = entry.offer and Offer(Submission(()), Findings("graded", {}, "", result.seed), entry.offer.told)
    return to_json(
        values | {"submission": Submission(()), "result": result, "offer": offer, "handed_in": None}
    )


@functools.lru_cache(maxsize=4096)
def _shared_row(items: tuple[tuple[str, Any], ...]) -> RowResult:
    """Most rows are alike across a class, so one object serves them all."""
    return from_json(RowResult, dict(items))
