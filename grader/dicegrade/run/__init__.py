"""Runs students' code in contained processes, and talks to the harness in each."""
