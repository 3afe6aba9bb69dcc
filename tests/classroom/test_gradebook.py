import io
import re
from dataclasses import replace
from datetime import datetime

import openpyxl
import pytest

from classroom import books
from classroom.books import BOOKS, cells, member, result, saved
from dicegrade.classroom.gradebook.filling import filled, mark_for
from dicegrade.classroom.gradebook.matching import match_all
from dicegrade.classroom.gradebook.model import Wanted
from dicegrade.classroom.gradebook.read import parse
from dicegrade.classroom.gradebook.sheet import inert, inert_throughout
from dicegrade.errors import UsageError
from dicegrade.formats.dates import prose_time
from dicegrade.model.result import Adjustment
from intake.layouts import Handin

ADA, JOSE = Handin("Ada O'Example", 4711, "ada"), Handin("José Núñez", 4712, "jose")
TWIN = replace(ADA, number=4713, login="ada2")


def read(rows, column=""):
    data = rows if isinstance(rows, bytes) else saved(rows)
    return parse(data, "book.csv", Wanted(column, ("Run For It!", "run-for-it")))


def fill(data, results, corrects=False):
    """`results` is by the person's place in the book."""
    book = read(data)
    marks = {book.people[place]: mark_for(one, book) for place, one in results.items()}
    return filled(book, marks, original=data, corrects=corrects)


def matched(rows, source, *members):
    matches = match_all(read(rows), source, members)
    return [[person.id or person.logins[1] for person in matches[one.key].people] for one in members]


@pytest.mark.parametrize("lms", BOOKS)
def test_grades_are_scaled_and_every_other_cell_is_kept(lms):
    make, _, grade = BOOKS[lms]
    rows = make([ADA, JOSE])
    book = read(rows)
    assert (book.kind, book.grade_column, book.maximum) == (lms, grade, 30)
    out = cells(fill(saved(rows), {0: result(15), 1: result(13.25)}))
    for person, points in zip(book.people, ["30", "26.5"], strict=False):
        expected = rows[person.row + 1]
        expected[grade] = points
        if book.comment_column:
            expected[book.comment_column :] = out[person.row + 1][book.comment_column :]
    assert out == [row for row in rows if row[0] != "Student, Test"]


@pytest.mark.parametrize("lms", BOOKS)
@pytest.mark.parametrize(
    "trip",
    [
        lambda rows: saved(rows, ";", "cp1252"),
        lambda rows: saved(rows, "\t", "utf-16-le"),
        lambda rows: b"sep=;\r\n" + saved(rows, ";", "utf-8"),
        lambda rows: saved([["Lab 1", "", ""], [], *([*row, "", ""] for row in rows), ["", ""]]),
        lambda rows: saved(rows).replace(b",\r\n", b"\r\n").replace(b"\r\n", b"\r"),
    ],
    ids=["semicolons", "unicode text", "separator line", "title and padding", "short rows"],
)
def test_a_trip_through_a_spreadsheet_changes_nothing(lms, trip):
    rows = BOOKS[lms][0]([ADA, JOSE])
    results = {0: result(15), 1: result(7)}
    assert fill(trip(rows), results) == fill(saved(rows), results)


@pytest.mark.parametrize(
    ("header", "word"), [(books.GERMAN, "Teilnehmer/in"), (books.FINNISH, "Osallistuja ")]
)
def test_a_worksheet_in_another_language_is_filled(header, word):
    data = saved(books.moodle([ADA, JOSE], header, word, "7,50"), ";")
    assert [(one.id, one.name) for one in read(data).people] == [("4711", ADA.name), ("4712", JOSE.name)]
    row = cells(fill(data, {0: result(15)}))[1]
    assert (row[0], row[4], row[5]) == (f"{word}4711", "7.5", "7,50")
    assert "15 / 15" in row[9]


@pytest.mark.parametrize("lms", BOOKS)
def test_columns_are_found_wherever_they_were_moved(lms):
    rows = BOOKS[lms][0]([ADA, JOSE])
    book, moved = read(rows), read([row[::-1] for row in rows])
    assert [(one.name, one.id, one.handing_in) for one in moved.people] == [
        (one.name, one.id, one.handing_in) for one in book.people
    ]
    assert (moved.sheet.header[moved.grade_column], moved.maximum) == (rows[0][book.grade_column], 30)


