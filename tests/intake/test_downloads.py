from dataclasses import replace
from datetime import UTC, datetime

import pytest

from dicegrade.errors import UsageError
from dicegrade.intake.detect import open_download
from dicegrade.intake.submission import read_files
from intake import layouts
from intake.layouts import LAYOUTS, TIDY, Handin, program, write, zipped

ADA = Handin("Ada Example", 4711, "a_example")
CLASS = [
    ADA,
    Handin(
        "José Núñez-Peña",
        4712,
        "jnunez",
        {"Lab 1 - final.zip": zipped({"src/DiceGame.java": program("no-rules")})},
    ),
    Handin("李 明", 4713, "liming", {"DiceGame.java.txt": program("array-only")}),
    Handin("Bo Sample", 4714, "bsample", {"DiceGame.pdf": b"%PDF"}),
]


def opened(path, kind=None):
    """The download, and each sender's name, id and attempts' source."""
    with open_download(path, kind) as download:
        return download, sorted(
            (sender.name, sender.id, [source_of(attempt.files) for attempt in sender.attempts])
            for sender in download.senders
        )


def source_of(files):
    return b"".join(file.text.encode() for file in read_files(files).submission.files)


@pytest.mark.parametrize("form", ["download.zip", "unpacked", "wrapped.zip"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_same_source_under_the_right_names(tmp_path, layout, form):
    kind, lay_out = LAYOUTS[layout]
    files = lay_out(CLASS)
    if form == "wrapped.zip":
        files = {f"Lab 1/{name}": data for name, data in files.items()} | {"__MACOSX/Lab 1/._x": b"\0"}
    download, senders = opened(write(tmp_path / form, files))
    assert (download.kind, download.strays) == (kind, ())
    ids = {"blackboard": "login", "mail": "address"}.get(kind, "number")
    assert senders == sorted(
        (
            one.canvas_name if kind == "canvas" else one.name,
            None if kind == "folder" else str(getattr(one, ids)),
            [text],
        )
        for one, text in zip(CLASS, [TIDY, program("no-rules"), program("array-only"), b""], strict=True)
    )


@pytest.mark.parametrize("layout", [name for name in LAYOUTS if name != "folders"])
def test_two_students_with_one_name_stay_two(tmp_path, layout):
    twins = [ADA, replace(ADA, number=4799, login="ada2")]
    assert len(opened(write(tmp_path / "a.zip", LAYOUTS[layout][1](twins)))[1]) == 2


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_class_of_one_is_read(tmp_path, layout):
    download, senders = opened(write(tmp_path / "a.zip", LAYOUTS[layout][1]([ADA])))
    assert (download.kind, [source for *_, source in senders]) == (LAYOUTS[layout][0], [[TIDY]])


@pytest.mark.parametrize("layout", ["blackboard", "brightspace", "brightspace without folders"])
def test_attempts_have_their_times(tmp_path, layout):
    times = [datetime(2026, 3, 2, 11, 5), datetime(2026, 3, 2, 13, 15), datetime(2026, 3, 10, 0, 7)]
    download, _ = opened(write(tmp_path / "a.zip", LAYOUTS[layout][1]([replace(ADA, time=t) for t in times])))
    assert sorted(attempt.time for attempt in download.senders[0].attempts) == times


def test_a_file_of_nobody_is_listed(tmp_path):
    download, _ = opened(write(tmp_path / "a.zip", layouts.moodle(CLASS) | {"extra/Lost.java": TIDY}))
    assert download.strays == ("extra/Lost.java belongs to no student.",)


def test_a_download_beside_its_worksheet_is_found(tmp_path):
    download, senders = opened(
        write(tmp_path, {"Lab.zip": zipped(layouts.moodle(CLASS)), "Grades.csv": "a,b"})
    )
    assert (download.kind, len(senders), download.strays) == (
        "moodle",
        4,
        ("Grades.csv belongs to no student.",),
    )


def test_moodle_groups_blind_marking_and_online_text_are_read(tmp_path):
    files = {
        "Default group_assignsubmission_file/DiceGame.java": TIDY,
        "Participant_7_assignsubmission_file/DiceGame.java": TIDY,
        "Participant_7_assignsubmission_onlinetext/onlinetext.html": "<p>Sorry!</p>",
        "Team 2_52_assignsubmission_file/.DS_Store": b"",
    }
    assert opened(write(tmp_path / "a.zip", files))[1] == [
        ("Default group", None, [TIDY]),
        ("Participant", "7", [TIDY]),
        ("Team 2", "52", [b""]),
    ]


def test_a_folder_named_after_another_student_stays_its_owners(tmp_path):
    files = layouts.moodle([replace(ADA, files={"Bo Sample_4714_assignsubmission_file/DiceGame.java": TIDY})])
    assert opened(write(tmp_path / "a.zip", files))[1] == [("Ada Example", "4711", [TIDY])]


def test_canvas_late_anonymous_and_link_entries_are_read(tmp_path):
    files = {
        "exampleada_LATE_12_987_1_Game-1.java": TIDY,
        "LATE_anon_x7Kq2_988_A.java": TIDY,
        "bo_13_link.html": "<a>",
    }
    download, senders = opened(write(tmp_path / "a.zip", files))
    assert senders == [("anon_x7Kq2", None, [TIDY]), ("bo", "13", [b""]), ("exampleada", "12", [TIDY])]
    assert {one.name for one in download.senders if one.attempts[0].marked_late} == {
        "anon_x7Kq2",
        "exampleada",
    }


def test_blackboard_takes_true_file_names_from_the_receipt(tmp_path):
    stem = "Lab_ada_Versuch_2026-03-02-14-05-09"
    receipt = f"Name: Ada (Addy) Example (ada)\r\nComments:\r\nName: Bo (bo)\r\nFiles:\r\n\tOriginal filename: Würfel.java\r\n\tFilename: {stem}_Wc3bc.java"  # noqa: E501
    files = {
        f"{stem}.txt": receipt,
        f"{stem}_Wc3bc.java": TIDY,
        "Lab_no_receipt_attempt_2026-03-02-14-05-09_A.java": TIDY,
    }
    download, senders = opened(write(tmp_path / "a.zip", files))
    assert senders == [("Ada (Addy) Example", "ada", [TIDY]), ("no_receipt", "no_receipt", [TIDY])]
    assert download.senders[0].attempts[0].files[0].name == "Würfel.java"


def test_brightspace_names_may_hold_dashes(tmp_path):
    files = {"12-34 - ada7 - Ada Smith-Lee- Mar 2, 2026 115\u202fPM - Lab - 2026 - A.java": TIDY}
    download, senders = opened(write(tmp_path / "a.zip", files))
    assert senders == [("ada7 - Ada Smith-Lee", "12", [TIDY])]
    assert download.senders[0].attempts[0].time == datetime(2026, 3, 2, 13, 15)


def test_in_a_folder_every_entry_is_a_student_or_is_listed(tmp_path):
    files = {
        "ada.java": TIDY,
        "bo.b.java.txt": TIDY,
        "cy.zip": zipped({"DiceGame.java": TIDY}),
        "dee/.git/HEAD": "ref",
        "dee/src/DiceGame.java": TIDY,
        "eli/": b"",
        "fay.pdf": b"%PDF",
        "notes.txt": "Grade by Friday.",
    }
    download, senders = opened(write(tmp_path, files))
    sources = {"ada": TIDY, "bo.b": TIDY, "cy": TIDY, "dee": TIDY, "eli": b"", "fay": b""}
    assert senders == [(name, None, [source]) for name, source in sources.items()]
    assert download.strays == ("notes.txt belongs to no student.",)


def test_a_lone_project_is_one_student(tmp_path):
    files = {"ada/src/DiceGame.java": TIDY, "ada/test/T.java": "import org.junit.Test; class T {}"}
    assert opened(write(tmp_path, files))[1] == [("ada", None, [TIDY])]


def test_names_that_only_resemble_an_lms_do_not_hide_a_folder_of_students(tmp_path):
    files = {
        "ada/DiceGame.java": TIDY,
        "ada/run_2026_03_log.txt": "",
        "bo/lab_3_1_A.java": TIDY,
        "cy/A.java": TIDY,
    }
    download, senders = opened(
        write(tmp_path / "a.zip", {f"cs_101_2026_lab/{n}": d for n, d in files.items()})
    )
    assert (download.kind, [name for name, *_ in senders]) == ("folder", ["ada", "bo", "cy"])


def test_the_kind_can_be_overridden(tmp_path):
    write(tmp_path, {"ada_2026_03_DiceGame.java": TIDY})
    assert opened(tmp_path, "folder")[1] == [("ada_2026_03_DiceGame", None, [TIDY])]
    with pytest.raises(UsageError, match=r"read as a Moodle download.*has no submissions.*--kind"):
        opened(tmp_path, "moodle")


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.zip", zipped({"a": TIDY})[:99], "Download it again"),
        ("a.zip", zipped({}), "has no submissions"),
        ("A.java", TIDY, "dicegrade check"),
        ("a.msg", b"\xd0\xcf\x11\xe0", "Save the mail as .eml"),
    ],
    ids=["cut short", "empty", "one program", "outlook"],
)
def test_an_unusable_source_is_refused_with_the_cure(tmp_path, name, content, words):
    with pytest.raises(UsageError, match=words):
        opened(write(tmp_path, {name: content}) / name)


