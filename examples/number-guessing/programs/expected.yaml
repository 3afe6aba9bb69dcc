# Model-written and model-labelled.
own-ways: {fails: [], note: "Asks for a name and a rematch, in its own words."}
from-zero: {fails: [secret], note: "The secret is 0 to 99."}
never-100: {fails: [secret], note: "The secret is 1 to 99."}
swapped-and-short: {fails: [too_low, too_high, counts_guesses], note: "The hints are swapped, and the count is one short."}
near-enough: {fails: [ends], note: "A guess that is one too high ends the game."}
