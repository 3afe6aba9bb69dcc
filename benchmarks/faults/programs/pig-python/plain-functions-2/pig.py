# Rosalind Achterberg
# Pig dice game against the computer

import random


def roll_die():
    return random.randint(1, 6)


# gives back how many points the player made
def player_turn():
    points = 0
    print("Your turn!")
    while True:
        choice = input("Roll or hold? (r/h): ").lower()
        if choice == "h":
            print("You held with", points)
            return points
        elif choice == "r":
            die = roll_die()
            print("You rolled a", die)
            if die == 1:
                print("No points this turn.")
                return 0
            points += die
            print("Turn score:", points)


# computer tries for 20
def computer_turn():
    points = 0
    print("Computer's turn!")
    while points < 20:
        die = roll_die()
        print("Computer rolled a", die)
        if die == 1:
            print("Computer gets no points.")
            return 0
        points += die
    print("Computer held with", points)
    return points


def main():
    again = "y"
    while again == "y":
        player = 0
        computer = 0
        turn = random.choice(["player", "computer"])
        while player < 100 and computer < 100:
            if turn == "player":
                player += player_turn()
                turn = "computer"
            else:
                computer += computer_turn()
                turn = "player"
            print("Your total:", player)
            print("Computer total:", computer)
            print()
        if player >= 100:
            print("You win!")
        else:
            print("The computer wins!")
        again = input("Play again? (y/n): ").lower()


main()
