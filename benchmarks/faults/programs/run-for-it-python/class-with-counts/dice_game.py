# Name: Perpetua Halvorsen           Date Assigned: 10/05/2026
#
# Course: CSCI 2003 60357            Date Due: 10/12/2026
#
# Instructor: Dr. Valdane Ashgrove
#
# File name: dice_game.py
#
# Program Description: A class that plays Run For It! by counting the faces.

import random


class RunForIt:
    def __init__(self):
        self.scores = {1: 0, 2: 0}
        self.player = 1
        self.dice = ""

    def divider(self):
        print("=======================================")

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
        self.divider()

    # Ask for R and then roll everything
    def roll(self):
        input("Player {} – Enter R to roll: ".format(self.player))
        self.dice = ""
        for _ in range(6):
            self.dice += str(random.randrange(1, 7))
        print("Roll: " + " ".join(self.dice))

    # Sequence number n needs at least n of every face in it
    def score(self):
        how_many = min(self.dice.count("1"), self.dice.count("2"))
        if how_many == 0:
            print("No sequence!")
        for number in range(1, how_many + 1):
            sequence = ""
            face = 1
            while self.dice.count(str(face)) >= number:
                sequence += str(face)
                face += 1
            print("Sequence {}: {}".format(number, sequence))
            self.scores[self.player] += len(sequence) * 5

    def show_scores(self):
        for player in (1, 2):
            print("Player {} Score: {}".format(player, self.scores[player]))
        self.divider()

    # The main loop
    def play(self):
        self.show_rules()
        finished = False
        while not finished:
            self.roll()
            self.score()
            self.show_scores()
            if self.scores[self.player] >= 100:
                finished = True
            else:
                self.player = 2 if self.player == 1 else 1
        print("Player {} Wins!".format(self.player))
        self.divider()


game = RunForIt()
game.play()
