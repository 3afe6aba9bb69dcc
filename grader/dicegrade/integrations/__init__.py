"""Grades inside other tools: pytest and Gradescope."""
