"""The self-check grades first, and searches for lines in a second lane."""

import contextlib
import re

import pytest
from playwright.sync_api import expect

from pages.selfcheck import CODE, eventually, fetch, serving

pytestmark = pytest.mark.lines

RUBRIC = """\
format: 1
id: lab
title: Lab
language: python
checks: checks.py
rows:
  - {id: next, title: The next number, points: 2, check: scenario.shows, with: {keys: "50", text: ["51"]}}
  - {id: gate, title: The gate, points: 1, check: custom.gate}
"""
# A worker waits here while `shut` is there: with a program that asks to, or with a copy that the search made.
CHECKS = """\
import os
import time
from pathlib import Path
from dicegrade.checks import failed, passed

def gate(evidence):
    folder, text = Path({folder!r}), evidence.source.files[0].text
    with (folder / "gradings").open("a") as count:
        count.write(".")
    if "FICKLE" in text and (folder / "fickle").exists():
        return failed("fickle", "It failed the second time.")
    if "FICKLE" in text:
        (folder / "fickle").touch()
    if (folder / "shut").exists() and ("WAIT" in text or "number + 1" in text):
        (folder / f"{{os.getpid()}}.reached").touch()
        while (folder / "shut").exists():
            time.sleep(0.1)
    return passed("")
"""
FAULTY = {"lab.py": "number = int(input('Number? '))\nprint(number - 1)\n"}
SOUND = {"lab.py": "print(1 + int(input('Number? ')))\n"}
ADA = {"Cookie": f"dicegrade_browser={'a' * 22}"}


@contextlib.contextmanager
def serving_the_lab(folder):
    (folder / "rubric.yaml").write_text(RUBRIC, encoding="utf-8")
    (folder / "checks.py").write_text(CHECKS.format(folder=str(folder)), encoding="utf-8")
    with serving(folder, folder / "rubric.yaml", "--code", CODE) as started:
        yield started


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving_the_lab(tmp_path_factory.mktemp("serve")) as started:
        yield started


@pytest.fixture
def gate(server):
    (server.folder / "shut").touch()
    yield server.folder / "shut"
    for file in (server.folder / "shut", *server.folder.glob("*.reached")):
        file.unlink(missing_ok=True)


def at_the_gate(server):
    """The next worker to get there."""
    [sign] = eventually(lambda: list(server.folder.glob("*.reached")))
    sign.unlink()
    return next(worker for worker in server.workers() if worker.pid == int(sign.stem))


def kill_at_the_gate(server, times):
    for _ in range(times):
        at_the_gate(server).kill()


def score_and_line(result):
    proof = result["rows"][0]["proof"]
    return result["score"], proof["notes"][0]["line"] if proof and proof["line_is_proved"] else None


def test_a_search_holds_up_no_other_grading_and_gives_the_line_without_the_edit(server, gate):
    url = server.send("lab", FAULTY)
    at_the_gate(server)
    assert server.state(url) == {"state": "running", "place": 0, "slow": False}
    assert score_and_line(server.state(f"{url}?lines=no")) == (1, None)
    assert server.check("lab", SOUND)["score"] == 3
    gate.unlink()
    assert score_and_line(server.result(url)) == (1, 2)
    assert "edit" not in server.result(url)["rows"][0]
    assert server.state(f"{url}/view")["look_at"]["line"] == 2
    for address in (url, f"{url}/view", server.instructor):
        assert "number +" not in fetch(address)[1]


@pytest.mark.sample(1)
@pytest.mark.parametrize("meanwhile", ["waits", "reloads", "types", "reads the game", "checks again"])
def test_the_page_shows_the_grade_first_and_adds_the_line_for_a_student_who(server, gate, page, meanwhile):
    page.goto(server.link)
    page.fill("#text", FAULTY["lab.py"])
    page.click("#check")
    at_the_gate(server)
    expect(page.locator(".score")).to_have_text("1 / 3")
    if meanwhile == "reloads":
        page.reload()
    expect(page.locator("#search")).to_contain_text("Looking for the lines")
    assert page.locator("#look").count() == 0
    if meanwhile in ("types", "checks again"):
        page.fill("#text", SOUND["lab.py"])
    if meanwhile == "checks again":
        page.click("#check")
        expect(page.locator(".score")).to_have_text("3 / 3")
    if meanwhile == "reads the game":
        page.get_by_text("Step through the game").click()
    gate.unlink()
    if meanwhile == "reads the game":
        expect(page.locator("#search button")).to_be_visible()
        assert page.is_visible(".screen")
        page.click("#search button")
    if meanwhile == "checks again":
        server.check("lab", FAULTY)  # Its search comes after the page's.
        assert (page.inner_text(".score"), page.locator("#look").count()) == ("3 / 3", 0)
    else:
        expect(page.locator("#look")).to_contain_text("line 2")
    has_typed = meanwhile in ("types", "checks again")
    assert page.input_value("#text") == (SOUND if has_typed else FAULTY)["lab.py"]
    assert (page.locator("#lines .marked").count(), page.inner_text("#search")) == (not has_typed, "")


def test_a_grade_stands_and_is_counted_once_though_the_search_grades_otherwise(server):
    def checks():
        return int(re.search(r"Checks</dt><dd>(\d+)", fetch(server.instructor)[1])[1])

    before = checks()
    assert server.check("lab", {"lab.py": FAULTY["lab.py"] + "# FICKLE\n"})["score"] == 1
    assert checks() == before + 1


@pytest.mark.full
@pytest.mark.parametrize(("kills", "line"), [(1, 2), (2, None)])
def test_a_search_whose_worker_is_killed_is_tried_once_more_and_never_costs_the_grade(
    server, gate, kills, line
):
    url = server.send("lab", FAULTY)
    kill_at_the_gate(server, kills)
    gate.unlink()
    assert score_and_line(server.result(url)) == (1, line)


@pytest.mark.full
def test_a_slow_check_too_has_its_grade_before_the_search(server, gate):
    endless = server.send("lab", {"lab.py": SOUND["lab.py"] + "# WAIT\n"}, **ADA)
    worker = at_the_gate(server)
    eventually(lambda: server.state(endless)["slow"])
    url = server.send("lab", FAULTY, **ADA)
    assert server.state(url)["slow"]
    worker.kill()
    kill_at_the_gate(server, 1 + 2)  # the endless one's second try, and both of the search
    gate.unlink()
    assert score_and_line(server.result(url)) == (1, None)


@pytest.mark.full
def test_with_the_search_switched_off_a_check_is_graded_once(tmp_path, monkeypatch):
    monkeypatch.setenv("DICEGRADE_NO_LINES", "1")
    with serving_the_lab(tmp_path) as server:
        assert score_and_line(server.check("lab", FAULTY)) == (1, None)
    assert (tmp_path / "gradings").read_text(encoding="utf-8") == "."
