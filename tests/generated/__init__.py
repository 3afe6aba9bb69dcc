"""Java Pig programs whose right verdicts are known by construction. README.md explains them."""
