"""All that knows a programming language."""
