import importlib.util
import subprocess
import sys

import pexpect
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicegrade.formats.scenario import Pick, Scenario, parse_scenario
from dicegrade.games.built_in import PIG
from dicegrade.games.run_for_it.scenarios import ALL_ROLLS
from dicegrade_games import run_for_it
from dicegrade_games.java_random import JavaRandom
from java import RUN_FOR_IT, edited, main_that
from support import ROOT, run_cli


def run_java(machine, folder, name, source, keys=""):
    """With no harness at all."""
    (folder / name).write_text(source, encoding="utf-8")
    options = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"]
    command = [machine.toolchain.jdk.tool("java"), *options, str(folder / name)]
    return subprocess.run(command, input=keys, capture_output=True, encoding="utf-8", check=True).stdout


def test_the_generator_matches_the_real_jvm(machine, tmp_path):
    seeds, bounds = (0, 1, 42, -7, 2**40 + 3, -(2**63)), (1, 2, 6, 64, 1000, 2**30 + 1, 2**31 - 1)
    body = f"""for (long seed : new long[] {{{", ".join(f"{seed}L" for seed in seeds)}}}) {{
        Random generator = new Random(seed);
        for (int round = 0; round < 40; round++)
            for (int bound : new int[] {{{", ".join(map(str, bounds))}}}) System.out.println(generator.nextInt(bound));
    }}"""
    generators = [JavaRandom(seed) for seed in seeds]
    ours = [generator.next_int(bound) for generator in generators for bound in bounds * 40]
    assert ours == [int(line) for line in run_java(machine, tmp_path, "Trial.java", main_that(body)).split()]


@pytest.mark.full
def test_a_seeded_java_program_shows_the_same_game(machine, tmp_path):
    source = edited(RUN_FOR_IT, "new Random()", "new Random(2026)")
    theirs = run_java(machine, tmp_path, "DiceGame.java", source, "R\n" * 200)
    assert theirs == run_cli("transcript", "run-for-it", "--seed", 2026).stdout.replace(": R\n", ": ")


@pytest.mark.parametrize("game", ["pig", "run-for-it"])
def test_the_sample_transcript_equals_the_handout(game):
    command = [sys.executable, "-m", "dicegrade", "transcript", game, "--scenario", "sample"]
    assert subprocess.check_output(command) == (ROOT / f"tests/handouts/{game}.sample.txt").read_bytes()


def test_stored_transcripts_and_the_schema_have_not_drifted():
    spec = importlib.util.spec_from_file_location("regenerate", ROOT / "scripts/regenerate.py")
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    expected = module.generated_files()
    assert set((ROOT / "transcripts").glob("*/*")) <= expected.keys()
    for path, text in expected.items():
        assert path.read_text(encoding="utf-8") == text, "run scripts/regenerate.py"


@pytest.mark.parametrize(
    ("roll", "found"),
    [
        ("112234", ["1234", "12"]),
        ("121212", ["12"] * 3),
        ("134561", []),
        ("654321", ["123456"]),
        ("123155", ["123"]),
    ],
)
def test_sequences_are_taken_longest_first(roll, found):
    assert run_for_it.sequences([int(face) for face in roll]) == found


def test_126_of_the_462_rolls_score():
    assert (len(ALL_ROLLS), sum(bool(run_for_it.sequences(roll)) for roll in ALL_ROLLS)) == (462, 126)


def test_pig_scenarios_reach_their_edges_with_other_numbers_too():
    scenarios = PIG.scenarios.named({"target": 50, "computer_holds_at": 15})
    assert "Your final score is 50\n" in scenarios["player-wins-exactly"].screen
    assert "Computer final score is 50\n" in scenarios["computer-wins-exactly"].screen
    assert "Computer scored 15\n" in scenarios["computer-holds-exactly"].screen
    assert scenarios["second-game"].screen.count("you won") == 2


@pytest.mark.parametrize("game", ["pig", "run-for-it"])
def test_the_end_of_input_ends_a_game_quietly(game):
    finished = run_cli("play", game, "--seed", 3, input="R\n")
    assert (finished.returncode, finished.stderr) == (0, "")
    assert "oll" in finished.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminal")
def test_ctrl_c_ends_a_game_quietly():
    child = pexpect.spawn(
        sys.executable, ["-m", "dicegrade", "play", "run-for-it"], encoding="utf-8", timeout=120
    )
    child.expect("to roll: ")
    child.sendintr()
    rest = child.read()
    assert (child.wait(), rest.replace("^C", "").strip()) == (0, "")


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    st.lists(st.integers(-99, 99)), st.lists(st.text(" ab\"'\\#é", max_size=5)), st.none() | st.text("ab \n-")
)
def test_a_scenario_survives_its_file(values, keys, screen):
    scenario = Scenario("About it.", tuple(map(Pick, values)), tuple(keys), screen)
    assert parse_scenario(str(scenario), "file") == scenario
