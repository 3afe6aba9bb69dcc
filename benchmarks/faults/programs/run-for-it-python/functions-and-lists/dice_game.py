# Name: Evander Sokolova-Price       Date Assigned: 10/05/2026
#
# Course: CSCI 2003 60357            Date Due: 10/12/2026
#
# Instructor: Dr. Valdane Ashgrove
#
# File name: dice_game.py
#
# Program Description: Run For It! split up into small functions.

from random import randint

LINE = "=" * 39
RULES = """\
Run For It! – A Dice Game
Rules
=====
1. 2 players take turns rolling 6 dice.
2. Get points if roll contains one or
more sequences.
1. Sequence must start from 1 and
not skip any numbers.
2. Get 5 points for each number
in the sequence(s).
3. Get no points if roll contains
no sequences.
4. First player to get to 100 points
wins.
"""


def roll_dice():
    """Return six dice as one string."""
    return "".join(str(randint(1, 6)) for _ in range(6))


def find_sequences(dice):
    """Return a list of the sequences, longest first."""
    sequences = []
    while True:
        run = ""
        for face in "123456":
            position = dice.find(face)
            if position == -1:
                break
            run += face
            dice = dice[:position] + dice[position + 1:]
        if len(run) < 2:
            return sequences
        sequences.append(run)


def take_turn(player):
    """Play one turn and return the points."""
    input(f"Player {player} – Enter R to roll: ")
    dice = roll_dice()
    print("Roll:", *dice)
    sequences = find_sequences(dice)
    if not sequences:
        print("No sequence!")
    for number, run in enumerate(sequences, 1):
        print(f"Sequence {number}: {run}")
    return 5 * len("".join(sequences))


def main():
    print(RULES + LINE)
    scores = [0, 0]
    index = 0

    # play until the best score is 100
    while max(scores) < 100:
        scores[index] += take_turn(index + 1)
        print(f"Player 1 Score: {scores[0]}")
        print(f"Player 2 Score: {scores[1]}")
        print(LINE)
        index = (index + 1) % 2

    winner = scores.index(max(scores)) + 1
    print(f"Player {winner} Wins!")
    print(LINE)


if __name__ == "__main__":
    main()
