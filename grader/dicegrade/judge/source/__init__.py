"""Reads Java source with a real parser, and judges it."""
