# Name: Matthias Ekwueme    Date Assigned: 10/05/2026
#
# Course: CSCI 2003 60357    Date Due: 10/14/2026
#
# Instructor: Dr. Ormerod
#
# File name: dice_game.py
#
# Program Description: A dice game where runs from 1 score and 100 wins.

import random


# cuts one number out of the roll
def remove_number(roll, number):
    place = roll.find(str(number))
    new_roll = roll[:place] + roll[place + 1:]
    return new_roll


# true if the number was rolled
def has_number(roll, number):
    if roll.find(str(number)) >= 0:
        return True
    else:
        return False


def print_scores(first_score, second_score):
    print("Player 1 Score: {}".format(first_score))
    print("Player 2 Score: {}".format(second_score))
    print("=======================================")


def main():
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
    first_score = 0
    second_score = 0
    turn = 1
    points = 0

    while first_score < 100 and second_score < 100:
        # odd turns are player 1
        if turn % 2 == 1:
            input("Player 1 – Enter R to roll: ")
        else:
            input("Player 2 – Enter R to roll: ")

        roll = ""
        print("Roll:", end="")
        for i in range(0, 6):
            die = random.randrange(6) + 1
            roll = roll + str(die)
            print(" " + str(die), end="")
        print()

        points = 0
        if has_number(roll, 1) and has_number(roll, 2):
            label = 1
            while has_number(roll, 1) and has_number(roll, 2):
                text = ""
                for number in range(1, 7):
                    if has_number(roll, number) == False:
                        break
                    roll = remove_number(roll, number)
                    text = text + str(number)
                    points = points + 5
                print("Sequence {}: {}".format(label, text))
                label = label + 1
        else:
            print("No sequence!")

        if turn % 2 == 1:
            first_score = first_score + points
        else:
            second_score = second_score + points
        print_scores(first_score, second_score)
        turn = turn + 1

    if first_score > second_score:
        print("Player 1 Wins!")
    else:
        print("Player 2 Wins!")
    print("=======================================")


main()
