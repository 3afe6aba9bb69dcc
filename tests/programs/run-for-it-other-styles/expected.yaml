# Model-written programs, model-labelled against the rulings.
tally-sorted-display:
  fails: []
  note: "nextInt(1, 7), faces tallied from the string and shown sorted; asks again until it gets r or R"

player-and-cup-classes:
  fails: []
  note: "three files; ThreadLocalRandom (a subclass of Random) in a Cup class, and two Player objects swapped each turn"

ints-iterator-text-block:
  fails: []
  note: "one endless ints(1, 7) stream read in a loop, a StringJoiner, and the rules in a text block"

secure-random-buffered-reader:
  fails: []
  note: "SecureRandom, BufferedReader, Allman braces and CRLF; prints nothing for a roll with no sequence"

abs-mod-drawn-early:
  fails: []
  note: "Math.abs(nextInt()) % 6 + 1, drawn before the prompt; a new Scanner for each read; nested ifs find the runs"

rejects-zero-exits-in-method:
  fails: []
  note: "nextInt(7) with zeros thrown away, a package line, while (true) left by System.exit, and an error line only for a wrong key"

clock-seed-once-in-colour:
  fails: []
  note: "seeded once from the clock, nextDouble scaled to a face, colour codes and a short sleep"

player-one-in-words:
  fails: [output_mismatch]
  note: "plays rightly in its own words: Player One, both scores on one line, dashes inside sequences and a points line"

start-pause-and-rematch:
  fails: [output_mismatch]
  note: "a right game with extras: Enter to begin, a round counter, and a play-again question after the winner"

rounded-die-no-header:
  fails: [random_in_loop, comments_whitespace]
  note: "Math.round(nextFloat() * 5) + 1 gives 1 and 6 half their share; no header block and no comments"

compares-key-with-equals-sign:
  fails: [shows_dice, finds_sequence, shows_each_sequence, numbers_sequences, credits_right_player, score_correct, no_sequence, shows_scores, alternates_turns, shows_winner, while_loop]
  open: [asks_to_roll, random_in_loop, output_mismatch]
  note: "choice == \"R\" is never true, so player 1 is prompted for ever and no roll is seen; the prompt itself and the dice loop are sound in the source"

listed-cases-miss-two:
  fails: [shows_each_sequence, score_correct]
  note: "an if-else list of cases forgets 123 twice and 12 three times, which come out as 123 + 12 and 12 + 12"

waits-for-both-to-finish:
  fails: [while_loop, output_mismatch]
  note: "the loop uses || so play goes on until both have 100 (either may then be named); Sequence is misspelt and Score is in lower case"

stale-points-on-a-miss:
  fails: [no_sequence]
  note: "the points field is reset only when a roll has a sequence, so a miss prints No sequence! and still adds the last scoring roll's points"

list-only-own-score:
  fails: [roll_in_string, shows_scores, naming]
  note: "the dice live only in an ArrayList, only the roller's score is shown, and the class is RunForIt"

winner-format-crash:
  fails: [shows_winner]
  open: [while_loop, output_mismatch]
  note: "the winning line passes a String to %d and throws after printing only \"Player\"; play stops at the right roll, but by a crash"

rules-never-called-even-odd:
  fails: [rules, starts_with_player_1]
  note: "showRules is written but never called, and turn % 2 + 1 with turn starting at 1 gives player 2 the first roll"

press-enter-letter-names:
  fails: [asks_to_roll, random_in_loop, naming]
  note: "the prompt says Press Enter and never names R (its only departure from the sample), the dice use Math.random, and the names are single letters"

pasted-half-shows-old-roll:
  fails: [shows_dice]
  note: "player 2's pasted half prints player 1's roll, though it finds and scores sequences from player 2's own dice"

two-ifs-undo-the-switch:
  fails: [alternates_turns, numbers_sequences]
  note: "two ifs in a row switch the turn and switch it back, so player 2 never rolls or wins, which costs nothing more; every sequence is labelled 1"

missing-break-pays-both:
  fails: [credits_right_player, comments_whitespace]
  open: [score_correct]
  note: "a missing break gives player 1's points to player 2 as well (the right amount, but twice over); the header keeps the template's name, dates and description"

needs-three-in-a-row:
  fails: [finds_sequence, shows_each_sequence, score_correct]
  note: "length > 2 drops every 12: alone it is called No sequence!, and after a longer sequence it is neither shown nor scored"

six-die-objects:
  fails: []
  note: "six Die objects with a Random each, rolled once in their constructors and again every turn; silent on a miss"

lone-one-spins:
  fails: [score_correct, shows_scores]
  open: [while_loop, finds_sequence, no_sequence, credits_right_player, alternates_turns, shows_winner, output_mismatch]
  note: "a 1 with no 2, alone or left over, is never removed and the search spins silently; any sequences are shown by then, but the points and scores were still due"

left-to-right-only:
  fails: [finds_sequence, shows_each_sequence, score_correct, naming]
  note: "sequences count only when rolled in rising order, so 2 1 is missed and 3 1 2 gives 12; the class is Main"

counts-only-coin-toss:
  fails: [starts_with_player_1, roll_in_string, shows_dice]
  note: "nextBoolean picks who starts; the dice go straight into a count array, and a face rolled twice is shown once"

first-die-is-overlooked: {fails: [finds_sequence, shows_scores], note: "indexOf > 0 misses every sequence when the first die is a 1 or 2, and is right otherwise; only the roller's score is shown"}
