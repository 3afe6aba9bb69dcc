"""Finds the line that lost a point, by trying small edits on a copy."""
