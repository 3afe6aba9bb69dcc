"""Finds work that students share. It is a lead for the instructor, and changes no grade."""
