"""Pig dice game, by Yevgenia Marchbanks."""

import random

TARGET = 100
COMPUTER_STOP = 20


class Player:
    """One side of the game."""

    def __init__(self, name, is_computer):
        self.name = name
        self.is_computer = is_computer
        self.score = 0

    def wants_to_roll(self, turn_total):
        if self.is_computer:
            return turn_total < COMPUTER_STOP
        answer = ""
        while answer not in ("roll", "hold"):
            answer = input(f"Turn total {turn_total}. Type 'roll' or 'hold': ").strip().lower()
        return answer == "roll"

    def take_turn(self):
        print(f"--- {self.name}'s turn ---")
        turn_total = 0
        while self.wants_to_roll(turn_total):
            face = random.randrange(1, 7)
            print(f"{self.name} rolls a {face}")
            if face == 1:
                print(f"{self.name} loses the turn's points")
                return
            turn_total += face
        self.score += turn_total
        print(f"{self.name} holds")


class Game:
    def __init__(self):
        self.players = [Player("Player", False), Player("Computer", True)]
        # shuffling decides who starts
        random.shuffle(self.players)

    def play(self):
        current, waiting = self.players
        while True:
            current.take_turn()
            for player in self.players:
                print(f"{player.name} score: {player.score}")
            if current.score >= TARGET:
                return current
            current, waiting = waiting, current


def main():
    while True:
        winner = Game().play()
        print(f"{winner.name} is the winner!")
        reply = input("Play again? (yes/no): ").strip().lower()
        if reply != "yes" and reply != "y":
            break


if __name__ == "__main__":
    main()
