"""Learns by experiment how to talk to any program: its prompts, its keys and its dice."""
