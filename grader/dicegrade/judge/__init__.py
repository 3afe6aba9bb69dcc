"""Checks that any assignment can use, on traces and on source."""
