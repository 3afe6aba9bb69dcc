# What programs print and what they call things. One entry is drawn from each list.
author: [Maria Gonzalez, Tom Becker, Priya Nair, Daniel Okafor, Emily Chen, Lucas Martin, Hannah Schmidt]
byline: ["{author}", "Name: {author}", "Written by {author}", "{author}, CPSC 220"]
class_name: [Pig, PigGame, PigDice, GameOfPig, PigDiceGame]
vague_name: [Main, Test, Lab3, JavaApplication4, Assignment2]
nickname: [Hamlet, Sir Oinks, HAL, Porky, RoboPig]
machine: [Computer, The computer, CPU, The AI]
welcome: ["Welcome to Pig!", "=== PIG ===", "Let's play the dice game Pig."]
rules:
  - "The first to {target} points wins. Roll a 1 and you lose the points of that turn."
  - "Roll as often as you dare, but a 1 ends your turn with 0. Reach {target} to win the game!"
  - "Be the winner by banking {target} points. If you throw a 1 it is game over for that turn."
  - "Two players, one die, {target} points. Good luck!"
goodbye: ["Thanks for playing!", "Goodbye.", "See you next time."]
game_over: ["GAME OVER", "The game has ended.", "That's the end of the game."]
invalid: ["Invalid input.", "Sorry, I did not understand that.", "Please try again."]
name_question: ["What is your name? ", "Enter your name: ", "Player name: "]
target_question: ["How many points to win? ", "Enter the target score: ", "Play up to what score (usually 100)? "]
pause: ["Press Enter to continue...", "Hit Enter to see the next roll.", "(press return)"]
open_turn: ["Type {key} to start your turn: ", "Enter {key} to throw the die. "]
open_turn_by_enter: ["Press Enter to start your turn.", "Hit Enter to throw the die..."]
start_question: ["Do you want to play Pig? (y/n) ", "Ready to play? (y/n): ", "Start a game (y/n)? "]
menu:
  - {text: '1. Play\n2. Rules\n3. Quit\nYour choice: ', play: "1", rules: "2", quit: "3"}
  - {text: '(i)nstructions, (p)lay or (q)uit? ', play: p, rules: i, quit: q}
remarks:
  - ["Nice!", "Keep it up.", "Feeling lucky?"]
  - ["Oink!", "Not bad.", "Risky business.", "The crowd gasps.", "Careful now.", "What a throw!"]
board:
  - "{human}: {first}   {computer}: {second}"
  - "Score: {human} {first}, {computer} {second}"
  - '{computer} total = {second}\n{human} total = {first}'
  - "[ {human} {first} - {second} {computer} ]"
final_board:
  - "Final score: {human} {first}, {computer} {second}"
  - '{human} finished with {first} points.\n{computer} finished with {second} points.'
players_loss: ["You lose!", "Sorry, you lost this game.", "You have been beaten. Better luck next time."]
rematch:
  - {text: "Play again (Y/N)? ", accept: Y, decline: N}
  - {text: "Would you like to play again? (y/n) ", accept: y, decline: n}
  - {text: "Another game? Type yes or no: ", accept: "yes", decline: "no"}
  - {text: "Rematch? [y/n] ", accept: y, decline: n}
  - {text: "Enter 1 for a new game or 2 to quit: ", accept: "1", decline: "2"}
  - {text: "(P)lay again or (Q)uit? ", accept: P, decline: Q}
  - {text: "Do you want to quit? (y/n) ", accept: n, decline: y}

# By the value of the style's `variables`.
variables:
  plain: {human: playerScore, computer: computerScore, turn: turnScore, roll: roll, flag: playerTurn}
  points: {human: userPoints, computer: cpuPoints, turn: roundPoints, roll: dieValue, flag: usersGo}
  short: {human: pt, computer: ct, turn: sum, roll: d, flag: mine}
  numbered: {human: total1, computer: total2, turn: pot, roll: face, flag: firstUp}