def test_a_worksheet_for_blind_marking_has_ids_and_times():
    person = read([row[:1] + row[3:] for row in books.moodle([ADA])]).people[0]
    assert (person.id, person.name, prose_time(person.handing_in.time)) == (
        "4711",
        "",
        datetime(2026, 3, 2, 13, 15),
    )


def test_blackboards_xls_goes_back_as_utf16_with_tabs_and_feedback():
    out = fill(saved(books.blackboard([JOSE]), "\t", "utf-16"), {0: result(14)})
    comment = "<p>Automatic grading: 14 / 15.<br>Lost 1 on: Rules<br>(dicegrade)</p>"
    assert cells(out, "\t", "utf-16")[1] == [
        "Núñez",
        "José",
        "jose",
        "004712",
        "0",
        "28",
        "",
        "",
        comment,
        "HTML",
    ]


def test_a_persons_comment_is_kept_and_ours_is_replaced():
    rows = books.moodle([ADA])
    rows[1][9] = "<p>See me.</p>"
    again = fill(fill(saved(rows), {0: result(3)}), {0: result(15)})
    assert cells(again)[1][9] == "<p>See me.</p><p>Automatic grading: 15 / 15.<br>(dicegrade)</p>"


def test_a_comment_stays_text_in_moodle():
    row = cells(fill(saved(books.moodle([ADA])), {0: result(1, comment='<b>\\"')}))[1]
    assert "Rules: &lt;b&gt;&#92;&quot;" in row[9]


def test_moodle_gets_no_grade_above_its_maximum():
    bonus = replace(result(15), adjustments=(Adjustment(2, "Bonus"),))
    assert cells(fill(saved(books.moodle([ADA])), {0: bonus}))[1][4] == "30"


@pytest.mark.parametrize("lms", BOOKS)
def test_a_row_without_a_new_grade_cannot_blank_what_the_lms_has(lms):
    make, _, grade = BOOKS[lms]
    rows = make([ADA, JOSE, TWIN])
    _, has_grade, has_none = (rows[person.row + 1] for person in read(rows).people[:3])
    has_grade[grade] = "12.00"
    if lms == "moodle":
        has_grade[9] = "Good."
    out = cells(fill(saved(rows), {0: result(15)}, corrects=True))
    assert has_grade in out and has_none not in out


def test_a_first_moodle_upload_keeps_every_row():
    rows = books.moodle([ADA, JOSE])
    assert cells(fill(saved(rows), {0: result(15)}))[2] == rows[2]


def test_no_cell_of_the_upload_is_a_formula():
    rows = books.moodle([replace(ADA, name="=1+1")])
    rows[1][9] = "- too short"
    row = cells(fill(saved(rows), {}))[1]
    assert (row[1], row[8], row[9]) == ("'=1+1", "-", "<p>- too short</p>")


@pytest.mark.parametrize("text", ["=A1", "+A1", "-2+3", "@SUM(A1)", "\t=A1", " \r=A1"])
def test_text_that_could_run_gets_an_apostrophe(text):
    assert (inert(text), inert("-1.5")) == (f"'{text}", "-1.5")


def test_no_formula_hides_behind_a_semicolon():
    assert inert_throughout("only a;=A1.pdf") == "only a;'=A1.pdf"
    comment = cells(fill(saved(books.moodle([ADA])), {0: result(1, comment="a;=-A1")}))[1][9]
    assert "Rules: a;&#61;&#45;A1" in comment


def test_ids_come_before_names():
    rows = books.moodle([ADA, TWIN, JOSE])
    senders = member("Ada OExample", "4713"), member("Ada OExample", "4711"), member("Participant", "4712")
    assert matched(rows, "moodle", *senders) == [["4713"], ["4711"], ["4712"]]


def test_the_same_name_under_another_id_is_not_matched():
    assert matched(books.moodle([ADA]), "moodle", member(ADA.name, "9000")) == [[]]


@pytest.mark.parametrize("name", ["Jose Nunez", "NÚÑEZ, José", "jose_nunez", "nunezjose", "jose", "004712"])
def test_a_folder_is_matched_by_a_name_or_a_login(name):
    assert matched(books.blackboard([ADA, JOSE]), "folder", member(name)) == [["jose"]]


