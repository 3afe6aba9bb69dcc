"""What all checks share: their evidence, and verdicts on endings, dice and obstacles."""
