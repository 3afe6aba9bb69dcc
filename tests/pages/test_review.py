"""The review page in a real browser, on a class that was really graded."""

import signal

import pytest
from playwright.sync_api import expect

from dicegrade.classroom.decisions import load_decisions
from dicegrade.classroom.store.folder import findings_name, load_manifest, lock, store
from dicegrade.cli.main import main
from dicegrade.errors import UsageError
from dicegrade.model.findings import Findings
from dicegrade.run.sandbox import choice
from dicegrade.web.review.desk import Desk
from java import submission
from pages.course import DESIGN, choose, press, program, published
from pages.looks import assert_legible, assert_only_text
from pages.made_up import HOSTILE


def test_decisions_made_by_keyboard_survive_a_reload_and_a_new_run_and_reach_the_gradebook(course, page):
    before = course.result("Bob")["score"]
    assert course.uploaded("Bob") == ""
    with course.review() as link:
        page.goto(link)
        press(page, "n")
        assert page.inner_text("h1") == "Cy Semicolon"
        for key in "jjj":
            press(page, key)
        assert page.inner_text("h1") == "Bob First"
        press(page, "c", *"Split up main.", "Escape", "p", *"1,5", "Enter")
        assert "Saved for Bob First: Grace gave 1.5 of 2 for “The design is clear”." in page.inner_text(
            "div.banner"
        )
        assert page.inner_text("h1") == "Cy Semicolon"
        press(page, "k")
        while "row=shows_each_sequence" not in page.url:
            press(page, "[")
        assert page.locator(".difference mark").count() > 0
        press(page, "1")
        page.reload()
        assert "Grace gave 1 of 1 for “" in page.inner_text(".standing")
        published(page)
        assert course.uploaded("Bob") == before + 2.5
    course.grade({"Gil Late": program("tidy")})
    assert course.result("Gil")["pending"] == 2
    assert course.uploaded("Bob") == before + 2.5
    assert "Split up main." in course.uploaded("Bob", "Feedback comments")
    page.goto((course.graded / "reports" / f"{course.result('Bob')['key']}.html").as_uri())
    assert page.inner_text("article .decided") == "Decided by Grace Split up main."


@pytest.mark.full
def test_a_group_is_settled_at_once_and_undone_and_spares_who_was_decided_alone(course, page):
    with course.review() as link:
        page.goto(course.address(link, "Di", DESIGN))
        press(page, "0")
        page.goto(course.address(link, "Ada", DESIGN))
        press(page, "g", "1")
        published(page)
        design = {name: course.result(name)["rows"][-1]["score"] for name in ("Ada", "Bob", "Di", "Ed")}
        assert design == {"Ada": 2, "Bob": 2, "Di": 0, "Ed": 2}
        press(page, "u")
        published(page)
        assert [course.result(name)["pending"] for name in ("Ada", "Bob", "Di", "Ed")] == [2, 2, 0, 2]
        assert course.uploaded("Ada") == ""


@pytest.mark.full
def test_undo_steps_back_through_earlier_decisions(course, page):
    with course.review() as link:
        page.goto(course.address(link, "Ada", DESIGN))
        press(page, "1")
        press(page, "0")
        scores = [page.inner_text(".score")]
        press(page, "u")
        scores.append(page.inner_text(".score"))
        press(page, "h")
        choose(page, "Undo")
    assert scores == ["15 / 17", "17 / 17"]
    assert (course.result("Ada")["score"], course.result("Ada")["pending"]) == (15, 2)


@pytest.mark.full
def test_two_tabs_lose_nothing(course, page):
    with course.review() as link:
        same, other = page.context.new_page(), page.context.new_page()
        for tab, name in ((page, "Ada"), (same, "Ada"), (other, "Bob")):
            tab.goto(course.address(link, name, DESIGN))
        press(page, "1")
        press(other, "0")
        press(same, "c", *"Too long.", "Escape", "0")
        assert "Not saved" in same.get_by_role("alert").inner_text()
        assert "Grace gave 2 of 2" in same.inner_text(".standing")
        assert same.input_value("textarea") == "Too long."
        press(same, "0")
    log = load_decisions(course.graded).log
    assert [(each.points, each.comment) for each in log] == [(2, ""), (0, ""), (0, "Too long.")]