def test_an_unclear_match_is_never_guessed():
    rows = books.canvas([ADA, TWIN, JOSE])
    senders = [member(ADA.name, "x@example.com"), member("Jose", "jose@example.com")]
    senders += [member(JOSE.name, "j1@example.com"), member(JOSE.name, "j2@example.com")]
    assert matched(rows, "mail", *senders) == [[], [], [], []]


def test_an_address_wins_over_another_senders_use_of_the_name():
    senders = member(JOSE.name, "x@example.com"), member("J", JOSE.address)
    assert matched(books.canvas([JOSE]), "mail", *senders) == [[], ["4712"]]


def test_the_instructors_word_settles_a_match_and_makes_a_group():
    senders = member("dragon", "d@example.com", ("004713",)), member("team", None, (JOSE.name, "4711"))
    assert matched(books.canvas([ADA, TWIN, JOSE]), "mail", *senders) == [["4713"], ["4712", "4711"]]


def test_two_sure_claims_on_one_row_leave_it_for_the_instructor():
    senders = member("dragon", "d@example.com", (JOSE.name,)), member("J", JOSE.address)
    assert matched(books.canvas([JOSE]), "mail", *senders) == [[], []]


def test_a_moodle_groups_number_is_not_taken_for_a_participants():
    rows = grouped([ADA, JOSE, TWIN], ["Team_Red", "Team_Red", "Team Blue"])
    assert matched(rows, "moodle", member("Team Red", "4713")) == [["4711", "4712"]]
    assert matched(rows, "moodle", member("Team Gone", "4713")) == [[]]
    assert matched(rows, "moodle", member("Team Blue-Ada OExample", "4713")) == [["4713"]]


def test_brightspaces_internal_number_is_not_taken_for_a_student_number():
    senders = member(JOSE.name, "004711"), member("ada2 Ada O'Example", "7")
    assert matched(books.brightspace([ADA, TWIN, JOSE]), "brightspace", *senders) == [["jose"], ["ada2"]]


def test_one_of_several_items_is_chosen_by_its_title_or_by_the_instructor():
    rows = books.canvas([ADA])
    assert read(rows, column="quiz").grade_column == 5
    rows[0][6] = "Lab 3 (12)"
    with pytest.raises(UsageError, match=r"--column:\n  Quiz \(11\)\n  Lab 3 \(12\)"):
        read(rows)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "not a Moodle grading worksheet"),
        (b"name,grade\nAda,3\n", "not a Moodle grading worksheet"),
        (b"PK\x03\x04", "a damaged workbook"),
        (b"\xd0\xcf\x11\xe0", "Save it as .xlsx"),
        (saved(books.moodle([ADA], books.ENGLISH.replace("Maximum Grade", "Scale"))), "graded on a scale"),
        (saved([row[:7] for row in books.moodle([ADA])]), "Last modified"),
        (saved([*books.moodle([ADA]), ["Participant 9", *"abcdefghijk"]]), "more cells than the header"),
    ],
    ids=["empty", "other table", "workbook", "old workbook", "scale", "column removed", "long row"],
)
def test_an_unusable_gradebook_is_refused_with_the_cure(data, words):
    with pytest.raises(UsageError, match=words):
        read(data)


def grouped(handins, groups, blind=False):
    rows = books.with_groups(books.moodle(handins), groups)
    return [row[:1] + row[3:] for row in rows] if blind else rows


@pytest.mark.parametrize("blind", [False, True])
@pytest.mark.parametrize(
    ("group", "in_download"),
    [
        ("Red/Blue", "RedBlue"),
        ("Nia & Tom", "Nia amp; Tom"),
        ("Nia & Tom", "Nia  Tom"),
        ("<A>: b|c", "lt;Agt; bc"),
        ("Who's best?", "Whos best_"),
    ],
)
def test_a_group_is_found_under_the_name_that_moodle_leaves_of_it(group, in_download, blind):
    rows = grouped([ADA, JOSE, TWIN], [group, group, "Green"], blind)
    assert matched(rows, "moodle", member(in_download, "4713")) == [["4711", "4712"]]
    assert matched(rows, "moodle", member("Gone", "4713")) == [[]]


def test_two_groups_that_moodle_gives_one_name_are_not_guessed_between():
    assert matched(grouped([ADA, JOSE], ["A/B", "AB"]), "moodle", member("AB", "7")) == [[]]


