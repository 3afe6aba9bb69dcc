"""One hand of blackjack against a dealer who draws to 17."""

WORDS = {"stay": ["stand", "stick", "hold"], "hit": ["card", "draw"]}
ANSWERS = {"bet|wager": 10}


def total(g, hand):
    points = sum(min(card, 10) for card in hand)
    return points + 10 if g.style("an ace may count 11") and 1 in hand and points <= 11 else points


def game(g):
    hands = {"P": [], "D": []}
    for seat in g.style("order of the deal", "PPDD", "PDPD", "DPDP", "DDPP", "PPD", "PDP", "DPP", "PP"):
        hands[seat].append(g.card("card"))
    player, dealer = hands["P"], hands["D"]
    ways = [g.style(f"a 21 that is {how}", "is asked", "stays", "wins") for how in ("dealt", "drawn")]
    is_settled = g.style("a dealer's blackjack ends the hand") and total(g, dealer) == 21
    g.show("totals", total(g, player), optional=is_settled or total(g, player) == 21)
    while not is_settled:
        way = ways[len(player) > 2] if total(g, player) == 21 else "is asked"
        if way == "wins":
            return g.announce("winner", "win")
        if way == "stays" or g.choose("move", "hit", "stay") == "stay":
            break
        player.append(g.card("card"))
        g.show("totals", total(g, player), optional=total(g, player) >= 21)
        if g.rule("player_busts", total(g, player) > 21):
            return g.announce("player_busts", "lose")
    g.show("totals", total(g, dealer), optional=True)
    while g.rule("dealer_rule", total(g, dealer) < 17):
        dealer.append(g.card("card"))
        g.show("totals", total(g, dealer), optional=True)
    if total(g, dealer) > 21 or total(g, player) > total(g, dealer):
        return g.announce("winner", "win")
    is_tie = total(g, player) == total(g, dealer) and not g.style("the dealer wins ties")
    return g.announce("winner", "tie" if is_tie else "lose")
