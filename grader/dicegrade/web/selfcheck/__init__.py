"""The page on which students check their own work. docs/serve.md describes it."""
