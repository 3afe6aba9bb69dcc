"""Python assignments in each command, on a machine where looking for a JDK fails."""

import json
import shutil
import zipfile

import jsonschema
import pytest
import yaml

from classroom.runs import NO_JAVA
from dicegrade.data import RUBRICS
from dicegrade.errors import UsageError
from dicegrade.rubric.load import load_rubric
from dicegrade.rubric.pack import packed
from support import PROGRAMS, run_cli

PIGS = PROGRAMS / "pig-python"
MODEL = """import random
secret = random.randint(1, 100)  # what is to be guessed
while (guess := int(input("Guess: "))) != secret:
    print("Too low" if guess < secret else "Too high")
print("Right!")
"""


def dicegrade(*arguments, status=0, **options):
    finished = run_cli(*arguments, env=NO_JAVA, **options)
    assert finished.returncode == status, finished.stdout + finished.stderr
    return finished.stdout + finished.stderr * (status == 2)


def rubric_from(tmp_path, text):
    (file := tmp_path / "own.yaml").write_text(f"format: 1\nid: own\n{text}", encoding="utf-8")
    return load_rubric(file)


@pytest.mark.parametrize(
    ("game", "gone", "total"), [("pig", {"indentation", "no_package"}, 100), ("run-for-it", set(), 15)]
)
def test_a_python_rubric_has_the_rows_of_the_java_one(game, gone, total):
    java, python = load_rubric(game), load_rubric(f"{game}-python")
    assert [(row.id, row.check) for row in python.rows] == [
        (row.id, row.check) for row in java.rows if row.id not in gone
    ]
    assert (python.language, python.max_score) == ("python", total)
    schema = json.loads((RUBRICS / "rubric.schema.json").read_text(encoding="utf-8"))
    jsonschema.validate(yaml.safe_load(python.path.read_text(encoding="utf-8")), schema)


def test_a_rubric_gives_only_what_differs_from_the_one_that_it_extends(tmp_path):
    rows = "rows:\n- {id: extra, title: Extra, points: 1, check: manual}\n- {id: fair_die, points: 7}"
    rubric = rubric_from(
        tmp_path,
        f"extends: pig-python\nwithout: comments\nnumbers: {{target: 50}}\npackages: [colorama]\n{rows}",
    )
    assert (rubric.max_score, rubric.rows[1].points, rubric.rows[-1].id) == (98, 7, "extra")
    assert (rubric.numbers, rubric.language) == ({"target": 50, "computer_holds_at": 20}, "python")
    (tmp_path / "packed.yaml").write_text(packed(rubric), encoding="utf-8")
    assert load_rubric(tmp_path / "packed.yaml").fingerprint == rubric.fingerprint


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("extends: pigs", r":3: .*pig"),
        ("extends: pig\nwithout: [coments]", r":4: .*comments"),
        ("extends: pig\nrows:\n- id: fair_die\n  points: many", r":6: 'points' needs a number"),
        ("extends: pig\nrows:\n- id: fair_dice\n  points: 1", r":5: .*needs 'title'"),
        ("extends: pig\nrows: 3", r":4: 'rows' needs a list"),
        ("extends: pig\nrows: [{id: fair_die, points: 7}]\nrows: []", r":5: 'rows' is given twice"),
        ("extends: pig\nwithout: comments\nwithout: no_package", r":5: 'without' is given twice"),
        ("extends: pig\nextends: run-for-it", r":4: 'extends' is given twice"),
        ("extends: pig\npackages: [colorama]", r":4: .*language: python"),
        ("extends: pig\nlanguage: pyton", r":4: .*python"),
    ],
)
def test_a_mistake_in_an_extending_rubric_keeps_its_line(tmp_path, text, message):
    with pytest.raises(UsageError, match=message):
        rubric_from(tmp_path, text)


