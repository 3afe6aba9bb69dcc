#Name: Henrietta Zubiri
#Pig game project
import random as rnd

myScore = 0
pcScore = 0

def showScores():
    print("Your score is " + str(myScore))
    print("The computer's score is " + str(pcScore))
    print("")

def myTurn():
    global myScore
    subtotal = 0
    going = True
    while going:
        pick = input("Press 1 to roll or 2 to hold: ")
        if pick == "1":
            num = rnd.randint(1, 6)
            print("You rolled a " + str(num))
            if num == 1:
                print("Oh no! Turn over.")
                going = False
            else:
                subtotal = subtotal + num
                print("This turn you have " + str(subtotal))
        elif pick == "2":
            myScore = myScore + subtotal
            going = False

def pcTurn():
    global pcScore
    subtotal = 0
    num = 0
    #stop on a one or when it has 20
    while num != 1 and subtotal < 20:
        num = rnd.randint(1, 6)
        print("The computer rolled a " + str(num))
        subtotal = subtotal + num
    if num != 1:
        print("The computer holds.")
        pcScore = pcScore + subtotal

#main program
playing = True
while playing:
    myScore = 0
    pcScore = 0
    who = rnd.randint(1, 2)
    while True:
        if who == 1:
            print("YOUR TURN")
            myTurn()
        else:
            print("COMPUTER TURN")
            pcTurn()
        showScores()
        if myScore >= 100:
            print("Congratulations, you won!")
            break
        if pcScore >= 100:
            print("The computer won, sorry!")
            break
        who = 3 - who
    answer = input("Do you want to play again? Y/N ")
    if answer.upper() != "Y":
        playing = False
