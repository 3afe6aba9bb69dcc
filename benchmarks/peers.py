"""The quickest alternatives, each given every core."""

import os
import subprocess
import sys
import venv
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from dicegrade.languages.java.jdk import find_jdk
from dicegrade.run.pool import cores

CORES = cores()
GAMES = 12
_QUICK_JVM = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")
# How the peers compile and play a submission.
_COMMANDS = {
    "java": {"compile": "javac -encoding UTF-8 DiceGame.java", "play": "java DiceGame"},
    "python": {"compile": f"{sys.executable} -m py_compile *.py", "play": f"{sys.executable} *.py"},
}
_CHECKS = """
import check50

@check50.check()
def compiles():
    check50.run("{compile}").exit(0, timeout=120)

@check50.check(compiles)
def plays():
    for _ in range({games}):
        check50.run("{play} < {keys} > /dev/null").exit(0, timeout=120)
"""


class Peers:
    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._keys = scratch / "keys.txt"
        self._keys.write_text("R\n" * 400_000, encoding="utf-8")  # enough for a new Scanner in every turn
        for language, commands in _COMMANDS.items():
            checks = scratch / f"{language}-checks"
            checks.mkdir()
            (checks / ".cs50.yml").write_text("check50: true\n", encoding="utf-8")
            text = _CHECKS.format(games=GAMES, keys=self._keys, **commands)
            (checks / "__init__.py").write_text(text, encoding="utf-8")
        venv.create(scratch / "check50", with_pip=True)
        self._run([str(scratch / "check50/bin/pip"), "install", "--quiet", "check50"])
        self._run(["javac", "-d", str(scratch), str(Path(__file__).with_name("Floor.java"))])

    def check50(self, folders: Sequence[Path]) -> None:
        checks = self._scratch / f"{_language_of(folders)}-checks"
        command = [str(self._scratch / "check50/bin/check50"), "--dev", str(checks), "-o", "json"]
        _on_every_core(lambda folder: self._run(command, folder), folders)

    def shell_loop(self, folders: Sequence[Path]) -> None:
        commands = _COMMANDS[_language_of(folders)]
        loop = f'{commands["compile"]} && for i in $(seq {GAMES}); do {commands["play"]} < "$0" || exit; done'
        _on_every_core(lambda folder: self._run(["sh", "-c", loop, str(self._keys)], folder), folders)

    def floor(self, folders: Sequence[Path]) -> None:
        java = ["java", *_QUICK_JVM, "-cp", str(self._scratch), "Floor"]
        shares = [list(map(str, folders[start::CORES])) for start in range(min(CORES, len(folders)))]
        with ThreadPoolExecutor(CORES) as pool:
            list(pool.map(lambda share: self._run([*java, "compile", *share]), shares))
        _on_every_core(lambda folder: self._run([*java, "play", str(folder)]), folders)

    def _run(self, command: list[str], folder: Path | None = None) -> None:
        environment = os.environ | {"PATH": f"{find_jdk(True).home / 'bin'}{os.pathsep}{os.environ['PATH']}"}
        finished = subprocess.run(command, cwd=folder, env=environment, capture_output=True, errors="replace")
        if finished.returncode:
            sys.exit(f"{command[0]} failed in {folder}: {finished.stdout[-600:]}{finished.stderr[-600:]}")


def _language_of(folders: Sequence[Path]) -> str:
    return "python" if any(folders[0].glob("*.py")) else "java"


def _on_every_core(work: Callable[[Path], None], folders: Sequence[Path]) -> None:
    with ThreadPoolExecutor(CORES) as pool:
        list(pool.map(work, folders))
