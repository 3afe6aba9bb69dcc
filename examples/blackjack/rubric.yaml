format: 1
id: blackjack
title: Blackjack
about: The wording and the keys are yours to choose.

model: model/Blackjack.java
checks: rules.py

rows:
  - id: cards
    title: Each card is any rank from ace to king
    points: 2
    check: rules.card
  - id: totals
    title: The totals are right, and a face card counts 10
    points: 2
    check: rules.totals
  - id: player_busts
    title: A player who goes over 21 loses at once
    points: 2
    check: rules.player_busts
  - id: dealer_rule
    title: The dealer draws at 16 or less, and stays at 17 or more
    points: 2
    check: rules.dealer_rule
  - id: winner
    title: The right winner is announced
    points: 2
    check: rules.winner
