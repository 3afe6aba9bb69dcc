"""Run For It!: two players roll six dice, and score the sequences that start at 1."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicegrade_games.table import Table

DICE = 6
KEY = "R"
DIVIDER = "=" * 39
NO_SEQUENCE = "No sequence!"


@dataclass(frozen=True)
class Rules:
    target: int = 100
    points_per_number: int = 5
    scoring_roll_keeps_turn: bool = False

    def points(self, roll: Sequence[int]) -> int:
        return self.points_per_number * sum(len(sequence) for sequence in sequences(roll))

    def next_player(self, player: int, roll: Sequence[int]) -> int:
        return player if self.scoring_roll_keeps_turn and sequences(roll) else 3 - player

    def has_won(self, score: int) -> bool:
        return score >= self.target


def sequences(roll: Sequence[int]) -> list[str]:
    """The sequences in a roll, longest first. Each die is used once, and a lone 1 is none."""
    left = list(roll)
    found = []
    while 1 in left and 2 in left:
        length = 0
        while length + 1 in left:
            length += 1
            left.remove(length)
        found.append("123456789"[:length])
    return found


def introduction(rules: Rules) -> list[str]:
    return [
        "Run For It! – A Dice Game",
        "Rules",
        "=====",
        f"1. 2 players take turns rolling {DICE} dice.",
        "2. Get points if roll contains one or",
        "more sequences.",
        "1. Sequence must start from 1 and",
        "not skip any numbers.",
        f"2. Get {rules.points_per_number} points for each number",
        "in the sequence(s).",
        "3. Get no points if roll contains",
        "no sequences.",
        f"4. First player to get to {rules.target} points",
        "wins.",
        DIVIDER,
    ]


def prompt(player: int) -> str:
    return f"Player {player} – Enter {KEY} to roll: "


def roll_line(roll: Sequence[int]) -> str:
    return "Roll: " + " ".join(map(str, roll))


def sequence_line(number: int, sequence: str) -> str:
    return f"Sequence {number}: {sequence}"


def sequence_lines(found: Sequence[str]) -> list[str]:
    return [sequence_line(number, sequence) for number, sequence in enumerate(found, 1)] or [NO_SEQUENCE]


def score_lines(scores: Sequence[int]) -> list[str]:
    return [f"Player {player} Score: {score}" for player, score in enumerate(scores, 1)]


def winner_line(player: int) -> str:
    return f"Player {player} Wins!"


def play(table: Table, rules: Rules) -> None:
    for line in introduction(rules):
        table.say(line)
    scores = [0, 0]
    player = 1
    while True:
        table.ask(prompt(player))
        roll = [table.between(1, 6) for _ in range(DICE)]
        scores[player - 1] += rules.points(roll)
        for line in (roll_line(roll), *sequence_lines(sequences(roll)), *score_lines(scores), DIVIDER):
            table.say(line)
        if rules.has_won(scores[player - 1]):
            break
        player = rules.next_player(player, roll)
    table.say(winner_line(player))
    table.say(DIVIDER)
