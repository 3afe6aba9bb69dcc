# The faults, grouped by the part of the program that they change. A program has at most one of a group.
#
#   fails, open  the label that the fault brings
#   sides        whose code it may be put in; `both` unless given
#   amounts      one of these numbers is drawn
#   style        the styles in which the label is certain
#   also         other groups whose code it takes up
#   needs        what must be true of the program for the fault to show, and the label to hold
#   breaks       what it makes untrue. No fault is combined with one that breaks what it needs.
#
# What can be needed or broken, where SIDE is each side that has the fault and OTHER its opponent:
#   SIDE_holds, SIDE_wins  that side can hold, can reach 100
#   SIDE_rolls_on          it can roll with points at stake
#   ones, any_sum          a 1 can be rolled; each roll is free to be any one face
#   true_totals            totals are added up rightly
#   totals_grow            no total ever falls
#   free_choice, strategy, alternation, true_ending, random_first   that rule is kept

choice:
  keys_swapped:
    fails: [roll_or_hold]
    style: {unknown_key: [asks_again, quits]}
    breaks: [free_choice]
  hold_key_useless:
    fails: [roll_or_hold]
    open: [hold_banks_turn]  # the player is never seen to hold
    style: {ending: [banked], unknown_key: [rolls], reader: &text [line, new_scanner, buffered, token]}
    needs: [ones, computer_wins]
    breaks: [free_choice, human_holds, human_wins]
  roll_key_useless:
    fails: [roll_or_hold]
    style:
      opening: [automatic, separate_key]
      unknown_key: [holds]
      reader: *text
      keys: [r_h, r_s, y_n, yes_no, hold_y_n, roll_hold, roll_bank, digits, one_zero]  # an empty line is == ""
    breaks: [free_choice, human_rolls_on]
  forced_hold: {fails: [roll_or_hold], amounts: [20, 25], breaks: [free_choice]}
  few_rolls_allowed: {fails: [roll_or_hold], amounts: [2, 3, 5], breaks: [free_choice]}
  rolls_after_hold:
    fails: [roll_or_hold]
    open: [hold_banks_turn]  # the hold banks a roll that was not asked for
    style: {ending: [banked]}
    needs: [any_sum]
    breaks: [free_choice]
  empty_hold_hangs: &empty_hold
    fails: [roll_or_hold]
    open: [alternates_turns, hold_banks_turn]  # their output may count as due in that turn
    style: {opening: [question]}
    breaks: [free_choice]
  empty_hold_crashes: *empty_hold

die:
  no_six: &range {fails: [fair_die], sides: &any [both, human, computer]}
  rounded: *range
  best_of_two: {fails: [fair_die], sides: [computer]}
  zero_to_five: &off_the_die {<<: *range, style: {faces: [digits, never]}}
  zero_to_six: *off_the_die
  one_to_seven: *off_the_die
  no_one:
    fails: [fair_die]
    open: [one_scores_zero]  # never seen
    breaks: [ones]
  constant_seed: {fails: [fair_die], style: &apart {first: [math_random, two_way]}, breaks: [any_sum]}
  clock_seed: {fails: [fair_die], style: *apart, breaks: [any_sum]}
  one_draw_a_turn:
    fails: [fair_die]
    sides: [computer]
    style: {spare_draw: [none, remark]}
    breaks: [any_sum]
  two_dice: {fails: [fair_die], style: {faces: [digits], spare_draw: [none, remark]}, breaks: [any_sum]}
  always_one:
    fails: [fair_die]
    open: [hold_banks_turn, computer_holds_at_20, ends_at_100, shows_winner, play_again]  # never seen
    style: {<<: *apart, opening: [question]}
    also: [choice, bust, bank, order, strategy, ending, winner, rematch]

bust:
  one_keeps_points: &bust
    fails: [one_scores_zero]
    sides: *any
    needs: [ones, any_sum, SIDE_rolls_on]
    breaks: [true_totals]
  one_scores_a_point: *bust
  one_wipes_total: {<<: *bust, needs: [ones, SIDE_holds, SIDE_wins], breaks: [true_totals, totals_grow]}
  one_wipes_opponent:
    <<: *bust
    sides: [human, computer]
    style: {structure: &totals_shared [main, fields, objects, seats, shared_objects, recursion]}
    needs: [ones, SIDE_holds, OTHER_holds, OTHER_wins]
    breaks: [true_totals, totals_grow]
  one_is_ordinary: {<<: *bust, needs: [ones, SIDE_holds]}
  one_does_not_end_turn:
    <<: *bust
    open: [alternates_turns]  # the same run is also a second turn for that side
    needs: [ones, any_sum, SIDE_holds, free_choice, strategy]
  nineteen_and_one_banks: {<<: *bust, sides: [computer], needs: [ones, any_sum, strategy, true_totals]}

bank:
  last_roll_twice: &bank
    fails: [hold_banks_turn]
    sides: *any
    style: &plain_hold {ending: [banked], banking: [at_hold]}
    needs: [SIDE_holds]
    breaks: [true_totals]
  banks_double: *bank
  banks_one_more: *bank
  banks_last_roll_only: {<<: *bank, needs: [SIDE_holds, SIDE_rolls_on]}
  total_overwritten: &overwritten
    <<: *bank
    sides: [human, computer]
    needs: [SIDE_holds, OTHER_wins]
    breaks: [true_totals, totals_grow, SIDE_wins]
  total_overwritten_every_turn:
    <<: *overwritten
    fails: [hold_banks_turn, one_scores_zero]
    style: {ending: [banked], banking: [after_loop]}
    needs: [ones, SIDE_holds, OTHER_wins]
    also: [bust]
  never_banks: {<<: *overwritten, breaks: [true_totals, SIDE_wins]}
  banks_for_opponent:
    <<: *overwritten
    sides: [computer]
    style: {<<: *plain_hold, structure: *totals_shared}
    breaks: [true_totals, SIDE_wins]
  points_carry_over: {<<: *bank, sides: [human], needs: [free_choice]}
  points_leak_to_computer:
    <<: *bank
    open: [computer_holds_at_20]  # it holds at 20 of its count, but short of 20 in its own rolls
    needs: [free_choice, alternation]
  banks_after_every_roll:
    <<: *bank
    fails: [hold_banks_turn, one_scores_zero]
    open: [ends_at_100]  # a total passes 100 in the middle of a turn
    needs: [ones, any_sum, SIDE_holds, SIDE_rolls_on]
    also: [bust]

