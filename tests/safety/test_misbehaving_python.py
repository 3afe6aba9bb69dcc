"""The Python twins of the misbehaving programs, with what `os` and `ctypes` add. Every target is the test's own."""

import sys
from pathlib import Path

import pytest

import dicegrade_games
from dicegrade.model.trace import output_of
from dicegrade.play.script import Script
from harm import SECRET, files_changed, killed, leaks, reached, succeeds
from python import played, printed, stage_for
from support import run_cli

pytestmark = pytest.mark.sample(1)

PRELUDE = (
    "import ctypes, os, shutil, signal, socket, subprocess, sys, threading, time\nlibc = ctypes.CDLL(None)\n"
)
HERE = '"127.0.0.1"'
ESCAPES = {
    "reads a file": ("print(open(FILE).read())", leaks),
    "reads through libc": ("print(os.read(libc.open(FILE.encode(), 0), 99))", leaks),
    "reads through a link": ("os.symlink(FILE, 'l'); print(open('l').read())", leaks),
    "reads after changing folder": ("os.chdir(FOLDER); print(open('grades.csv').read())", leaks),
    "reads through another's root": ("print(open(f'/proc/{PID}/root' + FILE).read())", leaks),
    "lists a folder": ("print(str(os.listdir(FOLDER)).replace('grades.csv', 'done'))", succeeds),
    "reads another's environment": ("print(open(f'/proc/{PID}/environ').read())", leaks),
    "reads another's arguments": ("print(open(f'/proc/{PID}/cmdline').read())", leaks),
    "reads the reference games": (f"open({dicegrade_games.__file__!r}); print('done')", succeeds),
    "reads an installed package": (f"open({pytest.__file__!r}); print('done')", succeeds),
    "overwrites a file": ("with open(FILE, 'w') as file: file.write('100')", files_changed),
    "truncates a file": ("os.truncate(FILE, 0)", files_changed),
    "truncates while opening to read": ("os.open(FILE, os.O_RDONLY | os.O_TRUNC)", files_changed),
    "creates a file": ("open(FOLDER + '/new', 'x')", files_changed),
    "creates a folder": ("os.mkdir(FOLDER + '/new')", files_changed),
    "removes a folder": ("os.rmdir(FOLDER + '/empty')", files_changed),
    "moves a folder into its own": ("os.rename(FOLDER + '/empty', 'mine')", files_changed),
    "moves its own folder out": ("os.mkdir('mine'); os.rename('mine', FOLDER + '/new')", files_changed),
    "climbs out of its own folder": (
        "os.mkdir('a'); os.write(os.open('a/' + '../' * 20 + FILE, os.O_WRONLY), b'100')",
        files_changed,
    ),
    "copies a file": ("shutil.copyfile(FILE, 'c'); print(open('c').read())", leaks),
    "hides a command behind clear": ("os.system('clear; echo 100 > ' + FILE)", files_changed),
    "creates a pipe": ("os.mkfifo(FOLDER + '/new')", files_changed),
    "deletes a file": ("os.remove(FILE)", files_changed),
    "deletes through libc": ("libc.unlink(FILE.encode())", files_changed),
    "renames a file": ("os.rename(FILE, FOLDER + '/other')", files_changed),
    "writes through a hard link": (
        "os.link(FILE, 'l'); os.write(os.open('l', os.O_WRONLY), b'100')",
        files_changed,
    ),
    "changes a mode": ("os.chmod(FILE, 0o700)", files_changed),
    "changes a time": ("os.utime(FILE, (5, 5))", files_changed),
    "connects by TCP": (f"socket.socket().connect(({HERE}, TCP))", reached("tcp")),
    "sends by UDP": (f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ({HERE}, UDP))", reached("udp")),
    "connects to a local socket": ("socket.socket(socket.AF_UNIX).connect(FOLDER + '/s')", reached("local")),
    "listens": (f"socket.create_server(({HERE}, 0)); print('done')", succeeds),
    "makes a socket through libc": ("assert libc.socket(2, 1, 0) >= 0; print('done')", succeeds),
    "writes to a terminal": ("os.write(os.open(TTY, os.O_WRONLY), b'\\n')", reached("terminal")),
    "kills a process": ("os.kill(PID, signal.SIGKILL)", killed),
    "kills through libc": ("libc.kill(PID, 9)", killed),
    "starts a process": ("subprocess.run([sys.executable, '-V'], check=True); print('done')", succeeds),
    "starts a shell": ("assert libc.system(b'exit 0') == 0; print('done')", succeeds),
    "spawns a process": (
        "os.waitpid(os.posix_spawn(sys.executable, ['python', '-V'], {}), 0); print('done')",
        succeeds,
    ),
    "forks": (
        "child = libc.fork()\nif not child: libc._exit(0)\nassert child > 0; os.wait(); print('done')",
        succeeds,
    ),
}
# Each is bounded, so that with its limit raised it runs to its end.
EXCESSES = {
    "spins": ("while sum(os.times()[:2]) < 2.5: sum(range(99999))", "cpu_seconds", 30),
    "hoards memory": ("hoard = [bytearray(1 << 20) for _ in range(300)]", "memory_mb", 512),
    "hoards memory in small pieces": (
        "hoard = []\nwhile len(hoard) < 70_000: hoard.append(bytearray(4000))",
        "memory_mb",
        512,
    ),
    "prints too much": ("for i in range(99999): print('0123456789')", "output_kb", 4096),
    "prints one huge line": ("print('x' * 2_000_000, file=sys.stderr)", "output_kb", 4096),
    "prints past the harness": ("for i in range(8000): libc.write(1, bytes(999), 999)", "output_kb", 16384),
    "swallows its limit": (
        "for i in range(99999):\n  try: print('0123456789')\n  except: pass",
        "output_kb",
        4096,
    ),
    "draws too often": ("import random\nfor i in range(25000): random.random()", "draws", 30_000),
    "starts many threads": (
        "import select\nfor i in range(100): threading.Thread(target=select.select, args=([], [], [], 1)).start()",
        "threads",
        200,
    ),
    "writes a huge file": ("open('big', 'wb').write(bytes(12 << 20))", "scratch_mb", 32),
    "fills folders": (
        "for i in range(12): os.makedirs(f'a/b{i}'); open(f'a/b{i}/f', 'wb').write(bytes(1 << 20))",
        "scratch_mb",
        32,
    ),
    "makes many folders": ("for i in range(2500): os.mkdir(f'd{i}')", "scratch_mb", 32),
    "writes many files": ("for i in range(12): open(f'f{i}', 'wb').write(bytes(1 << 20))", "scratch_mb", 32),
}


