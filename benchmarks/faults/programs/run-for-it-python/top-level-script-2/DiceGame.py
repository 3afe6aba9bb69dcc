# Name: Wilhelmina Castellanos       Date Assigned: 10/05/2026
#
# Course: CSCI 2003 60357            Date Due: 10/12/2026
#
# Instructor: Dr. Valdane Ashgrove
#
# File name: DiceGame.py
#
# Program Description: Two people take turns rolling dice to make sequences.

import random

# print the rules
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

while score1 < 100 and score2 < 100:
    input("Player " + str(player) + " – Enter R to roll: ")

    # roll six dice
    roll = ""
    for i in range(6):
        roll = roll + str(random.randint(1, 6))
    print("Roll: " + " ".join(roll))

    # find the sequences
    count = 0
    points = 0
    while "1" in roll and "2" in roll:
        sequence = ""
        number = 1
        while str(number) in roll:
            sequence = sequence + str(number)
            roll = roll.replace(str(number), "", 1)
            number = number + 1
        count = count + 1
        print("Sequence " + str(count) + ": " + sequence)
        points = points + 5 * len(sequence)
    if count == 0:
        print("No sequence!")

    # add the points and change player
    if player == 1:
        score1 = score1 + points
        player = 2
    else:
        score2 = score2 + points
        player = 1

    print("Player 1 Score:", score1)
    print("Player 2 Score:", score2)
    print("=======================================")

if score1 >= 100:
    print("Player 1 Wins!")
else:
    print("Player 2 Wins!")
print("=======================================")
