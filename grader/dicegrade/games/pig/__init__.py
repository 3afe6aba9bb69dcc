"""Pig has free wording: the grader learns how to talk to a program, then steers it to each edge."""
