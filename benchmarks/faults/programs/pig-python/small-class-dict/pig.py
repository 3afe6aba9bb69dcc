"""Pig, played against the computer.

Author: Linnea Achterberg
"""
import random

GOAL = 100
FACES = [1, 2, 3, 4, 5, 6]


class Pig:
    def __init__(self):
        self.scores = {"Player": 0, "Computer": 0}
        self.current = random.choice(["Player", "Computer"])

    def keeps_rolling(self, pot):
        """Ask the player, or use the hold at 20 plan."""
        if self.current == "Computer":
            return pot < 20
        reply = ""
        while reply not in ("roll", "hold"):
            reply = input(f"Turn total {pot}. Type 'roll' or 'hold': ").strip().lower()
        return reply == "roll"

    def take_turn(self):
        """Play one turn for whoever is up."""
        print(f"\n{self.current}'s turn")
        pot = 0
        while self.keeps_rolling(pot):
            face = random.choice(FACES)
            print(f"{self.current} rolled {face}")
            if face == 1:
                pot = 0
                break
            pot += face
        self.scores[self.current] += pot
        print(f"{self.current} banks {pot}")

    def play(self):
        while max(self.scores.values()) < GOAL:
            self.take_turn()
            print(f"Player {self.scores['Player']}, Computer {self.scores['Computer']}")
            self.current = "Computer" if self.current == "Player" else "Player"
        winner = max(self.scores, key=self.scores.get)
        print(f"{winner} wins!")


def main():
    playing = True
    while playing:
        Pig().play()
        playing = input("Play again? (y/n) ").strip().lower() == "y"


if __name__ == "__main__":
    main()
