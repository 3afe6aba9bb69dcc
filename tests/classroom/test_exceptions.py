import tempfile
from datetime import UTC, datetime
from pathlib import Path

import pytest

from classroom.term import Term
from dicegrade.classroom.roster.exceptions import Exceptions, due_time, exceptions_text, load_exceptions
from dicegrade.errors import UsageError
from dicegrade.intake.download import Attempt, Download, Origin, Sender
from dicegrade.intake.files import held
from dicegrade.model.result import Adjustment

DUE = "due: 2026-03-02 23:59\npenalty_per_day: 10%\n"


def attempt(day, name="A", zone=None, **more):
    """Sent at noon. The class's name tells the attempts apart."""
    files = (held(f"{name}.java", f"class {name} {{}}".encode()),) if name else (held("a.pdf", b"%PDF"),)
    return Attempt(files, day and datetime(2026, 3, day, 12, tzinfo=zone), **more)


def ada(*attempts, id="1", name="Ada Example"):
    return Sender(id, name, id, attempts)


@pytest.fixture
def enrolled(tmp_path):
    def run(text, *senders, earlier=None, kind="blackboard"):
        """The members, the file that counts for each, and the notes on the class."""
        term = Term(Path(tempfile.mkdtemp(dir=tmp_path)), text, keys=earlier or {})
        members = term.receive(Download(kind, senders))
        return members, [name for one in members for name in term.files(one)], term.attention

    return run


def test_the_latest_attempt_counts_and_the_student_is_told(enrolled):
    (member,), files, _ = enrolled("", ada(attempt(2, "B"), attempt(1, "A")))
    assert files == ["B.java"]
    assert (member.notices, member.attention) == (
        ("Attempt 2 of 2 (2026-03-02 12:00) counts: it is the latest.",),
        (),
    )


def test_a_late_attempt_does_not_replace_one_that_was_on_time(enrolled):
    (member,), files, _ = enrolled(DUE + "counts: on_time", ada(attempt(2, "A"), attempt(3, "B")))
    assert (files, member.late, member.adjustments) == (["A.java"], False, ())
    assert "the last one was late. To grade the last, set 'attempt: 2'" in member.attention[0]


def test_the_instructor_can_choose_the_late_attempt_at_its_penalty(enrolled):
    (member,), files, _ = enrolled(
        DUE + "students: {ada example: {attempt: 2}}", ada(attempt(2), attempt(4, "B"))
    )
    assert (files, member.late, member.adjustments) == (["B.java"], True, (Adjustment(-3, "Late by 2 days"),))
    assert member.attention == ("Handed in 1 day and 12 hours late.",)


@pytest.mark.parametrize("rule", ["due: 2026-03-04", "days_late: 0"])
def test_an_extension_or_a_pardon_lets_the_latest_count_in_full(enrolled, rule):
    (member,), files, _ = enrolled(f"{DUE}students:\n\t1:\n\t\t{rule}", ada(attempt(2), attempt(4, "B")))
    assert (files, member.late, member.adjustments) == (["B.java"], False, ())


def test_a_later_attempt_without_source_is_passed_over_openly(enrolled):
    (member,), files, _ = enrolled("", ada(attempt(1), attempt(2, "")))
    assert files == ["A.java"]
    assert "Attempt 1 of 2 (2026-03-01 12:00) counts: it is the latest with source" in member.attention[0]


@pytest.mark.parametrize(
    ("due", "late"), [("07:00 -05:00", False), ("06:59 -05:00", True), ("12:00 UTC", False)]
)
def test_mail_is_late_by_the_due_times_zone(enrolled, due, late):
    (member,), _, _ = enrolled(f"due: 2026-03-02 {due}", ada(attempt(2, zone=UTC)))
    assert member.late == late


def test_a_message_with_nothing_attached_is_no_attempt_but_is_pointed_out(enrolled):
    bare = Attempt((), datetime(2026, 3, 3), origin=Origin(address="ada@example.edu"))
    (member,), files, _ = enrolled("", ada(attempt(1), bare))
    assert (files, member.notices) == (["A.java"], ())
    assert member.attention == ("Their last message (2026-03-03 00:00) has nothing attached.",)


def test_a_late_mark_without_a_time_holds_the_grade_until_it_is_priced(enrolled):
    (member,), _, _ = enrolled(DUE, ada(attempt(None, marked_late=True)))
    assert (member.late, member.adjustments) == (True, ())
    assert "set 'days_late'" in member.questions[0]
    (member,), _, _ = enrolled(DUE + "students: {1: {days_late: 1}}", ada(attempt(None, marked_late=True)))
    assert member.adjustments == (Adjustment(-1.5, "Late by 1 day"),)


