"""Makes the virtual environments that the scripts beside it run in. It needs only Python."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LOCK = ROOT / "requirements.lock"


def python_with(folder: str, extras: str = "") -> str:
    """The interpreter of an environment that has this checkout, and the locked versions of what it needs."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("dicegrade needs Python 3.11 or newer. Install one, and run this command with it.")
    home = ROOT / folder
    python = str(home / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
    wanted = hashlib.sha256(
        LOCK.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    ).hexdigest()
    stamp = home / "installed"
    if not stamp.exists() or stamp.read_text(encoding="utf-8") != wanted:
        print(f"Setting up {folder} (once)...", file=sys.stderr)
        try:
            venv.create(home, with_pip=True, symlinks=os.name != "nt")
        except (subprocess.CalledProcessError, SystemExit):
            sys.exit("Python's venv module is incomplete. On Debian or Ubuntu: sudo apt install python3-venv")
        install = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if subprocess.call(
            [*install, "--constraint", LOCK.name, "--editable", f".{extras}"], cwd=ROOT, stdout=sys.stderr
        ):
            sys.exit("The packages could not be installed. Check that you are online, and try again.")
        stamp.write_text(wanted, encoding="utf-8")
    return python


def hand_over(command: list[str]) -> None:
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)
