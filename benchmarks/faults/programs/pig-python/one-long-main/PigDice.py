# Name: Benedikt Osei
# Plays pig with the computer
from random import randrange


def rollDice():
    number = randrange(1, 7)
    return number


def showScores(me, comp):
    print("SCORES -> You: " + str(me) + "  Computer: " + str(comp))


def main():
    while True:
        me = 0
        comp = 0
        skipMe = False
        # if the computer is first then skip my first turn
        if randrange(2) == 1:
            skipMe = True
            print("Computer starts")
        else:
            print("You start")
        while True:
            if skipMe == False:
                print("== YOUR TURN ==")
                roundScore = 0
                while True:
                    d = rollDice()
                    print("You rolled: " + str(d))
                    if d == 1:
                        print("Bust!")
                        break
                    roundScore += d
                    print("Round score: " + str(roundScore))
                    ans = input("Roll again? (yes/no) ")
                    if ans.lower() == "no" or ans.lower() == "n":
                        me += roundScore
                        break
                showScores(me, comp)
                if me >= 100:
                    print("You win the game!")
                    break
            skipMe = False
            # computer part
            print("== COMPUTER TURN ==")
            roundScore = 0
            while True:
                d = rollDice()
                print("Computer rolled: " + str(d))
                if d == 1:
                    print("Computer busts!")
                    break
                roundScore += d
                if roundScore >= 20:
                    print("Computer holds")
                    comp += roundScore
                    break
            showScores(me, comp)
            if comp >= 100:
                print("Computer wins the game!")
                break
        ans = input("Do you want to play another game? (yes/no) ")
        if ans.lower() == "no" or ans.lower() == "n":
            print("ok bye")
            break


main()
