"""What people do on Windows. It needs Wine, so only `--full`, or naming this file, runs it."""

import json
import shutil

import pytest

from java import PIG, edited
from support import PROGRAMS, ROOT, run_cli

EXAMPLE = ROOT / "examples/run-for-it"


def statuses(result):
    return {row["id"]: row["status"] for row in result["rows"]}


def test_doctor_finds_the_fetched_jdk_and_proves_the_limits(windows):
    finished = windows.run("doctor")
    assert finished.returncode == 0, finished.stdout + finished.stderr
    assert "Windows AMD64" in finished.stdout and "Zoë Student\\cache\\jdk-21" in finished.stdout
    assert "✓ It compiles a program and decides its dice" in finished.stdout
    assert finished.stdout.count("is stopped\n") == 3


def test_a_student_checks_the_folder_that_they_are_in(windows):
    folder = windows.home / "Zoë Student/My Pig"
    folder.mkdir()
    habits = """public static void main(String[] args) throws Exception {
        new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();
        System.out.println(java.nio.file.Files.readString(java.nio.file.Path.of("rules.txt")));
        new java.io.File("saves").mkdir();
        Thread.sleep(5000);"""
    source = edited(PIG, "public static void main(String[] args) {", habits)
    (folder / "Pig.java").write_text(source, encoding="cp1252", newline="\r\n")
    (folder / "rules.txt").write_text("First to 100 wins.", encoding="utf-8")
    finished = windows.run("check", "pig", cwd=folder)
    assert (finished.returncode, "100 / 100" in finished.stdout) == (0, True), (
        finished.stdout + finished.stderr
    )


@pytest.mark.parametrize(
    ("game", "name"), [("run-for-it", "crashes-on-last-die"), ("run-for-it-python", "tidy")]
)
def test_the_verdicts_are_those_on_linux(windows, game, name):
    command = (
        "check",
        game,
        shutil.copytree(PROGRAMS / game / name, windows.home / game),
        "--format",
        "json",
    )
    finished = windows.run(*command[:2], game, *command[3:])
    assert statuses(json.loads(finished.stdout)) == statuses(json.loads(run_cli(*command).stdout)), (
        finished.stdout
    )


def test_a_student_plays_the_reference_game(windows):
    finished = windows.run("play", "run-for-it", "--seed", "1", input="R\n" * 200)
    assert (finished.returncode, "Wins!" in finished.stdout) == (0, True), finished.stderr


def test_a_class_gets_the_grades_that_it_gets_on_linux(windows, tmp_path):
    sent = shutil.copytree(EXAMPLE, windows.home / "class", ignore=shutil.ignore_patterns("[E-Z]*_47*"))
    command = (
        "batch",
        "run-for-it",
        "download",
        "--gradebook",
        "worksheet.csv",
        "--jobs",
        "2",
        "--no-lines",
        "--out",
    )
    refused = windows.run(*command, "graded", cwd=sent)
    assert (refused.returncode, "--no-sandbox" in refused.stderr) == (2, True)
    finished = windows.run(*command, "graded", "--no-sandbox", cwd=sent)
    assert finished.returncode == run_cli(*command, tmp_path / "graded", cwd=sent).returncode == 0, (
        finished.stderr
    )
    there, here = ((folder / "graded/grades.csv").read_bytes() for folder in (sent, tmp_path))
    assert there == here
