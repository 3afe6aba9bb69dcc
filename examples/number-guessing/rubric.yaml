format: 1
id: number-guessing
title: Number Guessing
about: The wording and the keys are yours to choose.

model: model/Guess.java
checks: rules.py

rows:
  - id: secret
    title: The secret is any number from 1 to 100
    points: 2
    check: rules.secret
  - id: too_low
    title: A low guess is called too low
    points: 2
    check: rules.too_low
  - id: too_high
    title: A high guess is called too high
    points: 2
    check: rules.too_high
  - id: ends
    title: The right guess is confirmed, and ends the game
    points: 2
    check: rules.ends
  - id: counts_guesses
    title: The number of guesses is shown at the end
    points: 2
    check: rules.counts_guesses
