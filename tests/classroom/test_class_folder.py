"""A class folder through a term of downloads, with a real JDK and sandbox."""

import email
import email.policy
import shutil
import zipfile
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest

from classroom import books
from classroom.books import saved
from classroom.runs import NO_JAVA, batch, matching, results, uploaded
from dicegrade.classroom.decisions.file import append
from dicegrade.classroom.decisions.log import Decision
from dicegrade.classroom.export.publish import publish
from dicegrade.classroom.export.summary import MOODLE_BOX
from dicegrade.classroom.store.folder import DATA, load_class, lock
from dicegrade.cli.main import main
from dicegrade.web.review.app import create_app
from dicegrade.web.review.desk import Desk
from intake import layouts
from intake.layouts import TIDY, Handin, program, write

ADA = Handin("Ada Example", 4711, "ada", {"DiceGame.java": program("first-sequence-only")})
MENDED = replace(ADA, files={"DiceGame.java": TIDY}, time=datetime(2026, 3, 3, 9))
# Work with no source needs no compiler, which keeps these tests quick.
BO, CY = (
    Handin(name, number, name[:2].lower(), {"a.pdf": b"%PDF"}) for name, number in (("Bo S", 2), ("Cy T", 3))
)
RULES = "due: 2026-03-02 23:59\npenalty_per_day: 1\n"


def give(folder, handins, listed=None):
    write(folder / "download.zip", layouts.moodle(handins))
    if listed:
        (folder / "book.csv").write_bytes(saved(books.moodle(listed, most="15")))
    return batch(folder, *(("--gradebook", "book.csv") if listed else ()))


def ada(folder):
    one = results(folder)[ADA.name]
    return one["score"], one["settled"], uploaded(folder).get("Participant 4711")


@pytest.fixture(scope="module")
def weeks(tmp_path_factory):
    """The folder after each of three runs, and what each run said."""
    folder, kept = write(tmp_path_factory.mktemp("term"), {"graded/exceptions.yaml": RULES}), []
    for handins, listed in (([ADA, BO], [ADA, BO, CY]), ([MENDED, CY], None), ([MENDED], [MENDED, BO, CY])):
        said = give(folder, handins, listed)
        kept.append((shutil.copytree(folder, tmp_path_factory.mktemp("week") / "class"), said))
    return kept


@pytest.fixture
def course(weeks, tmp_path):
    return shutil.copytree(weeks[2][0], tmp_path / "class")


def test_a_later_download_adds_to_the_class(weeks):
    folder, said = weeks[1]
    assert list(results(folder)) == [ADA.name, BO.name, CY.name]
    assert "not in this one: 1 student." in said and uploaded(folder)["Participant 2"] == "0"


def test_a_resubmission_waits_for_its_time_and_then_counts_at_its_price(weeks):
    assert [ada(folder) for folder, _ in weeks] == [(13, True, "13"), (15, False, None), (14, True, "14")]
    folder, said = weeks[1]
    for text in (
        said,
        *((folder / "graded" / name).read_text("utf-8") for name in ("index.html", "grades.csv")),
    ):
        assert "Download the worksheet again, and give it with --gradebook." in text
    assert "Download the worksheet again" in results(folder)[ADA.name]["questions"][0]
    assert "Download the worksheet" not in (folder / "graded/feedback/ada-example-4711.html").read_text(
        "utf-8"
    )


def test_an_earlier_attempt_counts_again_with_no_download_of_it_and_no_new_grading(course):
    write(course, {"graded/exceptions.yaml": RULES.replace("day: 1", "day: 3")})
    assert "Attempt 1 of 2" in batch(course, env=NO_JAVA) and ada(course) == (13, True, "13")


