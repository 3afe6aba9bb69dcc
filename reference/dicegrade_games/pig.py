"""Pig: a person and the computer race to a target, and a 1 loses the turn's points."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicegrade_games.table import Table

PLAYER_STARTS, COMPUTER_STARTS = 1, 2
ROLL, HOLD, YES, NO = "R", "H", "Y", "N"
BUST = 1


@dataclass(frozen=True)
class Rules:
    target: int = 100
    computer_holds_at: int = 20

    def has_won(self, total: int) -> bool:
        return total >= self.target

    def computer_holds(self, turn_points: int) -> bool:
        return turn_points >= self.computer_holds_at


def points(faces: Sequence[int]) -> int:
    """What a turn with these rolls is worth."""
    return 0 if BUST in faces else sum(faces)


def play(table: Table, rules: Rules) -> None:
    while True:
        _play_once(table, rules)
        if _choose(table, "Play again (Y/N)?", YES, NO) == NO:
            return
        table.say("")


def _play_once(table: Table, rules: Rules) -> None:
    player = computer = 0
    players_turn = table.between(PLAYER_STARTS, COMPUTER_STARTS) == PLAYER_STARTS
    while not (rules.has_won(player) or rules.has_won(computer)):
        if players_turn:
            player += _player_turn(table, player, computer)
        else:
            computer += _computer_turn(table, rules)
        table.say("")
        players_turn = not players_turn
    table.say(f"Your final score is {player}")
    table.say(f"Computer final score is {computer}")
    table.say("Congratulations, you won!!!" if rules.has_won(player) else "Sorry, the computer won!!!")


def _player_turn(table: Table, player: int, computer: int) -> int:
    table.say("Your turn!")
    faces: list[int] = []
    while BUST not in faces:
        table.say(f"Your total score is {player}")
        table.say(f"Your turn score is {points(faces)}")
        table.say(f"The computer score is {computer}")
        if _choose(table, "Would you like to (R)oll or (H)old?", ROLL, HOLD) == HOLD:
            break
        faces.append(table.between(1, 6))
        table.say(f"You rolled a {faces[-1]}")
    table.say(f"You scored {points(faces)} this turn!")
    return points(faces)


def _computer_turn(table: Table, rules: Rules) -> int:
    table.say("Computer turn.")
    faces: list[int] = []
    while BUST not in faces and not rules.computer_holds(points(faces)):
        faces.append(table.between(1, 6))
        table.say(f"Computer rolled a {faces[-1]}")
    table.say(f"Computer scored {points(faces)}")
    return points(faces)


def _choose(table: Table, question: str, *keys: str) -> str:
    while True:
        table.say(question)
        answer = table.ask(":").strip()[:1].upper()
        if answer in keys:
            return answer
