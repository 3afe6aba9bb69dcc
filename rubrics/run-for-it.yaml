# yaml-language-server: $schema=rubric.schema.json
format: 1
id: run-for-it
title: Run For It!
about: The rows and the points are those of the handout's grading table, in its order.

# The reference game behind the checks. It, the scenarios and the expected
# transcripts follow these numbers, and so does a {name} in a title or a hint.
game: run-for-it
numbers:
  target: 100
  points_per_number: 5

# Where the handout is silent or contradicts itself.
switches:
  # A variant of the game: a player whose roll scores rolls again.
  scoring_roll_keeps_turn: false
  # "No sequence!", "No sequences!" and silence are all right for a roll with none.
  accept_any_no_sequence_wording: true
  # Blank lines, spacing, wrapping, the length of a ===== line, a hyphen for the
  # dash and the order of the dice are no differences from the sample.
  ignore_layout: true
  # A difference that another failed row explains is not charged again.
  charge_once: true

# Printed under the table by `dicegrade table`.
rulings:
  - Sequences are taken longest first, so 1 1 2 2 3 4 gives 1234 and 12. A lone 1 is no sequence.
  - Any formula for a die will do if each face is equally likely. A constant seed is not fair.
  - A program that does not compile loses every row about its behaviour.

# A row with negative points is a deduction. For a row that a person grades, write `check: manual`.
rows:
  - id: rules
    title: The rules are shown first
    points: 0.5
    check: run_for_it.rules
    hint: Print the rules from the sample run before the first prompt.
  - id: starts_with_player_1
    title: Player 1 starts
    points: 1
    check: run_for_it.starts_with_player_1
    hint: Follow your player variable from its first value to the first prompt.
  - id: while_loop
    title: A while loop runs the game until a player has {target} or more
    points: 1
    check: run_for_it.while_loop
    hint: Test the scores after every single roll. Exactly {target} is enough to win.
  - id: asks_to_roll
    title: It asks for R before each roll
    points: 1
    check: run_for_it.asks_to_roll
    hint: Print the prompt, then read what the player types, in every turn.
  - id: random_in_loop
    title: A loop rolls six dice with the Random class
    points: 1
    check: run_for_it.random_in_loop
    hint: Each pass of the loop should ask a Random object for one number from 1 to 6.
  - id: roll_in_string
    title: The roll is kept in a String
    points: 1
    check: run_for_it.roll_in_string
    hint: Add each face to a String as you roll it.
  - id: shows_dice
    title: The six dice are shown
    points: 1
    check: run_for_it.shows_dice
    hint: Check where your printing starts and stops, and that each turn starts with an empty roll.
  - id: finds_sequence
    title: It tells whether a roll has a sequence
    points: 1
    check: run_for_it.finds_sequence
    hint: The shortest sequence is a 1 and a 2, wherever they stand in the roll.
  - id: shows_each_sequence
    title: Each sequence is shown
    points: 1
    check: run_for_it.shows_each_sequence
    hint: After one sequence is taken out, the dice that are left may hold another.
  - id: numbers_sequences
    title: The sequences are numbered
    points: 1
    check: run_for_it.numbers_sequences
    hint: The first sequence of every turn is number 1.
  - id: credits_right_player
    title: Points go to the player who rolled
    points: 1
    check: run_for_it.credits_right_player
    hint: Check which score each player's turn adds to, above all in code that you copied.
  - id: score_correct
    title: Each number in a sequence earns {points_per_number} points
    points: 1
    check: run_for_it.score_correct
    hint: Count the numbers in all of the roll's sequences, and no others.
  - id: no_sequence
    title: A roll with no sequence shows none and earns nothing
    points: 0.5
    check: run_for_it.no_sequence
    hint: Look for a variable that still holds something from the turn before.
  - id: shows_scores
    title: Both scores are shown after every roll
    points: 1
    check: run_for_it.shows_scores
    hint: Every roll is followed by both scores, even one that earns nothing or wins.
  - id: alternates_turns
    title: The players take turns
    points: 1
    check: run_for_it.alternates_turns
    hint: Look at where your player variable changes, and after which rolls.
  - id: shows_winner
    title: The winner is named
    points: 1
    check: run_for_it.shows_winner
    hint: When the loop ends, is your player variable still the one who rolled last?
  - id: comments_whitespace
    title: The header is filled in, and the code has comments and whitespace
    points: -1
    check: source.readable
    with:
      labels: [Name, Date Assigned, Course, Date Due, Instructor, File name, Program Description]
      placeholders: [Fill in, Your Name, Brief description of what the program does.]
    hint: Fill in the handout's comment block, say what each part does, and indent each block.
  - id: output_mismatch
    title: The output reads as the sample's
    points: -1
    check: run_for_it.output_matches
    hint: Compare your text with the sample run, letter by letter.
  - id: naming
    title: The class is DiceGame, and names mean something
    points: -1
    check: source.naming
    with:
      class_name: DiceGame
    hint: Name each variable and method for what it holds or does, as in currentPlayer.
