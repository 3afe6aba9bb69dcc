"""What is kept from download to download, which attempt counts, and what holds a grade."""

import tempfile
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classroom import books
from classroom.term import Term, earning
from dicegrade.classroom.roster.joining import is_only_a_part, joined
from dicegrade.model.submission import SourceFile, Submission
from intake import layouts
from intake.layouts import Handin

DUE = "due: 2026-03-02 23:59\npenalty_per_day: 10%\n"
DEADLINE = datetime(2026, 3, 2, 23, 59)


def ada(points, hours=-10, remark=""):
    return Handin("Ada Example", 4711, "ada", earning(points, remark), DEADLINE + timedelta(hours=hours))


def bo(points, hours=-10):
    return replace(ada(points, hours), name="Bo Sample", number=4712, login="bo")


def from_moodle(term, *handins):
    return term.download(layouts.moodle(handins), books.moodle(handins))


@pytest.fixture
def term(tmp_path):
    return Term(tmp_path, DUE)


@pytest.mark.parametrize("layout", layouts.LAYOUTS)
def test_a_download_of_one_student_removes_nobody_and_a_repeated_one_adds_nothing(tmp_path, layout):
    term, lay_out = Term(tmp_path), layouts.LAYOUTS[layout][1]
    term.download(lay_out([ada(13)]))
    for _ in range(2):
        assert sorted(map(term.total, term.download(lay_out([bo(15)])))) == [13, 15]
    assert [len(sender.attempts) for sender in term.senders] == [1, 1]


@pytest.mark.parametrize("layout", layouts.LAYOUTS)
def test_an_attempt_can_be_chosen_when_its_download_is_gone(tmp_path, layout):
    term, lay_out = Term(tmp_path), layouts.LAYOUTS[layout][1]
    term.download(lay_out([ada(15)]))
    assert term.total(*term.download(lay_out([ada(13, -5)]))) == 13
    term.exceptions = "students: {Ada Example: {attempt: 1}}"
    assert term.total(*term.download(lay_out([ada(13, -5)]))) == 15


def test_an_old_download_does_not_take_a_grade_back(term):
    for handin in (ada(13), ada(15, -5), ada(13)):
        (member,) = from_moodle(term, handin)
    assert (term.total(member), member.questions) == (15, ())
    assert "may be an old one" in member.attention[0]


def test_a_folder_counts_as_it_is_now(tmp_path):
    term = Term(tmp_path)
    for files in ({"ada.java": earning(13)["A.java"]}, layouts.folders([replace(ada(15), name="ada")])):
        term.download(files | {"bo.java": earning(1)["A.java"]})
    assert list(map(term.total, term.download({"ada.java": earning(13)["A.java"]}))) == [13, 1]


def test_one_number_in_two_lmss_is_two_students(tmp_path):
    term = Term(tmp_path)
    term.download(layouts.moodle([ada(13)]), books.moodle([ada(13), bo(15)]))
    members = term.download(layouts.canvas([replace(bo(15), number=4711)]))
    assert [(one.student, term.total(one), one.questions) for one in members] == [
        ("Ada Example", 13, ()),
        ("samplebo", 15, ()),
    ]


@pytest.mark.parametrize(
    ("settings", "handins", "total"),
    [
        ("", [ada(13), ada(15, 2)], 13.5),
        ("", [ada(13), ada(15, 30)], 13),
        ("", [ada(14, 2), ada(15, 60)], 12.5),
        ("", [ada(15), ada(13, -5)], 13),
        ("counts: best", [ada(15), ada(13, -5)], 15),
        ("counts: latest", [ada(13), ada(15, 30)], 12),
        ("counts: on time", [ada(13), ada(15, 2)], 13),
        ("grace: 2 hours", [ada(15, 2)], 15),
        ("grace: 1 hour and 59 minutes", [ada(15, 2)], 13.5),
        ("cap: 20%", [ada(15, 200)], 12),
        ("cap: 4", [ada(15, 30)], 12),
    ],
)
def test_late_work_costs_what_the_course_says(term, settings, handins, total):
    term.exceptions += settings
    for handin in handins:
        (member,) = from_moodle(term, handin)
    assert (term.total(member), member.questions) == (total, ())


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    st.lists(st.tuples(st.integers(0, 15), st.integers(1, 40)), min_size=1, max_size=4), st.integers(0, 15)
)
def test_nothing_sent_late_lowers_a_grade(mendings, first):
    with tempfile.TemporaryDirectory() as folder:
        term, hours = Term(Path(folder), DUE), 0
        totals = [term.total(*from_moodle(term, ada(first)))]
        for points, later in mendings:
            hours += later
            totals.append(term.total(*from_moodle(term, ada(points, hours))))
    assert totals == sorted(totals)


