from dataclasses import replace

import pytest

from dicegrade.classroom.decisions import apply, notes_digest, settled, strays
from dicegrade.classroom.export.overview import concerns
from dicegrade.model.result import Adjustment
from pages.made_up import NOT_RUN, UNCLEAR, WRONG_SUM, decided, decision, entry


@pytest.mark.parametrize(
    ("row", "points", "status", "total"),
    [
        ("greets", 4, "pass", 10),
        ("greets", 1.5, "fail", 7.5),
        ("greets", 0, "fail", 6),
        ("naming", 0, "pass", 6),
        ("naming", -0.5, "fail", 5.5),
        ("adds", 5, "fail", 5),
    ],
)
def test_an_override_sets_its_row_and_the_total(row, points, status, total):
    result = apply(entry(greets=UNCLEAR), decided(decision(row=row, points=points, comment="Why"))).result
    (changed,) = [each for each in result.rows if each.decided_by]
    assert (changed.id, changed.status, changed.score, changed.comment) == (row, status, points, "Why")
    assert result.score == total


def test_a_row_given_full_marks_keeps_no_word_of_its_failure():
    row = apply(entry(adds=WRONG_SUM), decided(decision(row="adds", points=6))).result.rows[0]
    assert (row.reason, row.hint, row.proof) == ("A person decided this row.", "", None)


def test_the_last_decision_counts_and_a_withdrawal_gives_the_grader_back_the_row():
    log = [decision(row="adds", points=1), decision(row="adds", points=2)]
    assert apply(entry(adds=WRONG_SUM), decided(*log)).result.score == 6
    undone = apply(entry(adds=WRONG_SUM), decided(*log, decision(row="adds", withdrawn=True)))
    assert undone.result == entry(adds=WRONG_SUM).result


def test_an_override_keeps_its_share_when_the_rows_weight_changes():
    assert apply(entry(), decided(decision(row="adds", points=1, out_of=2))).result.rows[0].score == 3


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"files": "0123456789ab"}, "the student's files have changed since"),
        ({"row": "gone"}, "the rubric has no such row"),
        ({"points": 7}, "the points must be from 0 to 6"),
        ({"points": -1, "out_of": -1}, "the row is now worth 6"),
        ({"conflict": True}, "it conflicts with another decision"),
        ({"kind": "repair", "row": "", "copy": "abc"}, "the repaired copy is missing from repairs/"),
    ],
)
def test_a_decision_that_does_not_fit_is_flagged_and_not_applied(fields, why):
    after = apply(entry(), decided(decision(**{"row": "adds", "points": 1} | fields)))
    assert after.result == entry().result
    assert after.attention[0].endswith(f"That is not applied, because {why}.")
    assert not settled(after)


def test_an_adjustment_comes_on_top_of_a_late_penalty():
    late = replace(entry(), result=replace(entry().result, adjustments=(Adjustment(-1, "Late"),)))
    result = apply(late, decided(decision("adjustment", points=-2.5, comment="No name"))).result
    assert result.score == 6.5
    assert result.adjustments[1] == Adjustment(-2.5, "No name (decided by Grace)")


@pytest.mark.parametrize(
    ("log", "is_settled"),
    [
        ([], False),
        ([decision(row="adds", points=3)], False),
        ([decision(row="adds", points=3), decision(row="greets", points=0)], True),
        ([decision("acceptance")], True),
        ([decision("adjustment", points=5)], True),
        ([decision("acceptance"), decision("acceptance", withdrawn=True)], False),
    ],
)
def test_a_program_that_does_not_compile_waits_for_a_person(log, is_settled):
    broken = entry(outcome="does_not_compile", adds=NOT_RUN, greets=NOT_RUN)
    assert settled(apply(broken, decided(*log))) is is_settled


def test_an_open_row_does_not_put_an_accepted_program_back_on_the_list():
    after = apply(entry(outcome="does_not_compile", naming=UNCLEAR), decided(decision("acceptance")))
    assert (list(concerns(after)), settled(after)) == ([], False)


def test_a_grader_error_has_a_score_only_once_every_row_is_decided():
    log = [decision(row="adds", points=6), decision(row="greets", points=1), decision(row="naming")]
    assert apply(entry(outcome="grader_error"), decided(*log[:2])).result.score is None
    after = apply(entry(outcome="grader_error"), decided(*log))
    assert (after.result.score, settled(after)) == (7, True)


def test_letting_a_grade_stand_does_not_dismiss_a_note_that_comes_later():
    late = entry(attention=("Late.",))
    log = decided(decision("acceptance", notes=notes_digest(late)))
    assert list(concerns(apply(late, log))) == []
    assert ("notes", "A new attempt.") in concerns(apply(entry(attention=("Late.", "A new attempt.")), log))


def test_a_question_holds_the_grade_until_someone_who_saw_it_lets_the_grade_stand():
    doubtful = replace(entry(), questions=("Who sent this?",), late=True)
    assert not settled(apply(doubtful, decided(decision("adjustment", points=1))))
    assert not settled(apply(doubtful, decided(decision("acceptance", notes=notes_digest(entry())))))
    answered = apply(doubtful, decided(decision("acceptance", notes=notes_digest(doubtful))))
    assert (settled(answered), answered.late) == (True, True)


def test_points_that_made_up_for_a_program_that_did_not_run_wait_once_it_does():
    log = decided(decision("adjustment", points=8, outcome="does_not_compile"))
    assert settled(apply(entry(outcome="does_not_compile", adds=NOT_RUN, greets=NOT_RUN), log))
    after = apply(entry(), log)
    assert (after.result.score, settled(after)) == (10, False)


def test_decisions_for_someone_who_left_the_class_are_reported():
    log = decided(decision(row="adds"), decision(student="bob", row="adds"))
    assert strays(log, {"ada", "bob"}) == ()
    assert "1 student not in this class (bob)" in strays(log, {"ada"})[0]
