"""Merging logs whose entries have no ids: those of format 1, and those that people type."""

import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicegrade.classroom.decisions import apply, load_decisions, settled
from dicegrade.classroom.decisions.file import append
from dicegrade.classroom.decisions.merging import pool
from pages.made_up import NOT_RUN, WRONG_SUM, decided, decision, entry

FIRST = decision(row="adds", points=1)
OURS = decision(row="adds", points=2, at="2026-03-03")
THEIRS = decision(row="adds", points=3, by="Tom", at="2026-03-04")
WITHDRAWAL = decision(row="adds", withdrawn=True, by="Tom", at="2026-03-05")
AGREEING = replace(THEIRS, points=2)
EXPLAINING = replace(AGREEING, comment="Nearly.")
ADJUSTMENT = decision("adjustment", points=4, by="Tom")
ADA = entry(adds=WRONG_SUM)
BROKEN = entry(outcome="does_not_compile", adds=NOT_RUN, greets=NOT_RUN)


def merged(ours, *theirs):
    with tempfile.TemporaryDirectory() as folder:
        append(Path(folder), ours)
        for log in theirs:
            pool(Path(folder), decided(*log), {"ada"})
        return load_decisions(Path(folder))


@pytest.mark.parametrize(
    ("ours", "theirs", "points", "is_settled"),
    [
        ([], [THEIRS], 3, True),
        ([FIRST], [FIRST, THEIRS], 3, True),
        ([FIRST, OURS], [FIRST], 2, True),
        ([FIRST], [FIRST, WITHDRAWAL], 0, True),
        ([FIRST, THEIRS], [FIRST, THEIRS, WITHDRAWAL, FIRST], 1, True),
        ([OURS], [AGREEING], 2, True),
        ([OURS], [THEIRS], 2, False),
        ([FIRST, OURS], [FIRST, WITHDRAWAL], 2, False),
        ([FIRST], [replace(FIRST, points=5)], 1, False),
        ([replace(FIRST, points=5)], [FIRST, THEIRS], 5, False),
        ([THEIRS], [OURS, replace(THEIRS, conflict=True), replace(OURS, at="2026-03-09")], 2, True),
    ],
)
def test_their_decision_replaces_ours_only_if_they_had_seen_it(ours, theirs, points, is_settled):
    after = apply(ADA, merged(ours, theirs))
    assert (after.result.rows[0].score, settled(after)) == (points, is_settled)


def test_of_two_who_agree_the_one_who_explains_is_quoted():
    assert apply(ADA, merged([OURS], [EXPLAINING])).result.rows[0].comment == "Nearly."


@pytest.mark.parametrize(
    ("student", "ours", "in_conflict"),
    [
        (BROKEN, decision("acceptance"), True),
        (BROKEN, OURS, True),
        (BROKEN, decision(row="naming", points=-1), False),
        (ADA, decision("acceptance"), True),
        (ADA, OURS, False),
    ],
)
def test_two_ways_of_settling_one_submission_conflict(student, ours, in_conflict):
    assert bool(apply(student, merged([ours], [ADJUSTMENT])).conflicts) is in_conflict
    assert not apply(student, merged([ours], [ours, ADJUSTMENT])).conflicts


def test_a_pasted_entry_counts_as_the_last_word_though_it_repeats_an_id():
    written = replace(FIRST, id="abc")
    after = apply(ADA, decided(written, replace(written, points=5)))
    assert (after.result.rows[0].score, settled(after)) == (5, True)


ENTRIES = [FIRST, OURS, THEIRS, WITHDRAWAL, AGREEING, EXPLAINING, ADJUSTMENT]
LOGS = st.lists(st.sampled_from(ENTRIES + [replace(each, conflict=True) for each in ENTRIES[:4]]), max_size=6)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(LOGS)
def test_a_log_of_format_1_means_that_the_last_counts_and_a_merged_conflict_after_it_waits(log):
    on_row = [each for each in log if each.row]
    last = next((each for each in reversed(on_row) if not each.conflict), WITHDRAWAL)
    after = apply(ADA, decided(*log))
    assert after.result.score == 4 + last.points + 4 * (ADJUSTMENT in log)
    assert settled(after) == (not (on_row and on_row[-1].conflict))


@settings(derandomize=True, max_examples=100, deadline=None)
@given(LOGS, LOGS)
def test_merging_twice_is_merging_once(ours, theirs):
    assert merged(ours, theirs, theirs).log == merged(ours, theirs).log
