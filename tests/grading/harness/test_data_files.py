"""Files handed in with the source are where the program looks for them, in every game."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicegrade.formats.records import from_json, to_json
from dicegrade.intake.files import held
from dicegrade.intake.submission import read_files
from dicegrade.model.submission import Submission
from java import RUN_FOR_IT, edited, graded, not_passed


def sent(code, *names, source="Lab/src/Game.java", size=None):
    files = [held(source, f"class Game {{ void main() {{ {code} }} }}".encode())]
    return read_files(
        [*files, *(held(name, bytes(size) if size else name.encode()) for name in names)]
    ).submission


@pytest.mark.parametrize(
    ("code", "name", "place"),
    [
        ('"rules.txt"', "Lab/src/rules.txt", "rules.txt"),
        ('"src/rules.txt"', "Lab/src/rules.txt", "src/rules.txt"),
        ('"./data/rules.txt"', "rules.txt", "data/rules.txt"),
        ('"data\\\\Rules.TXT"', "Lab/data/rules.txt", "data\\Rules.TXT"),
        ('"rules.txt"', "rules-1.txt", "rules.txt"),
        ('"/rules.txt"', "Lab/resources/rules.txt", "rules.txt"),
        ('"art/die" + face + ".txt"', "Lab/art/die3.txt", "art/die3.txt"),
        ('getBundle("pig.words")', "Lab/src/pig/words_en.properties", "pig/words_en.properties"),
    ],
)
def test_a_file_lies_where_the_source_looks(code, name, place):
    assert sent(code, name).working_folder()[place] == name.encode()


def test_the_file_nearest_to_a_path_has_it():
    folder = sent('"a/x.txt" + "b/x.txt"', "Lab/a/x.txt", "Lab/b/x.txt").working_folder()
    assert (folder["a/x.txt"], folder["b/x.txt"]) == (b"Lab/a/x.txt", b"Lab/b/x.txt")


def test_only_files_that_the_source_names_count_towards_its_hash():
    alone = sent('"rules.txt"')
    assert (
        sent('"rules.txt"', "Lab/report.pdf", "Lab/README.md").hash
        == alone.hash
        != sent('"rules.txt"', "rules.txt").hash
    )


def test_a_file_that_is_too_large_is_left_out_and_named():
    submission = sent('"tune.wav"', "tune.wav", size=5 << 20)
    assert (submission.data, submission.notices) == (
        (),
        ("Left out: tune.wav is past the limit of 200 data files, 4 MB in all.",),
    )


def test_data_survives_being_stored():
    submission = sent('"rules.txt"', "rules.txt")
    assert from_json(Submission, to_json(submission)) == submission


PATHS = st.lists(st.sampled_from(["..", ".", "/", "\\\\", "\\", "C:", "a", " "]), max_size=6).map("".join)


@given(PATHS, PATHS)
@settings(derandomize=True, deadline=None)
def test_no_name_leads_out_of_the_working_folder(spelled, folder):
    for place in sent(f'"{spelled}/x.txt"', f"{folder}/x.txt").working_folder():
        parts = place.replace("\\", "/").split("/")
        assert ":" not in place and all(part.strip(". ") for part in parts)


def test_every_game_starts_from_the_same_files(machine):
    uses = """java.nio.file.Path count = java.nio.file.Path.of("data", "count.txt");
        if (!java.nio.file.Files.readString(count).equals("1") || DiceGame.class.getResource("/count.txt") == null) return;
        java.nio.file.Files.writeString(count, "2");
        displayRules();"""
    source = edited(
        RUN_FOR_IT, "displayRules();", uses, "(String[] args)", "(String[] args) throws Exception"
    )
    work = read_files([held("DiceGame.java", source.encode()), held("data/count.txt", b"1")]).submission
    assert not_passed(graded(machine, "run-for-it", work)) == {}
