# Name: Anselm Kirkbride            Date Assigned: 10/05/2026
#
# Course: CSCI 2003 60357           Date Due: 10/14/2026
#
# Instructor: Dr. Halloran Pike
#
# File name: dice_game.py
#
# Program Description: A class that runs the Run For It! dice game.

import random

DIVIDER = "=" * 39
WINNING_SCORE = 100
POINTS_PER_NUMBER = 5


class DiceGame:
    def __init__(self):
        self.scores = {1: 0, 2: 0}
        self.player = 1
        self.roll = ""
        self.sequence_count = 0

    def show_rules(self):
        print("Run For It! – A Dice Game")
        print("Rules")
        print("=====")
        print("1. 2 players take turns rolling 6 dice.")
        print("2. Get points if roll contains one or")
        print("more sequences.")
        print("1. Sequence must start from 1 and")
        print("not skip any numbers.")
        print("2. Get 5 points for each number")
        print("in the sequence(s).")
        print("3. Get no points if roll contains")
        print("no sequences.")
        print("4. First player to get to 100 points")
        print("wins.")
        print(DIVIDER)

    def roll_dice(self):
        self.roll = ""
        while len(self.roll) < 6:
            self.roll += random.choice("123456")
        print("Roll: " + " ".join(self.roll))

    # takes one sequence out of the roll
    def pull_sequence(self):
        sequence = ""
        for face in range(1, 7):
            position = self.roll.find(str(face))
            if position == -1:
                break
            sequence += self.roll[position]
            self.roll = self.roll[:position] + self.roll[position + 1:]
        return sequence

    def score_roll(self):
        self.sequence_count = 0
        sequence = self.pull_sequence()
        while len(sequence) > 1:
            self.sequence_count += 1
            print("Sequence {}: {}".format(self.sequence_count, sequence))
            self.scores[self.player] += POINTS_PER_NUMBER * len(sequence)
            sequence = self.pull_sequence()
        if self.sequence_count == 0:
            print("No sequence!")

    def play(self):
        self.show_rules()

        # turns go back and forth until someone wins
        while True:
            input("Player {} – Enter R to roll: ".format(self.player))
            self.roll_dice()
            self.score_roll()
            for number in (1, 2):
                print("Player {} Score: {}".format(number, self.scores[number]))
            print(DIVIDER)
            if self.scores[self.player] >= WINNING_SCORE:
                break
            self.player = 2 if self.player == 1 else 1

        print("Player {} Wins!".format(self.player))
        print(DIVIDER)


game = DiceGame()
game.play()
