# Name: Ferdinand Quillfeather
# Pig game for intro to programming
from random import randint

myScore = 0
cpuScore = 0


def showScores():
    print("You: " + str(myScore) + "   Computer: " + str(cpuScore))


def myTurn():
    global myScore
    points = 0
    keepGoing = "y"
    # you always have to roll once
    while keepGoing == "y":
        die = randint(1, 6)
        print("You rolled " + str(die))
        if die == 1:
            print("Too bad, turn over.")
            points = 0
            keepGoing = "n"
        else:
            points = points + die
            print("You have " + str(points) + " points this turn.")
            keepGoing = input("Roll again? (y = roll, n = hold) ").lower()
    myScore = myScore + points


def cpuTurn():
    global cpuScore
    points = 0
    die = 0
    while die != 1 and points < 20:
        die = randint(1, 6)
        print("Computer rolled " + str(die))
        points = points + die
    if die != 1:
        print("Computer holds.")
        cpuScore = cpuScore + points


# main program
playing = True
while playing:
    myScore = 0
    cpuScore = 0
    turn = randint(1, 2)
    while True:
        if turn == 1:
            myTurn()
            turn = 2
        else:
            cpuTurn()
            turn = 1
        showScores()
        if myScore >= 100:
            print("You win the game!")
            break
        if cpuScore >= 100:
            print("The computer wins the game!")
            break
    if input("Start a new game? (y/n) ").lower() != "y":
        playing = False
print("Thanks for playing")