@pytest.mark.parametrize("points", [15, 5])
def test_new_files_with_the_old_time_wait_for_a_fresh_worksheet(term, points):
    from_moodle(term, ada(10))
    for _ in range(2):
        (member,) = term.download(layouts.moodle([ada(points, 30)]))
        assert "the worksheet's time has not. Download the worksheet again" in member.questions[0]
    (member,) = from_moodle(term, ada(points, 30))
    assert (term.total(member), member.questions) == (max(points - 3, 10), ())


def test_a_worksheet_that_is_newer_than_the_download_makes_nobody_late(term):
    from_moodle(term, ada(10))
    (member,) = term.download(layouts.moodle([ada(10)]), books.moodle([ada(15, 30)]))
    assert (term.total(member), member.late) == (10, False) and "has a change at" in member.attention[0]
    (member,) = term.download(layouts.moodle([ada(15, 30)]))
    assert (term.total(member), member.late, member.questions) == (12, True, ())


@pytest.mark.parametrize(
    ("time", "total", "asked"),
    [
        ("tiistai, 3. marraskuuta 2026, 09:00", 0, ""),
        ("03/02/2026 09:00", 15, "cannot be read"),
        ("-", 15, "no time"),
    ],
)
def test_a_time_is_read_surely_or_holds_the_grade(term, time, total, asked):
    rows = books.moodle([ada(15)], books.FINNISH, "Osallistuja ")
    rows[1][7] = time
    (member,) = term.download(layouts.moodle([ada(15)]), rows)
    assert (term.total(member), bool(member.questions)) == (total, bool(asked))
    assert asked in "".join(member.questions)
    term.exceptions += "students: {Ada Example: {days_late: 1}}"
    (member,) = term.download(layouts.moodle([ada(15)]))
    assert (term.total(member), member.questions) == (13.5, ())


@pytest.mark.parametrize("due", ["due: 2026-03-02 23:59\n", ""])
def test_the_worksheets_due_dates_and_extensions_hold_and_a_draft_is_pointed_out(term, due):
    friday, monday = "Friday, 6 March 2026, 11:59 PM", "Monday, 2 March 2026, 11:59 PM"
    handins = [replace(ada(15, 30), name=f"S {number}", number=number) for number in range(1, 5)]
    states = [
        "Submitted",
        f"Submitted - Extension granted until: {friday}",
        "Submitted",
        "Draft (not submitted)",
    ]
    head, *rows = books.moodle(handins)
    rows = [[*row[:3], state, monday, *row[4:]] for row, state in zip(rows, states, strict=True)]
    rows[0][4] = friday
    term.exceptions = f"{due}penalty_per_day: 1"
    members = term.download(layouts.moodle(handins), [[*head[:4], "Due date", *head[4:]], *rows])
    assert list(map(term.total, members)) == [15, 15, 13, 13]
    assert ["draft" in "".join(one.attention) for one in members] == [False, False, False, True]
    term.exceptions = "due: 2026-03-03\npenalty_per_day: 1"
    assert list(map(term.total, term.download(layouts.moodle(handins)))) == [15, 15, 14, 14]


def test_a_groups_time_is_its_own_and_not_that_of_the_participant_with_its_number(term):
    rows = books.with_groups(books.moodle([ada(15, 2), bo(15)]), ["Red/Blue", "Green"])
    (member,) = term.download(layouts.moodle([replace(ada(15), name="RedBlue", number=4712)]), rows)
    assert (term.total(member), member.questions) == (13.5, ())


def test_canvas_asks_how_late_only_if_the_late_attempt_could_count(term):
    term.download({"ada_501_9001_A.java": earning(13)["A.java"]})
    (member,) = term.download({"ada_LATE_501_9002_A-1.java": earning(12)["A.java"]})
    assert (term.total(member), member.questions) == (13, ())
    mended = {"ada_LATE_501_9003_A-2.java": earning(15)["A.java"]}
    assert "'days_late'" in term.download(mended)[0].questions[0]
    term.exceptions += "students: {501: {days_late: 2}}"
    (member,) = term.download(mended)
    assert (term.total(member), member.questions) == (13, ())


