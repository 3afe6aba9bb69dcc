# Pig
# Author: Kwabena Lindqvist

import random as rd

FACES = [1, 2, 3, 4, 5, 6]
scores = {"Player": 0, "Computer": 0}


def wants_roll(who, subtotal):
    # the computer decides by itself
    if who == "Computer":
        return subtotal < 20
    option = int(input("1 = roll, 2 = hold: "))
    return option == 1


def take_turn(who):
    print("\n---", who, "---")
    subtotal = 0
    while wants_roll(who, subtotal):
        face = rd.choice(FACES)
        print("%s rolls a %d" % (who, face))
        if face == 1:
            subtotal = 0
            break
        subtotal += face
    scores[who] += subtotal
    print("Player: %d   Computer: %d" % (scores["Player"], scores["Computer"]))


def game():
    for name in scores:
        scores[name] = 0
    # shuffling decides who is first
    order = ["Player", "Computer"]
    rd.shuffle(order)
    while True:
        for who in order:
            take_turn(who)
            if scores[who] >= 100:
                return who


playing = True
while playing:
    winner = game()
    print(winner, "wins the game!")
    if input("Play again? (yes/no) ").lower() in ("no", "n"):
        playing = False
