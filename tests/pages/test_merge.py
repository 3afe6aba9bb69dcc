"""A teaching assistant reviews a copy, and the decisions come back."""

import os
import shutil

import pytest

from pages.course import DESIGN, choose, press
from support import run_cli


def decide(course, page, link, **keys):
    for name, key in keys.items():
        page.goto(course.address(link, name, DESIGN))
        press(page, key)


@pytest.mark.full
def test_an_assistant_needs_no_jdk_and_conflicts_are_shown_and_settled(course, copy, page, tmp_path):
    nowhere = str(tmp_path / "nowhere")
    bare = {
        "PATH": nowhere,
        "DICEGRADE_JDK": nowhere,
        "DICEGRADE_CACHE": nowhere,
        "DICEGRADE_NO_DOWNLOAD": "1",
    }
    with copy.review("Tom", env=os.environ | bare) as link:
        decide(copy, page, link, Ada="0", Bob="1", Di="1")
        page.goto(copy.address(link, "Cy", "/repair"))
        press(page, ";", "Tab", "1", "Tab", "x", "Enter")
        assert "JDK" in page.get_by_role("alert").inner_text()
    bob = course.result("Bob")["score"]
    with course.review() as link:
        decide(course, page, link, Ada="1", Di="1")
        run = run_cli("merge", course.graded, copy.graded)
        assert run.returncode == 0
        assert run.stdout.startswith(
            "Merged 1 decision: 1 already here, 1 conflict.\n\nConflict for Ada Tidy:"
        )
        assert "here   Grace gave 2 of 2 for “The design is clear”" in run.stdout
        assert "copy   Tom gave 0 of 2 for “The design is clear”" in run.stdout
        assert (course.uploaded("Ada"), course.uploaded("Bob")) == ("", bob + 2)
        page.goto(course.address(link, "Ada"))
        choose(page, "Take the merged one")
    assert course.uploaded("Ada") == 15
    again = run_cli("merge", course.graded, copy.graded / "decisions.yaml")
    assert again.stdout == "Merged 0 decisions: 3 already here, 0 conflicts.\n"


@pytest.mark.full
def test_a_repaired_copy_comes_back_with_the_folder(course, copy, page, tmp_path):
    with copy.review("Tom") as link:
        page.goto(copy.address(link, "Cy", "/repair"))
        press(page, ";", "Tab", "1", "Tab", "x", "Enter")
    alone = shutil.copy(copy.graded / "decisions.yaml", tmp_path)
    assert "the repaired copy is missing" in run_cli("merge", course.graded, alone).stdout
    run_cli("merge", course.graded, copy.graded)
    assert (course.result("Cy")["outcome"], course.result("Cy")["score"]) == ("graded", 14)


@pytest.mark.sample(1)
@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("missing", "is not a graded class"),
        ("download.zip", "unpacked copy"),
        ("graded", "nobody has decided"),
    ],
)
def test_what_is_not_a_reviewed_copy_is_refused(course, given, message):
    run = run_cli("merge", "graded", given, cwd=course.root)
    assert run.returncode == 2
    assert message in run.stderr
