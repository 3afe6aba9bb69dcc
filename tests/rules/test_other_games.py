"""Games that no example covers, played in Python: each fault costs its own row, and a doubt is a review."""

import pytest

from dicegrade.grading.grader import Grader
from dicegrade.rubric.load import load_rubric
from dicegrade.rules.fitting.book import rule_names
from dicegrade.rules.fitting.search import FitSearch
from java import edited
from other_games import CRAPS, CRAPS_RULES, HANGMAN, HANGMAN_RULES, NIM, NIM_RULES
from python import submission
from support import ROOT

BLACKJACK_RULES = (ROOT / "examples/blackjack/rules.py").read_text(encoding="utf-8")
BLACKJACK = """
import random

deck = [min(rank, 10) for suit in range(4) for rank in (*range(2, 14), 1)]
random.shuffle(deck)
mine, dealer = deck.pop() + deck.pop(), deck.pop() + deck.pop()
print("You have", mine)
while mine <= 21 and input("1. Hit  2. Stand ") == "1":
    mine += deck.pop()
    print("You have", mine)
while mine <= 21 and dealer < 17:
    dealer += deck.pop()
print("You win." if mine <= 21 and (dealer > 21 or mine > dealer) else "The dealer wins.")
"""
DEALER_WHO_SHOWS_ONCE = """
import random

card = lambda: random.randint(1, 13)
value = lambda rank: min(rank, 10)
mine, dealer = value(card()) + value(card()), value(card()) + value(card())
print("You have", mine)
while mine <= 21:
    move = input("Hit or stay? ").lower()
    if move == "stay":
        break
    mine += value(card())
    print("You have", mine)
if mine <= 21:
    while dealer < 17:
        dealer += value(card())
    print("The dealer has", dealer)
print("You win." if mine <= 21 and (dealer > 21 or mine > dealer) else "The dealer wins.")
"""
GUESSING_RULES = (ROOT / "examples/number-guessing/rules.py").read_text(encoding="utf-8")
GUESSING = """
import random

while True:
    secret = random.randint(1, 100)
    for tries in range(1, 1000):
        guess = int(input("Your guess, from 1 to 100: "))
        if guess == secret:
            print("Correct!")
            print("Guesses:", tries)
            break
        print("Too low" if guess < secret else "Too high")
    if input("Play again? (y/n) ") != "y":
        break
"""
FROM_ZERO = ("random.randint(1, 100)", "random.randrange(100)")
MISSPELT = ("Too low", "Too lwo", "Correct!", "Corect!")
GAMES = {
    "craps": (CRAPS_RULES, CRAPS),
    "nim": (NIM_RULES, NIM),
    "hangman": (HANGMAN_RULES, HANGMAN),
    "blackjack": (BLACKJACK_RULES, BLACKJACK),
    "endless pack": (BLACKJACK_RULES, DEALER_WHO_SHOWS_ONCE),
    "guessing": (GUESSING_RULES, GUESSING),
}


def verdicts_on(folder, game, *changes):
    rules, program = GAMES[game]
    rows = [f"  - {{id: {name}, title: T, points: 1, check: rules.{name}}}\n" for name in rule_names(rules)]
    (folder / "rules.py").write_text(rules, encoding="utf-8")
    heading = "format: 1\nid: game\ntitle: Game\nlanguage: python\nchecks: rules.py\nrows:\n"
    (folder / "rubric.yaml").write_text(heading + "".join(rows), encoding="utf-8")
    with Grader(load_rubric(folder)) as grader:
        findings = grader.examine(submission(edited(program, *changes)))
    assert findings.outcome == "graded", findings.problem
    return findings.verdicts


def rows_not_passed(folder, game, *changes):
    verdicts = verdicts_on(folder, game, *changes)
    return {row: verdict.status for row, verdict in verdicts.items() if verdict.status != "pass"}


@pytest.mark.sample(1)
@pytest.mark.parametrize("game", GAMES)
def test_a_right_program_passes_every_row(tmp_path, game):
    assert rows_not_passed(tmp_path, game) == {}


