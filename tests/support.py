"""What tests of every area share."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PROGRAMS = ROOT / "tests" / "programs"


def run_cli(*arguments, cwd=None, env=None, input=""):
    return subprocess.run(
        [sys.executable, "-m", "dicegrade", *map(str, arguments)],
        cwd=cwd,
        env=os.environ | (env or {}),
        input=input,
        capture_output=True,
        encoding="utf-8",
        timeout=900,
    )


def require(condition, what):
    """Skips a test for want of a real part. In CI that is a failure."""
    if not condition:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"this test needs {what}")
