"""What a graded class keeps on disk: who is in it, every attempt, and what was found."""