@pytest.mark.sample(1)
@pytest.mark.parametrize(
    ("game", "old", "new", "row"),
    [
        ("craps", "point in (2, 3, 12)", "point in (2, 3)", "craps"),
        ("craps", "point in (7, 11)", "point in (4, 7, 11)", "naturals"),  # no slip of the rules gives this
        ("craps", "random.randint(1, 6)", "random.randrange(6)", "dice"),
        ("craps", "money = 100", "money = 100\nrandom.seed(7)", "dice"),
        ("endless pack", "while dealer < 17:", "if True:", "dealer_rule"),
        ("endless pack", ", value(card()) + value(card())", ", card() + card()", "totals"),
        ("nim", "You win!", "The computer wins!", "winner"),
        ("hangman", "misses < 6", "misses < 7", "six_lives"),
    ],
)
def test_a_fault_costs_its_own_row_alone(tmp_path, game, old, new, row):
    assert rows_not_passed(tmp_path, game, old, new) == {row: "fail"}


@pytest.mark.full
@pytest.mark.parametrize(
    "dealing",
    [
        "deck = random.sample(deck, 52); deal = lambda: deck.pop(0)",
        "deal = lambda: random.choice(deck)",
        "deal = lambda: deck.pop(random.randrange(len(deck)))",
        "def deal(used=set()):\n"
        "    while (place := random.randrange(52)) in used: pass\n"
        "    return used.add(place) or deck[place]",
    ],
)
def test_a_pack_is_dealt_as_wished_however_it_is_kept(tmp_path, dealing):
    changes = ("deck.pop()", "deal()", "random.shuffle(deck)", dealing, "dealer < 17", "dealer <= 17")
    assert rows_not_passed(tmp_path, "blackjack", *changes) == {"dealer_rule": "fail"}


@pytest.mark.full
@pytest.mark.parametrize(
    ("game", "changes"),
    [
        (
            "endless pack",
            ("    if move", "    rank = card()\n    if move", "mine += value(card())", "mine += value(rank)"),
        ),
        ("craps", ("def wins():", "def wins():\n    dice = random.randint(1, 6), random.randint(1, 6)")),
    ],
)
def test_a_value_that_is_drawn_for_nothing_costs_nothing(tmp_path, game, changes):
    assert rows_not_passed(tmp_path, game, *changes) == {}


@pytest.mark.full
def test_a_roll_that_is_missing_is_not_taken_from_the_next_game(tmp_path):
    short = (
        "while (total := throw()) not in (7, point):\n        pass",
        "total = point + random.randint(1, 6)",
    )
    rows = rows_not_passed(tmp_path, "craps", *short)
    assert set(rows) == {"point", "seven_out"}


def test_chance_that_cannot_be_steered_goes_to_review(tmp_path):
    own_chance = "import _random, random\nprint(_random.Random().random())"
    verdicts = verdicts_on(tmp_path, "craps", "import random", own_chance)
    assert {verdict.cause for verdict in verdicts.values()} == {"chance that cannot be steered"}


def test_a_proof_ends_at_the_failing_step_and_shows_it(tmp_path):
    chatter = '= {first + second + (first == 4)}")\n    print("Good luck!\\n" * 9)'
    proof = verdicts_on(tmp_path, "craps", '= {first + second}")', chatter)["sums"].proof
    first, second = (value + 1 for value in proof.game.draws[-2:])
    assert (first, proof.expected) == (4, str(4 + second))
    assert f"You rolled 4 + {second} = {5 + second}" in proof.actual


@pytest.mark.full
def test_a_wrong_range_is_proved_by_the_draw_that_leaves_it(tmp_path):
    proof = verdicts_on(tmp_path, "craps", "random.randint(1, 6)", "random.randrange(6)")["dice"].proof
    assert proof.game.draws[-1] == 0


@pytest.mark.full
def test_unknown_words_are_left_to_a_person(tmp_path):
    rows = rows_not_passed(
        tmp_path,
        "hangman",
        '"You lost! It was " + word if "*" in found else "You won!"',
        '"Hävisit" if "*" in found else "Voitit"',
    )
    assert rows == {"wins": "review", "six_lives": "review"}


@pytest.mark.full
@pytest.mark.parametrize("words", ['"Hävisit" if "*" in found else "Voitit"', '"Voitit tai hävisit"'])
def test_a_review_quotes_the_words_that_are_unknown(tmp_path, words):
    verdicts = verdicts_on(
        tmp_path, "hangman", '"You lost! It was " + word if "*" in found else "You won!"', words
    )
    assert "Voitit" in verdicts["wins"].reason.partition("cannot tell what it means by")[2]


