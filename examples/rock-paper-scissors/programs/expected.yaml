# Model-written and model-labelled.
own-ways: {fails: [], note: "Draws first, takes letters, and plays until told to quit."}
never-scissors: {fails: [fair], note: "The computer has two moves."}
scissors-beat-rock: {fails: [result], note: "The higher number always wins."}
keeps-its-move: {fails: [shows_move], note: "The computer's move is never shown."}