@pytest.mark.full
def test_a_decision_that_takes_the_late_attempt_below_the_other_is_questioned(course):
    one, out = results(course)[ADA.name], course / "graded"
    append(
        out,
        [Decision(one["key"], "adjustment", "T", "2026-03-04", one["files_hash"], points=-2, comment="No")],
    )
    with lock(out):
        publish(out)
    assert ada(course) == (12, False, None)
    assert "Attempt 1 would now earn more, up to 13" in batch(course, env=NO_JAVA)
    write(course, {"graded/exceptions.yaml": RULES + "students: {Ada Example: {attempt: 2}}"})
    batch(course, env=NO_JAVA)
    assert ada(course) == (12, True, "12")


@pytest.mark.full
def test_a_student_is_removed_only_on_request(course):
    write(course, {"graded/exceptions.yaml": RULES + "students: {Bo S: {ignore: yes}}"})
    assert "Bo S: 0 → none" in batch(course, env=NO_JAVA) and not list(course.glob("graded/*/bo-s*"))
    write(course, {"graded/exceptions.yaml": RULES})
    assert "Bo S: none → 0" in batch(course)
    batch(course, "--forget-earlier", env=NO_JAVA)
    assert list(results(course)) == [ADA.name] and len(list(course.glob(f"graded/{DATA}/attempts/*"))) == 1


