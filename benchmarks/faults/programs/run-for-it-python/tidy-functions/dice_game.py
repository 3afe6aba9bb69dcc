# Name: Emeric Thistlewood    Date Assigned: 10/05/2026
#
# Course: CSCI 2003 60357    Date Due: 10/14/2026
#
# Instructor: Dr. Ormerod
#
# File name: dice_game.py
#
# Program Description: Two players roll dice and score for sequences.

import random

LINE = "=" * 39


def show_rules():
    print("Run For It! – A Dice Game")
    print("Rules")
    print("=====")
    print("1. 2 players take turns rolling 6 dice.")
    print("2. Get points if roll contains one or")
    print("more sequences.")
    print("1. Sequence must start from 1 and")
    print("not skip any numbers.")
    print("2. Get 5 points for each number")
    print("in the sequence(s).")
    print("3. Get no points if roll contains")
    print("no sequences.")
    print("4. First player to get to 100 points")
    print("wins.")
    print("=======================================")


def roll_dice():
    """Return six dice as a string."""
    return "".join(str(random.randint(1, 6)) for _ in range(6))


def find_sequences(roll):
    """Return every sequence in the roll, longest first."""
    sequences = []
    while True:
        run = ""
        for face in "123456":
            if face not in roll:
                break
            run += face
            roll = roll.replace(face, "", 1)
        if len(run) < 2:
            return sequences
        sequences.append(run)


def play_turn(player):
    """Play one turn and return its points."""
    input(f"Player {player} – Enter R to roll: ")
    roll = roll_dice()
    print("Roll:", " ".join(roll))
    sequences = find_sequences(roll)
    for number, run in enumerate(sequences, 1):
        print(f"Sequence {number}: {run}")
    if not sequences:
        print("No sequence!")
    return 5 * len("".join(sequences))


def main():
    show_rules()
    scores = {1: 0, 2: 0}
    # Start on 2 because the loop swaps first
    player = 2
    while scores[player] < 100:
        player = 3 - player
        scores[player] += play_turn(player)
        print(f"Player 1 Score: {scores[1]}")
        print(f"Player 2 Score: {scores[2]}")
        print(LINE)
    print(f"Player {player} Wins!")
    print(LINE)


if __name__ == "__main__":
    main()
