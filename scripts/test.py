"""Runs the tests, and first sets up what they need: python3 scripts/test.py [PYTEST OPTIONS]"""

import os
import sys

from environment import ROOT, hand_over, python_with

python = python_with(".venv-test", "[dev]")
os.chdir(ROOT)
hand_over([python, "-m", "pytest", "--numprocesses", "auto", "--dist", "worksteal", *sys.argv[1:]])
