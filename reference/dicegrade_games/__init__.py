"""The reference games: Pig and Run For It!."""