def canvas_senders(path, names, known_ids=()):
    with open_download(write(path / "a.zip", dict.fromkeys(names, TIDY)), known_ids=known_ids) as download:
        return sorted((one.name, one.id, bool(one.attempts[0].unsure_who)) for one in download.senders)


def test_a_number_in_a_canvas_groups_or_files_name_is_not_an_id(tmp_path):
    groups = ["red_1_501_9001_A.java", "blue_1_502_9002_A.java", "ada_503_9003_1_A.java"]
    assert canvas_senders(tmp_path, groups) == [
        ("ada", "503", False),
        ("blue_1", "502", False),
        ("red_1", "501", False),
    ]


def test_a_canvas_name_with_two_readings_is_settled_by_the_others_or_the_gradebook_or_doubted(tmp_path):
    names = ["team_101_5010_90010_A.java"]
    assert canvas_senders(tmp_path, names) == [("team", "101", True)]
    assert canvas_senders(tmp_path, names, ["5010"]) == [("team_101", "5010", False)]
    assert canvas_senders(tmp_path, [*names, "bo_5011_90011_A.java"])[1] == ("team_101", "5010", False)


def test_brightspace_may_join_a_name_with_underscores(tmp_path):
    files = {f"12-34 - A00100001_Ada_Example_Mar {day}, 2026 926 PM_My_Pig.java": TIDY for day in (2, 3)}
    download, senders = opened(write(tmp_path / "a.zip", files))
    assert senders == [("A00100001_Ada_Example", "12", [TIDY, TIDY])]
    assert [(one.time, one.files[0].name) for one in download.senders[0].attempts] == [
        (datetime(2026, 3, day, 21, 26), "My_Pig.java") for day in (2, 3)
    ]


