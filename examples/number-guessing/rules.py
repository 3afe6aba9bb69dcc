"""The program picks a number from 1 to 100, and gives hints until the player finds it."""

WORDS = {
    "too low": ["too small", "low", "higher", "bigger", "larger", "greater",
                "guess * lower than", "guess * less", "guess * smaller"],
    "too high": ["too big", "too large", "high", "lower", "smaller", "less",
                 "guess * higher than", "guess * greater", "guess * larger"],
    "correct": ["congratulations", "congrats", "right", "you got it", "you guessed it",
                "you win", "you won", "well done"],
}  # fmt: skip
ANSWERS = {"lower bound|minimum": 1, "upper bound|maximum": 100}


def game(g):
    limit = g.style("most guesses", None, 5, 6, 7, 8, 10, 15, 20)
    secret = g.roll("secret", 1, 100)
    tries = 0
    while tries != limit:
        guess = g.enter("guess", range(1, 101))
        tries += 1
        if g.rule("ends", guess == secret):
            g.announce("ends", "correct")
            g.show("counts_guesses", tries)
            return
        if tries == limit:
            return
        if guess < secret:
            g.announce("too_low", "too low")
        else:
            g.announce("too_high", "too high")
