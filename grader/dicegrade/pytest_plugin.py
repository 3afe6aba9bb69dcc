"""The public name of the pytest plugin."""

from dicegrade.integrations.pytest_plugin import pytest_pycollect_makeitem, pytest_terminal_summary

__all__ = ["pytest_pycollect_makeitem", "pytest_terminal_summary"]
