# Model-written and model-labelled.
shuffles: {fails: [], note: "Shuffles a pack, and deals in turn from its end."}
removes-from-a-list: {fails: [], note: "Takes each card out of a pack."}
swaps-and-hits-17: {fails: [dealer_rule], note: "Shuffles by swapping, and the dealer draws at 17."}
no-kings-and-busts-at-21: {fails: [cards, player_busts], note: "Two faults."}
kings-count-13: {fails: [totals], note: "Face cards are not capped at 10."}
busted-dealer-wins: {fails: [winner], note: "The dealer's bust is forgotten."}
