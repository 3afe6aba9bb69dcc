"""Copied work in a class that was really graded: the command, the class page and the two sources."""

import json
from random import Random

import pytest

import python
from java import edited
from pages.course import Course, program
from pages.looks import assert_legible, assert_only_text
from similarity.disguises import disguised_python, laid_out_anew, recommented, renamed
from similarity.strangers import stranger
from support import run_cli

OWN = stranger(Random(1)).replace("Game", "DiceGame")
DISGUISED = laid_out_anew(recommented(renamed(OWN, Random(1)), Random(1)), Random(1))


def similar(course, *options):
    run = run_cli("similar", course.graded, "--format", "json", *options, cwd=course.root)
    assert (run.returncode, run.stderr) == (0, "")
    listed = json.loads(run.stdout)
    assert listed["format"] == 1
    return [(pair["students"], pair["similarity"]) for pair in listed["pairs"]]


def students_see(course):
    paths = [
        *course.graded.glob("feedback/*"),
        *course.graded.glob("upload/*.csv"),
        course.graded / "grades.csv",
    ]
    return {path: path.read_bytes() for path in paths}


@pytest.mark.full
def test_copies_are_listed_and_shown_side_by_side_but_not_to_students(course, page):
    course.grade({"Gil One": OWN, "Hal Two": OWN, "Ida Three": DISGUISED})
    pairs = similar(course)
    assert pairs[0] == (["Gil One", "Hal Two"], 1)
    assert (["Gil One", "Ida Three"], 1) in pairs
    assert "Gil One and Hal Two: identical\n" in run_cli("similar", course.graded).stdout
    assert not any(b"Hal Two" in data for path, data in students_see(course).items() if "gil" in path.name)
    with course.review() as link:
        for start in ((course.graded / "index.html").as_uri(), link):
            page.goto(start)
            ring = page.locator(".rings > li", has_text="Gil One, Hal Two and Ida Three")
            ring.get_by_role("link", name="100% alike").first.click()
            left, right = page.locator(".pane").all()
            assert left.bounding_box()["y"] == right.bounding_box()["y"]
            assert left.locator(".noted").count() > 0.9 * (OWN.count("\n") - OWN.count("your turn"))
            left.locator(".noted a").last.click()
            assert right.evaluate("(pane) => pane.scrollTop") > 0
            assert right.locator(".noted:target").count() == 1
            page.get_by_role("link", name="The class").click()
            assert page.inner_text("h1") == "Run For It!"


@pytest.mark.full
def test_starter_code_and_an_earlier_term_are_remembered_and_change_no_grade(course, copy, page):
    (course.root / "Starter.java").write_text(program("tidy"), encoding="utf-8")
    before = students_see(course)
    listed = similar(course, "--starter", "Starter.java", "--earlier", copy.graded)
    assert (["Bob First", "Bob First (graded)"], 1) in listed
    assert not any("Ada Tidy" in students for students, _ in listed)
    assert students_see(course) == before
    course.grade()
    assert similar(course) == listed
    assert not any("(graded)" in students[1] for students, _ in similar(course, "--forget"))

    similar(course, "--earlier", "download.zip")
    page.goto(next(course.graded.glob("similar/ed-*earlier*")).as_uri())
    assert_only_text(page, times=1)
    assert_legible(page)


def test_a_python_class_is_compared_too(tmp_path):
    handins = {"Ada": python.PIG, "Bob": "print('Pig')\n", "Cy": disguised_python(python.PIG, Random(1))}
    for name, text in handins.items():
        (tmp_path / "class" / name).mkdir(parents=True)
        (tmp_path / "class" / name / "pig.py").write_text(text, encoding="utf-8")
    run_cli("batch", "pig-python", "class", "--out", "graded", "--jobs", 1, cwd=tmp_path)
    ((students, similarity),) = similar(Course(tmp_path))
    assert (students, similarity > 0.9) == (["Ada", "Cy"], True)


@pytest.mark.full
def test_damaged_stored_starter_code_is_reported(course):
    similar(course, "--earlier", "download.zip")
    (course.graded / "dicegrade-data" / "similar-references.json").write_text("{", encoding="utf-8")
    run = run_cli("similar", course.graded)
    assert (run.returncode, "are damaged" in run.stderr) == (0, True)


@pytest.mark.sample(1)
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["."], "is not a graded class"),
        (["graded", "--starter", "missing"], "there is no file or folder"),
        (["graded", "--starter", "Grades.csv"], "has no Java source"),
        (["graded", "--earlier", "graded"], "is the class itself"),
        (["graded", "--earlier", "missing"], "missing"),
    ],
)
def test_what_cannot_be_compared_is_refused(course, arguments, message):
    run = run_cli("similar", *arguments, cwd=course.root)
    assert (run.returncode, run.stdout) == (2, "")
    assert message in run.stderr


@pytest.mark.full
def test_work_is_compared_as_handed_in_and_not_as_the_rubric_repaired_it(tmp_path):
    rubric = (
        "format: 1\nid: lab\ntitle: Lab\nextends: run-for-it-python\nrepairs: {deduction: 1, accept: true}\n"
    )
    (tmp_path / "lab.yaml").write_text(rubric, encoding="utf-8")
    (tmp_path / "class").mkdir()
    whole = python.RUN_FOR_IT
    for name, text in {"Ada": whole, "Bo": edited(whole, "def main():", "def main()")}.items():
        (tmp_path / "class" / f"{name}.py").write_text(text, encoding="utf-8")
    for out in ("earlier", "graded"):
        assert run_cli("batch", "lab.yaml", "class", "--out", out, cwd=tmp_path).returncode == 0
    assert "was repaired" in (tmp_path / "graded/feedback/bo.html").read_text(encoding="utf-8")
    run = run_cli("similar", "graded", "--earlier", "earlier", "--format", "json", cwd=tmp_path)
    identical = [pair["students"] for pair in json.loads(run.stdout)["pairs"] if pair["identical"]]
    assert identical == [["Ada", "Ada (earlier)"], ["Bo", "Bo (earlier)"]]
