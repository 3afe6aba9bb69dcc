"""Runs one submission's games, one after another, in the sandbox. It imports nothing of dicegrade.

The student's code shares this interpreter, so nothing here is secret or trusted: what is expected, and
how it is scored, stays in the grader.
"""
