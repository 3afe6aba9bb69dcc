"""Turns files, downloads and mailboxes into submissions."""
