"""The local page on which an instructor has the last word."""
