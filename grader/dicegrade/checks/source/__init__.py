"""Judges the facts that a language gives about its source."""
