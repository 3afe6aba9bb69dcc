"""Runs the benchmark, and first sets up what it needs: python3 scripts/benchmark.py [--help]"""

import sys

from environment import ROOT, hand_over, python_with

hand_over([python_with(".venv-run", "[similarity]"), str(ROOT / "benchmarks" / "measure.py"), *sys.argv[1:]])
