# Yevgenia Brackwater
# Pig game against the computer
import random

def rollDice():
    number = random.randrange(1, 7)
    return number

# the person's turn, gives back the new total
def userTurn(userTotal):
    turnTotal = 0
    turnOver = False
    print("It is your turn")
    while turnOver == False:
        choice = input("Roll or hold? (r/h): ")
        choice = choice.lower()
        if choice == "r":
            dice = rollDice()
            print("You rolled a " + str(dice))
            if dice == 1:
                print("You get no points this turn")
                turnOver = True
            else:
                turnTotal = turnTotal + dice
                print("Turn total: " + str(turnTotal))
        elif choice == "h":
            userTotal = userTotal + turnTotal
            turnOver = True
    return userTotal

# the computer tries for 20
def compTurn(compTotal):
    compPoints = 0
    dice = 0
    print("It is the computer's turn")
    while dice != 1 and compPoints < 20:
        dice = rollDice()
        print("The computer rolled a " + str(dice))
        compPoints = compPoints + dice
    if dice != 1:
        compTotal = compTotal + compPoints
    return compTotal

def main():
    again = "y"
    while again == "y":
        userTotal = 0
        compTotal = 0
        coin = random.randint(1, 2)
        if coin == 1:
            turn = "user"
        else:
            turn = "computer"
        while userTotal < 100 and compTotal < 100:
            if turn == "user":
                userTotal = userTurn(userTotal)
                turn = "computer"
            elif turn == "computer":
                compTotal = compTurn(compTotal)
                turn = "user"
            print("Your total: " + str(userTotal))
            print("Computer total: " + str(compTotal))
            print("")
        if userTotal >= 100:
            print("You win!")
        if compTotal >= 100:
            print("The computer wins!")
        again = input("Do you want to play again? (y/n): ").lower()

main()
