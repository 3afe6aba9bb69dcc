# Name: Calla Rasmussen-Oyelaran    Date Assigned: 10/05/2026
#
# Course: CSCI 2003 60357    Date Due: 10/14/2026
#
# Instructor: Dr. Ormerod
#
# File name: DiceGame.py
#
# Program Description: Run for it game for 2 people.

import random

# rules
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

while score1 < 100 and score2 < 100:
    # player 1
    input("Player 1 – Enter R to roll: ")
    roll = ""
    for i in range(6):
        roll = roll + " " + str(random.randint(1, 6))
    print("Roll:" + roll)
    count = 0
    while "1" in roll and "2" in roll:
        sequence = ""
        number = 1
        while str(number) in roll:
            sequence = sequence + str(number)
            roll = roll.replace(str(number), "", 1)
            number = number + 1
        count = count + 1
        print("Sequence " + str(count) + ": " + sequence)
        score1 = score1 + len(sequence) * 5
    if count == 0:
        print("No sequence!")
    print("Player 1 Score:", score1)
    print("Player 2 Score:", score2)
    print("=======================================")
    if score1 >= 100:
        break

    # player 2
    input("Player 2 – Enter R to roll: ")
    roll = ""
    for i in range(6):
        roll = roll + " " + str(random.randint(1, 6))
    print("Roll:" + roll)
    count = 0
    while "1" in roll and "2" in roll:
        sequence = ""
        number = 1
        while str(number) in roll:
            sequence = sequence + str(number)
            roll = roll.replace(str(number), "", 1)
            number = number + 1
        count = count + 1
        print("Sequence " + str(count) + ": " + sequence)
        score2 = score2 + len(sequence) * 5
    if count == 0:
        print("No sequence!")
    print("Player 1 Score:", score1)
    print("Player 2 Score:", score2)
    print("=======================================")

# winner
if score1 >= 100:
    print("Player 1 Wins!")
else:
    print("Player 2 Wins!")
print("=======================================")