@pytest.mark.parametrize("blind", [False, True])
def test_a_groups_number_is_nobodys_even_if_the_worksheet_shows_no_groups(blind):
    rows = [row[:1] + row[3:] if blind else row for row in books.moodle([ADA])]
    assert matched(rows, "moodle", member("Red", "4711")) == [[]]


def test_a_number_that_is_one_persons_id_and_anothers_student_number_is_not_guessed_at():
    rows = books.canvas([ADA, JOSE])
    rows[4][2] = "4711"
    assert matched(rows, "mail", member("dragon", "d@example.com", ("4711",))) == [[]]


@pytest.mark.parametrize(
    ("field", "rows"),
    [
        ("N004712 - José Núñez", ["jose"]),
        ("N004712_Jose_Nunez", ["jose"]),
        ("José Núñez - N004712", ["jose"]),
        ("X999 - José Núñez", ["jose"]),
        ("Ada Lovelace", []),
        ("N004712 - Ada O'Example", []),
    ],
)
def test_brightspace_may_put_a_student_number_beside_the_name(field, rows):
    book = books.brightspace([ADA, JOSE])
    book[2][0] = "#N004712"
    assert matched(book, "brightspace", member(field, "7")) == [rows]


@pytest.mark.parametrize(
    ("about", "most"),
    [
        ("Total Pts: 1,000 Score", 1000),
        ("Total Pts: 1,250.5 Score", 1250.5),
        ("Total Pts: 12.125 Score", 12.125),
        ("Gesamtpunktzahl: 1.500 Punkte", 1500),
        ("Gesamtpunktzahl: 7,5 Punkte", 7.5),
        ("Total des points : 1\u202f000 Note", 1000),
    ],
)
def test_a_thousand_points_are_a_thousand(about, most):
    rows = books.blackboard([ADA])
    rows[0][5] = f"Lab 1 [{about}] |664617"
    assert read(rows).maximum == most


def as_workbook(rows):
    """As a spreadsheet saves it: numbers have become numbers, and another sheet comes first."""
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Notes", "for me"])
    sheet = book.create_sheet()
    for row in rows:
        sheet.append([float(text) if re.fullmatch(r"\d+(\.\d+)?", text) else text or None for text in row])
        for text, cell in zip(row, sheet[sheet.max_row], strict=False):
            cell.number_format = "0" * len(text) if text.startswith("00") else "General"
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize("lms", BOOKS)
def test_a_gradebook_saved_as_a_workbook_gives_the_same_people_and_grades(lms):
    make, id_column, grade = BOOKS[lms]
    rows, results = make([ADA, JOSE]), {0: result(15), 1: result(7)}
    assert read(as_workbook(rows)).people == read(rows).people
    from_workbook, from_csv = (cells(fill(data, results)) for data in (as_workbook(rows), saved(rows)))
    assert from_workbook[0] == from_csv[0]
    assert [(row[id_column], row[grade]) for row in from_workbook[-2:]] == [
        (row[id_column], row[grade]) for row in from_csv[-2:]
    ]


@pytest.mark.parametrize(
    ("header", "titles"),
    [
        (books.ENGLISH, ["Allow submissions from", "Due date", "Cut-off date"]),
        (books.FINNISH, ["Palautus alkaa", "Palautettava viimeistään", "Suljetaan"]),
    ],
)
def test_a_worksheet_gives_each_persons_due_date_extension_and_draft(header, titles):
    friday, monday = "Friday, 6 March 2026, 11:59 PM", "Monday, 2 March 2026, 11:59 PM"
    states = ["Submitted", f"Submitted - Extension granted until: {friday}", "Draft (not submitted)"]
    head, *rows = books.moodle([ADA, JOSE, TWIN], header)
    rows = [
        [*row[:3], state, "-", due, "-", *row[4:]]
        for row, state, due in zip(rows, states, [friday, monday, monday], strict=True)
    ]
    people = read([[*head[:4], *titles, *head[4:]], *rows]).people
    assert [(one.handing_in.due, one.handing_in.is_draft) for one in people] == [
        (friday, False),
        (friday, False),
        (monday, True),
    ]
    assert people[0].logins == (ADA.address,)