@pytest.mark.full
def test_points_out_of_range_or_taken_without_a_word_are_not_saved(course, page):
    with course.review() as link:
        page.goto(course.address(link, "Ada", "?row=naming"))
        press(page, "p", "1", "Enter")
        assert "a number from -1 to 0" in page.get_by_role("alert").inner_text()
        press(page, "0")
        assert "write a comment" in page.get_by_role("alert").inner_text()
    assert load_decisions(course.graded).log == ()


@pytest.mark.full
def test_a_decision_on_files_that_changed_waits_until_it_is_confirmed(course, page):
    with course.review() as link:
        page.goto(course.address(link, "Ada", DESIGN))
        press(page, "1")
        published(page)
        course.grade({"Ada Tidy": program("tidy") + "// Once more.\n"})
        assert (course.result("Ada")["score"], course.uploaded("Ada")) == (15, "")
        press(page, "0")
        assert "Not saved" in page.get_by_role("alert").inner_text()
        assert "files have changed" in page.inner_text(".unapplied")
        choose(page, "Apply it to the new files")
    assert course.uploaded("Ada") == 17


@pytest.mark.full
def test_a_repaired_copy_is_graded_with_its_deduction_and_the_original_is_kept(course, page):
    original = course.result("Cy")
    with course.review() as link:
        page.goto(course.address(link, "Cy", DESIGN))
        press(page, "1")
        page.goto(course.address(link, "Cy"))
        press(page, "r")
        press(page, "]", "Tab", *"1.5", "Tab", *"A semicolon", "Enter")
        assert "does not compile yet" in page.get_by_role("alert").inner_text()
        press(page, "Backspace", ";", "Tab", "Enter")
        assert page.locator(".difference mark").all_inner_texts() == [";"]
        published(page)
        assert course.uploaded("Cy") == 15.5
        course.edit_rubric(lambda rubric: rubric["rows"][0].update(points=3.5))
        course.grade()
        assert (course.result("Cy")["score"], course.result("Cy")["max_score"]) == (18.5, 20)
        assert course.result("Cy")["files_hash"] == original["files_hash"]
        assert "Repaired: A semicolon" in course.uploaded("Cy", "Feedback comments")
        press(page, "u")
    assert (course.result("Cy")["outcome"], course.uploaded("Cy")) == ("does_not_compile", "")


@pytest.mark.full
def test_a_repaired_copy_is_not_trusted_once_the_checks_change_until_it_is_graded_again(course, page):
    with course.review() as link:
        page.goto(course.address(link, "Cy", "/repair"))
        press(page, ";", "Tab", "1", "Tab", "x", "Enter")
        course.edit_rubric(lambda rubric: rubric["rows"].pop())
        course.grade()
        assert "must be graded again" in course.result("Cy")["attention"][0]
        assert course.uploaded("Cy") == ""
        press(page, "r")
        choose(page, "Grade the copy")
    assert (course.result("Cy")["score"], course.result("Cy")["attention"]) == (14, [])


@pytest.mark.full
def test_where_the_grader_failed_a_person_can_decide_every_row(course, page):
    work = load_manifest(course.graded).members[0].work
    failure = Findings("grader_error", {}, course.result("Ada")["files_hash"], 1, "The disk was full.")
    store(course.graded, findings_name(work), failure)
    with course.review() as link:
        page.goto(course.address(link, "Ada"))
        assert "The disk was full." in page.inner_text(".callout")
        for _ in course.result("Ada")["rows"]:
            assert page.inner_text(".score") == "No score"
            press(page, "]")
            press(page, "1")
    assert course.uploaded("Ada") == 17


@pytest.mark.full
def test_source_can_be_pasted_in_for_a_student_who_sent_none(course, page):
    with course.review() as link:
        page.goto(course.address(link, "Flo", "/repair"))
        page.get_by_label("File name").fill("DiceGame.java")
        page.fill(".editor", program("tidy"))
        press(page, "Tab", "3", "Tab", *"Sent as a PDF", "Enter")
    assert (course.result("Flo")["score"], course.result("Flo")["pending"]) == (12, 2)


