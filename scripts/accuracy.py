"""Grades generated programs, and first sets up what it needs: python3 scripts/accuracy.py --seed N"""

import os
import sys

from environment import ROOT, hand_over, python_with

python = python_with(".venv-run")
os.environ["PYTHONPATH"] = str(ROOT / "tests")
hand_over([python, "-P", "-m", "generated", *sys.argv[1:]])
