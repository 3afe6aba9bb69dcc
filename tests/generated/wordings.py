"""Draws the words of a program."""

from generated.tables import table

# The grammatical person in which each side is spoken of.
PERSONS = {
    "you_computer": ("second", "third"),
    "you_nickname": ("second", "third"),
    "you_i": ("second", "first"),
    "both_you": ("second", "third"),
    "named": ("third", "third"),
    "numbered": ("third", "third"),
}


def draw_words(chance, style):
    words = _one_of_each(chance, table("wordings"))
    words["variables"] = words["variables"][style["variables"]]
    words["keys"] = keys = words["keys"][style["keys"]]
    if style["case"] == "upper":
        keys.update(roll=keys["roll"].upper(), hold=keys["hold"].upper())
    human, computer = (dict(words["persons"][person]) for person in PERSONS[style["voice"]])
    if style["voice"] == "both_you":
        computer.update({line: human[line] for line in ("roll", "points", "bust", "hold")})
    if style["computer_win"] == "players_loss":
        computer["win"] = words["players_loss"]
    return {**words, "human": human, "computer": computer}


def _one_of_each(chance, entry):
    if isinstance(entry, dict):
        return {key: _one_of_each(chance, value) for key, value in entry.items()}
    return chance.choice(entry) if isinstance(entry, list) else entry
