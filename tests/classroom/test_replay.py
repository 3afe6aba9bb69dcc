"""The replay command works as it is printed, in the student's own folder."""

import html
import json
import re
import shlex
import shutil
import sys

import pytest

from support import PROGRAMS, ROOT, run_cli

EXAMPLE = ROOT / "examples/run-for-it/download"
SANDBOX = ["--no-sandbox"] * (sys.platform != "linux")
FAULTY = PROGRAMS / "run-for-it/needs-over-100"


def commands_by_student(rubric, download, out):
    run = run_cli("batch", rubric, download, "--out", out, "--jobs", 1, *SANDBOX)
    assert run.returncode == 0, run.stderr
    found = {}
    for result in json.loads((out / "results.json").read_text("utf-8"))["submissions"]:
        page = (out / "feedback" / f"{result['key']}.html").read_text("utf-8")
        commands = re.findall(r"<code>dicegrade (replay .*?)</code>", page)
        lost_in_play = any(row["proof"] and row["proof"]["game"] for row in result["rows"])
        found[result["student"]] = [shlex.split(html.unescape(command)) for command in commands], lost_in_play
    return found


def assert_stops_at_a_marked_failure(run):
    assert run.returncode == 0, run.stderr
    game, _, verdict = run.stdout.partition("\n✗ ")
    assert verdict
    assert game.rstrip().split("\n")[-1].startswith(">")
    assert len(game.split("\n")) < 60
    assert "not the one in the report" not in run.stderr


@pytest.mark.full
def test_each_command_in_the_example_classs_feedback_runs_in_that_students_folder(tmp_path):
    ran = []
    for student, (commands, lost_in_play) in commands_by_student(
        "run-for-it", EXAMPLE, tmp_path / "out"
    ).items():
        assert bool(commands) == lost_in_play
        (folder,) = EXAMPLE.glob(f"{student}_*")
        for command in commands:
            assert_stops_at_a_marked_failure(run_cli(*command, cwd=folder))
            ran.append(student)
    assert len(set(ran)) >= 4


@pytest.mark.full
def test_a_packed_rubric_is_found_under_the_name_that_the_student_gave_it(tmp_path):
    (rubric := tmp_path / "private.yaml").write_text(
        "extends: run-for-it\nid: lab-3\nswitches: {charge_once: false}\n"
        "rows:\n  - {id: output_mismatch, hidden: true}\n",
        encoding="utf-8",
    )
    (home := tmp_path / "class/Ada").mkdir(parents=True)
    shutil.copy(FAULTY / "DiceGame.java", home / "DiceGame.java.txt")
    ((command,), _) = commands_by_student(rubric, home.parent, tmp_path / "out")["Ada"]
    assert command == ["replay", "lab-3.yaml", "DiceGame.java", "--row", "while_loop"]
    missing = run_cli(*command, cwd=home)
    assert (missing.returncode, "your instructor handed out" in missing.stderr) == (2, True)
    run_cli("pack", rubric, "--output", home / "dice lab (1).yaml")
    assert_stops_at_a_marked_failure(run_cli(*command, cwd=home))


def test_a_replay_from_a_projects_top_folder_leaves_out_the_lines_far_before_the_failure(tmp_path):
    shutil.copytree(FAULTY, tmp_path / "DiceGame/src")
    run = run_cli("replay", "run-for-it", "DiceGame.java", "--row", "while_loop", cwd=tmp_path)
    assert_stops_at_a_marked_failure(run)
    assert "earlier lines left out" in run.stdout
    assert re.search(r"(?m)^> .*Player 1.*100", run.stdout)


@pytest.mark.full
def test_all_of_a_game_is_shown_when_asked_for():
    run = run_cli("replay", "run-for-it", FAULTY, "--row", "while_loop", "--whole")
    assert (run.stdout.count("Roll:"), "left out" in run.stdout) == (7, False)


@pytest.mark.full
@pytest.mark.parametrize(
    ("assignment", "row", "shown"),
    [
        ("run-for-it", "shows_winner", "Wins!"),
        ("pig-python", "hold_banks_turn", "rolled"),
        ("run-for-it", "naming", "✓"),
    ],
)
def test_a_row_that_passed_can_be_replayed(assignment, row, shown):
    run = run_cli("replay", assignment, PROGRAMS / assignment / "tidy", "--row", row)
    assert run.returncode == 0, run.stderr
    assert shown in run.stdout
    assert "✓" in run.stdout
    assert "\n>" not in run.stdout
