"""Reads and describes rubrics."""
