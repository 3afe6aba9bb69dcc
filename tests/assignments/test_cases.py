"""What a scenario row may say, and how its words and numbers are found."""

import re
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicegrade.checks.scenario.phrases import occurrences, said, with_numbers_of
from dicegrade.checks.scenario.recording import with_screen
from dicegrade.errors import UsageError
from dicegrade.formats.scenario import Scenario, parse_scenario
from dicegrade.rubric.load import load_rubric
from dicegrade.rubric.pack import for_students, packed
from java import rewritten
from support import ROOT


@pytest.mark.parametrize(
    ("text", "output", "tolerance", "found"),
    [
        ("74.4", "It is 74.40%.", 0, True),
        ("Average: 74.40", "average:  74.4", 0, True),
        ("74.4", "74.399994", 0, True),
        ("74.4", "74.0", 0, False),
        ("74.33", "74.3", 0.05, True),
        ("74.33", "74.2", 0.05, False),
        ("74.40", "74.4", None, False),
        ("3", "13 or 31 or 3.5 or 0.3 or -3", 0, False),
        ("3", "on the 3rd try", 0, True),
        ("3", "Tries: 3.", 0, True),
        ("100", "1-100", 0, True),
        ("-3", "score: -3", 0, True),
        ("1000", "$1,000", 0, True),
        ("200", "100,200", 0, True),
        ("A", "Enter a score", 0, False),
        ("A", "A for 95", 0, True),
        ("it's a tie", "It’s  a TIE", 0, True),
        ("win", "winner", 0, False),
    ],
)
def test_words_are_whole_and_numbers_go_by_value(text, output, tolerance, found):
    assert any(occurrences(text, output, tolerance)) == found


@pytest.mark.parametrize(
    ("output", "found"),
    [
        ("You win!", True),
        ("No, go higher.", True),
        ("The computer wins", False),
        ("You did not win", False),
        ("If you roll a 7 you win!", False),
        ("Your guess is higher than mine", False),
    ],
)
def test_an_outcome_counts_only_where_it_is_plainly_said(output, found):
    assert bool(said(["win", "wins", "higher"], ["computer wins"], output)) == found


def test_a_transcript_compares_numbers_by_value():
    assert with_numbers_of(["a 74.4", "b 5"], ["a 74.40", "b 6"], 0) == ["a 74.4", "b 6"]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.tuples(st.text("ab1: \n", max_size=8), st.text("ab1", max_size=2)), max_size=4))
def test_a_saved_transcript_tells_the_models_output_from_the_keys(steps):
    screen, lines = "", []
    for output, key in steps:
        screen += f"{output}{key}\n"
        lines.append(screen.count("\n"))
    scenario = with_screen(Scenario("", (), tuple(key for _, key in steps)), screen + "end\n", tuple(lines))
    assert parse_scenario(str(scenario), "").stretches == (*(f"{output}\n" for output, _ in steps), "end\n")


def test_spaces_left_after_a_key_do_not_hide_it():
    scenario = parse_scenario("keys: 5\n--- transcript\nGuess: 5  \nRight\n", "")
    assert scenario.stretches == ("Guess: \n", "Right\n")


@pytest.fixture
def lab(tmp_path):
    return shutil.copytree(ROOT / "examples/grade-average", tmp_path / "lab") / "rubric.yaml"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "- keys: 100 0 33 47 8",
            "- keys: 1 2 3 4 5",
            "this case has no transcript yet. Run: dicegrade record",
        ),
        ("- keys: 100 0 33 47 8", "- kyes: 1", "Did you mean 'keys'?"),
        ("- keys: 100 0 33 47 8", "- {text: 1}", "give either a `scenario`, or"),
        ("- keys: 100 0 33 47 8", "- {keys: 1, random: 9}", "9 is not from 1 to 6"),
        ("- keys: 100 0 33 47 8", "- {keys: 1, outcome: won}", "`outcomes` has no words for 'won'"),
        ("- keys: 100 0 33 47 8", "- {keys: 1, text: (, regex: yes}", "is no regular expression"),
        ("- keys: 100 0 33 47 8", "- {keys: 100 0 33 47 8, from_model: 'Mean {}'}", "prints nothing like"),
        ('from_model: "Average: {}"', "from_model: Average", "write {} where"),
        ("tolerance: 0.01", "tolerance: -1", "cannot be negative"),
    ],
)
def test_a_mistake_in_a_case_gets_its_line(lab, old, new, message):
    text = rewritten(lab, old, new)
    line = 1 + text[: text.index(new)].count("\n")
    with pytest.raises(UsageError, match=f"rubric.yaml:{line}: .*{re.escape(message)}"):
        load_rubric(lab)


@pytest.mark.parametrize("text", ["", " \n", "# To do\n", "format: 1\nkeys:\n"])
def test_an_empty_scenario_is_an_error_that_names_its_file(lab, text):
    (lab.parent / "scenarios/blank.txt").write_text(text, encoding="utf-8")
    with pytest.raises(UsageError, match=r"blank\.txt: this scenario is empty"):
        load_rubric(lab)


def test_keys_are_a_line_or_a_list(lab):
    rewritten(lab, "- keys: 100 0 33 47 8", "- keys: [100, 0, 33, 47, 8]")
    assert load_rubric(lab).rows[0].options["cases"][1] == {"keys": ["100", "0", "33", "47", "8"]}


def test_packing_keeps_the_recorded_cases_but_for_a_hidden_rows(lab, tmp_path):
    rewritten(lab, "  - id: letters\n", "  - id: letters\n    hidden: true\n")
    rubric, copy = load_rubric(lab), tmp_path / "copy.yaml"
    copy.write_text(packed(rubric), encoding="utf-8")
    assert load_rubric(copy).fingerprint == rubric.fingerprint
    copy.write_text(text := packed(for_students(rubric)), encoding="utf-8")
    assert (len(load_rubric(copy).recorded_cases), "59 69" in text) == (3, False)
