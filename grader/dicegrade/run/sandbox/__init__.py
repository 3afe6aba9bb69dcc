"""Contains a process on Linux. docs/safety.md says what each sandbox stops."""
