import json
import re

import jsonschema
import pytest
import yaml

from dicegrade.data import RUBRICS
from dicegrade.errors import UsageError
from dicegrade.model.findings import Findings, failed, passed, undecided
from dicegrade.model.result import score
from dicegrade.rubric.load import load_rubric
from dicegrade.rubric.pack import packed
from java import edited
from support import ROOT, run_cli

PIG = (RUBRICS / "pig.yaml").read_text(encoding="utf-8")
GUESS = ROOT / "examples/guess-the-number/rubric.yaml"


def saved(folder, text, **how):
    (folder / "rubric.yaml").write_text(text, **{"encoding": "utf-8"} | how)
    return folder / "rubric.yaml"


def test_the_built_in_rubrics_have_the_handouts_points():
    assert [row.points for row in load_rubric("run-for-it").rows] == [
        0.5,
        *[1] * 11,
        0.5,
        1,
        1,
        1,
        -1,
        -1,
        -1,
    ]
    assert [row.points for row in load_rubric("pig").rows] == [8, 6, 10, 10, 8, 10, 10, 4, 8, 6, 8, *[2] * 6]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("    points: 4", "    pionts: 4", "Did you mean 'points'?"),
        ("check: pig.fair_die", "check: pig.fair_dice", "Did you mean 'pig.fair_die'?"),
        ("  exact_wording: false", "  exact_words: false", "Did you mean 'exact_wording'?"),
        ("game: pig", "game: pigs", "Did you mean 'pig'?"),
        ("      at_least: 3", "      atleast: 3", "Did you mean 'at_least'?"),
        ("    check: pig.shows_winner", "    points: 44", "'points' is given twice"),
        ("- id: no_package", "- id:  comments", "two rows have the id 'comments'"),
        ("    points: 4", "    points: 0,5", "as in 0.5"),
        ("    points: 4", "    points: four", "needs a number"),
        ("    points: 4", "\tpoints: 4", "tab"),
        ("  target: 100", "  target: 5", "must be from 30 to 300"),
        ("  exact_wording: false", "  exact_wording: maybe", "true or false"),
        ("title: Pig", "title: Pig: the game", "quotes"),
        ("format: 1", "format: 2", "Upgrade"),
    ],
)
def test_a_mistake_gets_its_file_its_line_and_the_cure(tmp_path, old, new, message):
    text = edited(PIG, old, new)
    path, line = saved(tmp_path, text), 1 + text[: text.index(new)].count("\n")
    with pytest.raises(UsageError, match=f"^{re.escape(str(path))}:{line}: .*{re.escape(message)}"):
        load_rubric(path)


@pytest.mark.parametrize("text", ["", "just words", "[" * 100_000, "a: &a [*a]\nrows: *a", "\0\1\2"])
def test_what_is_no_rubric_is_refused(tmp_path, text):
    with pytest.raises(UsageError):
        load_rubric(saved(tmp_path, text))


@pytest.mark.parametrize(
    "how", [{"encoding": "utf-8-sig"}, {"encoding": "utf-16"}, {"encoding": "cp1252", "newline": "\r\n"}]
)
def test_a_rubric_is_the_same_however_it_was_saved(tmp_path, how):
    assert load_rubric(saved(tmp_path, PIG, **how)).rows == load_rubric("pig").rows


@pytest.mark.parametrize("name", ["pig", "run-for-it", GUESS])
def test_a_packed_assignment_grades_as_the_original(tmp_path, name):
    original = load_rubric(name)
    copy = load_rubric(saved(tmp_path, packed(original)))
    assert (copy.fingerprint, copy.rows, copy.model) == (original.fingerprint, original.rows, None)


def test_the_schema_accepts_our_rubrics_and_refuses_a_wrong_option():
    schema = json.loads((RUBRICS / "rubric.schema.json").read_text(encoding="utf-8"))
    for path in (*RUBRICS.glob("*.yaml"), GUESS):
        jsonschema.validate(yaml.safe_load(path.read_text(encoding="utf-8")), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(edited(PIG, "at_least", "most")), schema)


def test_points_are_no_part_of_what_must_be_replayed(tmp_path):
    original, reweighted = (
        load_rubric("pig"),
        load_rubric(saved(tmp_path, edited(PIG, "points: 4", "points: 5"))),
    )
    assert original.judging_fingerprint == reweighted.judging_fingerprint
    assert original.fingerprint != reweighted.fingerprint


def test_the_table_gives_the_rulings_in_force(tmp_path):
    text = edited(
        PIG, "target: 100", "target: 50", "accept_win_before_holding: true", "accept_win_before_holding: no"
    )
    table = run_cli("table", saved(tmp_path, text)).stdout
    assert re.search(r"\| The game ends as soon as a total reaches 50 +\| +10 \|", table)
    assert "- Points count towards 50 only once they are held." in table


def test_a_review_earns_nothing_and_deducts_nothing_and_a_total_is_never_negative():
    rubric = load_rubric("run-for-it")
    verdicts = {row.id: passed("") for row in rubric.rows} | dict.fromkeys(
        ("rules", "naming"), undecided("", "")
    )
    result = score(rubric, Findings("graded", verdicts, "", 1))
    assert (result.score, result.pending, result.at_risk) == (14.5, 0.5, 1)
    assert (result.meets(13.5), result.meets(14)) == (True, False)
    assert score(rubric, Findings("graded", dict.fromkeys(verdicts, failed("", "")), "", 1)).score == 0
