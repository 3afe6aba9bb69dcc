# Name: Thaddeus Mbeki-Lund         Date Assigned: 10/05/2026
#
# Course: CSCI 2003 60357           Date Due: 10/14/2026
#
# Instructor: Dr. Halloran Pike
#
# File name: dice_game.py
#
# Program Description: Run For It! split into small functions.

from random import randint

LINE = "======================================="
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


def find_sequences(roll):
    """Return a list of the sequences in the roll."""
    sequences = []
    while True:
        run = ""
        for face in "123456":
            if face not in roll:
                break
            run += face
            spot = roll.index(face)
            roll = roll[:spot] + roll[spot + 1:]
        if len(run) < 2:
            return sequences
        sequences.append(run)


def play_turn(player):
    """Play one turn and return the points."""
    input(f"Player {player} – Enter R to roll: ")
    roll = roll_dice()
    print("Roll:", *roll)

    sequences = find_sequences(roll)
    if not sequences:
        print("No sequence!")
    points = 0
    for number, run in enumerate(sequences, 1):
        print(f"Sequence {number}: {run}")
        points += len(run) * 5
    return points


def main():
    print(RULES + LINE)
    scores = [0, 0]
    turn = 0

    # keep going until the best score is 100
    while max(scores) < 100:
        scores[turn] += play_turn(turn + 1)
        print(f"Player 1 Score: {scores[0]}")
        print(f"Player 2 Score: {scores[1]}")
        print(LINE)
        turn = 1 - turn

    winner = scores.index(max(scores)) + 1
    print(f"Player {winner} Wins!")
    print(LINE)


if __name__ == "__main__":
    main()
