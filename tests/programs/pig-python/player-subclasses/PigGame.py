"""Pig with classes, by Noemi Tarrowby."""

from random import randint, random


class Player:
    def __init__(self, name):
        self.name = name
        self.total = 0
        self.turn_points = 0

    def play_turn(self):
        """Roll until a hold or a one."""
        print(f"\n{self.name} to play.")
        self.turn_points = 0
        while self.rolls_again():
            value = randint(1, 6)
            print(f"{self.name} rolled {value}.")
            if value == 1:
                print("Pigged out!")
                return
            self.turn_points += value
        self.total += self.turn_points
        print(f"{self.name} holds.")


class Human(Player):
    def rolls_again(self):
        answer = input(f"Turn points: {self.turn_points}. (r)oll or (h)old? ")
        return answer.lower().startswith("r")


class Computer(Player):
    def rolls_again(self):
        # stop early if that is enough to win
        if self.total + self.turn_points >= 100:
            return False
        return self.turn_points < 20


def play():
    human = Human("Human")
    computer = Computer("Computer")
    if random() < 0.5:
        current, waiting = human, computer
    else:
        current, waiting = computer, human

    while True:
        current.play_turn()
        print(f"Human has {human.total}, Computer has {computer.total}")
        if current.total >= 100:
            break
        current, waiting = waiting, current

    print(f"{current.name} wins!")
    if input("Play again? (y/n) ").lower() == "y":
        play()


play()
