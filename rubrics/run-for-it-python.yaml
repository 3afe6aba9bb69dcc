# yaml-language-server: $schema=rubric.schema.json
format: 1
id: run-for-it-python
title: Run For It!
language: python

# All else is as in run-for-it.yaml. A row here changes the one of the same id.
extends: run-for-it

rulings:
  - Sequences are taken longest first, so 1 1 2 2 3 4 gives 1234 and 12. A lone 1 is no sequence.
  - Any formula for a die will do if each face is equally likely. A constant seed is not fair.
  - A comprehension is a loop, and so is choices with k=6.
  - A program with a syntax error loses every row about its behaviour.

rows:
  - id: random_in_loop
    title: A loop rolls six dice with the random module
    hint: Each pass of the loop should ask for one random number from 1 to 6.
  - id: roll_in_string
    title: The roll is kept in a string
    hint: Add each face to a string as you roll it.
  - id: naming
    title: The file is dice_game.py or DiceGame.py, and names mean something
    hint: Name each variable and function for what it holds or does, in one style, as in current_player.
