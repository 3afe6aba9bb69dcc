"""Grades a whole class into a folder, and keeps that folder."""