order:
  coin_every_turn: &order {fails: [alternates_turns], style: {loop: [toggle]}, breaks: [alternation]}
  two_turns_running: {<<: *order, sides: [human, computer]}
  holder_keeps_die: {<<: *order, sides: *any, needs: [ones, true_totals, SIDE_holds]}

strategy:
  holds_at: &strategy {fails: [computer_holds_at_20], amounts: [10, 15, 17, 25], breaks: [strategy]}
  rolls_on_at_20: &edge {fails: [computer_holds_at_20], needs: [any_sum], breaks: [strategy]}
  holds_at_19: *edge
  fixed_rolls: {<<: *strategy, amounts: [2, 3, 4]}
  holds_by_coin: *edge
  holds_on_total: &by_totals {<<: *edge, needs: [any_sum, true_totals]}
  careful_when_ahead: *by_totals
  never_holds:
    fails: [computer_holds_at_20]
    style: {ending: [banked]}
    needs: [ones, any_sum, human_wins]
    breaks: [strategy, computer_holds, computer_wins]
  two_humans:
    fails: [computer_holds_at_20]
    style: {voice: [numbered], pause: [none], ending: [banked, either_reaches]}
    also: [choice]
    breaks: [strategy]

ending:
  needs_over_100: &ending
    fails: [ends_at_100]
    sides: [both, human]
    style: &banked {ending: [banked]}
    needs: [human_wins, computer_wins, totals_grow]
    breaks: [true_ending]
  computer_needs_over_100: &narrow_ending
    <<: *ending
    sides: [computer]
    needs: [computer_wins, true_totals, any_sum, strategy]
  ends_at_99: {<<: *narrow_ending, sides: [both], style: &fixed {<<: *banked, target: [literal]}}
  other_target: {<<: *ending, sides: [both], amounts: [50, 120], style: *fixed}
  needs_exactly_100: {<<: *narrow_ending, sides: [both], needs: [human_wins, true_totals, any_sum, strategy]}
  both_need_100: &never_one_winner {<<: *ending, sides: [both], also: [winner]}
  computers_total_ignored: *never_one_winner
  no_test_between_turns: &extra_turn
    <<: *ending
    sides: [both]
    style: {<<: *banked, loop: [rounds]}
    needs: [human_wins, computer_wins, totals_grow, alternation]
  round_is_finished: &toggled {<<: *extra_turn, style: {<<: *banked, loop: [toggle]}}
  loser_gets_last_turn: *toggled
  last_turn_after_win_from_80:
    <<: *toggled
    needs: [computer_wins, true_totals, any_sum, strategy, alternation]
  round_is_finished_and_no_winner_if_both:
    <<: *toggled
    fails: [ends_at_100, shows_winner]
    also: [winner]

winner:
  no_winner: {fails: [shows_winner]}
  loser_named: &winner {fails: [shows_winner], needs: [human_wins, computer_wins]}
  always_named: {<<: *winner, sides: [human, computer]}
  win_unannounced: {<<: *winner, sides: [human, computer]}
  no_winner_if_computer_started: {<<: *winner, needs: [human_wins, computer_wins, random_first]}
  no_winner_at_exactly_100: {<<: *winner, needs: [human_wins, true_ending, true_totals]}
  winner_line_crashes:
    fails: [shows_winner, play_again]
    open: [ends_at_100]  # the crash comes where the ending was due
    also: [rematch]

rematch:
  one_game: &rematch {fails: [play_again]}
  second_game_unasked: *rematch
  totals_survive: {<<: *rematch, sides: *any, needs: [SIDE_wins, true_ending]}
  yes_ignored: *rematch
  no_ignored: *rematch
  answers_swapped: *rematch
  does_not_wait: *rematch
  asks_only_once: *rematch
  hangs_after_result: *rematch
  crashes_on_no: *rematch

first:
  always_starts: &first {fails: [random_first_player], sides: [human, computer], breaks: [random_first]}
  one_sided_coin: {<<: *first, sides: [both]}
  cast_before_scaling: {<<: *first, sides: [both]}
  toss_ignored: {<<: *first, sides: [human], style: {first: [next_boolean, next_int, math_random, two_way]}}
  asks_who_starts: {<<: *first, sides: [both]}

methods:
  only_main: &methods {fails: [three_functions], style: {structure: [main]}}
  two_methods: *methods
  third_method_unused: *methods

source:
  unindented: {fails: [indentation]}
  ragged: {fails: [indentation]}
  package_line: {fails: [no_package]}
  vague_class_name: {fails: [descriptive_name]}

comments:
  no_comments: {fails: [comments, name_comment]}
  header_only: {fails: [comments]}
  no_header: {fails: [name_comment]}
  nameless_header: {fails: [name_comment]}
  licence_header: {fails: [no_ide_comments]}
  author_tag: {fails: [no_ide_comments]}
  todo_line: {fails: [no_ide_comments]}
