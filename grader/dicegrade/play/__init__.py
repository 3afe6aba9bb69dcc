"""Decides the next key and the next random value."""
