"""The plain values that each step hands to the next."""
