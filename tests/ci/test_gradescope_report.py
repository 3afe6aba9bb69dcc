import json

from hypothesis import given

from ci import results
from dicegrade.report import gradescope


def report(result):
    return json.loads(gradescope.render(result))


def test_each_row_is_a_test_and_a_review_is_neither_passed_nor_failed():
    tests = report(results.mixed())["tests"]
    assert [(test.get("status"), test.get("score"), test.get("max_score")) for test in tests] == [
        ("passed", 0.5, 0.5),
        ("failed", 0, 2),
        (None, None, None),
        ("failed", -1, 0),
    ]
    assert tests[2]["name"] == "The winner is named (1 for a person to decide)"


def test_the_total_is_given_since_the_tests_can_add_up_to_less_than_zero():
    assert report(results.mixed())["score"] == 0


def test_the_output_names_open_reviews_what_to_mend_and_what_was_graded():
    result = results.mixed()
    output = report(result)["output"]
    for part in ("1 for a person to decide", "Mend first: The dice", result.rubric_fingerprint, "f11e5"):
        assert part in output


def test_all_text_is_marked_as_text_and_not_html():
    document = report(results.mixed())
    assert {document[key] for key in ("output_format", "test_output_format", "test_name_format")} == {"text"}
    assert "List<String>" in document["tests"][1]["output"]


def test_a_compile_error_is_shown_with_its_hint():
    output = report(results.uncompiled())["output"]
    assert "Game.java:4: error: ';' expected\n    int x = 1\n             ^\nHint: End it with" in output


def test_a_fault_of_the_grader_gives_the_tests_that_gradescope_needs_and_no_total():
    document = report(results.broken_grader())
    assert "score" not in document
    assert [(test["status"], test["score"], test["max_score"]) for test in document["tests"]] == [
        ("failed", 0, 0)
    ]
    assert "The JVM would not start." in document["output"]


def test_long_output_is_cut():
    assert len(gradescope.render(results.with_text_everywhere("spam " * 20_000))) < 50_000


@results.quickly
@given(results.student_text)
def test_no_text_of_a_student_spoils_the_file(text):
    document = report(results.with_text_everywhere(text))
    assert document["score"] == 0.5
    for output in (document["output"], *(test["output"] for test in document["tests"])):
        assert b"\0" not in output.encode("utf-8")
