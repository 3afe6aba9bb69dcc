"""A missing semicolon costs the instructor one key."""

import pytest

from pages.course import press, published

EDIT = "added ;"


def sent_to(course, first_name):
    page = (course.graded / "feedback" / f"{course.result(first_name)['key']}.html").read_text("utf-8")
    return page + (course.graded / "results.json").read_text("utf-8")


def test_one_key_accepts_the_repair_and_only_then_is_the_student_shown_it(course, page):
    course.edit_rubric(lambda rubric: rubric.update(repairs={"deduction": 1}))
    course.grade()
    assert EDIT not in sent_to(course, "Cy")
    with course.review() as link:
        page.goto(course.address(link, "Cy"))
        assert "15 earned" in page.inner_text(".offer .lead")
        assert page.inner_text(".offer .wanted mark") == ";"
        press(page, "y")
        published(page)
        assert (course.result("Cy")["outcome"], course.result("Cy")["score"]) == ("graded", 14)
        assert EDIT in sent_to(course, "Cy")
        press(page, "u")
        published(page)
        assert page.locator(".offer").count() == 1
    assert EDIT not in sent_to(course, "Cy")


@pytest.mark.full
def test_a_rubric_accepts_the_repair_and_a_persons_own_replaces_it(course, page):
    course.edit_rubric(lambda rubric: rubric.update(repairs={"deduction": 3, "accept": True}))
    course.grade()
    assert (course.result("Cy")["score"], EDIT in sent_to(course, "Cy")) == (12, True)
    with course.review() as link:
        page.goto(course.address(link, "Cy"))
        assert page.inner_text(".difference .wanted mark") == ";"
        press(page, "r")
        page.fill("[name=points]", "1")
        page.fill("[name=comment]", "Only a semicolon")
        press(page, "Enter")
        published(page)
    assert course.result("Cy")["score"] == 14


def test_on_a_phone_the_compilers_mark_is_on_the_screen_and_its_line_is_a_link(course, page):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto((course.graded / "feedback" / f"{course.result('Cy')['key']}.html").as_uri())
    box = page.locator("#problem .at").bounding_box()
    assert 0 < box["x"] < box["x"] + box["width"] < 360
    page.click("#problem a")
    assert page.get_attribute(".line:target", "data-line") == "37"
