format: 1
id: two-dice-pig
title: Two-Dice Pig
about: The wording and the keys are yours to choose.

model: model/TwoDicePig.java
checks: rules.py

rows:
  - id: dice
    title: Each roll is two fair dice
    points: 2
    check: rules.dice
  - id: adds_up
    title: Holding banks the turn's points, and the new total is shown
    points: 2
    check: rules.adds_up
  - id: single_one
    title: A single 1 ends the turn, and loses its points
    points: 2
    check: rules.single_one
  - id: two_ones
    title: Two 1s end the turn, and lose the whole total
    points: 2
    check: rules.two_ones
  - id: computer_holds
    title: The computer holds at 20 or more
    points: 2
    check: rules.computer_holds
  - id: ends
    title: The game ends when a total reaches 100
    points: 2
    check: rules.ends
  - id: winner
    title: The right winner is announced
    points: 2
    check: rules.winner