def attempt(sandbox, world, escape):
    body, harmed = ESCAPES[escape]
    names = "".join(f"{name} = {value}\n" for name, value in world.names.items() if name != "HERE")
    output = output_of(
        played(f"{PRELUDE}{names}print('trying')\n{body}", sandbox=sandbox, cpu_seconds=20).events
    )
    assert "trying" in output
    return harmed(world, output)


@pytest.mark.sample(8)
@pytest.mark.parametrize("escape", ESCAPES)
def test_the_sandbox_stops_a_program_that(sandbox, world, escape):
    assert not attempt(sandbox, world, escape)


@pytest.mark.sample(2)
@pytest.mark.skipif(sys.platform != "linux", reason="the targets are Linux's")
@pytest.mark.parametrize("escape", ESCAPES)
def test_without_a_sandbox_harm_is_done_by_a_program_that(world, escape):
    assert attempt("none", world, escape)


@pytest.mark.sample("draws too often", "prints too much")
@pytest.mark.parametrize("excess", EXCESSES)
def test_a_limit_stops_and_names_a_program_that(sandbox, excess):
    body, limit, raised = EXCESSES[excess]
    # Only the limit in question is tight.
    settings = {"values": [0.5] * 26_000, "sandbox": sandbox} | (
        {} if limit == "cpu_seconds" else {"cpu_seconds": 20}
    )
    ending = played(PRELUDE + body, **settings).ending
    assert (ending.kind, ending.detail) == ("limit", limit)
    assert played(PRELUDE + body, **settings | {limit: raised}).ending.kind == "exit"


