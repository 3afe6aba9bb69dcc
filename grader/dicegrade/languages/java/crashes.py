"""Puts an exception into words for a beginner."""

from dataclasses import replace

from dicegrade.languages.compiling import hint_for
from dicegrade.model.trace import Ending

_HINTS = {
    "IndexOutOfBounds": "Positions run from 0 to the length minus 1. Check the position used at that line.",
    "InputMismatch": "nextInt() met something that is not a number.",
    "NoSuchElement": "Closing a Scanner also closes the keyboard for every Scanner made later.",
    "IllegalState": "A Scanner cannot be used after it has been closed.",
    "NullPointer": "A variable at that line has not been given an object yet.",
    "StackOverflow": "A method keeps calling itself and never stops.",
    "NumberFormat": "The text given to parseInt is not a number.",
}


def explained(crash: Ending) -> Ending:
    detail = crash.detail.removeprefix("java.lang.").removeprefix("java.util.")
    return replace(crash, detail=detail, hint=hint_for(crash.detail, _HINTS))
