# A whole assignment. Check your work with: dicegrade check THIS-FILE YOUR-FILE.java
format: 1
id: guess-the-number
title: Guess the Number
about: The program picks a number from 1 to 100, and the player has seven guesses.
random:
  from: 1
  to: 100
rows:
- id: secret
  title: The secret is any number from 1 to 100
  points: 2
  check: scenario.random_range
  hint: Work out the smallest and the largest value of your formula.
- id: too_low
  title: A low guess is called too low
  points: 2
  check: scenario.shows
  with:
    scenario: third-try
    text:
    - too low
    after_key: 1
    before_key: 2
- id: too_high
  title: A high guess is called too high
  points: 2
  check: scenario.shows
  with:
    scenario: third-try
    text:
    - too high
    after_key: 2
    before_key: 3
- id: counts_guesses
  title: The right guess is confirmed, with the number of guesses
  points: 2
  check: scenario.shows
  with:
    scenario: third-try
    text:
    - correct
    - '3'
    after_key: 3
  hint: The right guess counts as a guess too.
- id: keeps_secret
  title: The secret is not given away
  points: 1
  check: scenario.does_not_show
  with:
    scenario: third-try
    text:
    - '42'
    before_key: 3
  hint: Remove what you printed while testing.
- id: seven_tries
  title: The game ends after seven wrong guesses
  points: 2
  check: scenario.ends
  with:
    scenario: out-of-guesses
- id: loop
  title: A while loop runs the game
  points: 1
  check: source.uses_loop
  with:
    kinds:
    - while
    - do
- id: wording
  title: The wording is the example's
  points: -1
  check: scenario.matches
  with:
    scenario: first-try
    ignore:
    - case
    - spacing
    - blank_lines
    - punctuation
packed:
  scenarios:
    first-try: |
      # Right at once.
      format: 1
      random: 57
      keys: 57
      --- transcript
      I am thinking of a number from 1 to 100.
      Your guess: 57
      Correct! Guesses used: 1
    highest: |
      # The highest secret.
      format: 1
      random: 100
      keys: 99 100
      --- transcript
      I am thinking of a number from 1 to 100.
      Your guess: 99
      Too low.
      Your guess: 100
      Correct! Guesses used: 2
    lowest: |
      # The lowest secret.
      format: 1
      random: 1
      keys: 2 1
      --- transcript
      I am thinking of a number from 1 to 100.
      Your guess: 2
      Too high.
      Your guess: 1
      Correct! Guesses used: 2
    out-of-guesses: |
      # Seven wrong guesses.
      format: 1
      random: 77
      keys: 10 20 30 40 50 60 70
      --- transcript
      I am thinking of a number from 1 to 100.
      Your guess: 10
      Too low.
      Your guess: 20
      Too low.
      Your guess: 30
      Too low.
      Your guess: 40
      Too low.
      Your guess: 50
      Too low.
      Your guess: 60
      Too low.
      Your guess: 70
      Too low.
      Out of guesses. The number was 77.
    third-try: |
      # One too low, one too high, then right.
      format: 1
      random: 42
      keys: 41 43 42
      --- transcript
      I am thinking of a number from 1 to 100.
      Your guess: 41
      Too low.
      Your guess: 43
      Too high.
      Your guess: 42
      Correct! Guesses used: 3
