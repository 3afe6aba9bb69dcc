"""Runs dicegrade from this checkout, and first sets up what it needs: python3 scripts/run.py COMMAND ..."""

import sys

from environment import hand_over, python_with

hand_over([python_with(".venv-run", "[similarity]"), "-P", "-m", "dicegrade", *sys.argv[1:]])
