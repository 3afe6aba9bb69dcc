from dataclasses import replace

import pytest
from hypothesis import given
from junitparser import Error, Failure, JUnitXml, Skipped

from ci import results
from dicegrade.report import junit
from support import PROGRAMS, run_cli


def suite_of(xml):
    [suite] = JUnitXml.fromstring(xml.encode("utf-8"))
    return suite


def kinds(suite):
    return {case.name.partition(":")[0]: [type(each) for each in case.result] for case in suite}


def test_a_row_passes_fails_or_is_skipped_for_review():
    suite = suite_of(junit.render(results.mixed()))
    assert kinds(suite) == {"rules": [], "dice": [Failure], "winner": [Skipped], "naming": [Failure]}
    assert (suite.tests, suite.failures, suite.skipped, suite.errors) == (4, 2, 1, 0)


def test_the_proof_is_in_the_text_since_gitlab_hides_the_message():
    [failure] = list(suite_of(junit.render(results.mixed())))[1].result
    assert failure.message == "The faces were not shown."
    for part in ("The faces were not shown.", "Roll: 5 1 2", "List<String>", "Print each face.", "0 / 2"):
        assert part in failure.text


def test_the_suite_names_the_score_and_what_was_graded():
    result = results.mixed()
    facts = {each.name: each.value for each in suite_of(junit.render(result)).properties()}
    assert (facts["score"], facts["pending"], facts["max_score"]) == ("0", "1", "3.5")
    assert (facts["version"], facts["files_hash"]) == (result.version, "f11e5")
    assert facts["rubric_fingerprint"] == result.rubric_fingerprint


def test_a_row_lost_to_a_compile_error_shows_that_error():
    [failure] = next(iter(suite_of(junit.render(results.uncompiled())))).result
    assert "Game.java:4: error: ';' expected" in failure.text


def test_a_fault_of_the_grader_is_an_error_and_has_no_score():
    suite = suite_of(junit.render(results.broken_grader()))
    assert list(kinds(suite).values()) == [[Error]] * 4
    assert "score" not in [each.name for each in suite.properties()]


def test_rows_with_one_title_stay_apart():
    rows = tuple(replace(row, title="Same") for row in results.ROWS)
    assert len({case.name for case in suite_of(junit.render(results.result_of(rows=rows)))}) == 4


@results.quickly
@given(results.student_text)
def test_no_text_of_a_student_spoils_the_xml(text):
    suite = suite_of(junit.render(results.with_text_everywhere(text)))
    assert kinds(suite) == {"rules": [], "dice": [Failure], "winner": [Skipped], "naming": []}


@pytest.mark.full
def test_a_reader_accepts_the_report_on_a_real_program(tmp_path):
    report = tmp_path / "report.xml"
    done = run_cli("check", "pig", PROGRAMS / "pig/holds-at-21", "--format", "junit", "--output", report)
    [suite] = JUnitXml.fromfile(str(report))
    assert done.returncode == 1
    assert suite.tests == 17
    assert {row: kind for row, kind in kinds(suite).items() if kind} == {"computer_holds_at_20": [Failure]}