@pytest.mark.full
def test_a_pack_in_an_unknown_order_fails_nothing(tmp_path):
    rows = rows_not_passed(
        tmp_path, "blackjack", "(*range(2, 14), 1)", "(7, 1, 12, 3, 9, 5, 13, 2, 8, 11, 4, 10, 6)"
    )
    assert set(rows.values()) == {"review"}


@pytest.mark.full
def test_an_outcome_that_a_clever_computer_hardly_allows_is_not_passed_unseen(tmp_path):
    ending = NIM[NIM.index("    take = random") :]
    clever_and_wrong = ending.replace("take = ", "take = (pile - 1) % 4 or ").replace("You win", "You lose")
    assert set(rows_not_passed(tmp_path, "nim", ending, clever_and_wrong)) == {"winner"}


@pytest.mark.sample(1)
@pytest.mark.parametrize(
    "draw", ["random.randrange(100)", "int(random.random() * 100)", "random.randint(0, 100)"]
)
@pytest.mark.parametrize(("words", "unread"), [(MISSPELT, ["too_low", "ends"]), ((), [])])
def test_a_range_that_is_off_by_one_is_not_blamed_on_a_rule(tmp_path, draw, words, unread):
    rows = rows_not_passed(tmp_path, "guessing", "random.randint(1, 100)", draw, *words)
    assert rows == {"secret": "fail"} | dict.fromkeys(unread, "review")


@pytest.mark.full
@pytest.mark.parametrize("words", [MISSPELT, ()])
def test_a_formula_that_the_search_passed_over_keeps_a_worse_fit_from_judging(tmp_path, monkeypatch, words):
    monkeypatch.setattr(FitSearch, "_has_sound_dice", lambda *_: False)
    verdicts = verdicts_on(tmp_path, "guessing", *FROM_ZERO, *words)
    assert {verdict.status for verdict in verdicts.values()} == {"review"}


@pytest.mark.full
@pytest.mark.parametrize(
    ("count", "rows"),
    [
        ("tries", {}),
        ('"first second third fourth fifth".split()[tries - 1]', {}),
        ('"some"', {"counts_guesses": "fail"}),
    ],
)
def test_the_numbers_of_a_menu_do_not_pass_for_a_count(tmp_path, count, rows):
    menu = ("Play again? (y/n) ", "1 game, 2 players, 3 cheers. Play again? (y/n) ")
    changes = (*menu, "range(1, 1000)", "range(1, 6)", '"Guesses:", tries', f'"Guesses:", {count}')
    assert rows_not_passed(tmp_path, "guessing", *changes) == rows


@pytest.mark.full
def test_no_total_is_due_once_the_dealers_blackjack_has_ended_the_hand(tmp_path):
    program = """
import random

def total(hand):
    return sum(hand) + 10 * (1 in hand and sum(hand) <= 11)

card = lambda: min(random.randint(1, 13), 10)
mine, dealer = [card(), card()], [card(), card()]
if total(dealer) == 21:
    print("Blackjack!", "Push." if total(mine) == 21 else "The dealer wins.")
else:
    print("You have", total(mine))
    while total(mine) <= 21 and input("1. Hit  2. Stand ") == "1":
        mine.append(card())
        print("You have", total(mine))
    while total(mine) <= 21 and total(dealer) < 17:
        dealer.append(card())
    lead = -1 if total(mine) > 21 else 1 if total(dealer) > 21 else total(mine) - total(dealer)
    print("You win." if lead > 0 else "The dealer wins." if lead else "Push.")
"""
    assert rows_not_passed(tmp_path, "blackjack", BLACKJACK, program) == {}


@pytest.mark.full
def test_a_blackjack_that_only_deals_fails_the_rules_that_it_lacks(tmp_path):
    program = """
import random

card = lambda: random.randint(1, 13)
print("You have", card() + card())
print("The dealer shows", card())
"""
    rows = rows_not_passed(tmp_path, "blackjack", BLACKJACK, program)
    assert rows.pop("card", "pass") != "fail"
    assert rows == dict.fromkeys(["totals", "player_busts", "dealer_rule", "winner"], "fail")
