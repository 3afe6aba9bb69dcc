"""Holds a program to a game's rules: finds its own totals, and lets only proved verdicts through."""
