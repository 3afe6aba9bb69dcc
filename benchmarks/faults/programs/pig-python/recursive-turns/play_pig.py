# Author: Bartholomew Esquivel
# Pig with recursion

import random
import sys

FACES = [1, 2, 3, 4, 5, 6]


def confirm(question):
    reply = input(question + " (y/n) ")
    return reply.strip().lower() in ("y", "yes")


def human(bank, pot):
    # returns the new total when the turn ends
    if not confirm("Turn total {}. Roll? Answer n to hold.".format(pot)):
        return bank + pot
    value = random.choice(FACES)
    print("You rolled a {}.".format(value))
    if value == 1:
        print("Your turn total is gone.")
        return bank
    return human(bank, pot + value)


def computer(bank, pot):
    # it also stops early if that is enough for the game
    if pot >= 20 or bank + pot >= 100:
        print("Computer holds at {}.".format(pot))
        return bank + pot
    value = random.choice(FACES)
    print("Computer rolled a {}.".format(value))
    if value == 1:
        return bank
    return computer(bank, pot + value)


def game():
    totals = [0, 0]
    human_next = random.random() < 0.5
    while totals[0] < 100 and totals[1] < 100:
        if human_next:
            print("\nYou're up.")
            totals[0] = human(totals[0], 0)
        else:
            print("\nComputer is up.")
            totals[1] = computer(totals[1], 0)
        print("You {} - Computer {}".format(totals[0], totals[1]))
        human_next = not human_next
    if totals[0] > totals[1]:
        print("You are the winner!")
    else:
        print("The computer is the winner!")


def main():
    game()
    if confirm("Play another game?"):
        main()
    sys.exit()


if __name__ == "__main__":
    main()