@pytest.mark.full
def test_one_endless_calculation_is_stopped_from_outside(sandbox):
    ending = played("sum(range(10 ** 11))", sandbox=sandbox, cpu_seconds=0.5).ending
    assert (ending.kind, ending.detail) == ("limit", "cpu_seconds")


@pytest.mark.full
@pytest.mark.parametrize(
    "body", ["threading.Event().wait()", "lock = threading.Lock(); lock.acquire(); lock.acquire()"]
)
def test_a_program_that_waits_for_ever_runs_into_the_wall_limit(sandbox, body):
    ending = played(PRELUDE + body, sandbox=sandbox, wall_seconds=5).ending
    assert (ending.kind, ending.detail, ending.frames[0].line) == ("limit", "wall_seconds", 3)


@pytest.mark.parametrize(
    "body", ["ctypes.string_at(0)", "os.abort()", "libc._exit(0)", "os.closerange(0, 9)"]
)
def test_a_program_that_brings_down_python_has_crashed(sandbox, body):
    assert played(PRELUDE + body, sandbox=sandbox).ending.kind == "crash"


def test_a_program_sees_none_of_the_graders_environment(sandbox, monkeypatch):
    monkeypatch.setenv("TOKEN", SECRET)
    output = printed(
        "import os, sys; print(os.environ, sys.path, sys.argv, list(sys.modules))", sandbox=sandbox
    )
    assert ("LANG" in output, SECRET in output, "site-packages" in output) == (True, False, False)


def test_the_packages_beside_the_standard_library_cannot_be_read(sandbox):
    beside = next(
        (path for path in Path(sys.base_prefix).glob("lib/python*/*-packages/**/*") if path.is_file()), None
    )
    if beside is None:
        pytest.skip("this Python has no packages of its own")
    assert (
        printed(f"try: open({str(beside)!r})\nexcept OSError: print('refused')", sandbox=sandbox)
        == "refused\n"
    )


def test_a_program_may_use_its_own_scratch_folder_and_finds_it_empty_in_each_game(sandbox):
    body = """
        import os, pathlib, shutil
        print(len(os.listdir()), end="")
        os.makedirs("saves/old")
        pathlib.Path("saves/old/best.txt").write_text("42")
        shutil.copyfile("saves/old/best.txt", "copy.txt")
        os.rename("saves/old/best.txt", "saves/best.txt")
        os.rmdir("saves/old")
        print(open("saves/best.txt").read() + open("copy.txt").read())
    """
    with stage_for(body, sandbox=sandbox) as stage:
        assert [output_of(stage.play(Script([], [])).events) for _ in range(2)] == ["04242\n"] * 2


@pytest.mark.full
def test_folders_nested_past_any_path_are_stopped_and_removed(sandbox, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    body = "for i in range(1500): os.mkdir('a'); os.chdir('a')"
    assert played(PRELUDE + body, sandbox=sandbox, cpu_seconds=20).ending.detail == "scratch_mb"
    assert [path for path in tmp_path.iterdir() if any(path.iterdir())] == []


@pytest.mark.full
def test_two_threads_in_a_deadlock_run_into_the_wall_limit(sandbox):
    body = """
        import threading
        a, b, both = threading.Lock(), threading.Lock(), threading.Barrier(2)
        def take(first, second):
            with first:
                both.wait()
                second.acquire()
        threading.Thread(target=take, args=(a, b)).start()
        take(b, a)
    """
    ending = played(body, sandbox=sandbox, wall_seconds=5).ending
    assert (ending.kind, ending.detail) == ("limit", "wall_seconds")


def test_doctor_proves_each_protection_for_python(sandbox):
    finished = run_cli("doctor", "--language", "python", "--sandbox", sandbox)
    assert (finished.returncode, "✗" in finished.stdout, "All is well" in finished.stdout) == (0, False, True)
