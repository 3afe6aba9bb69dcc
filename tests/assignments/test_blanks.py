"""A row with nothing to look for still grades, and its instructor is warned."""

import json

import pytest

from dicegrade.cli.main import main
from dicegrade.data import BUILT_IN
from dicegrade.rubric.blanks import blanks_in
from dicegrade.rubric.load import load_rubric
from dicegrade.web.selfcheck.assignments import load_assignments
from intake.layouts import write
from support import ROOT

NOTHING = "scenario.shows, with: {keys: 1, text: []}"
WARNING = "the row 'idle' may grade every program alike. "


def lab(folder, check):
    head = "format: 1\nid: lab\ntitle: Lab\nlanguage: python\nmodel: class/ada.py\nchecks: own.py\n"
    files = {
        "rubric.yaml": f"{head}rows: [{{id: idle, title: T, points: 1, check: {check}}}]",
        "own.py": "def mine(evidence, *, words: str): ...",
        "class/ada.py": "input()",
    }
    return write(folder, files) / "rubric.yaml"


@pytest.mark.parametrize(
    ("check", "words"),
    [
        ("source.header, with: {labels: ''}", "'labels' is empty"),
        ("source.header, with: {labels: [' ']}", "'labels' is empty"),
        ("source.calls, with: {name: }", "'name' is empty"),
        ("source.uses_loop, with: {kinds: []}", "'kinds' is empty"),
        (NOTHING, "It has nothing to look for"),
        ("scenario.does_not_show, with: {keys: 1, text: ''}", "It has nothing to look for"),
        ("scenario.shows, with: {text: a, cases: [{keys: 1}, {keys: 2, text: []}]}", "Case 2 has nothing"),
        ("scenario.shows, with: {keys: 1, any_of: [a, '']}", "an empty text"),
        ("scenario.does_not_show, with: {keys: 1, text: [' ']}", "an empty text"),
        ("scenario.shows, with: {keys: 1 2, text: a, after_key: 3}", "'after_key' 2 at most"),
        ("scenario.shows, with: {keys: 1 2, text: a, after_key: 2, before_key: 2}", "no output"),
    ],
)
def test_each_kind_of_blank_is_named(tmp_path, check, words):
    (warning,) = blanks_in(load_rubric(lab(tmp_path, check)))
    assert WARNING in warning and words in warning


@pytest.mark.parametrize(
    "check",
    [
        "source.readable, with: {labels: []}",
        "source.uses_loop",
        "custom.mine, with: {words: ''}",
        "scenario.shows, with: {keys: 1 2, text: a, after_key: 2}",
        "scenario.shows, with: {scenario: not-yet-played, text: a}",
    ],
)
def test_a_row_that_means_something_gets_no_warning(tmp_path, check):
    assert list(blanks_in(load_rubric(lab(tmp_path, check), recorded=False))) == []


def test_our_own_rubrics_get_no_warning():
    rubrics = map(load_rubric, [*BUILT_IN, *ROOT.glob("examples/*/rubric.yaml")])
    assert [warning for rubric in rubrics for warning in blanks_in(rubric)] == []


@pytest.mark.sample("table")
@pytest.mark.parametrize(
    "command",
    ["check class", "batch class --out graded --jobs 1", "verify", "record", "table", "pack", "gradescope"],
)
def test_each_command_warns_once_and_goes_on(tmp_path, monkeypatch, capsys, command):
    name, *rest = command.split()
    monkeypatch.chdir(tmp_path)
    assert main([name, str(lab(tmp_path, NOTHING)), *rest]) == 0
    said = capsys.readouterr()
    assert (said.err.count(WARNING), WARNING in said.out) == (1, False)
    if name == "batch":
        assert json.loads((tmp_path / "graded/results.json").read_bytes())["submissions"][0]["score"] == 1


def test_the_self_check_logs_it_at_the_start_and_after_a_change(tmp_path, caplog):
    assignment = load_assignments([str(lab(tmp_path, NOTHING))])["lab"]
    lab(tmp_path, "source.calls, with: {name: ''}")
    assignment.rubric()
    assignment.rubric()
    assert caplog.text.count(WARNING) == 2
