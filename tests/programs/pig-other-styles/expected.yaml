# Model-written programs, model-labelled against the rulings.
enter-to-roll-pips:
  fails: []
  note: "an empty line rolls and anything else holds; faces are pips with no digit; one total at a time"
spanish-tirar-plantarse:
  fails: []
  note: "Spanish, with keys T/P and s/n; the first roll is automatic"
three-files-nickname:
  fails: []
  note: "three files; asks a name; the computer is Sir Bacon; roll/bank; the winning total is never shown"
recursive-first-person:
  fails: []
  note: "recursion; the computer speaks as I and stops short to win; y/n; a new Scanner per read"
pauses-computer-is-you:
  fails: []
  note: "Enter before each computer roll; both sides are addressed as you; r/s"
colours-sleeps-taunts:
  fails: []
  note: "colour codes, sleeps, ThreadLocalRandom, and a remark drawn from six"
main-menu-and-target:
  fails: []
  note: "the main menu is also the replay question; asks the target; 1 holds and 2 rolls"
die-drawn-ahead:
  fails: []
  note: "a die for each side is drawn before every step, and at most one is used"
no-totals-buffered-reader:
  fails: []
  note: "no totals; faces as words; keys d/k are explained once; a hidden die picks the first player"
german-would-be-total:
  fails: []
  note: "German, j/n; shows banked plus turn points as the total, and ends when that reaches 100"

french-round-always-finished:
  fails: [ends_at_100, random_first_player]
  note: "French; the player always starts, and the computer takes a turn after the player banks 100"
computer-flips-a-coin:
  fails: [computer_holds_at_20, comments, name_comment]
  note: "the computer holds at random; no comment at all; the question is Hold?, so no means roll"
two-dice-one-game:
  fails: [fair_die, play_again]
  note: "two dice per roll, and a 1 on either loses the turn; exits after one game"
two-humans-in-package:
  fails: [computer_holds_at_20, no_package]
  note: "two named people and no computer; has a package line"
second-game-unasked:
  fails: [play_again, descriptive_name]
  note: "plays exactly two games without asking; the class is Assignment3"
asks-who-starts:
  fails: [random_first_player, no_ide_comments]
  note: "the player chooses who starts; @author with a name, and a TODO line; every question is y/n"
flat-all-in-main:
  fails: [three_functions, indentation]
  note: "only main, with every line at the margin; plays correctly with keys 1/0"
rounded-die:
  fails: [fair_die]
  note: "Math.round gives 1 and 6 half the chance of the other faces"
four-rolls-no-winner:
  fails: [computer_holds_at_20, shows_winner]
  note: "the computer rolls four times; the ending is only GAME OVER"
held-points-leak-across:
  fails: [hold_banks_turn]
  open: [computer_holds_at_20]
  note: "the computer's turn starts from the points the player just held; it holds at 20 of that shown count, but short of 20 in its own rolls"
nineteen-and-one-banks:
  fails: [one_scores_zero]
  note: "the computer at 19 that rolls a 1 banks 20; a start question looks like the replay question"
holding-keeps-the-die:
  fails: [alternates_turns, name_comment]
  note: "after holding, the player starts another turn; the top comment has no name; keys a/b"
player-forced-to-hold-at-20:
  fails: [roll_or_hold]
  note: "the computer's limit of 20 also ends the player's turn unasked; rolls are shown as a growing list"
silent-win-when-computer-starts:
  fails: [shows_winner, descriptive_name]
  note: "no winner is named in a game that the computer started; the class is Main; Enter rolls"
clock-seed-computer-needs-101:
  fails: [fair_die, ends_at_100]
  note: "each die is seeded anew from the millisecond clock; play goes on when the computer has exactly 100"
total-overwritten-scores-kept:
  fails: [hold_banks_turn, play_again]
  note: "=+ overwrites the player's total at each hold; totals carry into a rematch; a turn opens with Enter"

french-relancer: {fails: [], note: "French, o/n; asks a name; automatic first roll; a hidden die picks the starter"}

commentator-roll-off: {fails: [], note: "recursion; a roll-off; random remarks; prints the question in the computer's turn; ends on banked plus turn points"}

command-shell: {fails: [], note: "commands explained once per game; SecureRandom; the computer stops short to win"}

spanish-one-wipes-computer: {fails: [one_scores_zero, descriptive_name], note: "Spanish; a 1 wipes the computer's bank; the class is Practica2"}

last-roll-added-twice: {fails: [hold_banks_turn, comments, name_comment], note: "the player's hold adds the last roll a second time; no comment at all"}

ragged-two-methods: {fails: [three_functions, indentation], note: "main and one helper, indented at random; plays correctly"}

winner-after-the-swap: {fails: [shows_winner], note: "names the loser; keys true/false; the computer is addressed as you"}

computer-goes-on-after-holding: {fails: [alternates_turns, random_first_player], note: "the computer takes another turn after holding; nextInt(1) always starts the player; keys + and ="}

keyword-name: {fails: [play_again, random_first_player, no_ide_comments], note: "the second name must be the keyword computer; otherwise correct, with a random remark"}

overwritten-total: {fails: [play_again, random_first_player, three_functions, hold_banks_turn, name_comment, no_ide_comments], note: "computer's total is overwritten by each hold, so it never reaches 100"}

roll-off-with-ties: {fails: [], note: "a roll-off picks the starter; the turn's faces are shown as a growing list"}

player-goes-on-after-holding: {fails: [alternates_turns, three_functions], note: "after a hold the human banks and starts another turn; only two methods"}
one-method-first-turn-apart:
  fails: []
  note: "one method plays for both sides, with a first roll made unasked; the first turn is called before the loop"
rolls-once-more-after-hold:
  fails: [roll_or_hold]
  open: [hold_banks_turn]
  note: "a do-while tests the answer after the roll, so a hold still rolls; the question mentions points"
computer-keeps-die-after-hold:
  fails: [alternates_turns]
  note: "only a 1 passes the computer's die, so a second game can end without a question"
banks-inside-the-loop:
  fails: [hold_banks_turn, one_scores_zero]
  open: [ends_at_100]
  note: "the computer adds its running turn points to its total after every roll, so it can win in one turn"
opening-turn-thrown-away:
  fails: [hold_banks_turn]
  note: "when the computer starts, the return value of its first turn is dropped"