# By the value of the style's `keys`. `bare` is the question of a program that names its keys only once.
keys:
  r_h:
    roll: r
    hold: h
    question: ["Roll or hold? ({roll}/{hold}) ", "Would you like to ({roll})oll or ({hold})old? ", "Enter {hold} to hold or {roll} to roll: "]
    bare: &bare ["Roll or hold? ", "Your move: ", "> "]
  r_s:
    roll: r
    hold: s
    question: ["Press {roll} to roll or {hold} to stop: ", "[{roll}] roll  [{hold}] stay "]
    bare: *bare
  y_n: &again
    roll: y
    hold: n
    question: ["Roll again? ({roll}/{hold}) ", "Do you want to roll? {roll} or {hold}: ", "Keep playing this turn ({roll}/{hold})? "]
    bare: ["Roll again? ", "Keep going? "]
  yes_no: {<<: *again, roll: "yes", hold: "no"}
  hold_y_n:
    roll: n
    hold: y
    question: ["Hold? ({hold}/{roll}) ", "Do you want to bank your points? ({hold}/{roll}): "]
    bare: ["Hold? "]
  roll_hold: &words
    roll: roll
    hold: hold
    question: ["Type '{roll}' or '{hold}': ", 'Would you like to \"{roll}\" again or \"{hold}\"? ']
    bare: *bare
  roll_bank: {<<: *words, hold: bank, bare: ["What now? ", "> "]}
  digits: &digits
    roll: "1"
    hold: "2"
    question: ['{roll}) Roll\n{hold}) Hold\nChoice: ', "Enter {roll} to roll or {hold} to hold: ", "Hold ({hold}) or roll ({roll})? "]
    bare: *bare
  one_zero: {<<: *digits, hold: "0"}
  empty_line:
    roll: ""
    hold: h
    question: ["Press Enter to roll, or type {hold} to hold: ", "Roll/Hold? (Enter rolls, anything else holds) "]
    bare: *bare

# By grammatical person. Two sides in the same person use the same sentences.
persons:
  second:
    turn: ["Your turn!", "--- It is your turn ---", "You're up."]
    roll: ["You rolled a {face}", "You rolled: {face}", "You throw a {face}.", "Roll: {face}", "The die shows {face}"]
    points: ["Your turn score is {points}", "Turn total: {points}", "You have {points} points this turn."]
    bust: ["You scored 0 this turn!", "Pig out! You lose your points for this turn.", "Oh no, a 1! Your turn is over.", "Bust!"]
    hold: ["You scored {points} this turn!", "You hold.", "You bank {points} points."]
    total: ["Your total score is {points}", "You now have {points} points.", "Your score: {points}"]
    would_be: ["If you hold you will have {points}.", "Holding now makes {points} in all."]
    starts: ["You go first.", "You won the toss and start."]
    win: ["Congratulations, you won!!!", "You win!", "YOU ARE THE WINNER", "Well done, the game is yours!"]
  first:
    turn: ["My turn.", "Now it's my go!"]
    roll: ["I rolled a {face}", "I got a {face}."]
    points: ["I have {points} this turn.", "My turn total is {points}"]
    bust: ["Drat, I lose my points for this turn.", "I get nothing this time."]
    hold: ["I'll hold.", "I am keeping my {points} points."]
    total: ["My total is {points}", "I now have {points} points."]
    would_be: ["If I hold I will have {points}."]
    starts: ["I go first.", "I'll start."]
    win: ["I win!", "Ha, I beat you!", "I won this game."]
  third:
    turn: ["{who}'s turn.", "--- {who} ---", "{who} takes the die.", "Now playing: {who}"]
    roll: ["{who} rolled a {face}", "{who} rolls: {face}", "  Roll: {face}", "{who} threw a {face}."]
    points: ["{who} has {points} this turn.", "Turn total: {points}", "  round score = {points}"]
    bust: ["{who} scored 0", "{who} loses the turn.", "A 1! No points for {who}.", "{who} pigs out."]
    hold: ["{who} scored {points}", "{who} holds.", "{who} banks {points} points."]
    total: ["{who}'s total is {points}", "{who} now has {points} points.", "Score of {who}: {points}"]
    would_be: ["If {who} holds, that makes {points}."]
    starts: ["{who} goes first.", "{who} won the toss and starts."]
    win: ["{who} wins!", "The winner is {who}.", "{who} has won the game.", "Victory for {who}!"]
