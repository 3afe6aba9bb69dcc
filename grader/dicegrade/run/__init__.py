"""Compiles and runs students' code. Nothing else in dicegrade touches it."""
