# Name: Zubeida Carmichael    Date Assigned: 10/05/2026
#
# Course: CSCI 2003 60357    Date Due: 10/14/2026
#
# Instructor: Dr. Ormerod
#
# File name: DiceGame.py
#
# Program Description: Plays the Run For It dice game.

from random import randint

playerOneScore = 0
playerTwoScore = 0
currentPlayer = 1
gameOver = False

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

while gameOver == False:
    answer = input("Player " + str(currentPlayer) + " – Enter R to roll: ")

    # roll the dice
    diceString = ""
    diceRolled = 0
    while diceRolled < 6:
        diceString += str(randint(1, 6))
        diceRolled += 1
    print("Roll:", diceString[0], diceString[1], diceString[2], diceString[3], diceString[4], diceString[5])

    # count each number
    ones = diceString.count("1")
    twos = diceString.count("2")
    threes = diceString.count("3")
    fours = diceString.count("4")
    fives = diceString.count("5")
    sixes = diceString.count("6")

    # first sequence
    points = 0
    if ones >= 1 and twos >= 1 and threes >= 1 and fours >= 1 and fives >= 1 and sixes >= 1:
        print("Sequence 1: 123456")
        points = 30
    elif ones >= 1 and twos >= 1 and threes >= 1 and fours >= 1 and fives >= 1:
        print("Sequence 1: 12345")
        points = 25
    elif ones >= 1 and twos >= 1 and threes >= 1 and fours >= 1:
        print("Sequence 1: 1234")
        points = 20
    elif ones >= 1 and twos >= 1 and threes >= 1:
        print("Sequence 1: 123")
        points = 15
    elif ones >= 1 and twos >= 1:
        print("Sequence 1: 12")
        points = 10
    else:
        print("No sequence!")

    # second and third sequence
    if ones >= 2 and twos >= 2 and threes >= 2:
        print("Sequence 2: 123")
        points += 15
    elif ones >= 2 and twos >= 2:
        print("Sequence 2: 12")
        points += 10
    if ones == 3 and twos == 3:
        print("Sequence 3: 12")
        points += 10

    if currentPlayer == 1:
        playerOneScore += points
        currentPlayer = 2
    elif currentPlayer == 2:
        playerTwoScore += points
        currentPlayer = 1

    print("Player 1 Score: " + str(playerOneScore))
    print("Player 2 Score: " + str(playerTwoScore))
    print("=======================================")

    # did anybody win
    if playerOneScore >= 100:
        print("Player 1 Wins!")
        gameOver = True
    elif playerTwoScore >= 100:
        print("Player 2 Wins!")
        gameOver = True

print("=======================================")
