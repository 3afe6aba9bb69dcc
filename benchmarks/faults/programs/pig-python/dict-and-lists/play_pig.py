# Author: Barnaby Oyelaran
# Pig - each turn's rolls are kept in a list

import random as rd

FACES = [1, 2, 3, 4, 5, 6]
scores = {"you": 0, "computer": 0}


def human_rolls():
    rolls = []
    while 1 not in rolls:
        option = int(input("1) Roll  2) Hold > "))
        if option == 2:
            break
        rolls.append(rd.choice(FACES))
        print("You rolled a {}".format(rolls[-1]))
    return rolls


def computer_rolls():
    rolls = []
    while 1 not in rolls and sum(rolls) < 20:
        rolls.append(rd.choice(FACES))
        print("The computer rolled a {}".format(rolls[-1]))
    return rolls


def points_for(rolls):
    # any 1 cancels the turn
    if 1 in rolls:
        return 0
    return sum(rolls)


def play():
    scores["you"] = 0
    scores["computer"] = 0
    who = rd.choice(["you", "computer"])
    while max(scores.values()) < 100:
        print("\nUp now: " + who)
        if who == "you":
            scores["you"] += points_for(human_rolls())
            who = "computer"
        else:
            scores["computer"] += points_for(computer_rolls())
            who = "you"
        print("Your total: {}  Computer total: {}".format(scores["you"], scores["computer"]))

    if scores["you"] > scores["computer"]:
        print("You beat the computer!")
    else:
        print("The computer wins, you lose!")

    # start over by calling play again
    if input("Play again? y/n > ").lower() == "y":
        play()


play()