def test_a_copy_of_a_python_assignment_spells_out_every_row(tmp_path):
    dicegrade("new", tmp_path / "own", "--from", "pig-python")
    data = yaml.safe_load((tmp_path / "own/rubric.yaml").read_text(encoding="utf-8"))
    assert (len(data["rows"]), "extends" in data) == (15, False)
    assert load_rubric(tmp_path / "own").fingerprint == load_rubric("pig-python").fingerprint


@pytest.mark.sample(1)
@pytest.mark.parametrize("form", ["text", "json", "html", "junit", "github", "gradescope"])
def test_each_format_reports_a_python_submission(form):
    output = dicegrade("check", "pig-python", PIGS / "randint-1-7", "--format", form, status=1)
    assert "A die shows 1 to 6" in output
    assert "Java" not in output


@pytest.mark.sample(1)
@pytest.mark.parametrize(
    ("assignment", "work", "right"), [("pig", "pig-python", "pig-python"), ("pig-python", "pig", "pig")]
)
def test_work_in_the_wrong_language_is_told_its_assignment(assignment, work, right):
    result = json.loads(run_cli("check", assignment, PROGRAMS / work / "tidy", "--format", "json").stdout)
    assert (result["outcome"], f"'{right}'" in result["problem"]) == ("no_source", True)


@pytest.mark.full
def test_an_own_assignment_takes_a_python_model(tmp_path):
    (tmp_path / "guess.py").write_text(MODEL, encoding="utf-8")
    (tmp_path / "swapped.py").write_text(MODEL.replace("<", ">"), encoding="utf-8")
    dicegrade("new", tmp_path / "own", "--model", tmp_path / "guess.py")
    dicegrade("record", tmp_path / "own", "--play", "low", "--random", 42, input="41\n42\n")
    dicegrade("check", tmp_path / "own", tmp_path / "guess.py")
    assert "Too low" in dicegrade("check", tmp_path / "own", tmp_path / "swapped.py", status=1)


def test_the_gradescope_zip_carries_the_language_and_installs_the_packages(tmp_path):
    rubric = rubric_from(tmp_path, "extends: pig-python\npackages: [hypothesis]")
    dicegrade("gradescope", rubric.path, "--output", tmp_path / "a.zip")
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        assert "language: python" in archive.read("assignment.yaml").decode()
        assert "\nhypothesis==" in archive.read("requirements.txt").decode()


def test_a_class_is_graded_and_replayed(tmp_path):
    for student, program in (("Ada", "tidy"), ("Bo", "reset-missing-global")):
        shutil.copytree(PIGS / program, tmp_path / "class" / student)
    shutil.copy(PIGS / "spyder-template/untitled0.py", tmp_path / "class/Chidi.py")
    shutil.copytree(PROGRAMS / "pig/tidy", tmp_path / "class/Dana")
    dicegrade("batch", "pig-python", tmp_path / "class", "--out", tmp_path / "out", "--jobs", 1)
    results = json.loads((tmp_path / "out/results.json").read_text(encoding="utf-8"))["submissions"]
    assert {one["student"]: one["outcome"] for one in results} == dict.fromkeys(
        ["Ada", "Bo", "Chidi"], "graded"
    ) | {"Dana": "no_source"}
    assert [one["score"] for one in results[:2]] == [100, 92]
    assert "Play again?" in dicegrade("replay", tmp_path / "out", "Bo", "--row", "play_again")


def test_a_class_in_the_wrong_language_is_refused_before_anything_is_written(tmp_path):
    for student in ("Ada", "Bo"):
        shutil.copytree(PIGS / "tidy", tmp_path / "class" / student)
    (tmp_path / "class/Chidi").mkdir()
    (tmp_path / "class/Chidi/notes.pdf").write_bytes(b"%PDF")
    assert "'pig-python'" in dicegrade(
        "batch", "pig", tmp_path / "class", "--out", tmp_path / "out", status=2
    )
    assert not (tmp_path / "out").exists()
