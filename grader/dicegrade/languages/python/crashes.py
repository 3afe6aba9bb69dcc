"""Puts an exception into words for a beginner."""

from dataclasses import replace

from dicegrade.languages.compiling import hint_for
from dicegrade.model.trace import Ending

_HINTS = {
    r"^UnboundLocalError": (
        "Assigning to a name inside a function makes a new variable, which has no value yet at that line. "
        "If you meant the one outside, look up `global`."
    ),
    r"^NameError": "Check the spelling and the capitals, and that it has a value by that line.",
    r"^IndexError": "Positions run from 0 to the length minus 1. Check the position used at that line.",
    r"^KeyError": "The dictionary has no such key.",
    r"^RecursionError": "A function keeps calling itself and never stops.",
    r"^ValueError: (invalid literal|could not convert)": "The text to be converted is not a number.",
    r"^TypeError: .*'(builtin_function_or_method|function|method)'": (
        "A function is named at that line, but not called. It takes brackets to call it."
    ),
    r"NoneType": "Something at that line is None. A function that ends without `return` gives None.",
    r"^TypeError: .*(\bstr\b.*\bint\b|\bint\b.*\bstr\b)": (
        "Text and numbers do not mix, and input() always gives text. Convert with int() or str()."
    ),
    r"^TypeError: .* is not callable": "A variable may have taken the name of the function.",
    r"^TypeError: .*argument": "The call does not give the function as many values as it takes.",
    r"^AttributeError: partially initialized": "One of your files has the name of a module that it imports.",
}


def explained(crash: Ending) -> Ending:
    return replace(crash, hint=hint_for(crash.detail, _HINTS))
