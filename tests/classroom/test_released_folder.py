"""Class folders that version 8bf2f6b wrote open whole, and keep their grades and decisions.

released-folders.tar.xz holds two, each beside its download. Never make it again: add one for a later release.
"""

import csv
import tarfile
from pathlib import Path

import pytest

from classroom.runs import batch, results
from dicegrade.classroom.export.publish import publish
from dicegrade.classroom.store.folder import lock
from dicegrade.web.review.app import create_app
from dicegrade.web.review.desk import Desk
from intake.layouts import write

# The total, and whether it is settled and late.
MOODLE = {
    "Ada Late": (12, True, True),
    "Bo Repaired": (14, True, False),
    "Cy Overridden": (12.75, True, False),  # an override, an undone one, and an adjustment
    "Dee Paper": (0, True, False),  # let stand
    "Eve Extended": (15, True, False),
    "Fay Conflict": (15, False, False),
}
BLACKBOARD = {"Ada Twice": (13, True, False), "Bo Chosen": (14, True, True)}
UPLOADED = {"Ada Late": "12", "Bo Repaired": "14", "Cy Overridden": "12.75", "Dee Paper": "0"}
UPLOADED |= {"Eve Extended": "15"}


@pytest.fixture
def released(tmp_path):
    with tarfile.open(Path(__file__).with_name("released-folders.tar.xz")) as archive:
        archive.extractall(tmp_path, filter="data")
    return tmp_path


def standing(course):
    return {name: (one["score"], one["settled"], one["late"]) for name, one in results(course).items()}


def uploaded(course):
    with (course / "graded/upload/book.csv").open(encoding="utf-8-sig", newline="") as file:
        return {line["Full name"]: line["Grade"] for line in csv.DictReader(file) if line["Grade"]}


def test_every_output_can_be_drawn_again_from_what_was_stored(released):
    course = released / "moodle"
    assert (standing(course), uploaded(course)) == (MOODLE, UPLOADED)
    for path in course.glob("graded/**/*.html"):
        path.unlink()
    with lock(course / "graded"):
        publish(course / "graded")
    assert (standing(course), uploaded(course)) == (MOODLE, UPLOADED)
    assert "Half of the rules are there." in (course / "graded/feedback/cy-overridden-3.html").read_text(
        "utf-8"
    )


def test_the_review_shows_every_student_and_decision(released):
    course = released / "moodle"
    with Desk(course / "graded", "Grace") as desk:
        client = create_app(desk).test_client()
        pages = [f"/student/{key}{page}" for key in desk.snapshot().cases for page in ("", "/report")]
        assert {client.get(page).status_code for page in ["/", *pages]} == {200}
        history = client.get("/history").text
    assert all(words in history for words in ("A semicolon.", "No header.", "Tom"))
    assert (standing(course), uploaded(course)) == (MOODLE, UPLOADED)


def test_grading_again_keeps_the_grades_and_decisions(released):
    batch(released / "moodle", "--jobs", 1)
    assert (standing(released / "moodle"), uploaded(released / "moodle")) == (MOODLE, UPLOADED)


@pytest.mark.full
def test_the_attempts_that_counted_still_count(released):
    batch(released / "blackboard", "--jobs", 1)
    assert standing(released / "blackboard") == BLACKBOARD


@pytest.mark.full
@pytest.mark.parametrize(("name", "grades"), [("moodle", MOODLE), ("blackboard", BLACKBOARD)])
def test_one_more_student_leaves_the_others_as_they_were(released, name, grades):
    write(released / name / "late", {"Gus Absent/notes.pdf": b"%PDF"})
    batch(released / name, "--jobs", 1, source="late")
    assert standing(released / name) == grades | {"Gus Absent": (0, True, False)}


def test_with_its_record_damaged_it_is_left_alone(released):
    course = released / "moodle"
    (course / "graded/dicegrade-data/class.json").write_text('{"format":1,"assi', encoding="utf-8")
    assert "class.json is damaged" in batch(course, status=2)
    assert (standing(course), uploaded(course)) == (MOODLE, UPLOADED)
