# Name: Fenwick Adeyemi        Date Assigned: October 6
#
# Course: CSCI 2003 60357        Date Due: October 13
#
# Instructor: Dr. Halloran
#
# File name: dice_game.py
#
# Program Description: Two players roll six dice and score for runs from 1.

from random import randrange

RULES = """Run For It! – A Dice Game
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
LINE = "=" * 39
RUNS = ["123456", "12345", "1234", "123", "12"]


def has_run(dice, run):
    # every digit of the run has to be there
    for digit in run:
        if digit not in dice:
            return False
    return True


def take_out(dice, run):
    for digit in run:
        dice = dice.replace(digit, "", 1)
    return dice


def take_turn(player):
    input("Player %d – Enter R to roll: " % player)
    dice = "".join([str(randrange(6) + 1) for i in range(6)])
    print("Roll:", dice[0], dice[1], dice[2], dice[3], dice[4], dice[5])

    # try the longest runs first
    earned = 0
    label = 1
    for run in RUNS:
        while has_run(dice, run):
            print("Sequence %d: %s" % (label, run))
            dice = take_out(dice, run)
            earned += len(run) * 5
            label += 1
    if earned == 0:
        print("No sequence!")
    return earned


def show_scores(first, second):
    print("Player 1 Score:", first)
    print("Player 2 Score:", second)
    print(LINE)


def main():
    print(RULES)
    print(LINE)
    first_score = 0
    second_score = 0

    # one pass is a turn for each player
    while True:
        first_score += take_turn(1)
        show_scores(first_score, second_score)
        if first_score >= 100:
            print("Player 1 Wins!")
            break
        second_score += take_turn(2)
        show_scores(first_score, second_score)
        if second_score >= 100:
            print("Player 2 Wins!")
            break
    print(LINE)


main()
