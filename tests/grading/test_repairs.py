"""The small repairs that the grader finds for a program that does not run."""

import contextlib
import json
from dataclasses import replace
from random import Random

import pytest

from dicegrade.errors import UsageError
from dicegrade.grading import repairing
from dicegrade.grading.grader import Grader
from dicegrade.intake.submission import read_submission
from dicegrade.languages import JAVA, PYTHON
from dicegrade.languages.mending import Text
from dicegrade.model.rubric import Repairs
from dicegrade.model.submission import SourceFile, Submission
from dicegrade.rubric.load import load_rubric
from dicegrade.rubric.pack import packed
from java import PIG, RUN_FOR_IT, edited, submission
from slips import SLIPS, with_slip
from support import PROGRAMS, run_cli

SEMICOLON = PROGRAMS / "run-for-it/missing-semicolon"
PYTHON_GAME = read_submission(PROGRAMS / "run-for-it-python/tidy", PYTHON)
ACCEPTING = "extends: run-for-it\nrepairs: {deduction: 1.5, accept: true}\n"


@pytest.fixture(scope="module")
def graders(machine):
    with contextlib.closing(PYTHON.machine("auto", download=False)) as python:
        yield {
            "java": Grader(load_rubric("run-for-it"), machine=machine),
            "python": Grader(load_rubric("run-for-it-python"), machine=python),
        }


def copies_of(grader, files):
    with grader.machine.checking(grader.rubric) as check:
        return list(repairing.copies(grader.language, check, files))


def offer_for(grader, work):
    return repairing.offer_for(grader, work, grader.examine(work))


def meaning(language, files):
    """Each token, and in Python its indentation. The order of the imports says nothing."""
    texts = [Text(file, language.files.TOKEN) for file in files]
    tokens = [(text, token) for text in texts for token in text.tokens]
    code = [(text, token) for text, token in tokens if text.on(token.line)[0].text != "import"]
    return [(token.text, language is PYTHON and text.indent(token.line)) for text, token in code]


@pytest.mark.sample("java-no closing brace", "python-no colon")
@pytest.mark.parametrize(("name", "kind"), [(name, kind) for name, kinds in SLIPS.items() for kind in kinds])
def test_a_slip_is_undone(graders, name, kind):
    grader = graders[name]
    sound = submission(RUN_FOR_IT).files if name == "java" else PYTHON_GAME.files
    broken = with_slip(grader.language, sound, kind, Random(1))
    found = [meaning(grader.language, copy.files) for copy in copies_of(grader, broken)]
    assert meaning(grader.language, sound) in found[: repairing.MOST_COPIES_GRADED]


def test_several_slips_are_mended_and_told_at_the_students_own_lines(graders):
    source = edited(
        RUN_FOR_IT,
        "import java.util.Random;\n",
        "",
        "return points;",
        "return points",
        "return roll;",
        "return rolll;",
    )
    (copy, *_) = copies_of(graders["java"], submission(source).files)
    lines = source.split("\n")
    assert [told.partition(", ")[2] for told in copy.told] == [
        f"line {lines.index('        return points') + 1}: added ;",
        f"line {lines.index('import java.util.Scanner;') + 1}: added the line import java.util.Random;",
        f"line {lines.index('        return rolll;') + 1}: changed rolll to roll",
    ]


@pytest.mark.full
@pytest.mark.parametrize(
    "source",
    [
        RUN_FOR_IT.replace(");\n", ")\n"),
        edited(RUN_FOR_IT, "int player2Score = 0;", ""),
        edited(RUN_FOR_IT, "return points;", ""),
        "public class DiceGame { this is my plan for the game }",
    ],
    ids=["too-many", "undeclared", "no-return", "prose"],
)
def test_what_takes_more_than_a_few_slips_of_the_finger_is_left_alone(graders, source):
    assert offer_for(graders["java"], submission(source)) is None


@pytest.mark.full
def test_mixed_package_lines_are_made_one_and_still_cost_their_row(machine):
    game = "package lab;\n" + edited(
        PIG, "public class Pig {", "public class Pig {\n    static Helper helper;"
    )
    work = submission(game, "Pig.java", Helper="// Helps.\nclass Helper {\n}\n")
    offer = offer_for(Grader(load_rubric("pig"), machine=machine), work)
    assert [row for row, one in offer.findings.verdicts.items() if one.status != "pass"] == ["no_package"]


@pytest.mark.full
def test_a_missing_import_is_mended_though_python_starts_the_program(graders):
    (file,) = PYTHON_GAME.files
    offer = offer_for(
        graders["python"], Submission((replace(file, text=edited(file.text, "import random\n", "")),))
    )
    assert offer.told.endswith("added the line import random")
    assert {verdict.status for verdict in offer.findings.verdicts.values()} == {"pass"}


def test_a_name_that_is_also_a_modules_is_no_missing_import():
    text = (
        "def show(string, *numbers):\n    time = string.upper()\n    print(time.strip(), numbers.count(1))\n"
    )
    assert PYTHON.mends.missing_imports([SourceFile("game.py", text)]) == []


def test_a_repair_counts_only_if_the_rubric_accepts_it_and_it_gains_points(machine):
    def result(**repairs):
        grader = Grader(replace(load_rubric("run-for-it"), repairs=Repairs(**repairs)), machine=machine)
        return repairing.graded(grader, read_submission(SEMICOLON, JAVA))[1]

    plain, taken = result(deduction=2), result(deduction=2, accept=True)
    assert (plain.outcome, plain.repaired, "added" in json.dumps(plain.as_json())) == (
        "does_not_compile",
        "",
        False,
    )
    assert (taken.score, taken.repaired) == (13, "DiceGame.java, line 37: added ;")
    assert taken.files_hash == plain.files_hash
    assert result(deduction=15, accept=True).outcome == "does_not_compile"


@pytest.mark.full
@pytest.mark.parametrize("form", ["text", "json", "html", "junit", "github", "gradescope"])
def test_no_report_keeps_silent_about_a_repair(tmp_path, form):
    (tmp_path / "lab.yaml").write_text(ACCEPTING, encoding="utf-8")
    run = run_cli("check", tmp_path / "lab.yaml", SEMICOLON, "--format", form)
    assert "13.5" in run.stdout
    assert "repaired" in run.stdout
    assert "line 37: added ;" in run.stdout


def test_the_rubric_keeps_its_word_on_repairs_when_packed_and_refuses_too_great_a_deduction(tmp_path):
    (path := tmp_path / "lab.yaml").write_text(ACCEPTING, encoding="utf-8")
    rubric, built_in = load_rubric(path), load_rubric("run-for-it")
    path.write_text(packed(rubric), encoding="utf-8")
    assert load_rubric(path).repairs == Repairs(1.5, accept=True)
    assert rubric.judging_fingerprint == built_in.judging_fingerprint
    assert rubric.fingerprint != built_in.fingerprint
    path.write_text(ACCEPTING.replace("1.5", "16"), encoding="utf-8")
    with pytest.raises(UsageError, match="more than the rubric's 15 points"):
        load_rubric(path)
