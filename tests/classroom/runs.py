"""Runs `batch`, and reads what it wrote."""

import json

from classroom.books import cells
from support import run_cli

# With no JDK to be had, a run that examined anything would fail.
NO_JAVA = {"DICEGRADE_JDK": "no-such-jdk", "DICEGRADE_NO_DOWNLOAD": "1"}


def batch(folder, *options, assignment="run-for-it", source="download.zip", status=0, env=None):
    done = run_cli("batch", assignment, source, "--out", "graded", *options, cwd=folder, env=env)
    assert done.returncode == status, done.stderr
    return " ".join(f"{done.stderr} {done.stdout}".split())


def results(folder):
    listed = json.loads((folder / "graded/results.json").read_bytes())["submissions"]
    return {one["student"]: one for one in listed}


def matching(folder, pattern):
    """A test that damages files proves nothing if it finds none."""
    paths = list(folder.glob(pattern))
    assert paths, pattern
    return paths


def uploaded(folder, id_column=0, grade_column=4):
    rows = cells((folder / "graded/upload/book.csv").read_bytes())
    return {row[id_column]: row[grade_column] for row in rows[1:] if row[id_column] and row[grade_column]}
