import re
from dataclasses import replace
from xml.etree import ElementTree

from hypothesis import given, settings
from hypothesis import strategies as st

from dicegrade.classroom.decisions import apply
from dicegrade.model.findings import CompileError, Game, Piece, Proof, SourceNote, failed
from dicegrade.model.submission import SourceFile, Submission
from dicegrade.report.html import render
from dicegrade.report.html_source import excerpts, highlighted, listings
from dicegrade.version import __version__
from pages.looks import assert_legible, assert_only_text
from pages.made_up import HOSTILE, RUBRIC, UNCLEAR, WRONG_SUM, decided, decision, entry, hostile_verdict


def report(entry):
    return render(
        entry.result, entry.submission, replay=lambda row: f"replay --row {row}", student=entry.student
    )


def test_a_lost_point_comes_with_its_whole_proof(show):
    page = show(report(entry(adds=WRONG_SUM)))
    assert page.inner_text(".score") == "4 / 10"
    assert page.inner_text(".callout .lead") == "Adds the dice"
    fault = page.locator("article")
    assert fault.locator(".die").all_text_contents() == ["4", "6"]
    assert fault.locator(".given kbd").all_inner_texts() == ["R", "Enter"]
    assert fault.locator(".difference td").all_inner_texts() == ["The total is 10", "The total is 4"]
    assert fault.locator("mark").all_inner_texts() == ["10", "4"]
    assert fault.locator(".replay code").inner_text() == "replay --row adds"
    assert page.inner_text("#file1-3") == "    int total = 4;"
    assert "Only one die is added here." in page.inner_text("#file1-3 + .remark")


def test_the_whole_game_opens_by_keyboard_with_typed_keys_set_apart(show):
    page = show(report(entry(adds=WRONG_SUM)))
    assert not page.is_visible(".screen")
    page.press(".game summary", "Enter")
    assert page.inner_text(".screen") == "Roll? R\nThe total is 4\n"
    assert page.locator(".screen kbd").all_inner_texts() == ["R"]


def test_the_report_fetches_nothing_and_its_links_stay_inside_it(show, page):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    show(report(entry(adds=WRONG_SUM, greets=UNCLEAR)))
    assert fetched == [page.url]
    assert page.locator("script").count() == 0
    links = page.eval_on_selector_all("a", "links => links.map((link) => link.getAttribute('href'))")
    assert [page.locator(link).count() for link in links] == [1, 1, 1, 1]


def test_verdicts_differ_in_sign_and_name_and_the_page_is_legible_everywhere(show):
    page = show(report(entry(adds=WRONG_SUM, greets=UNCLEAR, source=f"// {'wide' * 100}\n" * 3)))
    marks = page.locator(".rubric .mark")
    assert marks.all_inner_texts() == ["✗", "?", "✓"]
    assert [mark.get_attribute("aria-label") for mark in marks.all()] == [
        "Failed",
        "For a person to decide",
        "Passed",
    ]
    assert_legible(page)


def test_names_source_and_output_full_of_markup_and_controls_show_as_text(show):
    more = {"notices": (HOSTILE,), "compile_errors": (CompileError(HOSTILE, 1, 1, HOSTILE, HOSTILE),)}
    broken = entry(student=HOSTILE, outcome="does_not_compile", more=more, adds=hostile_verdict(file=HOSTILE))
    broken = apply(broken, decided(decision(row="greets", by=HOSTILE, comment=HOSTILE)))
    page = show(report(replace(broken, submission=Submission((SourceFile(HOSTILE, HOSTILE),)))))
    assert_only_text(page, times=18)
    assert_legible(page)


def test_a_total_with_an_open_review_never_stands_bare(show):
    page = show(report(entry(greets=UNCLEAR)))
    assert "6 earned, 4 for a person to decide, none lost" in page.inner_text(".total")


def test_a_report_names_what_graded_it_and_keeps_flags_for_the_instructor():
    flagged = entry(more={"flags": (SourceNote("Sums.java", 1, "opens a socket"),)})
    html = report(flagged)
    assert f"dicegrade {__version__} · rubric <code>{RUBRIC.fingerprint}</code>" in html
    assert f"files <code>{flagged.submission.hash}</code>" in html
    assert "opens a socket" not in html


def test_a_grader_error_shows_no_score():
    html = report(entry(outcome="grader_error", more={"problem": "The disk is full."}))
    assert "<b>No score</b>" in html
    assert "The disk is full." in html
    assert "Mend this first" not in html


def test_rows_lost_for_one_reason_are_explained_once():
    same = failed("not run", "It could not be run.")
    html = report(entry(outcome="does_not_compile", adds=same, greets=same))
    assert html.count("It could not be run.") == 1
    assert re.findall('id="why-(\\w+)"', html) == ["adds", "greets"]


def test_huge_output_and_source_keep_their_start_and_end_and_say_what_was_cut():
    flood = "FIRST\n" + "again\n" * 200_000 + "LAST\n"
    note = SourceNote("Sums.java", 50_000, "Look here.")
    proof = Proof((1,) * 9000, ("R",) * 9000, "x", flood, (note,), Game((Piece("output", flood),), (), ()))
    source = "".join(f"line{number};\n" for number in range(1, 100_001))
    html = report(entry(source=source, adds=failed("floods", "It never stops.", proof)))
    assert len(html) < 500_000
    assert (html.count("FIRST"), html.count("LAST")) == (2, 2)
    assert f"{len(flood) - 60_000:,} characters cut" in html
    assert all(words in html for words in ("line1;", "line50000;", "line100000;", "47,997 lines cut"))


def test_keywords_in_strings_and_comments_are_not_highlighted_as_code():
    lines = highlighted('if (s < "\\" if // ") /* a\nint */ x2 = 1; // if')
    assert [re.findall('<span class="(\\w+)">(.*?)</span>', line) for line in lines] == [
        [("keyword", "if"), ("string", '"\\" if // "'), ("comment", "/* a")],
        [("comment", "int */"), ("literal", "1"), ("comment", "// if")],
    ]


PIECES = ['"', '"""', "'", "\\", "/*", "*/", "//", "\n", "int", " ", "1", "é", "<b>", "&", "&lt;"]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_each_highlighted_line_is_well_formed_and_holds_the_same_text(source):
    lines = [ElementTree.fromstring(f"<code>{line}</code>") for line in highlighted(source)]
    assert ["".join(line.itertext()) for line in lines] == source.split("\n")


def test_notes_close_together_share_one_excerpt():
    files = listings(entry(source="x;\n" * 30).submission, ())
    notes = [SourceNote("Sums.java", line, "Here.") for line in (1, 1, 4, 20, 99)]
    assert [[line.number for line in excerpt.lines] for excerpt in excerpts(notes, files)] == [
        [1, 2, 3, 4, 5, 6],
        [18, 19, 20, 21, 22],
        [],
    ]
