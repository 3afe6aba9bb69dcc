"""`dicegrade serve` as scripts and instructors meet it."""

import json
import re
import socket

import pytest

import python
from java import edited
from pages.selfcheck import CODE, eventually, fetch, serving
from support import run_cli

RUBRIC = """\
format: 1
id: lab
title: Lab
language: python
checks: checks.py
repairs: {deduction: 1, accept: true}
rows:
  - {id: ends, title: It ends, points: 2, check: scenario.ends, with: {scenario: plain}}
  - {id: gate, title: The gate, points: 1, check: custom.gate}
  - {id: edge, title: The edge, points: 4, check: scenario.ends, with: {scenario: edge}, hidden: true}
"""
# It holds a worker up for as long as a file is there, whatever the machine's load.
CHECKS = """\
import time
from pathlib import Path
from dicegrade.checks import passed

def gate(evidence):
    folder = Path({folder!r})
    if (folder / "raise").exists():
        raise ValueError("the answer is 4711")
    if (folder / "shut").exists() and "WAIT" in "".join(file.text for file in evidence.source.files):
        (folder / "reached").touch()
        while (folder / "shut").exists():
            if not (folder / "spin").exists():
                time.sleep(0.2)
    return passed("")
"""
SOUND = {"lab.py": "input('Number? ')\n"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("serve")
    (folder / "scenarios").mkdir()
    for name, text in {
        "rubric.yaml": RUBRIC,
        "checks.py": CHECKS.format(folder=str(folder)),
        "scenarios/plain.txt": "keys: 1",
        "scenarios/edge.txt": "keys: 987654",
    }.items():
        (folder / name).write_text(text, encoding="utf-8")
    with serving(folder, "run-for-it-python", folder / "rubric.yaml", "--code", CODE) as started:
        yield started


@pytest.fixture
def gate(server):
    (server.folder / "shut").touch()
    yield server.folder / "shut"
    for name in ("shut", "reached", "raise", "spin"):
        (server.folder / name).unlink(missing_ok=True)


def held_up(server, number=0):
    """The address of a check that has got as far as the shut gate."""
    url = server.send("lab", {"lab.py": f"{SOUND['lab.py']}# WAIT {number}\n"})
    at_the_gate(server)
    return url


def at_the_gate(server):
    eventually((server.folder / "reached").exists)
    (server.folder / "reached").unlink()


def test_the_result_is_the_one_that_check_prints(server, tmp_path):
    saved = edited(python.RUN_FOR_IT, "randint(1, 6)", "randint(1, 5)").replace("\n", "\r\n").encode("utf-16")
    (tmp_path / "dice_game.py").write_bytes(saved)
    printed = json.loads(run_cli("check", "run-for-it-python", tmp_path, "--format", "json").stdout)
    assert server.check("run-for-it-python", {"dice_game.py": saved}) == printed
    assert printed["score"] == 14


def test_a_notebook_comes_back_as_a_script_that_can_be_sent_again(server):
    notebook = json.dumps({"nbformat": 4, "cells": [{"cell_type": "code", "source": SOUND["lab.py"]}]})
    [file] = server.result(server.send("lab", {"lab.ipynb": notebook}) + "/view")["files"]
    assert server.check("lab", {file["name"]: file["text"]})["score"] == 3


@pytest.mark.parametrize(
    ("assignment", "files", "code", "status", "words"),
    [
        ("lab", SOUND, "dîce", 403, "class code"),
        ("lab", SOUND, "", 403, "class code"),
        ("pig", SOUND, CODE, 404, "run-for-it-python, lab"),
        ("lab", {}, CODE, 400, "Nothing was sent"),
        ("lab", {"a.py": "#" * ((5 << 20) + 1)}, CODE, 413, "5 MB"),
        ("lab", {"a.py": "#" * (20 << 20)}, CODE, 413, "5 MB"),
        ("lab", {f"{number}.py": "#" for number in range(501)}, CODE, 413, "500 files"),
    ],
    ids=range(7),
)
def test_a_refusal_says_why(server, assignment, files, code, status, words):
    answer = server.post(assignment, files, code)
    assert answer[0] == status
    assert words in answer[1]["error"]


@pytest.mark.parametrize(
    "files", [{"../lab.py": SOUND["lab.py"]}, {"a.zip": "PK"}, {"lab.py": ""}, {"/": "x"}]
)
def test_an_unusable_upload_has_no_source(server, files):
    assert server.check("lab", files)["outcome"] == "no_source"


@pytest.mark.full
def test_one_browser_meets_the_rate_limit_and_its_neighbour_does_not(server):
    statuses = [
        server.post("lab", SOUND, "guess", Cookie=f"dicegrade_browser={'a' * 22}")[0] for _ in range(61)
    ]
    assert set(statuses) == {403, 429}
    assert server.check("lab", SOUND, Cookie=f"dicegrade_browser={'b' * 22}")["score"] == 3


def test_nothing_of_a_hidden_row_is_served_and_a_result_needs_its_whole_address(server):
    url = server.send("lab", {"lab.py": "print(input())\ninput()\n"})
    assert [row["id"] for row in server.result(url)["rows"]] == ["ends", "gate"]
    for address in (url, f"{url}/view", f"{server.root}lab", server.instructor):
        assert not re.search("The edge|987654", fetch(address)[1])
    assert "Further checks, which are not shown" in fetch(f"{server.root}lab")[1]
    assert fetch(url[:-1])[0] == 404
    assert len(url.rpartition("/")[2]) >= 32


def test_the_instructor_sees_the_commonest_faults_and_nothing_of_a_student(server):
    crash = {"Annika.py": "class Brightwater(Exception):\n    pass\ninput()\nraise Brightwater\n"}
    for browser in "ccd":
        server.check("lab", crash, Cookie=f"dicegrade_browser={browser * 22}")
    page = fetch(server.instructor)[1]
    assert "a crash (2)" in page
    assert not re.search("Annika|Brightwater", page)
    assert fetch(server.instructor[:-1])[0] == fetch(f"{server.root}instructor/two%20dice")[0] == 403


@pytest.mark.full
def test_a_changed_rubric_is_picked_up_and_a_broken_one_is_not(server):
    file = server.folder / "rubric.yaml"
    file.write_text(edited(RUBRIC, "points: 2", "points: 20"), encoding="utf-8")
    assert server.check("lab", SOUND)["score"] == 21
    for broken in ("rows: [", edited(RUBRIC, "id: lab", "id: other"), None):
        file.write_text(broken, encoding="utf-8") if broken else file.unlink()
        assert server.check("lab", SOUND)["score"] == 21
        assert "The changed rubric is not in use" in fetch(server.instructor)[1]
    file.write_text(RUBRIC, encoding="utf-8")
    assert server.check("lab", SOUND)["score"] == 3
    assert "not in use" not in fetch(server.instructor)[1]


@pytest.mark.full
@pytest.mark.parametrize(("kills", "outcome"), [(1, "graded"), (2, "grader_error")])
def test_a_check_whose_worker_is_killed_is_tried_once_more(server, gate, kills, outcome):
    url = held_up(server)
    for kill in range(kills):
        if kill:
            at_the_gate(server)
        for worker in server.workers():
            worker.kill()
    gate.unlink()
    assert server.result(url)["outcome"] == outcome
    assert server.check("lab", SOUND)["score"] == 3


@pytest.mark.full
@pytest.mark.parametrize("spinning", [False, True])
def test_checks_that_never_end_hold_up_nobody_else(server, gate, spinning):
    if spinning:
        (server.folder / "spin").touch()
    endless = [held_up(server, number) for number in range(2)]
    assert server.check("lab", SOUND)["score"] == 3
    assert [server.state(url) for url in endless] == [
        {"state": "running", "place": 0, "slow": True},
        {"state": "waiting", "place": 1, "slow": True},
    ]
    gate.unlink()
    assert [server.result(url)["score"] for url in endless] == [3, 3]


def test_what_the_instructors_check_raised_goes_to_the_log_alone(server, gate):
    (server.folder / "raise").touch()
    url = server.send("lab", SOUND)
    assert server.result(url)["score"] is None
    assert "answer is 4711" not in fetch(url)[1] + fetch(f"{url}/view")[1]
    assert "answer is 4711" in server.log


def test_behind_a_proxy_the_address_is_the_one_that_the_student_used(server):
    url = server.send("lab", SOUND, X_Forwarded_Proto="https", X_Forwarded_Host="check.example.edu")
    assert url.startswith("https://check.example.edu/api/result/")


def test_without_a_code_only_this_machine_is_answered(tmp_path):
    with serving(tmp_path, "run-for-it-python") as server:
        assert server.root.startswith("http://127.0.0.1:")
        assert "Checking hands nothing in" in fetch(server.root)[1]
        assert server.post("run-for-it-python", {"a.txt": "a"}, "")[0] == 202
        for header in (
            {"Host": "example.edu"},
            {"X_Forwarded_For": "192.0.2.1"},
            {"Origin": "http://example.edu"},
        ):
            assert server.post("run-for-it-python", SOUND, "", **header)[0] == 403


@pytest.mark.sample(2)
@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--host", "0.0.0.0"], "--code"),
        (["--host", "0.0.0.0", "--code", " "], "--code"),
        (["--no-sandbox"], "never runs without a sandbox"),
        (["pig-python"], "two assignments"),
        (["--port", "TAKEN"], "cannot listen"),
    ],
)
def test_an_unsafe_or_unusable_start_is_refused(arguments, words):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run_cli("serve", "pig-python", *(port if word == "TAKEN" else word for word in arguments))
    assert done.returncode == 2
    assert words in done.stderr


@pytest.mark.full
def test_no_repair_is_made_or_suggested_even_where_the_rubric_accepts_them(server):
    url = server.send("lab", {"lab.py": "if True\n    input('Number? ')\n"})
    assert server.result(url)["outcome"] == "does_not_compile"
    assert "added :" not in json.dumps([server.result(url), server.result(url + "/view")])
