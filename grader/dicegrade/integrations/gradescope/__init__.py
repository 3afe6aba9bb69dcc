"""Builds a Gradescope autograder. What is in scripts/ runs there, and is never imported here."""
