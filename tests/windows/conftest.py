"""A Windows machine made of Wine, conda-forge's Python for Windows, and the wheel as students get it."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import platformdirs
import pytest

from dicegrade.languages.java.jdk import FETCHED
from support import ROOT, require

WINE, SERVER = "/usr/lib/wine/wine64", "/usr/lib/wine/wineserver"
TOOLS = platformdirs.user_cache_path("dicegrade-ci")
PYTHON = "3.11"


@dataclass(frozen=True)
class Windows:
    home: Path
    environment: dict

    def run(self, *arguments, cwd=None, input=""):
        command = [WINE, str(self.home / "python/python.exe"), "-m", "dicegrade", *map(str, arguments)]
        return subprocess.run(
            command,
            cwd=cwd or self.home,
            env=self.environment,
            input=input,
            capture_output=True,
            encoding="utf-8",
            timeout=900,
        )


def copy_of(package, folder):
    """conda-forge's build for Windows, fetched from Linux: the installer does not load in Wine 8."""
    kept = TOOLS / f"windows-{package.replace(' ', '-').removesuffix('.*')}"
    if not (kept / "complete").exists():
        fetch = [sys.executable, "-m", "dicegrade.languages.java.fetch", kept, package, "win-64"]
        subprocess.run(["rm", "-rf", kept], check=True)
        subprocess.run(fetch, check=True)
        (kept / "complete").touch()
    folder.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["cp", "-a", kept, folder], check=True)


def install_dicegrade(home):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", home / "dist", ROOT]
    subprocess.run(build, check=True)
    for_windows = ["--platform", "win_amd64", "--python-version", PYTHON, "--only-binary", ":all:"]
    # pip reads a dependency's markers as this machine would.
    wanted = [*(home / "dist").glob("*.whl"), "tzdata", "colorama"]
    install = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--target",
        home / "python/Lib/site-packages",
    ]
    subprocess.run([*install, *for_windows, "--constraint", ROOT / "requirements.lock", *wanted], check=True)


@pytest.fixture(scope="session")
def windows(tmp_path_factory):
    require(Path(WINE).exists(), "Wine")
    home = tmp_path_factory.mktemp("windows")
    cache = home / "Zoë Student/cache"
    environment = {
        "PATH": os.defpath,
        "LANG": "C.UTF-8",
        "WINEPREFIX": str(home / "wine"),
        "WINEDEBUG": "-all",
        # Java would start Wine's desktop, which then holds Java's pipes open.
        "WINEDLLOVERRIDES": "explorer.exe=;mscoree=;mshtml=;winemenubuilder.exe=",
        "DICEGRADE_CACHE": f"Z:{cache}",
    }
    (home / "wine").mkdir()
    # Wine's services outlive the command that starts them, and would hold its pipes open.
    quiet = {"env": environment, **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)}
    subprocess.run([SERVER, "--persistent=600"], check=True, **quiet)
    try:
        with subprocess.Popen([WINE, "winecfg", "-v", "win10"], **quiet):
            copy_of(f"python {PYTHON}.*", home / "python")
            copy_of(f"openjdk {FETCHED}.*", cache / f"jdk-{FETCHED}")
            install_dicegrade(home)
        yield Windows(home, environment)
    finally:
        subprocess.run([SERVER, "--kill"], check=False, **quiet)
