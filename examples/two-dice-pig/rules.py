"""Pig with two dice: one 1 loses the turn, and two lose everything. The computer holds at 20."""

TARGET = 100
WORDS = {"hold": ["bank", "stop", "pass"], "roll": ["again"]}


def turn(g, banked, is_computer):
    """Returns that side's new total."""
    points = 0
    while True:
        first, second = g.roll("dice", 1, 6), g.roll("dice", 1, 6)
        if g.rule("two_ones", first == 1 and second == 1):
            return 0
        if g.rule("single_one", first == 1 or second == 1):
            return banked
        points += first + second
        g.show("adds_up", points, optional=True)
        if g.style("wins without holding") and banked + points >= TARGET:
            return banked + points
        if is_computer and g.rule("computer_holds", points >= 20):
            return banked + points
        if not is_computer and g.choose("move", "roll", "hold") == "hold":
            return banked + points


def game(g):
    totals = {"win": 0, "lose": 0}
    while True:
        for result in totals:
            totals[result] = turn(g, totals[result], is_computer=result == "lose")
            if g.rule("ends", totals[result] >= TARGET):
                return g.announce("winner", result)
            g.show("adds_up", totals[result])
