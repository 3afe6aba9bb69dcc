# Model-written programs, model-labelled.
tidy: {fails: []}
math-random: {fails: []}
counts-down: {fails: []}
remainder: {fails: []}
from-zero: {fails: [secret], note: the secret runs from 0 to 99}
rounded: {fails: [secret], note: 1 and 100 come up half as often as the rest}
constant-seed: {fails: [secret]}
hints-swapped: {fails: [too_low, too_high]}
counts-one-short: {fails: [counts_guesses, wording]}
shows-secret: {fails: [keeps_secret, wording]}
eight-tries: {fails: [seven_tries]}
for-loop: {fails: [loop]}
own-words: {fails: [wording]}
