"""Runs the tests, and first sets up what they need: python3 scripts/test.py [--full] [PYTEST OPTIONS]"""

import os
import platform
import subprocess
import sys

from environment import ROOT, hand_over, python_with

options = sys.argv[1:]
pytest = [python_with(".venv-test", "[dev]"), "-m", "pytest"]
on_every_core = [*pytest, "--numprocesses", "auto", "--dist", "worksteal", *options]
os.chdir(ROOT)
if "--full" in options and (sys.platform, platform.machine()) == ("linux", "x86_64"):
    # Wine's tests come last and alone, since each worker would set up a Windows of its own.
    status = subprocess.call(on_every_core)
    sys.exit(subprocess.call([*pytest, "-q", "tests/windows/under_wine.py"]) or status)
hand_over(on_every_core)
