"""Gradebook exports as each LMS writes them, and results to put in them."""

import csv
import io

from dicegrade.classroom.store.manifest import Member
from dicegrade.intake.download import Origin
from dicegrade.model.result import Result, RowResult

ENGLISH = (
    "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,"
    "Last modified (submission),Last modified (grade),Feedback comments"
)
GERMAN = (
    "ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,"
    "Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),Feedback als Kommentar"
)
FINNISH = (
    "Tunniste,Koko nimi,Sähköpostiosoite,Tila,Arvosana,Maksimiarvosana,Arvosanaa voi muuttaa,"
    "Viimeksi muokattu (palautus),Viimeksi muokattu (arvosana),Palautekommentit"
)


def moodle(handins, header=ENGLISH, word="Participant ", most="30.00"):
    def row(one):
        time = f"{one.time:%A, %d %B %Y, %I:%M %p}"
        return [f"{word}{one.number}", one.name, one.address, "Submitted", "", most, "Yes", time, "-", ""]

    return [header.split(","), *map(row, handins)]


def with_groups(rows, groups, title="Group"):
    """A Moodle worksheet with a column that gives each person's group."""
    return [[*row[:4], group, *row[4:]] for row, group in zip(rows, [title, *groups], strict=True)]


def _last_first(one):
    first, _, last = one.name.rpartition(" ")
    return [last, first]


def canvas(handins):
    def row(one):
        return [
            ", ".join(_last_first(one)),
            str(one.number),
            f"00{one.number}",
            one.address,
            "A",
            "4.50",
            "",
            "90",
        ]

    items = ["Quiz (11)", "Lab 3: Run For It! (12)", "Final Score"]
    return [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *items],
        ["", "", "", "", "", "", "Manual Posting", ""],
        ["    Points Possible", "", "", "", "", "5.00", "30.00", "(read only)"],
        *map(row, handins),
        ["Student, Test", "99", "", "f00d", "A", "", "", ""],
    ]


def blackboard(handins):
    items = ["Total [Total Pts: up to 30 Score] |1", "Lab_1 [Total Pts: 30 Score] |664617"]
    notes = ["Grading Notes", "Notes Format", "Feedback to Learner", "Feedback Format"]
    return [
        ["Last Name", "First Name", "Username", "Student ID", *items, *notes],
        *(
            [*_last_first(one), one.login, f"00{one.number}", "0", "Needs Grading", *[""] * 4]
            for one in handins
        ),
    ]


def brightspace(handins):
    item = "Lab 1 Points Grade <Numeric MaxPoints:30 Weight:5>"
    return [
        ["OrgDefinedId", "Username", "Last Name", "First Name", "Email", item, "End-of-Line Indicator"],
        *([f"#00{one.number}", f"#{one.login}", *_last_first(one), one.address, "", "#"] for one in handins),
    ]


# Each with the columns that hold its id and its grade.
BOOKS = {
    "moodle": (moodle, 0, 4),
    "canvas": (canvas, 1, 6),
    "blackboard": (blackboard, 2, 5),
    "brightspace": (brightspace, 1, 5),
}


def saved(rows, separator=",", encoding="utf-8-sig"):
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(rows)
    return out.getvalue().encode(encoding)


def cells(data, separator=",", encoding="utf-8-sig"):
    return list(csv.reader(io.StringIO(data.decode(encoding), newline=""), delimiter=separator))


def member(name, student_id=None, known_as=()):
    return Member(f"{name}-{student_id}", name, name, student_id, "", Origin(), known_as)


def result(points, title="Rules", comment=""):
    row = RowResult("rules", "pass" if points == 15 else "fail", points, 15, "", title, comment=comment)
    return Result("run-for-it", "Run For It!", "graded", 15, (row,), "", "", "", 1)
