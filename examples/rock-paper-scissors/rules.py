"""One round of rock, paper, scissors against the computer."""

MOVES = ("rock", "paper", "scissors")
BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
WORDS = {"rock": ["stone"]}


def game(g):
    mine = g.choose("move", *MOVES)
    theirs = g.pick("computer_move", *MOVES)
    g.show("shows_move", theirs)
    if mine == theirs:
        g.announce("result", "tie")
    elif BEATS[mine] == theirs:
        g.announce("result", "win")
    else:
        g.announce("result", "lose")