@pytest.mark.full
def test_settling_everything_ends_on_a_class_page_that_needs_nobody(course, page):
    with course.review() as link:
        page.goto(link)
        press(page, "n")
        press(page, "p", "4", "Tab", *"A fair try", "Enter")
        press(page, "a")
        press(page, "g", "1")
        assert page.inner_text(".callout") == "Nothing needs a person"
    assert course.uploaded("Flo") == 0
    assert course.uploaded("Cy") == sum(row["score"] for row in course.result("Cy")["rows"]) + 4


@pytest.mark.full
def test_a_decision_is_on_disk_when_confirmed_though_the_folder_is_busy_and_the_server_is_killed(
    course, page
):
    with lock(course.graded), course.review(stop=signal.SIGKILL) as link:
        page.goto(course.address(link, "Ada", DESIGN))
        press(page, "1")
        expect(page.locator("#behind")).to_contain_text("another dicegrade is at work")
    assert course.uploaded("Ada") == ""
    with course.review() as link:
        page.goto(link)
    assert course.uploaded("Ada") == 17


@pytest.mark.full
def test_an_edit_by_hand_is_followed_and_a_slip_in_it_is_explained(course, page):
    path = course.graded / "decisions.yaml"
    with course.review() as link:
        page.goto(course.address(link, "Ada", DESIGN))
        press(page, "1")
        text = path.read_text(encoding="utf-8")
        path.write_text(text.replace("points: 2", "points: two"), encoding="utf-8")
        page.reload()
        assert "'points' must be a number" in page.inner_text("main")
        path.write_text(text.replace("points: 2", "points: 0.5"), encoding="utf-8")
        page.reload()
    assert course.uploaded("Ada") == 15.5


@pytest.mark.full
def test_every_page_shows_hostile_text_as_text_and_is_legible(course, page):
    with course.review() as link:
        page.goto(course.address(link, "Ed", "?row=output_mismatch"))
        page.fill("textarea", HOSTILE.replace("\x00", ""))
        press(page, "Escape", "0")
        assert page.inner_text("h1").startswith("Ed <img src=x onerror=alert(1)> ")
        assert "<script>alert(2)</script>" in page.inner_text(".standing")
        assert_only_text(page, times=3)
        for query, times in (("?row=output_mismatch", 3), ("", 1), ("/report", 3)):
            page.goto(course.address(link, "Ed", query))
            assert_only_text(page, times)
            assert_legible(page)
        for address in (link, f"{link}history", course.address(link, "Ed", "/repair")):
            page.goto(address)
            assert_only_text(page, times=0)
            assert_legible(page)


@pytest.mark.full
def test_the_keys_are_listed_and_can_be_switched_off(course, page):
    with course.review() as link:
        page.goto(course.address(link, "Ada", DESIGN))
        page.keyboard.press("?")
        page.get_by_label("Use these keys").press("Space")
        page.keyboard.press("Escape")
        page.keyboard.press("0")
        choose(page, "Full marks")
    assert [decision.points for decision in load_decisions(course.graded).log] == [2]


@pytest.mark.full
def test_a_repair_in_the_middle_of_a_long_file_is_shown(course, page):
    padding = "".join(f"// Remark number {number}\n" for number in range(300))
    broken = program("tidy").replace("displayRoll(roll);", "displayRoll(roll)")
    course.grade({"Cy Semicolon": padding + broken + padding})
    with course.review() as link:
        page.goto(course.address(link, "Cy", "/repair"))
        page.fill("[name=file0]", padding + program("tidy") + padding)
        page.fill("[name=points]", "1")
        page.fill("[name=comment]", "A semicolon")
        press(page, "Enter")
        assert page.locator(".difference mark").all_inner_texts() == [";"]


@pytest.mark.full
def test_with_no_sandbox_a_students_code_is_run_only_on_request(course, monkeypatch, capsys):
    monkeypatch.setattr(choice, "obstacle_to", lambda name: "it needs Linux")
    monkeypatch.delenv("DICEGRADE_SANDBOX", raising=False)
    copy = submission(program("tidy"))
    with pytest.raises(UsageError, match="--no-sandbox"):
        Desk(course.graded, "Grace").grade(copy, seed=1)
    assert Desk(course.graded, "Grace", sandbox="none").grade(copy, seed=1).findings.sandbox == "none"
    assert main(["replay", str(course.graded), "Ada Tidy"]) == 2
    assert "--no-sandbox" in capsys.readouterr().err
