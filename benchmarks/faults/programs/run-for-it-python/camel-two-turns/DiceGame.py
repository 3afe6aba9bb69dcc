# Name: Lysander Mbeki-Rowe          Date Assigned: 10/05/2026
#
# Course: CSCI 2003 60357            Date Due: 10/12/2026
#
# Instructor: Dr. Valdane Ashgrove
#
# File name: DiceGame.py
#
# Program Description: Dice game where both players roll in every round.

import random

separator = "======================================="

def printRules():
    print('Run For It! – A Dice Game')
    print('Rules')
    print('=====')
    print('1. 2 players take turns rolling 6 dice.')
    print('2. Get points if roll contains one or')
    print('more sequences.')
    print('1. Sequence must start from 1 and')
    print('not skip any numbers.')
    print('2. Get 5 points for each number')
    print('in the sequence(s).')
    print('3. Get no points if roll contains')
    print('no sequences.')
    print('4. First player to get to 100 points')
    print('wins.')
    print(separator)

#takes the first copy of a number out of the string
def removeDie(diceString, digit):
    where = diceString.index(digit)
    return diceString[0:where] + diceString[where + 1:]

#rolls, shows the sequences and returns the points
def doRoll():
    diceString = ''
    shown = 'Roll:'
    while len(diceString) < 6:
        die = random.choice('123456')
        diceString += die
        shown += ' ' + die
    print(shown)

    gained = 0
    seqNumber = 1
    while '1' in diceString and '2' in diceString:
        seqText = ''
        for value in range(1, 7):
            if str(value) not in diceString:
                break
            diceString = removeDie(diceString, str(value))
            seqText += str(value)
            gained += 5
        print('Sequence %d: %s' % (seqNumber, seqText))
        seqNumber += 1
    if gained == 0:
        print('No sequence!')
    return gained

def printScores(first, second):
    print('Player 1 Score: %d' % first)
    print('Player 2 Score: %d' % second)
    print(separator)

printRules()
playerOne = 0
playerTwo = 0

while True:
    #player 1 goes
    input('Player 1 – Enter R to roll: ')
    playerOne += doRoll()
    printScores(playerOne, playerTwo)
    if playerOne >= 100:
        print('Player 1 Wins!')
        break

    #player 2 goes
    input('Player 2 – Enter R to roll: ')
    playerTwo += doRoll()
    printScores(playerOne, playerTwo)
    if playerTwo >= 100:
        print('Player 2 Wins!')
        break

print(separator)
