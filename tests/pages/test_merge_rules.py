from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicegrade.classroom.decisions.log import History
from dicegrade.classroom.decisions.merging import additions
from pages.made_up import decision

FIRST = decision(row="adds", points=1)
OURS = decision(row="adds", points=2, at="2026-03-03")
THEIRS = decision(row="adds", points=3, by="Tom", at="2026-03-04")
UNDOING = decision(row="adds", undone=True, by="Tom", at="2026-03-05")
AGREEING = replace(THEIRS, points=2)
EXPLAINING = replace(AGREEING, comment="Nearly.")


def merged(ours, theirs):
    return History([*ours, *additions(History(ours), History(theirs))])


@pytest.mark.parametrize(
    ("ours", "theirs", "standing", "conflict"),
    [
        ([], [THEIRS], THEIRS, None),
        ([FIRST], [FIRST, THEIRS], THEIRS, None),
        ([FIRST, OURS], [FIRST], OURS, None),
        ([FIRST], [FIRST, UNDOING], None, None),
        ([FIRST, THEIRS], [FIRST, THEIRS, UNDOING, FIRST], FIRST, None),
        ([OURS], [AGREEING], OURS, None),
        ([OURS], [EXPLAINING], EXPLAINING, None),
        ([OURS], [THEIRS], OURS, THEIRS),
        ([FIRST, OURS], [FIRST, UNDOING], OURS, UNDOING),
        ([FIRST], [replace(FIRST, points=5)], FIRST, replace(FIRST, points=5)),
    ],
)
def test_their_decision_replaces_ours_only_if_they_had_seen_it(ours, theirs, standing, conflict):
    history = merged(ours, theirs)
    assert history.standing == standing
    assert history.conflicts == ([replace(conflict, conflict=True)] if conflict else [])


def test_a_conflict_once_settled_does_not_come_back_on_either_side():
    settled = [*merged([OURS], [THEIRS]).decisions, replace(OURS, at="2026-03-09")]
    assert merged(settled, [THEIRS]).decisions == settled
    back = merged([THEIRS], settled)
    assert (back.standing.points, back.conflicts) == (2, [])


HISTORIES = st.lists(st.sampled_from([FIRST, OURS, THEIRS, UNDOING, AGREEING, EXPLAINING]), max_size=5)


@settings(derandomize=True, max_examples=500, deadline=None)
@given(HISTORIES, HISTORIES)
def test_merging_twice_is_merging_once(ours, theirs):
    once = merged(ours, theirs).decisions
    assert merged(once, theirs).decisions == once
