"""Writes a graded class's outputs from what its folder holds."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from dicegrade.classroom.decisions import load_decisions, settled, strays
from dicegrade.classroom.export import overview
from dicegrade.classroom.export.moves import Standing, moves, standing
from dicegrade.classroom.export.reports import Outputs, draw, is_drawn, load_brief, result_json
from dicegrade.classroom.export.upload import Upload, write_upload
from dicegrade.classroom.gradebook.sheet import as_csv, inert_throughout
from dicegrade.classroom.similarity.leads import Leads, refresh
from dicegrade.classroom.store.folder import (
    DATA,
    PUBLISHED,
    fetch,
    load_entry,
    load_manifest,
    replacing,
    rubric_of,
    store,
    write_atomically,
)
from dicegrade.model.entry import Entry, GradedClass
from dicegrade.model.result import RESULT_FORMAT, tidy


@dataclass(frozen=True)
class Publication:
    graded: GradedClass  # after decisions, without source or evidence
    upload: Upload
    moves: tuple[str, ...]  # since the last publication
    leads: Leads  # for the instructor alone


@dataclass(frozen=True)
class _Published:
    standings: dict[str, Standing] = field(default_factory=dict)
    upload: Upload = field(default_factory=Upload)


def publish(directory: Path, redraw: Collection[str] = ()) -> Publication:
    """Brings every output up to date. The caller holds the lock.

    The reports of the students whose keys are in `redraw` are drawn again, and so is any that is out of date.
    """
    manifest = load_manifest(directory)
    outputs = Outputs(directory, manifest, load_decisions(directory))
    outputs.prepare()
    for member in manifest.members:
        if member.key in redraw or not is_drawn(outputs, member):
            draw(outputs, member, load_entry(directory, rubric_of(directory, manifest), member))
    entries = tuple(load_brief(outputs, member.key) for member in manifest.members)
    # With that record damaged, anything may have been uploaded before.
    unknown = _Published(upload=Upload(corrects=(directory / DATA / PUBLISHED).exists()))
    before = fetch(directory, PUBLISHED, _Published) or unknown
    upload = write_upload(outputs, entries, before.upload)
    keys = {entry.key for entry in entries}
    attention = (*upload.attention, *manifest.attention, *strays(outputs.decisions, keys))
    graded = GradedClass(manifest.assignment, manifest.title, entries, attention)
    _write_results(outputs, graded)
    late = {member.key for member in manifest.members if member.late}
    write_atomically(directory / "grades.csv", _grades(entries, late), durable=False)
    leads = refresh(directory, manifest)
    write_atomically(directory / "index.html", overview.render(graded, leads), durable=False)
    for key in before.standings.keys() - keys:
        for path in outputs.paths(Path(key).name).values():
            path.unlink(missing_ok=True)
    standings = {
        entry.key: standing(entry, member, manifest, outputs.decisions)
        for entry, member in zip(entries, manifest.members, strict=True)
    }
    store(directory, PUBLISHED, _Published(standings, upload), durable=False)
    return Publication(graded, upload, tuple(moves(before.standings, standings)), leads)


def _write_results(outputs: Outputs, graded: GradedClass) -> None:
    head = {
        "format": RESULT_FORMAT,
        "assignment": graded.assignment,
        "source": outputs.manifest.kind,
        "attention": graded.attention,
    }
    with replacing(outputs.directory / "results.json") as file:
        file.write(json.dumps(head).removesuffix("}").encode() + b', "submissions": [')
        for index, entry in enumerate(graded.entries):
            file.write((b",\n" if index else b"\n") + result_json(outputs, entry.key))
        file.write(b"\n]}\n")


def _grades(entries: Sequence[Entry], late: Collection[str]) -> bytes:
    row_ids = [row.id for row in entries[0].result.rows] if entries else []
    totals = ["total", "max_score", "pending", "at_risk", "adjustments"]
    lines = [["student", "student_id", *totals, "outcome", "settled", "late", *row_ids, "notes"]]
    for entry in entries:
        result = entry.result
        adjustments = tidy(sum(change.points for change in result.adjustments))
        numbers = [result.score, result.max_score, result.pending, result.at_risk, adjustments]
        marks = [None if row.status == "review" else row.score for row in result.rows]
        states = [
            result.outcome,
            *("yes" if state else "no" for state in (settled(entry), entry.key in late)),
        ]
        notes = " ".join(" ".join([result.problem, *entry.questions, *entry.attention]).split())
        cells = [entry.student, entry.student_id, *numbers, *states, *marks, notes]
        lines.append(["" if value is None else inert_throughout(str(value)) for value in cells])
    # Excel needs the byte-order mark to show accents.
    return as_csv(lines).encode("utf-8-sig", errors="replace")
