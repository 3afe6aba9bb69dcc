# yaml-language-server: $schema=rubric.schema.json
format: 1
id: pig-python
title: Pig
language: python

# All else is as in pig.yaml. A row here changes the one of the same id.
extends: pig
without: [indentation, no_package]

rulings:
  - A turn may open with the question, or with a first roll made for the player.
  - Extra prompts, such as a name or "press Enter", are fine.
  - Any formula for a die will do if each face is equally likely. A constant seed is not fair.
  - A program with a syntax error loses every row about its behaviour.
  - Methods count as functions, but __init__ does not. A docstring is a comment.

rows:
  - id: three_functions
    title: There are at least three functions
    points: 10
    hint: Which parts of the program could you describe in a few words? Each can be a function.
  - id: comments
    points: 4
    hint: Say in a line what each function or main step is for.
  - id: name_comment
    hint: Put your first and last name in a comment or a docstring at the top of the file.
  - id: no_ide_comments
    hint: Delete what your editor wrote for you, such as "Created on" and any @author line.
  - id: descriptive_name
    title: The file has a descriptive name
    hint: Name the file after the game.