def test_a_due_time_that_cannot_be_applied_is_pointed_out(enrolled):
    assert "No time is known for 1 submission" in enrolled(DUE, ada(attempt(None)), kind="folder")[2][0]
    (member,), _, _ = enrolled(DUE, ada(attempt(None)), kind="moodle")
    assert "Give Moodle's worksheet" in member.questions[0]


def test_a_second_address_joins_its_owner(enrolled):
    senders = ada(attempt(1), id="ada@example.edu"), ada(attempt(2, "B"), id="dragon99@example.com", name="D")
    (member,), files, _ = enrolled("students: {Dragon99@example.com: {is: Ada Example}}", *senders)
    assert (member.student, member.student_id, files) == ("Ada Example", "ada@example.edu", ["B.java"])


def test_a_lone_address_takes_its_owners_name_and_extension(enrolled):
    text = DUE + "students: {Bo Sample: {due: 2026-03-09}, d@example.com: {is: Bo Sample}}"
    (member,), _, attention = enrolled(text, ada(attempt(5), id="d@example.com", name="D"))
    assert (member.student, member.known_as, member.late, attention) == (
        "Bo Sample",
        ("Bo Sample",),
        False,
        (),
    )


def test_two_addresses_with_one_name_stay_two_and_are_pointed_out(enrolled):
    members, _, attention = enrolled("", ada(attempt(1), id="a.b@x.org"), ada(attempt(1), id="a-b@x.org"))
    assert len({member.key for member in members}) == 2
    assert "share a name" in attention[0]


def test_an_ignored_sender_and_an_unused_rule_are_listed(enrolled):
    text = "students: {2: {ignore: yes}, Ada Exampel: {attempt: 1}}"
    members, _, attention = enrolled(text, ada(attempt(1)), ada(attempt(1), id="2", name="News"))
    assert [member.student for member in members] == ["Ada Example"]
    assert "News (2) is left out" in attention[0] and "Did you mean 'Ada Example'?" in attention[1]


def test_keys_are_plain_and_outlast_a_change_of_name(enrolled):
    names = ["José Núñez", "李明", "CON", "../x"]
    senders = [Sender(name, name, None, (attempt(1),)) for name in names]
    keys = {one.student: one.key for one in enrolled("", *senders, earlier={"../x": "old"})[0]}
    assert (keys["José Núñez"], keys["李明"][:8], keys["CON"][:4], keys["../x"]) == (
        "jose-nunez",
        "student-",
        "con-",
        "old",
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "students: {Ada Example: {attempt: 1}}",
            "line 1: several students fit 'Ada Example'. Write '1' or '2'",
        ),
        ("students: {1: {attempt: 2}}", "there is no attempt 2"),
        ("\npenalty: 1", "line 2: there is no setting 'penalty' here. Did you mean 'penalty_per_day'"),
        ("due: 3/2/2026", "'3/2/2026' is not a due time"),
        ("due: 2026-02-30", "is not a due time"),
        ("penalty_per_day: lots", "is not a penalty"),
        ("students:\n  1: {attempt: 1}\n  1: {days_late: 1}", "line 3: '1' is given twice"),
        ("students: {1: Bo}", "such as 'is: Ada Example'"),
        ("grace: 15", "is not a length of time"),
        ("counts: bset", "Did you mean 'best'"),
        ("students: [", "this is not YAML"),
        ("format: 2", "reads format 1 only"),
    ],
)
def test_a_fault_in_the_file_names_its_line_and_cure(enrolled, text, words):
    with pytest.raises(UsageError, match=words):
        enrolled(text, ada(attempt(1)), ada(attempt(1), id="2"))


@pytest.mark.parametrize(
    "text",
    [
        "2026-03-02",
        "2026-03-02 23:59",
        "2026-03-02T23:59:59",
        "2026-3-2 11:59 PM",
        "Monday, 2 March 2026, 11:59 PM",
    ],
)
def test_a_day_or_a_minute_is_on_time_to_its_end(text):
    assert due_time(text) == datetime(2026, 3, 2, 23, 59, 59)


def test_the_blank_file_sets_nothing_and_its_examples_are_valid(tmp_path):
    assert load_exceptions(tmp_path) == Exceptions()
    blank = exceptions_text(tmp_path, None)
    examples = (
        blank.replace("  # ", "  ", 1)
        .replace("\n  # ", "\n  ")
        .replace("# due", "due")
        .replace("# pen", "pen")
        .replace("# grace", "grace")
        .replace("# cap", "cap")
        .replace("# counts", "counts")
    )
    (tmp_path / "exceptions.yaml").write_text(examples, encoding="utf-16")
    assert [rule.who for rule in load_exceptions(tmp_path).rules][:2] == [
        "Ada Example",
        "dragon99@example.com",
    ]
    assert load_exceptions(tmp_path, due="2027-01-01").due.year == 2027
