# Odalys Fenwick
# Pig game homework
import random

player_score = 0
computer_score = 0
turn = ""


# the player rolls until they hold or get a 1
def player_turn():
    global player_score
    global turn
    points = 0
    keep_going = True
    print("Your turn!")
    while keep_going == True:
        print("Your total score is", player_score)
        print("Your turn score is", points)
        print("The computer score is", computer_score)
        choice = input("Would you like to (R)oll or (H)old? ")
        if choice == "R" or choice == "r":
            die = random.randint(1, 6)
            print("You rolled a", die)
            if die == 1:
                points = 0
                keep_going = False
            else:
                points = points + die
        elif choice == "H" or choice == "h":
            keep_going = False
        else:
            print("Please type R or H")
    print("You scored", points, "this turn!")
    player_score = player_score + points
    turn = "computer"


# the computer tries for 20
def computer_turn():
    global computer_score
    global turn
    points = 0
    keep_going = True
    print("Computer turn.")
    while keep_going == True:
        die = random.randint(1, 6)
        print("Computer rolled a", die)
        if die == 1:
            points = 0
            keep_going = False
        else:
            points = points + die
        if points >= 20:
            keep_going = False
    print("Computer scored", points)
    computer_score = computer_score + points
    turn = "player"


def results():
    print("Your final score is", player_score)
    print("Computer final score is", computer_score)
    if player_score >= 100:
        print("Congratulations, you won!!!")
    else:
        print("The computer won!!!")


again = "Y"
while again == "Y" or again == "y":
    player_score = 0
    computer_score = 0
    if random.randint(1, 2) == 1:
        turn = "player"
    else:
        turn = "computer"
    while player_score < 100 and computer_score < 100:
        print()
        if turn == "player":
            player_turn()
        else:
            computer_turn()
    results()
    again = input("Play again (Y/N)? ")
