"""Which outcome a sentence claims."""

import pytest

from dicegrade.rules.fitting.book import Book
from dicegrade.rules.fitting.wording import RESULTS, claims_of, holds_text, sentences_in
from support import ROOT

BOOK = Book((ROOT / "examples/number-guessing/rules.py").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("text", "outcomes"),
    [
        ("Bust! Dealer loses.", {"win"}),
        ("Player 2 wins", {"lose"}),
        ("It is a draw.You lose.", {"tie", "lose"}),
        ("Your rock beats the computer's scissors", set()),
        ("Paper beats rock, you lose", {"lose"}),
        ("Wins: 3  Ties: 1", set()),
        ("The dealer will draw a card", set()),
        ("You have drawn a 7", set()),
        ("This game was draw.", {"tie"}),
        ("Immediate loss with craps: 12", {"lose"}),
        ("Made point, won", {"win"}),
        ("No win, rolling again", set()),
        ("Won: 2, lost: 1", set()),
        ("Rock wins!", set()),
        ("Your guess is lower than my number", {"too low"}),
        ("Go lower!", {"too high"}),
        ("That is not correct", set()),
    ],
)
def test_a_sentence_claims_what_a_reader_would_take_from_it(text, outcomes):
    known = RESULTS | {"too low", "too high", "correct"}
    assert {
        claim for sentence in sentences_in(text) for claim in claims_of(BOOK, sentence, known)
    } == outcomes


@pytest.mark.parametrize(
    ("text", "found"), [("Word: C * T", True), ("['c', '_', 't']", True), ("c _ t _", False), ("cat", False)]
)
def test_a_blank_may_be_any_mark(text, found):
    assert holds_text(BOOK, text, "c_t", frozenset()) == found
