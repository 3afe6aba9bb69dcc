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
rows:
  - id: plays_right
    title: A game reads as the example does
    points: 5
    check: scenario.matches
    with:
      scenario: example
      ignore: [case, spacing, blank_lines]
    hint: Compare your output with the example, line by line.
  - id: ends
    title: The program ends when the game is over
    points: 2
    check: scenario.ends
    with: {scenario: example}
  - id: fair
    title: Every value can come up
    points: 2
    check: scenario.random_range
  - id: comments
    title: The code has comments
    points: 1
    check: source.comments
