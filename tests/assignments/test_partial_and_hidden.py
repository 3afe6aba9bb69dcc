"""Partial points by cause, and rows that students are not given."""

import json
import re

import pytest

from dicegrade.errors import UsageError
from dicegrade.model.findings import Findings, failed, passed, undecided
from dicegrade.model.result import score
from dicegrade.report import gradescope
from dicegrade.rubric.load import load_rubric
from dicegrade.rubric.pack import packed
from java import edited
from support import run_cli

RUBRIC = """\
format: 1
id: lab
title: Lab
checks: checks.py
rows:
  - {id: range, title: The range, points: 4, check: scenario.random_range, partial: {Wrong Range: 3}}
  - {id: open, title: It ends, points: 1, check: custom.plain}
  - {id: tidy, title: Tidy, points: -2, check: source.comments, partial: {few: -0.5}}
  - {id: edge, title: The edge, points: 2, check: scenario.ends, with: {scenario: edge}, hidden: true}
  - {id: trap, title: The trap, points: -1, check: custom.trap, hidden: yes}
"""
CHECKS = "def plain(evidence):\n    return 1\n\n\ndef trap(evidence):\n    return 4711\n"


def saved(folder, text=RUBRIC):
    (folder / "scenarios").mkdir(exist_ok=True)
    for name, content in {
        "rubric.yaml": text,
        "checks.py": CHECKS,
        "scenarios/edge.txt": "keys: 999",
    }.items():
        (folder / name).write_text(content, encoding="utf-8")
    return folder / "rubric.yaml"


def scored(rubric, **verdicts):
    return score(rubric, Findings("graded", {row.id: passed("") for row in rubric.rows} | verdicts, "", 1))


@pytest.mark.parametrize(
    ("verdicts", "total"),
    [
        ({"range": failed("wrong range", "")}, 6),
        ({"range": failed("constant seed", "")}, 3),
        ({"range": undecided("wrong range", "")}, 3),
        ({"tidy": failed("few", "")}, 6.5),
        ({"tidy": failed("wrong range", "")}, 5),
    ],
)
def test_a_failure_scores_what_its_own_row_gives_for_its_cause(tmp_path, verdicts, total):
    assert scored(load_rubric(saved(tmp_path)), **verdicts).score == total


@pytest.mark.parametrize(("old", "new", "line"), [("Range: 3", "Range: 5", 6), ("few: -0.5", "few: 0.5", 8)])
def test_partial_points_lie_within_the_rows(tmp_path, old, new, line):
    with pytest.raises(UsageError, match=f"rubric.yaml:{line}: .* must score from"):
        load_rubric(saved(tmp_path, edited(RUBRIC, old, new)))


def test_new_partial_points_change_the_fingerprint_and_need_no_new_run(tmp_path):
    before, after = (load_rubric(saved(tmp_path, edited(RUBRIC, "Range: 3", f"Range: {n}"))) for n in (1, 2))
    assert before.judging_fingerprint == after.judging_fingerprint
    assert before.fingerprint != after.fingerprint


def test_pack_leaves_out_all_of_a_hidden_row_and_says_that_there_is_more(tmp_path):
    done = run_cli("pack", saved(tmp_path))
    assert not re.search("edge|999|trap|4711", done.stdout)
    assert "2 hidden rows" in done.stderr
    (file := tmp_path / "student/lab.yaml").parent.mkdir()
    file.write_text(done.stdout, encoding="utf-8")
    result = scored(load_rubric(file), range=failed("wrong range", ""))
    assert (result.score, result.max_score) == (4, 5)
    assert "2 hidden rows, which can add 2 points or deduct 1 point." in result.notices[0]


def test_the_copy_that_a_class_or_gradescope_keeps_is_whole(tmp_path):
    rubric = load_rubric(saved(tmp_path))
    (tmp_path / "copy.yaml").write_text(packed(rubric), encoding="utf-8")
    assert load_rubric(tmp_path / "copy.yaml").rows == rubric.rows


def test_the_table_states_partial_points_and_only_the_sum_of_hidden_rows(tmp_path):
    table = run_cli("table", saved(tmp_path)).stdout
    assert "edge" not in table
    assert re.search(r"not shown +\| +2 \|.*Total +\| +7 \|", table, re.DOTALL)
    assert 'The range: 3 of 4 where the fault is "Wrong Range".' in table


def test_gradescope_gives_away_nothing_of_a_hidden_row(tmp_path):
    report = json.loads(gradescope.render(scored(load_rubric(saved(tmp_path)), edge=failed("x", ""))))
    assert [test.get("visibility") for test in report["tests"]] == [None] * 3 + ["after_published"] * 2
    assert report["score"] == 5
    assert not re.search("edge|5 / 7", report["output"])
