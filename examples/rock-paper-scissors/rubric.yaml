format: 1
id: rock-paper-scissors
title: Rock, Paper, Scissors
about: The wording and the keys are yours to choose.

model: model/RockPaperScissors.java
checks: rules.py

rows:
  - id: fair
    title: The computer picks each move equally often
    points: 3
    check: rules.computer_move
  - id: shows_move
    title: The computer's move is shown
    points: 2
    check: rules.shows_move
  - id: result
    title: A win, a loss and a tie are each announced rightly
    points: 5
    check: rules.result
