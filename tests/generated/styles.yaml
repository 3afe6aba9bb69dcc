# The ways in which correct programs differ. One value is drawn for each axis, in this order.
# A value may narrow the axes below it. Its `weight`, 1 unless given, makes a usual style the likelier.
structure:
  main: {}  # both turns are written out in main
  locals: {}  # a method for each side, which returns the new total
  fields: {}
  objects: {}
  seats: {}  # one turn method, and arrays indexed by seat
  shared_objects: {}  # one turn method, which takes the players
  recursion: {loop: [toggle]}
loop: {toggle: {}, rounds: {}}
banking: {at_hold: {}, after_loop: {}}
variables: {plain: {}, points: {}, short: {}, numbered: {}}
die:
  next_int: {weight: 4}
  math_random: {weight: 5}
  new_random: {weight: 2}
  ceiling: {}
  bounds: {}
  thread_local: {}
  array: {}
  modulo: {}
reader:
  line: {weight: 6}
  new_scanner: {weight: 4}
  buffered: {weight: 2}
  console: {}
  token: &tokens
    weight: 5
    keys: [r_h, r_s, y_n, yes_no, hold_y_n, roll_hold, roll_bank, digits, one_zero]
    pause: [none, sleep]
  next_int: {<<: *tokens, weight: 1, keys: [digits, one_zero]}
keys:
  r_h: {weight: 3}
  r_s: {}
  y_n: {weight: 2}
  yes_no: {case: [any, lower]}
  hold_y_n: {}
  roll_hold: {case: [any, lower]}
  roll_bank: {case: [any, lower]}
  digits: {case: [lower]}
  one_zero: {case: [lower]}
  empty_line: {weight: 2, case: [lower], unknown_key: [holds]}
case: {any: {}, lower: {}, upper: {}, first_letter: {}}
unknown_key: {asks_again: {weight: 3}, rolls: {weight: 2}, holds: {weight: 3}, quits: {}}
keys_named: {in_question: {weight: 5}, before_status: {}, once: {}}
opening:
  question: {weight: 4}
  automatic: {weight: 3, spare_draw: &after_the_roll [none, on_hold, remark]}
  separate_key: {spare_draw: *after_the_roll}
spare_draw: {none: {weight: 4}, on_hold: {}, remark: {}, before_read: {weight: 2}}
start: {none: {weight: 5}, menu: {}, confirm: {}, offers_rules: {}}
target: {literal: {weight: 5}, constant: {weight: 2}, asked: {}}
pause: {none: {weight: 6}, enter: {weight: 2}, sleep: {}}
# A program that shows no faces shows the turn's points, so that its player has something to go on.
faces: {digits: {weight: 6}, words: {}, pips: {}, never: {turn_points: [shown]}}
turn_points: {shown: {weight: 3}, hidden: {}}
totals:
  each_roll: {weight: 2}
  each_turn: {weight: 3}
  own_after_turn: {weight: 3}
  own_before_turn: {weight: 2}
  would_be: {}
  running: {}  # banked plus turn points, called the total
  end_only: {final_totals: [shown]}
  never: {final_totals: [hidden]}
final_totals: {shown: {}, hidden: {}}
first: {next_boolean: {}, next_int: {}, math_random: {}, two_way: {}, hidden_die: {}, shown_die: {}, roll_off: {}}
ending: {banked: {}, computer_stops_short: {}, either_reaches: {}}
winner_test: {target: {}, lead: {}}
voice:
  you_computer: {weight: 3}
  you_nickname: {}
  you_i: {}
  both_you: {}
  named: &impersonal {computer_win: [own]}
  numbered: *impersonal
computer_win: {own: {weight: 3}, players_loss: {}}
layout: {four: {}, two: {}, tabs: {}, allman: {}}
line_end: {lf: {}, crlf: {}}
