# Name: Evangeline Prokop           Date Assigned: 10/05/2026
#
# Course: CSCI 2003 60357           Date Due: 10/14/2026
#
# Instructor: Dr. Halloran Pike
#
# File name: DiceGame.py
#
# Program Description: Counts the ones and twos to work out the sequences in a roll.

import random


def printLine():
    print("=======================================")


def printRules():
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
    printLine()


def printScores(firstScore, secondScore):
    print("Player 1 Score: " + str(firstScore))
    print("Player 2 Score: " + str(secondScore))
    printLine()


def takeTurn(playerNum):
    input("Player %d – Enter R to roll: " % playerNum)

    diceString = ""
    for i in range(0, 6):
        die = random.randrange(1, 7)
        diceString += str(die) + " "
    print("Roll: " + diceString.strip())

    # every sequence needs its own 1 and its own 2
    howMany = min(diceString.count("1"), diceString.count("2"))
    if howMany == 0:
        print("No sequence!")

    turnScore = 0
    for sequenceNum in range(1, howMany + 1):
        sequence = ""
        face = 1
        # the second sequence needs a second copy of each face, and so on
        while diceString.count(str(face)) >= sequenceNum:
            sequence += str(face)
            turnScore += 5
            face += 1
        print("Sequence %d: %s" % (sequenceNum, sequence))
    return turnScore


printRules()
playerOne = 0
playerTwo = 0
gameOver = False

while not gameOver:
    # player 1
    playerOne += takeTurn(1)
    printScores(playerOne, playerTwo)
    if playerOne >= 100:
        print("Player 1 Wins!")
        break

    # player 2
    playerTwo += takeTurn(2)
    printScores(playerOne, playerTwo)
    if playerTwo >= 100:
        print("Player 2 Wins!")
        gameOver = True

printLine()
