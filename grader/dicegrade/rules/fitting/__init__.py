"""Judges a program by an instructor's rules. docs/rules.md is the manual."""
