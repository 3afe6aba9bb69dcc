# Pig Game
# by Thaddeus Mbeki-Lowe
import random


# keeps the rolls in a list and adds them at the end
def human(total):
    rolls = []
    print("Your turn. You have", total, "points.")
    print("1 - Roll")
    print("2 - Hold")
    option = int(input("Pick one: "))
    while option == 1:
        dice = random.randint(1, 6)
        print("You rolled a", dice)
        if dice == 1:
            print("No points for you this turn.")
            return total
        rolls.append(dice)
        print("Points this turn:", sum(rolls))
        print("1 - Roll")
        print("2 - Hold")
        option = int(input("Pick one: "))
    total = total + sum(rolls)
    return total


def bot(total):
    rolls = []
    print("Computer's turn. It has", total, "points.")
    while sum(rolls) < 20:
        dice = random.randint(1, 6)
        print("Computer rolled a", dice)
        if dice == 1:
            print("No points for the computer this turn.")
            return total
        rolls.append(dice)
    print("Computer holds.")
    total = total + sum(rolls)
    return total


def game():
    human_total = 0
    bot_total = 0
    who = random.randint(0, 1)
    winner = "nobody"
    while winner == "nobody":
        if who == 0:
            human_total = human(human_total)
            print("Your total is", human_total)
            who = 1
        elif who == 1:
            bot_total = bot(bot_total)
            print("Computer total is", bot_total)
            who = 0
        # check for a winner
        if human_total >= 100:
            winner = "human"
        if bot_total >= 100:
            winner = "bot"
        print("")
    if winner == "human":
        print("You won! Good job!")
    else:
        print("The computer won. Better luck next time!")


game()
again = input("Play again? 1 - Yes, 2 - No: ")
while again == "1":
    game()
    again = input("Play again? 1 - Yes, 2 - No: ")
print("Thanks for playing")
