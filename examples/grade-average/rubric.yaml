# yaml-language-server: $schema=rubric.schema.json
format: 1
id: grade-average
title: Grade Average
about: >
  The program asks for five whole test scores. It shows the letter grade of each (A from 90, B from 80,
  C from 70, D from 60, else F) and their average, to one decimal place or more. The wording is free.

# There is no chance here, so a game is only its keys. After changing one, run `dicegrade record`.
model: model/GradeAverage.java

rows:
  - id: average
    title: The average is right
    points: 4
    check: scenario.shows
    with:
      from_model: "Average: {}"
      tolerance: 0.01
      cases:
        - keys: 95 82 71 64 60
        - keys: 100 0 33 47 8
        - keys: 88 91 79 85 92
    hint: Dividing one whole number by another drops the fraction.
  - id: letters
    title: Each score gets its letter
    points: 4
    check: scenario.shows
    with:
      from_model: "the grade {}"
      cases:
        - keys: 90 80 70 60 59
        - keys: 59 69 79 89 100
        - keys: 75 0 95 65 85
    partial: {wrong in 1 of 3 cases: 2}
    hint: Check the scores on each side of a boundary, such as 89 and 90.
  - id: ends
    title: It asks for five scores, and then ends
    points: 1
    check: scenario.ends
    with: {keys: 95 82 71 64 60}
  - id: methods
    title: The average and the letter each have a method
    points: 1
    check: source.methods
    with: {at_least: 3}
