"""The quickest alternatives, each given every core."""

import os
import subprocess
import sys
import venv
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from dicegrade.classroom.pool import cores
from dicegrade.languages.java.jdk import find_jdk

CORES = cores()
GAMES = 12
_QUICK_JVM = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")
_CHECKS = """
import check50

@check50.check()
def compiles():
    check50.run("javac -encoding UTF-8 DiceGame.java").exit(0, timeout=120)

@check50.check(compiles)
def plays():
    for _ in range({games}):
        check50.run("java DiceGame < {keys} > /dev/null").exit(0, timeout=120)
"""


class Peers:
    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._keys = scratch / "keys.txt"
        self._keys.write_text("R\n" * 400_000, encoding="utf-8")  # enough for a new Scanner in every turn
        (scratch / "checks").mkdir()
        (scratch / "checks/.cs50.yml").write_text("check50: true\n", encoding="utf-8")
        (scratch / "checks/__init__.py").write_text(
            _CHECKS.format(games=GAMES, keys=self._keys), encoding="utf-8"
        )
        venv.create(scratch / "check50", with_pip=True)
        self._run([str(scratch / "check50/bin/pip"), "install", "--quiet", "check50"])
        self._run(["javac", "-d", str(scratch), str(Path(__file__).with_name("Floor.java"))])

    def check50(self, folders: Sequence[Path]) -> None:
        command = [
            str(self._scratch / "check50/bin/check50"),
            "--dev",
            str(self._scratch / "checks"),
            "-o",
            "json",
        ]
        _on_every_core(lambda folder: self._run(command, folder), folders)

    def shell_loop(self, folders: Sequence[Path]) -> None:
        games = f'for i in $(seq {GAMES}); do java DiceGame < "$0" || exit; done'
        loop = f"javac -encoding UTF-8 DiceGame.java && {games}"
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


def _on_every_core(work: Callable[[Path], None], folders: Sequence[Path]) -> None:
    with ThreadPoolExecutor(CORES) as pool:
        list(pool.map(work, folders))
