"""Pig, written as a class.

Name: Caspian Oyelaran
"""
from random import randrange

WINNING_SCORE = 100
HOLD_AT = 20


class PigGame:
    def __init__(self):
        self.totals = {"Human": 0, "Computer": 0}
        self.turn_points = 0
        self.current = ["Human", "Computer"][randrange(2)]

    def roll(self):
        """Roll once. Returns False if it was a 1."""
        face = randrange(1, 7)
        print(f"{self.current} rolled {face}")
        if face == 1:
            self.turn_points = 0
            return False
        self.turn_points += face
        return True

    def keep_going(self):
        """Decide whether to roll some more."""
        if self.current == "Computer":
            return self.turn_points < HOLD_AT
        word = ""
        while word not in ("roll", "bank"):
            word = input(f"{self.turn_points} points this turn. Type 'roll' or 'bank': ").strip().lower()
        return word == "roll"

    def end_turn(self):
        self.totals[self.current] += self.turn_points
        self.turn_points = 0
        print(f"Scores: Human {self.totals['Human']}, Computer {self.totals['Computer']}")
        if self.current == "Human":
            self.current = "Computer"
        else:
            self.current = "Human"

    def play(self):
        while max(self.totals.values()) < WINNING_SCORE:
            print(f"\n== {self.current}'s turn ==")
            # the first roll happens without asking
            alive = self.roll()
            while alive and self.keep_going():
                alive = self.roll()
            self.end_turn()
        winner = max(self.totals, key=self.totals.get)
        print(f"{winner} wins the game!")


if __name__ == "__main__":
    while True:
        PigGame().play()
        if input("Would you like to play again? (yes/no) ").strip().lower() != "yes":
            break
    print("Goodbye!")
