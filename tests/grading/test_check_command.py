import json
import os
import queue
import re
import shutil
import subprocess
import sys
import threading

import pexpect
import pytest

from java import RUN_FOR_IT, edited
from support import PROGRAMS, run_cli

TIDY = PROGRAMS / "run-for-it/tidy/DiceGame.java"
FAULTY = PROGRAMS / "run-for-it/first-sequence-only"


def test_json_has_the_fields_that_scripts_rely_on():
    finished = run_cli("check", "run-for-it", FAULTY, "--format", "json")
    result = json.loads(finished.stdout)
    assert finished.returncode == 1
    head = {
        "format": 1,
        "assignment": "run-for-it",
        "outcome": "graded",
        "score": 13,
        "pending": 0,
        "at_risk": 0,
        "max_score": 15,
    }
    assert head.items() <= result.items()
    assert len(result["rows"]) == 19
    assert {"id": "naming", "status": "pass", "score": 0, "points": -1}.items() <= result["rows"][-1].items()


def test_the_minimum_score_decides_the_exit_status():
    assert [
        run_cli("check", "run-for-it", FAULTY, "--min-score", least).returncode for least in (13, 13.5)
    ] == [0, 1]


def test_the_report_marks_one_character_and_ends_with_what_to_mend(tmp_path):
    (tmp_path / "DiceGame.java").write_text(edited(RUN_FOR_IT, "Wins!", "wins!"), encoding="utf-8")
    report = run_cli(
        "check", "run-for-it", cwd=tmp_path, env={"LANG": "C", "LC_ALL": "C", "COLUMNS": "40"}
    ).stdout
    lines = report.split("\n")
    shown = next(index for index, line in enumerate(lines) if line.endswith(" wins!"))
    assert lines[shown + 1].index("^") == lines[shown].index("wins")
    assert max(len(line) for line in lines if "Replay:" not in line) <= 40
    assert "\x1b" not in report
    assert " ".join(report.split()).endswith(
        "Mend first: The output reads as the sample's. Checking has not handed anything in."
    )


@pytest.mark.sample(1)
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminal")
@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_a_terminal_gets_colour_unless_it_is_refused(no_color, coloured):
    environment = os.environ | {"NO_COLOR": no_color, "TERM": "xterm"}
    shown = pexpect.run(
        f"{sys.executable} -m dicegrade check run-for-it {TIDY}", env=environment, timeout=300
    )
    assert (b"15 / 15" in shown, b"\x1b[32m" in shown) == (True, coloured)


@pytest.mark.full
def test_a_students_control_codes_do_not_reach_the_terminal(tmp_path):
    source = edited(RUN_FOR_IT, "Wins!", "Wins!\\u0007\\u009b2J\\u202e")
    (tmp_path / "DiceGame.java").write_text(source, encoding="utf-8")
    assert "Wins!\\x9b2J\\u202e" in run_cli("check", "run-for-it", tmp_path).stdout


@pytest.mark.sample(2)
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("check", "runforit", TIDY), "Did you mean 'run-for-it'?"),
        (("check", "pig", TIDY.with_name("DiceGme.java")), f"Did you mean '{TIDY}'?"),
        (("check", TIDY), "name the assignment before the file"),
        (("chek",), "Did you mean 'check'?"),
        (("transcript", "pig", "--scenario", "sampel"), "Did you mean 'sample'?"),
        (("check", "pig", TIDY, "--output", TIDY), "would write the report over"),
    ],
)
def test_a_slip_on_the_command_line_gets_the_nearest_match(arguments, message):
    finished = run_cli(*arguments)
    assert (finished.returncode, finished.stdout) == (2, "")
    assert message in finished.stderr


def test_a_folder_with_no_source_says_so(tmp_path):
    result = json.loads(run_cli("check", "pig", tmp_path, "--format", "json").stdout)
    assert (result["outcome"], result["score"], len(result["rows"])) == ("no_source", 0, 17)


@pytest.mark.sample("run-for-it")
@pytest.mark.parametrize("game", ["pig", "run-for-it"])
def test_it_grades_without_a_pty_or_a_sandbox_and_says_so_once(game):
    finished = run_cli("check", game, PROGRAMS / game / "tidy", "--no-sandbox", env={"DICEGRADE_NO_PTY": "1"})
    assert (finished.returncode, finished.stderr.count("without a sandbox")) == (0, 1)


def test_with_no_jdk_and_no_fetching_the_error_says_what_to_install(tmp_path):
    bare = {"PATH": str(tmp_path), "JAVA_HOME": "", "DICEGRADE_JDK": "", "DICEGRADE_CACHE": str(tmp_path)}
    if sys.platform == "darwin":
        pytest.skip("macOS keeps JDKs where no variable hides them")
    finished = run_cli("check", "pig", TIDY, "--no-download", env=bare)
    assert (finished.returncode, "Install a JDK" in finished.stderr) == (3, True)


def test_watch_grades_again_on_a_save(tmp_path):
    shutil.copytree(FAULTY, tmp_path, dirs_exist_ok=True)
    command = [sys.executable, "-m", "dicegrade", "check", "run-for-it", "--watch"]
    totals = queue.Queue()
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, encoding="utf-8") as watcher:
        reader = threading.Thread(
            target=lambda: [totals.put(line) for line in watcher.stdout if "Total" in line]
        )
        reader.start()
        try:
            assert totals.get(timeout=300) == "Total: 13 / 15\n"
            shutil.copy(TIDY, tmp_path)
            assert totals.get(timeout=300) == "Total: 15 / 15\n"
        finally:
            watcher.kill()
            reader.join()


@pytest.mark.full
def test_the_replay_command_of_a_report_shows_the_failing_game():
    program = PROGRAMS / "pig/holds-at-21"
    assert "--row computer_holds_at_20" in run_cli("check", "pig", program).stdout
    shown = run_cli("replay", "pig", program, "--row", "computer_holds_at_20").stdout
    assert re.findall(r"(?m)^(>?) +Computer rolled a (\d)", shown) == [
        *zip(["", "", "", "", ">"], "66626", strict=True)
    ]


@pytest.mark.full
def test_a_graded_students_program_can_be_replayed_and_played_by_hand(tmp_path):
    shutil.copytree(FAULTY, tmp_path / "class/ada")
    run_cli(
        "batch",
        "run-for-it",
        tmp_path / "class",
        "--out",
        tmp_path / "graded",
        *["--no-sandbox"] * (sys.platform != "linux"),
    )
    replay = ("replay", tmp_path / "graded", "ada", *["--no-sandbox"] * (sys.platform != "linux"))
    assert "> Roll: " in run_cli(*replay, "--row", "score_correct").stdout
    assert run_cli(*replay, input="R\nR\n").stdout.count("Roll:") == 2


def test_verify_counts_wrong_verdicts_and_points_out_unproven_rows(tmp_path):
    shutil.copytree(FAULTY, tmp_path / "one")
    (tmp_path / "expected.yaml").write_text("one: {fails: [rules], open: [score_correct]}", encoding="utf-8")
    finished = run_cli("verify", "run-for-it", tmp_path)
    assert finished.returncode == 1
    assert "No program fails rules, starts_with_player_1" in finished.stdout
    assert finished.stdout.endswith("2 wrong, 0 left for review\n")
