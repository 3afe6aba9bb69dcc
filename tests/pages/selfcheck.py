"""A real `dicegrade serve`, and a client for its routes."""

import contextlib
import io
import json
import os
import subprocess
import sys
import time
import urllib.error
import urllib.request
from dataclasses import dataclass
from pathlib import Path

import psutil
from werkzeug.datastructures import FileStorage, MultiDict
from werkzeug.test import encode_multipart

from dicegrade.run.sandbox.choice import NONE, choose_sandbox
from support import require

CODE = "two dice"
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def eventually(find, seconds=300):
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


def fetch(url, body=None, **headers):
    """The status and the text."""
    request = urllib.request.Request(url, body, {name.replace("_", "-"): v for name, v in headers.items()})
    try:
        response = _DIRECT.open(request, timeout=120)
    except urllib.error.HTTPError as refusal:
        response = refusal
    with response:
        return response.status, response.read().decode()


@dataclass
class Server:
    process: subprocess.Popen
    link: str
    instructor: str
    folder: Path

    @property
    def root(self):
        return self.link.partition("#")[0]

    @property
    def log(self):
        return (self.folder / "log").read_text(encoding="utf-8")

    def post(self, assignment, files, code=CODE, **headers):
        form = MultiDict({"code": code})
        for name, content in files.items():
            data = content if isinstance(content, bytes) else content.encode()
            form.add("files", FileStorage(io.BytesIO(data), name))
        boundary, body = encode_multipart(form)
        kind = f'multipart/form-data; boundary="{boundary}"'
        status, text = fetch(f"{self.root}api/check/{assignment}", body, Content_Type=kind, **headers)
        return status, json.loads(text)

    def send(self, assignment, files, **headers):
        status, answer = self.post(assignment, files, **headers)
        assert status == 202, answer
        return answer["url"]

    def state(self, url):
        return json.loads(fetch(url)[1])

    def result(self, url):
        eventually(lambda: fetch(url)[0] != 202)
        return self.state(url)

    def check(self, assignment, files, **headers):
        return self.result(self.send(assignment, files, **headers))

    def workers(self):
        found = []
        for child in psutil.Process(self.process.pid).children():
            with contextlib.suppress(psutil.Error):
                found += [child] * ("--multiprocessing-fork" in child.cmdline())
        return found


@contextlib.contextmanager
def serving(folder, *arguments):
    """On leaving, it must stop in good order, with no process and no file left behind."""
    require(choose_sandbox("auto") != NONE, "a sandbox")
    (folder / "tmp").mkdir()
    command = [sys.executable, "-m", "dicegrade", "serve", *map(str, arguments), "--port", "0", "--jobs", "1"]
    variables = os.environ | {"TMPDIR": str(folder / "tmp")}
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, stderr=log, text=True) as process,
    ):
        try:
            server = Server(process, *(process.stdout.readline().split()[-1] for _ in range(2)), folder)
            yield server
            workers = server.workers()
        finally:
            process.terminate()
    assert process.returncode == 0
    assert "Traceback" not in server.log
    assert not any(worker.is_running() for worker in workers)
    assert list((folder / "tmp").iterdir()) == []
