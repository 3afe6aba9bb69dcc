"""Who may reach the review page."""

import http.client
import re
import socket
from urllib.parse import urlencode, urlsplit

import psutil
import pytest

from dicegrade.classroom.decisions import load_decisions
from pages.course import DESIGN
from support import run_cli


def ask(link, path=None, form=None, **headers):
    parts = urlsplit(link)
    connection = http.client.HTTPConnection(parts.netloc)
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    headers["Content-Type"] = "application/x-www-form-urlencoded"
    target = path or link.removeprefix(f"http://{parts.netloc}")
    connection.request("POST" if form else "GET", target, form and urlencode(form), headers)
    response = connection.getresponse()
    text = response.read().decode()
    connection.close()
    return response.status, text


def test_it_listens_on_loopback_only_and_needs_the_token(course):
    with course.review() as link:
        parts = urlsplit(link)
        sockets = [each for child in psutil.Process().children() for each in child.net_connections()]
        assert {each.laddr.ip for each in sockets if each.laddr.port == parts.port} == {"127.0.0.1"}
        assert ask(link)[0] == 200
        assert ask(link, Host=f"localhost:{parts.port}")[0] == 200
        for path in ("/", "/history", parts.path[:-2] + "/", parts.path[:-1] + "x/", "/%C3%A9/"):
            status, text = ask(link, path)
            assert status == 403
            assert "Ada" not in text
        assert ask(link + "student/nobody")[0] == 404
        assert ask(course.address(link, "Ada", "?row=nothing"))[0] == 404
    with course.review() as second:
        assert ask(second, parts.path)[0] == 403


def test_other_hosts_and_other_sites_are_refused_even_with_the_token(course):
    with course.review() as link:
        address = course.address(link, "Ada", DESIGN)
        form = {"give": "full", "seen": re.search('name="seen" value="(\\w+)"', ask(address)[1])[1]}
        for headers in (
            {"Host": "example.com"},
            {"Host": "127.0.0.1.example.com"},
            {"Host": "localhost:80@example.com"},
            {"Origin": "http://example.com"},
            {"Origin": "http://127.0.0.1:1"},
            {"Origin": "null"},
            {"Sec_Fetch_Site": "cross-site"},
            {"Sec_Fetch_Site": "same-site"},
        ):
            assert (ask(address, **headers)[0], ask(address, form=form, **headers)[0]) == (403, 403)
        assert load_decisions(course.graded).log == ()
        assert ask(address, form=form, Origin=f"http://{urlsplit(link).netloc}")[0] == 303


def test_a_port_in_use_is_refused_with_the_cure(course):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = run_cli("review", course.graded, "--port", taken.getsockname()[1])
    assert (run.returncode, run.stdout) == (2, "")
    assert "Leave out --port" in run.stderr


@pytest.mark.parametrize("name", [".", "missing"])
def test_a_folder_that_is_not_a_graded_class_is_refused_and_left_alone(tmp_path, name):
    run = run_cli("review", name, cwd=tmp_path)
    assert run.returncode == 2
    assert "is not a graded class" in run.stderr
    assert list(tmp_path.iterdir()) == []