GRADESCOPE = """\
---
submission_1:
  :submitters:
  - &ada
    :name: Ada Example
    :sid: '007'
    :email: Ada@example.edu
  :created_at: 2026-03-02 13:15:00.861687000 -08:00
  :results: {tests: [{name: a, extra_data: {deep: [[1]]}}]}
  :history:
  - :submitters: [*ada]
submission_2:
  :submitters:
  - :name: Bo Sample
    :sid:
    :email: bo@example.edu
  - :name: José Núñez
    :sid: 12
  :created_at: !ruby/object:ActiveSupport::TimeWithZone
    utc: 2026-03-02 21:15:00.000000000 Z
"""


@pytest.mark.parametrize("form", ["export.zip", "unpacked"])
def test_a_gradescope_export_says_who_sent_each_folder_and_when(tmp_path, form):
    files = {f"assignment_9_export/submission_{number}/DiceGame.java": TIDY for number in (1, 2, 3)}
    files["assignment_9_export/submission_metadata.yml"] = GRADESCOPE
    download, senders = opened(write(tmp_path / form, files))
    assert (download.kind, download.strays) == ("gradescope", ())
    assert senders == [
        ("Ada Example", "ada@example.edu", [TIDY]),
        ("Bo Sample and José Núñez", None, [TIDY]),
        ("submission_3", None, [TIDY]),
    ]
    ada, pair, nobody = (sender.attempts[0] for sender in download.senders)
    assert ada.time == pair.time == datetime(2026, 3, 2, 21, 15, tzinfo=UTC)
    assert "does not say who sent submission_3" in nobody.unsure_who


def test_damaged_gradescope_metadata_is_refused_and_a_students_own_is_not_believed(tmp_path):
    files = {"submission_1/A.java": TIDY, "submission_metadata.yml": "a: ["}
    with pytest.raises(UsageError, match="Export it again"):
        opened(write(tmp_path / "a.zip", files))
    files = layouts.moodle([replace(ADA, files=files | {"submission_2/A.java": TIDY})])
    assert opened(write(tmp_path / "a.zip", files))[0].kind == "moodle"