def cut(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


def altered(path):
    path.write_bytes(path.read_bytes().replace(b"Bo S", b"Xx X").replace(b"a.pdf", b"b.pdf"))


@pytest.mark.sample(1)
@pytest.mark.parametrize(
    ("files", "damage"),
    [
        (f"{DATA}/class.json", cut),
        (f"{DATA}/class.json", altered),
        (f"{DATA}/published.json", cut),
        (f"{DATA}/rubric-*", cut),
        (f"{DATA}/attempts/*", cut),
        (f"{DATA}/work/bo-*.findings.json", altered),
        (f"{DATA}/briefs/*", altered),
        ("feedback/*", cut),
    ],
)
def test_a_damaged_file_is_made_again(course, files, damage):
    def outputs():
        paths = [*course.glob("graded/feedback/*"), course / "graded/results.json"]
        return {path: path.read_bytes() for path in paths}, uploaded(course), load_class(course / "graded")

    before = outputs()
    whole = {path: path.read_bytes() for path in matching(course / "graded", files)}
    for path in whole:
        damage(path)
    assert any(path.read_bytes() != data for path, data in whole.items())
    said = batch(course)
    assert outputs() == before
    assert ("rebuilt from its spare" in said) == files.endswith("class.json")


@pytest.mark.sample(1)
@pytest.mark.parametrize("damage", [Path.unlink, cut, altered])
@pytest.mark.parametrize("name", ["class.json", "class.spare.json"])
def test_either_copy_of_the_class_is_enough_for_every_command(course, name, damage):
    out = course / "graded"
    with Desk(out, "Grace") as started_before:
        damage(out / DATA / name)
        assert len(started_before.snapshot().cases) == 3
    with Desk(out, "Grace") as desk:
        assert BO.name in create_app(desk).test_client().get("/").text
    (course / "theirs.yaml").write_text("format: 2\ndecisions: []\n", encoding="utf-8")
    assert main(["merge", str(out), str(course / "theirs.yaml")]) == main(["similar", str(out)]) == 0
    assert ada(course) == (14, True, "14")


@pytest.mark.sample(1)
@pytest.mark.parametrize(
    ("files", "words"),
    [("class*.json", "has no spare. Nothing was changed"), ("gradebook-*", "give it again")],
)
def test_damage_past_repair_is_reported_and_the_upload_is_kept(course, files, words):
    for path in (course / "graded" / DATA).glob(files):
        cut(path)
    assert words in batch(course, status=2) and ada(course) == (14, True, "14")
    batch(course, "--gradebook", "book.csv", "--forget-earlier", env=NO_JAVA)
    assert ada(course) == (14, True, "14")


@pytest.mark.full
def test_an_attempt_that_is_lost_holds_the_grade_and_is_not_a_zero(course):
    for path in (course / "graded" / DATA).glob("*/*.json"):
        if b"a.pdf" in path.read_bytes():
            cut(path)
    assert "Bo S: The stored copy of attempt 1 is damaged." in batch(course)
    assert "Participant 2" not in uploaded(course)
    give(course, [BO])
    assert uploaded(course)["Participant 2"] == "0"


@pytest.mark.full
def test_two_uploads_that_make_one_program_are_graded_as_one(tmp_path):
    game = TIDY.replace(b"displayRules();\n", b"displayRules();\n        Table.clear();\n")
    table = b"// Clears the table.\npublic class Table {\n    static void clear() {\n    }\n}\n"
    later = replace(ADA, files={"Table.java": table}, time=datetime(2026, 3, 2, 14))
    write(
        tmp_path / "download.zip", layouts.brightspace([replace(ADA, files={"DiceGame.java": game}), later])
    )
    batch(tmp_path)
    assert results(tmp_path)[ADA.name]["score"] == 15
    (page,) = tmp_path.glob("graded/feedback/*")
    assert "Two uploads were joined: Table.java from this one" in page.read_text("utf-8")


@pytest.mark.full
def test_moodle_is_given_no_feedback_for_its_default_group_and_another_language_needs_the_box(tmp_path):
    files = {
        "Default group_assignsubmission_file/a.pdf": b"%PDF",
        "Red_7_assignsubmission_file/a.pdf": b"%PDF",
    }
    write(tmp_path / "download.zip", files)
    rows = books.moodle([BO, CY], books.GERMAN, "Teilnehmer/in")
    rows = books.with_groups(rows, ["Default group", "Red"], "Gruppe")
    (tmp_path / "book.csv").write_bytes(saved(rows))
    said = batch(tmp_path, "--gradebook", "book.csv")
    assert "cannot take feedback files for Default group" in said and MOODLE_BOX in said
    assert len(uploaded(tmp_path, grade_column=5)) == 2
    with zipfile.ZipFile(tmp_path / "graded/upload/feedback.zip") as archive:
        assert archive.namelist() == ["Red_7_assignsubmission_file_/feedback.html"]


@pytest.mark.full
def test_anonymous_grading_in_canvas_gets_advice_that_can_work(tmp_path):
    write(tmp_path / "download.zip", {"anon_aB3dE_9001_a.pdf": b"%PDF"})
    (tmp_path / "book.csv").write_bytes(saved(books.canvas([BO])))
    said = batch(tmp_path, "--gradebook", "book.csv")
    assert "Canvas refuses an import until its grades are posted" in said
    assert "'is'" not in said and "sent nothing" not in said


@pytest.mark.full
def test_a_canvas_group_gets_its_grade_through_one_member(tmp_path):
    write(tmp_path / "download.zip", {"red_1_2_9001_a.pdf": b"%PDF"})
    (tmp_path / "book.csv").write_bytes(saved(books.canvas([BO, CY])))
    assert "Canvas passes that grade on to the whole group" in batch(tmp_path, "--gradebook", "book.csv")
    assert uploaded(tmp_path, 1, 6) == {"2": "0"}


@pytest.mark.full
def test_a_reply_goes_to_an_address_that_is_not_ascii(tmp_path):
    letter = layouts.message(BO).as_bytes().replace(b"bo@example.edu", "zoë@example.edu".encode())
    write(tmp_path / "mail", {"1.eml": letter})
    batch(tmp_path, source="mail")
    (draft,) = tmp_path.glob("graded/upload/replies/*")
    reply = email.message_from_string(draft.read_text("utf-8"), policy=email.policy.SMTPUTF8)
    assert b"To: zo\xc3\xab@example.edu\r\n" in draft.read_bytes()
    assert [one.addr_spec for one in reply["To"].addresses] == ["zoë@example.edu"]


def test_a_class_in_the_other_language_is_refused_with_the_right_assignment(tmp_path):
    write(tmp_path / "download.zip", layouts.moodle([replace(ADA, files={"game.py": b"print(1)"}), BO]))
    assert "the assignment is 'run-for-it-python'" in batch(tmp_path, status=2, env=NO_JAVA)
    assert not (tmp_path / "graded").exists()