def test_a_second_address_holds_both_grades_until_it_is_claimed(term):
    term.exceptions = ""
    mail = layouts.emails([ada(13), replace(ada(15, -5), login="dragon", number=1)])
    members = term.download(mail, books.canvas([ada(0)]))
    assert all("'is'" in one.questions[0] for one in members) and len(members) == 2
    term.exceptions = "students: {dragon@example.edu: {is: ada@example.edu}}"
    (member,) = term.download(mail)
    assert (term.total(member), member.questions) == (15, ())


def test_a_gradescope_pair_is_matched_by_address_and_late_by_its_zone(term):
    term.exceptions = "due: 2026-03-02 23:59 -08:00\npenalty_per_day: 1"
    metadata = (
        "submission_1:\n  :submitters:\n  - {':name': A, ':email': ada@example.edu}\n"
        "  - {':name': B, ':sid': '004712'}\n  :created_at: 2026-03-03 08:01:00.000000000 Z\n"
    )
    files = {"submission_metadata.yml": metadata, "submission_1/A.java": earning(15)["A.java"]}
    (member,) = term.download(files, books.canvas([ada(0), bo(0)]))
    assert (member.student, term.total(member), member.questions) == ("A and B", 14, ())


GAME = "class Game { Die die; public static void main(String[] a) {} }"
DIE = "class Die {} // for Game"
ALONE = "class Game { class Die {} public static void main(String[] a) {} }"


@pytest.mark.parametrize(
    ("before", "upload", "names"),
    [
        ({"Game.java": GAME}, {"Die.java": DIE}, ["Die.java", "Game.java"]),
        ({"Die.java": DIE}, {"Game.java": GAME}, ["Die.java", "Game.java"]),
        ({"Game.java": GAME, "Die.java": DIE}, {"Game-1.java": GAME}, ["Die.java", "Game-1.java"]),
        ({"Game.java": GAME, "Die.java": DIE}, {"Game.java": ALONE}, ["Game.java"]),
        (
            {"Old.java": GAME.replace("Game", "Old")},
            {"Game.java": GAME, "Die.java": DIE},
            ["Die.java", "Game.java"],
        ),
        ({"pig.py": "import die"}, {"die.py": "def roll(): ..."}, ["die.py", "pig.py"]),
        ({"pig.py": "print(1)"}, {"pig2.py": "pig = 1"}, ["pig2.py"]),
    ],
)
def test_uploads_are_joined_only_if_one_needs_the_other(before, upload, names):
    before, upload = (Submission(tuple(map(SourceFile, files, files.values()))) for files in (before, upload))
    whole = joined(upload, before)
    assert sorted(file.name for file in whole.files) == names and not is_only_a_part(whole, before)
    assert bool(whole.notices) == (len(names) > len(upload.files))


def test_an_upload_that_is_no_program_and_fits_none_holds_the_grade(term):
    uploads = [
        replace(ada(0), files={"Game.java": ALONE}),
        replace(ada(0, -5), files={"Card.java": "class Card {}"}),
    ]
    (member,) = term.download(layouts.brightspace(uploads))
    assert "is not a whole program" in member.questions[0]
    term.exceptions += "students: {Ada Example: {attempt: 1}}"
    (member,) = term.download(layouts.brightspace(uploads))
    assert (term.files(member), member.questions) == (["Game.java"], ())


@pytest.mark.parametrize(("other", "is_held"), [("A (1).java", True), ("backup/A.java", False)])
def test_two_copies_that_differ_hold_the_grade_unless_one_is_plainly_a_backup(term, other, is_held):
    handin = replace(ada(15), files=earning(15) | {other: earning(3)["A.java"]})
    (member,) = from_moodle(term, handin)
    assert "2 different copies" in (member.questions if is_held else member.attention)[0]
    term.exceptions += "students: {Ada Example: {attempt: 1}}"
    assert from_moodle(term, handin)[0].questions == ()


@pytest.mark.parametrize(
    ("before", "is_held"), [("Team Red", True), ("Participant", False), ("Ada Maiden", False)]
)
def test_a_moodle_number_that_comes_back_under_another_name_is_doubted(term, before, is_held):
    term.exceptions = ""
    term.download(layouts.moodle([replace(ada(13), name=before)]))
    (member,) = term.download(layouts.moodle([ada(15)]))
    assert bool(member.questions) == is_held
