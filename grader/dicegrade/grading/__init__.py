"""Takes one submission from its files to its findings."""
