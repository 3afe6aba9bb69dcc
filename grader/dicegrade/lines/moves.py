"""The moves that an edit can make, by kind, each with a first guess at its cost."""

from collections.abc import Mapping
from typing import Literal

from dicegrade.model.edit import Edit

# What is changed. `telling` asks the student about each.
Kind = Literal[
    "boundary", "comparison", "text_comparison", "logic", "number", "arithmetic", "store", "variable", "call",
    "die", "text", "jump", "placement", "scope", "result", "extra_step", "missing_step",
]  # fmt: skip

# These mend code that is wrong on its face.
CERTAIN = frozenset({
    "all texts by their letters", "a test on each side", "= and == mixed up", "+= for =+",
    "no stray semicolon", "the field, not itself", "a new text kept",
})  # fmt: skip
# These too, but for code that is very seldom meant.
SUSPECT = CERTAIN | {
    "texts by their letters", "called, not only named", "the outer variable", "no seed", "cast after scaling",
    "a text filled in",
}  # fmt: skip

_MOVES: Mapping[Kind, Mapping[str, float]] = {
    "boundary": {
        "the bound let in": 2.4, "the bound left out": 2.6,
    },
    "comparison": {
        "at least for exactly": 2.9, "the other direction": 4.6, "the opposite test": 5.5,
        "another comparison": 6.3, "another test": 7.6,
    },
    "text_comparison": {
        "all texts by their letters": 0, "a test on each side": 0, "texts by their letters": 0.2,
        "a test of each variable": 1.8, "a digit, not its code": 2.6,
        "an answer tested": 4, "text for number": 4.5,
    },
    "logic": {
        "and for or": 2.2, "branches exchanged": 2.9, "an else put in": 3.5, "a not taken out": 3.7,
        "true for false": 4.1, "a not put in": 4.3, "the next face too": 4.6, "half of a test taken out": 5.4,
        "an else taken out": 6.2, "no test at all": 6.6, "the other side's test too": 6.7,
        "one more condition": 7.9, "one more case": 8.2, "only in some cases": 8.7,
    },
    "number": {
        "the handout's near number": 2.1, "one more or less": 4.2, "a range from one": 4.4,
        "counted from another start": 5.6, "zero or one": 5.7, "a number of the handout": 7.5,
        "another number": 7.9, "another multiple": 6,
    },
    "arithmetic": {
        "both sides of a cut": 1.4, "summed before it is shown": 1.4, "brackets moved": 3.7,
        "up for down": 3.8, "an amount for a count": 5, "a term taken out": 5.3, "operands exchanged": 5.4,
        "as its twin has it": 5.5, "as it stands elsewhere": 5.7, "another operator": 5.8, "off by one": 6.4,
        "the handout's rate": 7, "one more factor": 7.9, "one more term": 8.2,
        "a term taken off": 8.2, "the other side": 8.3,
    },
    "store": {
        "= and == mixed up": 0, "+= for =+": 0, "counted only once": 1, "a first value": 1.4,
        "added, not taken": 1.7, "counted before or after": 1.9, "added, not set": 2.2, "a whole swap": 3.1,
        "stored the other way": 4.2, "set, not added": 4.9, "another step": 6.6,
    },
    "variable": {
        "the result that was kept": 0.4, "a result for none": 1.1, "an item put in": 4.6,
        "items exchanged": 4.6, "an item taken out": 4.8, "another variable": 5.1, "another factor": 5.2,
        "another field": 5.9, "a name for a text": 6.1, "a name for a player": 4,
        "a length for a number": 6.5, "a start for a name": 6.3, "a name for a number": 6.5,
        "a name for an expression": 6.6, "a number for a name": 7.5,
    },
    "call": {
        "called, not only named": 0.2, "a count of one": 1.6, "a prompt that waits": 1.7,
        "a name put to use": 1.9, "the value, not its place": 2.6, "a twin in the library": 3.7,
        "an answer converted": 4.9, "another call": 5.3, "another routine": 6, "another way to print": 6.2,
        "a call taken out": 6.5,
    },
    "die": {
        "no seed": 1.1, "cast after scaling": 1.5, "a fair test of chance": 4, "a fair die": 4.2,
        "a toss for a fixed start": 4.9, "a fair coin": 6.3,
    },
    "text": {
        "a text filled in": 1.3, "the words that were due": 3.8, "the other case": 4.1,
        "a digit more or less": 5, "another digit": 5.5, "another key": 6.9, "a line that was due": 7.1,
    },
    "jump": {
        "another jump": 3.5, "while for if": 4.2, "a jump taken out": 5.6, "a jump for a step": 6.6,
        "if for while": 6.7, "a step for a jump": 7,
    },
    "placement": {
        "no stray semicolon": 0, "unindented": 5.3, "indented": 5.9,
    },
    "scope": {
        "the field, not itself": 0, "the outer variable": 1.1, "one for each object": 2.6,
    },
    "result": {
        "a new text kept": 0, "a result kept": 2.2, "a result returned": 3.3,
    },
    "extra_step": {
        "a step taken out": 6.8,
    },
    "missing_step": {
        "a result at last": 2.2, "a first call on an object": 2.7, "a call of what nothing calls": 3.2,
        "a break": 4.5, "a result at the end too": 4.6, "a text that nothing shows": 4.8,
        "a step that its twin has": 5.2, "its neighbour for the other side": 5.6, "a flag turned": 6.2,
        "another object taken up": 6.2,
        "a wait for a key": 6.2, "a return": 6.4, "a print of a variable": 6.5, "a reset": 6.6,
        "a print that was due": 6.6, "an item counted down": 6.7, "a flag set": 6.7, "a continue": 6.8,
        "one more call": 7.1, "an exit": 7.2, "a call from elsewhere": 7.3, "a count": 8.2,
        "a step from elsewhere": 8.5, "a value taken over": 8.7, "a sum": 9, "a turn handed on": 9,
        "a new number": 9.1, "a count down": 9.8,
    },
}  # fmt: skip

KINDS = {move: kind for kind, moves in _MOVES.items() for move in moves}
FIRST_GUESSES = {move: cost for moves in _MOVES.values() for move, cost in moves.items()}


def kind_of(edit: Edit) -> Kind:
    return KINDS[edit.move]


def is_glaring(edit: Edit) -> bool:
    """Whether it is worth a try even where a whole part of the game seems never to have been written."""
    return (
        edit.move in SUSPECT or edit.move == "a name put to use" or "it wakes an idle variable" in edit.traits
    )
