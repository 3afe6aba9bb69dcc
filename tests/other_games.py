"""Rules and a right Python program for games that no example covers."""

CRAPS_RULES = """
ANSWERS = {"bet": 5}

def throw(g):
    total = g.roll("dice", 1, 6) + g.roll("dice", 1, 6)
    g.show("sums", total)
    return total

def game(g):
    point = throw(g)
    if g.rule("naturals", point in (7, 11)):
        return g.announce("naturals", "win")
    if g.rule("craps", point in (2, 3, 12)):
        return g.announce("craps", "lose")
    while True:
        total = throw(g)
        if g.rule("point", total == point):
            return g.announce("point", "win")
        if g.rule("seven_out", total == 7):
            return g.announce("seven_out", "lose")
"""
CRAPS = """
import random

def throw():
    input("Press Enter to roll")
    first, second = random.randint(1, 6), random.randint(1, 6)
    print(f"You rolled {first} + {second} = {first + second}")
    return first + second

def wins():
    point = throw()
    if point in (7, 11):
        return True
    if point in (2, 3, 12):
        return False
    print("The point is", point)
    while (total := throw()) not in (7, point):
        pass
    return total == point

print("Roll 7 or 11 and you win. Roll 2, 3 or 12 and you lose.")
money = 100
while money > 0:
    bet = int(input("Your bet: "))
    won = wins()
    money += bet if won else -bet
    print("You win!" if won else "You lose.", "You have", money)
    if input("Continue? (y/n) ") != "y":
        break
"""

NIM_RULES = """
def game(g):
    pile = g.roll("pile", 10, 20)
    while True:
        g.show("shows_pile", pile)
        pile -= g.enter("take", range(1, min(3, pile) + 1))
        if g.rule("ends", pile == 0):
            return g.announce("winner", "lose")
        taken = g.decide("computer_takes", range(1, min(3, pile) + 1))
        g.show("computer_takes", taken)
        pile -= taken
        if g.rule("ends", pile == 0):
            return g.announce("winner", "win")
"""
NIM = """
import random

pile = random.randint(10, 20)
while True:
    print("Sticks on the table:", pile)
    take = int(input("How many do you take (1-3)? "))
    if not 1 <= take <= min(3, pile):
        print("Invalid move.")
        continue
    pile -= take
    if pile == 0:
        print("You took the last stick. The computer wins!")
        break
    take = random.randint(1, min(3, pile))
    print("The computer takes", take)
    pile -= take
    if pile == 0:
        print("You win!")
        break
"""

HANGMAN_RULES = """
def game(g):
    word, tried, lives = g.word("word"), set(), 6
    while True:
        g.show("shows_word", "".join(letter if letter in tried else "_" for letter in word))
        letter = g.enter("letter", set("abcdefghijklmnopqrstuvwxyz") - tried)
        tried.add(letter)
        if letter not in word:
            lives -= 1
        if g.rule("wins", set(word) <= tried):
            return g.announce("wins", "win")
        if g.rule("six_lives", lives == 0):
            return g.announce("six_lives", "lose")
"""
HANGMAN = """
import random

word = random.choice(["python", "letter", "Giraffe", "moon"]).lower()
found, misses = ["*"] * len(word), 0
while "*" in found and misses < 6:
    print("Word:", " ".join(found))
    guess = input("Your guess? ")
    for place, letter in enumerate(word):
        if letter == guess:
            found[place] = letter
    if guess not in word:
        misses += 1
        print("No such letter. Misses:", misses)
print("You lost! It was " + word if "*" in found else "You won!")
"""
