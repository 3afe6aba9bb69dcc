from dataclasses import replace

import pytest

from dicegrade.classroom.export.overview import histogram, needs, open_groups, render, tallies
from dicegrade.model.findings import SourceNote, failed, undecided
from dicegrade.model.result import Adjustment
from pages.looks import assert_legible, assert_only_text
from pages.made_up import HOSTILE, UNCLEAR, WRONG_SUM, entry, graded_class, hostile_verdict

NOT_RUN = failed("not run", "It could not be run.")
CLASS = graded_class(
    entry("zoe", student="Zoë", adds=WRONG_SUM),
    entry("ada"),
    entry("bob", adds=WRONG_SUM, greets=UNCLEAR),
    entry("cy", adds=failed("adds twice", "A die counts twice."), attention=("Late.",)),
    entry("di", outcome="does_not_compile", adds=NOT_RUN, greets=NOT_RUN),
    entry("ed", outcome="grader_error"),
    entry("flo", greets=UNCLEAR, more={"flags": (SourceNote("Sums.java", 1, "opens a socket"),)}),
)


def keys(group):
    return [member.key for member in group.members]


def listed(page):
    return page.locator(".students tbody tr:not([hidden]) a").all_text_contents()


def test_each_student_who_needs_a_person_is_listed_once_with_all_that_waits():
    assert [(need.entry.key, list(need.concerns), len(need.rows)) for need in needs(CLASS.entries)] == [
        ("ed", ["grader_error"], 0),
        ("di", ["does_not_compile"], 0),
        ("flo", ["flags"], 1),
        ("cy", ["notes"], 0),
        ("bob", [], 1),
    ]
    assert [(group.title, keys(group)) for group in open_groups(CLASS.entries)] == [
        ("Greets the player", ["bob", "flo"])
    ]


def test_needs_a_person_has_one_line_for_each_student(show):
    unclear = {row: undecided(f"unclear {row}", "It is unclear.") for row in ("adds", "greets", "naming")}
    page = show(
        render(graded_class(entry("ada", attention=("A note.",), **unclear), entry("bob", **unclear)))
    )
    ada, bob = (" ".join(line.split()) for line in page.locator(".needs .need").all_inner_texts())
    assert "Ada Notes on the submission A note. 3 rows to decide Adds the dice; Greets the player" in ada
    assert "Bob 3 rows to decide" in bob


def test_the_search_knows_the_title_of_every_lost_row_and_the_table_says_late(show):
    many = entry("ada", adds=WRONG_SUM)
    rows = [replace(many.result.rows[0], id=f"r{n}", title=title) for n, title in enumerate("ABCD")]
    many = replace(many, result=replace(many.result, rows=(*rows, *many.result.rows)))
    page = show(render(graded_class(many, replace(entry("bob", greets=UNCLEAR), late=True))))
    for words, found in (("adds the dice", ["Ada"]), ("the player", ["Bob"]), ("late", ["Bob"])):
        page.fill("#find", words)
        assert listed(page) == found


def test_students_who_fail_a_row_in_the_same_way_are_grouped():
    adds, greets, naming = tallies(CLASS.entries)
    assert [(group.cause, keys(group)) for group in adds.groups] == [
        ("drops a die", ["zoe", "bob"]),
        ("adds twice", ["cy"]),
    ]
    assert [(tally.lost, tally.open) for tally in (adds, greets, naming)] == [(4, 0), (1, 2), (0, 0)]


def test_the_histogram_counts_each_score_once_and_tells_final_from_open():
    bonus = replace(entry(), result=replace(entry().result, adjustments=(Adjustment(3, "Bonus"),)))
    bins = histogram([*CLASS.entries, bonus])
    assert {bin.low: (bin.final, bin.open) for bin in bins if bin.count} == {
        0: (0, 2),
        4: (2, 0),
        6: (0, 1),
        10: (2, 0),
    }


@pytest.mark.full
def test_the_table_sorts_and_filters_without_a_mouse(show):
    page = show(render(CLASS))
    assert page.locator("h2").first.inner_text() == "Needs a person"
    assert listed(page) == ["Ada", "Bob", "Cy", "Di", "Ed", "Flo", "Zoë"]
    page.get_by_role("button", name="Score").press("Enter")
    assert listed(page) == ["Ed", "Bob", "Di", "Cy", "Zoë", "Flo", "Ada"]
    page.keyboard.type("/zoe")
    assert listed(page) == ["Zoë"]
    page.fill("#find", "")
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowDown")
    assert listed(page) == ["Ed", "Bob", "Di", "Cy", "Flo"]
    assert page.inner_text("#shown") == "5 of 7"
    assert_legible(page)


@pytest.mark.full
def test_a_class_of_a_thousand_is_a_small_page_that_still_filters(show):
    verdicts = ({}, {"adds": WRONG_SUM}, {"greets": UNCLEAR}, {"adds": WRONG_SUM, "greets": UNCLEAR})
    html = render(graded_class(*(entry(f"s{number}", **verdicts[number % 4]) for number in range(1000))))
    assert len(html) < 600_000
    page = show(html)
    page.select_option("#show", "adds")
    page.fill("#find", "s99")
    assert listed(page) == ["S99", "S991", "S993", "S995", "S997", "S999"]


def test_names_and_notes_full_of_markup_and_controls_show_as_text(show):
    hostile = entry(student=HOSTILE, attention=(HOSTILE,), adds=hostile_verdict())
    page = show(render(replace(graded_class(replace(hostile, student_id=HOSTILE)), attention=(HOSTILE,))))
    assert_only_text(page, times=8)
    assert_legible(page)


def test_a_class_with_no_scores_still_has_a_page(show):
    assert listed(show(render(graded_class()))) == []
    assert listed(show(render(graded_class(entry(outcome="grader_error"))))) == ["Ada"]
