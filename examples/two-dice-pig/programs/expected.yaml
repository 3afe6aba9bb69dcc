# Model-written and model-labelled.
own-ways: {fails: [], note: "Other keys, and Math.random."}
needs-101-and-holds-at-21: {fails: [ends, computer_holds], note: "Two faults, each at an edge."}
spares-the-total: {fails: [two_ones], note: "Two 1s lose only the turn."}
second-die-ignored: {fails: [single_one], note: "A 1 on the second die is counted."}
no-sixes: {fails: [dice], note: "The second die stops at 5."}
one-die-and-wrong-winner: {fails: [adds_up, winner], note: "Adds the first die alone, and names the loser."}
