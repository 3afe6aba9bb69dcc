# Lucinda Abernathy-Voss
# The dice game Pig

import random


def roll_die():
    return random.randint(1, 6)


def player_turn(total, other):
    # returns what the player scored this turn
    turn = 0
    print("Your turn!")
    while True:
        print("Your total score is", total)
        print("Your turn score is", turn)
        print("The computer score is", other)
        choice = input("Would you like to (R)oll or (H)old? ").upper()
        if choice == "H":
            print("You scored", turn, "this turn!")
            return turn
        roll = roll_die()
        print("You rolled a", roll)
        if roll == 1:
            print("You scored 0 this turn!")
            return 0
        turn += roll


def computer_turn():
    # keep going until 20
    turn = 0
    print("Computer turn.")
    while turn < 20:
        roll = roll_die()
        print("Computer rolled a", roll)
        if roll == 1:
            turn = 0
            break
        turn += roll
    print("Computer scored", turn)
    return turn


def main():
    again = "y"
    while again == "y":
        player = 0
        computer = 0
        players_go = random.choice([True, False])
        while player < 100 and computer < 100:
            if players_go:
                player += player_turn(player, computer)
            else:
                computer += computer_turn()
            players_go = not players_go
            print()
        print("Your final score is", player)
        print("Computer final score is", computer)
        if player >= 100:
            print("Congratulations, you won!!!")
        else:
            print("The computer won.")
        again = input("Play again (Y/N)? ").lower()


main()
