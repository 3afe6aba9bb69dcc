# Name: Saoirse Venkataraman        Date Assigned: October 6
#
# Course: CSCI 2003 60357        Date Due: October 13
#
# Instructor: Dr. Halloran
#
# File name: dice_game.py
#
# Program Description: Two players roll six dice and score for runs from 1.

import random

INTRO = """Run For It! – A Dice Game
Rules
=====
1. 2 players take turns rolling 6 dice.
2. Get points if roll contains one or
more sequences.
1. Sequence must start from 1 and
not skip any numbers.
2. Get 5 points for each number
in the sequence(s).
3. Get no points if roll contains
no sequences.
4. First player to get to 100 points
wins."""


class DiceGame:
    def __init__(self):
        self.scores = [0, 0]
        self.turn = 0
        self.faces = ""

    def roll(self):
        self.faces = ""
        for die in range(6):
            self.faces += str(random.randint(1, 6))
        print("Roll:", " ".join(self.faces))

    def runs(self):
        # cross each face off a list as it is used
        left = [int(face) for face in self.faces]
        found = []
        while 1 in left and 2 in left:
            run = ""
            for value in range(1, 7):
                if value in left:
                    left.remove(value)
                    run += str(value)
                else:
                    break
            found.append(run)
        return found

    def play_turn(self):
        seat = self.turn % 2
        input(f"Player {seat + 1} – Enter R to roll: ")
        self.roll()
        found = self.runs()

        # show and score what was found
        if len(found) > 0:
            for i in range(len(found)):
                print(f"Sequence {i + 1}: {found[i]}")
                self.scores[seat] += 5 * len(found[i])
        else:
            print("No sequence!")

        for i in range(2):
            print(f"Player {i + 1} Score: {self.scores[i]}")
        self.turn += 1

    def winner(self):
        # 0 means nobody yet
        if self.scores[0] >= 100:
            return 1
        if self.scores[1] >= 100:
            return 2
        return 0


game = DiceGame()
print(INTRO)
print("=" * 39)
while game.winner() == 0:
    game.play_turn()
    print("=" * 39)
print(f"Player {game.winner()} Wins!")
print("=" * 39)
