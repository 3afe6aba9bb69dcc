"""Draws a result for a terminal, a page or a CI system."""
