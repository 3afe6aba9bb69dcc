"""Decisions that meet each other, or changed evidence, on the review page in a real browser."""

import pytest

from pages.course import DESIGN, choose, press, program, published
from pages.looks import assert_legible
from support import run_cli


def repair_cy(course, page, link):
    page.goto(course.address(link, "Cy", "/repair"))
    press(page, ";", "Tab", "1", "Tab", *"A semicolon", "Enter")


def adjust(page, points, reason, button="Adjust"):
    page.fill("[name=points]", points)
    page.fill("[name=comment]", reason)
    choose(page, button)


def design(course, name):
    row = course.result(name)["rows"][-1]
    return row["score"], row["decided_by"], course.result(name)["settled"]


def test_a_conflict_is_closed_only_by_someone_who_sees_it_and_an_undo_brings_it_back(course, copy, page):
    with copy.review("Tom") as link:
        page.goto(copy.address(link, "Ada", DESIGN))
        press(page, "0")
    with course.review() as link:
        page.goto(course.address(link, "Ada", DESIGN))
        press(page, "1")
        run_cli("merge", course.graded, copy.graded)
        press(page, "u")
        assert "disputed since" in page.get_by_role("alert").inner_text()
        page.goto(course.address(link, "Ada", DESIGN))
        assert page.get_by_role("button", name="Undo").count() == 0

        page.goto(course.address(link, "Bob", DESIGN))
        press(page, "g", "1")
        published(page)
        assert (design(course, "Di"), design(course, "Ada")) == ((2, "Grace", True), (2, "Grace", False))

        page.goto(course.address(link, "Ada"))
        card = page.inner_text(".unapplied")
        assert "left open." in card
        assert "Total: 17 / 17" in card and "Total: 15 / 17" in card
        assert_legible(page)
        for button, expected in (("Keep the one here", (2, "Grace")), ("Take the merged one", (0, "Tom"))):
            choose(page, button)
            published(page)
            assert design(course, "Ada") == (*expected, True)
            press(page, "u")
            published(page)
            assert course.uploaded("Ada") == ""
            assert "Grace gave 2 of 2" in page.inner_text(".unapplied")
            assert "Tom gave 0 of 2" in page.inner_text(".unapplied")


@pytest.mark.full
def test_an_adjustment_and_a_repair_made_apart_conflict(course, copy, page):
    with copy.review("Tom") as link:
        repair_cy(copy, page, link)
    with course.review() as link:
        page.goto(course.address(link, "Cy", DESIGN))
        press(page, "1")
        page.goto(course.address(link, "Cy"))
        adjust(page, "12", "Nearly right")
        run = run_cli("merge", course.graded, copy.graded)
        assert (
            "1 conflict.\n\nConflict for Cy Semicolon:\n  here   Grace adjusted the total by +12"
            in run.stdout
        )
        assert course.uploaded("Cy") == ""
        assert course.result("Cy")["score"] <= 17
        page.goto(course.address(link, "Cy"))
        adjust(page, "11", "Less right", "Replace the +12")
        assert "';' expected" in page.inner_text(".unapplied")
        choose(page, "Keep the repair")
    assert course.uploaded("Cy") == 16


@pytest.mark.full
def test_what_was_decided_before_a_repair_waits_and_the_student_is_told_of_the_repair(course, page):
    with course.review() as link:
        for row, key in (("design", "1"), ("score_correct", "0")):
            page.goto(course.address(link, "Cy", f"?row={row}"))
            press(page, key)
        page.goto(course.address(link, "Cy"))
        adjust(page, "12", "Nearly right")
        repair_cy(course, page, link)
        published(page)
        assert (course.result("Cy")["score"], course.uploaded("Cy")) == (16, "")
        row, adjustment = page.locator(".unapplied").all_inner_texts()
        assert "before the program was repaired" in row and "passed." in row
        assert "Total: 28 / 17" in adjustment
        choose(page, "Withdraw all 2")
    assert course.uploaded("Cy") == 16
    page.goto((course.graded / "feedback" / f"{course.result('Cy')['key']}.html").as_uri())
    assert "repaired before it was graded\n\nA semicolon" in page.inner_text(".callout")
    assert "Well done" not in page.inner_text("main")


@pytest.mark.full
def test_a_decision_on_earlier_files_shows_the_new_verdict_and_its_withdrawal_can_be_undone(course, page):
    with course.review() as link:
        page.goto(course.address(link, "Ada", "?row=shows_each_sequence"))
        press(page, "1")
        published(page)
        course.grade({"Ada Tidy": program("first-sequence-only")})
        page.goto(course.address(link, "Ada"))
        verdict = page.locator(".unapplied .verdict")
        assert "failed." in verdict.inner_text()
        assert verdict.locator(".difference mark").count() > 0
        choose(page, "Withdraw it")
        assert "withdrew" in page.inner_text("#saved")
        press(page, "u")
        assert "files have changed" in page.inner_text(".unapplied")


@pytest.mark.full
def test_a_second_adjustment_is_added_or_replaces_the_first_as_the_person_says(course, page):
    with course.review() as link:
        page.goto(course.address(link, "Ada"))
        adjust(page, "-2", "No name")
        assert page.get_by_role("button", name="Adjust").count() == 0
        adjust(page, "0.5", "A good extra", "Add to the −2")
        published(page)
        assert course.result("Ada")["adjustments"] == [
            {"points": -1.5, "reason": "No name; A good extra (decided by Grace)"}
        ]
        adjust(page, "1", "A bonus", "Replace the −1.5")
    assert course.result("Ada")["score"] == 16


@pytest.mark.full
@pytest.mark.parametrize("paste", [" \n", "// See the PDF.\n"])
def test_an_empty_paste_is_no_repair(course, page, paste):
    with course.review() as link:
        page.goto(course.address(link, "Flo", "/repair"))
        page.get_by_label("File name").fill("DiceGame.java")
        page.fill(".editor", paste)
        adjust(page, "1", "Sent as a PDF", "Grade the copy")
        assert "Not saved" in page.get_by_role("alert").inner_text()
    assert course.result("Flo")["outcome"] == "no_source"


@pytest.mark.full
def test_a_typed_comment_survives_moving_and_going_back_shows_no_stale_saved(course, page):
    with course.review() as link:
        page.goto(course.address(link, "Ada", DESIGN))
        press(page, "c", *"Split it.", "Escape", "j")
        assert page.input_value("textarea") == ""
        press(page, "k")
        assert page.input_value("textarea") == "Split it."
        press(page, "0")
        assert "Saved for Ada Tidy: Grace gave 0 of 2 for “The design is clear”" in page.inner_text("#saved")
        press(page, "u")
        assert page.input_value("textarea") == ""
        page.go_back()
        assert page.locator("#saved").count() == 0
        assert "?" in page.inner_text("h2 .points")


@pytest.mark.full
def test_the_instructors_report_leads_back_to_the_class_and_the_students_does_not(course, page):
    name = f"{course.result('Ada')['key']}.html"
    page.goto((course.graded / "feedback" / name).as_uri())
    assert page.get_by_role("link", name="The class").count() == 0
    with course.review() as link:
        for report in ((course.graded / "reports" / name).as_uri(), course.address(link, "Ada", "/report")):
            page.goto(report)
            page.get_by_role("link", name="The class").click()
            assert page.inner_text("#needs") == "Needs a person"
