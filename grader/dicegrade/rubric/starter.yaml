# yaml-language-server: $schema=rubric.schema.json
format: 1
id: ASSIGNMENT_ID
title: ASSIGNMENT_TITLE

# `dicegrade record` plays this program to fill in each scenario's transcript.
model: MODEL_PATH

# The range of the program's random values, both ends included.
random: {from: 1, to: 100}

# Each row names a check. A scenario is a file in the folder "scenarios".
# A row with negative points is a deduction.
#
# `plays_right` wants the model's own wording. Where the wording is free, use rows such as this:
#
#  - id: hints
#    title: Each guess gets the right hint
#    points: 4
#    check: scenario.shows
#    with:
#      after_key: 1
#      before_key: 2
#      outcomes: {low: [too low, go higher], high: [too high, go lower]}
#      cases:
#        - {random: 42, keys: 41 42, outcome: low}
#        - {random: 42, keys: 43 42, outcome: high}
rows:
  - id: plays_right
    title: A game reads as the example does
    points: 5
    check: scenario.matches
    with:
      scenario: first-game
      ignore: [case, spacing, blank_lines]
    hint: Compare your output with the example, line by line.
  - id: ends
    title: The program ends when the game is over
    points: 2
    check: scenario.ends
    with: {scenario: first-game}
  - id: fair
    title: Every value can come up
    points: 2
    check: scenario.random_range
  - id: played_by_hand
    title: The program plays by the rules
    points: 9
    check: manual
  - id: comments
    title: The code has comments
    points: 1
    check: source.comments
