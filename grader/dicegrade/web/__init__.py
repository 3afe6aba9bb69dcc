"""The pages that dicegrade serves."""
