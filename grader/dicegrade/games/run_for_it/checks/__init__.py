"""The checks named `run_for_it.*`."""

from dicegrade.games.run_for_it.checks.course import (
    alternates_turns,
    shows_winner,
    starts_with_player_1,
    while_loop,
)
from dicegrade.games.run_for_it.checks.dice import (
    asks_to_roll,
    random_in_loop,
    roll_in_string,
    shows_dice,
)
from dicegrade.games.run_for_it.checks.output import output_matches, rules
from dicegrade.games.run_for_it.checks.scores import (
    credits_right_player,
    no_sequence,
    score_correct,
    shows_scores,
)
from dicegrade.games.run_for_it.checks.sequences import (
    finds_sequence,
    numbers_sequences,
    shows_each_sequence,
)

__all__ = [
    "alternates_turns",
    "asks_to_roll",
    "credits_right_player",
    "finds_sequence",
    "no_sequence",
    "numbers_sequences",
    "output_matches",
    "random_in_loop",
    "roll_in_string",
    "rules",
    "score_correct",
    "shows_dice",
    "shows_each_sequence",
    "shows_scores",
    "shows_winner",
    "starts_with_player_1",
    "while_loop",
]
