# Name: Oriel Mattingsby        Date Assigned: October 6
#
# Course: CSCI 2003 60357        Date Due: October 13
#
# Instructor: Dr. Halloran
#
# File name: DiceGame.py
#
# Program Description: Two players roll six dice and score for runs from 1.

import random

# show the rules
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
print("=======================================")

score1 = 0
score2 = 0
player = 1
gameOver = False

while gameOver == False:
    key = input("Player " + str(player) + " – Enter R to roll: ")

    # roll the six dice
    roll = ""
    count = 0
    while count < 6:
        die = random.randint(1, 6)
        roll = roll + str(die) + " "
        count = count + 1
    print("Roll: " + roll)

    # cut the sequences out of the string
    points = 0
    seqNum = 0
    while roll.find("1") != -1 and roll.find("2") != -1:
        sequence = ""
        wanted = 1
        while roll.find(str(wanted)) != -1:
            spot = roll.find(str(wanted))
            roll = roll[:spot] + roll[spot + 1:]
            sequence = sequence + str(wanted)
            wanted = wanted + 1
        seqNum = seqNum + 1
        print("Sequence " + str(seqNum) + ": " + sequence)
        points = points + 5 * len(sequence)
    if seqNum == 0:
        print("No sequence!")

    # add the points and switch players
    if player == 1:
        score1 = score1 + points
        player = 2
    elif player == 2:
        score2 = score2 + points
        player = 1

    print("Player 1 Score: " + str(score1))
    print("Player 2 Score: " + str(score2))
    print("=======================================")
    if score1 >= 100 or score2 >= 100:
        gameOver = True

if score1 > score2:
    print("Player 1 Wins!")
else:
    print("Player 2 Wins!")
print("=======================================")
