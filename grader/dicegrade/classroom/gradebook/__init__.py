"""Fills in an LMS's own gradebook export, with one small module for each LMS."""
