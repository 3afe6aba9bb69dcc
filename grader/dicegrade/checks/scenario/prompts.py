"""What the words of a prompt suggest. They only propose: `questions` tries each proposal on the program."""

import re
from typing import Literal

from dicegrade.formats.scenario import Scenario
from dicegrade.formats.text import word_set

Cue = Literal["again", "pause", "name", "yes_or_no", "setting", ""]

YES, NO = ("y", "yes", "Y", "Yes", "true"), ("n", "no", "N", "No", "false")
_CUES: dict[Cue, str] = {
    "again": r"\b(play|start)\b.{0,20}\bagain\b|\bagain\s*(\?|\(|\[)|\breplay\b"
    r"|\banother (game|round|go|try)\b|\bkeep playing\b|\bcontinue\s*(playing)?\s*\?",
    "pause": r"(?<!and )(?<!then )\b(press|hit|push|tap)\b\W+(the\W+)?(enter|return|any)"
    r"|\b(enter|any key|anything)\W* to (continue|start|begin|play|roll|exit|quit)",
    "name": r"(?<!\w)(user|nick)?name\b(?! (a|an|the|your)\b)|\bwho are you\b|\bcall you\b",
    "yes_or_no": r"\by(es)?\W{1,5}(or\W+)?no?\b|\b(do you want|would you like|are you ready)\b",
    "setting": r"\b(difficulty|level|mode|menu|how many|number of \w+s|bet|wager|amount"
    r"|(lower|upper) (bound|limit))\b",
}
_COMMON = word_set("a an and the to of or your you please enter type is for in")


def prompt_in(output: str) -> str:
    """The last line that has anything on it."""
    return output.rstrip().rpartition("\n")[2].strip()


def cue_in(prompt: str) -> Cue:
    return next((cue for cue, pattern in _CUES.items() if re.search(pattern, prompt, re.I)), "")


def masked(text: str) -> str:
    """The text but for its numbers, case and spacing."""
    return " ".join(re.sub(r"-?\d+(\.\d+)?", "#", text).casefold().split())


def alike(first: str, second: str) -> bool:
    """Whether two prompts share a word that says something."""
    words = [set(re.findall(r"[^\W\d]+", text.casefold())) - _COMMON for text in (first, second)]
    return masked(first) == masked(second) or bool(words[0] & words[1])


def is_after_the_game(prompt: str) -> bool:
    """Unlike "Roll again?", these words are never asked in the middle of a game."""
    return bool(re.search(r"\b(play again|another game|new game)\b", prompt, re.I))


def model_prompt(scenario: Scenario, index: int) -> str | None:
    """The model's prompt for that key, counted from 0, where a transcript tells."""
    return prompt_in(scenario.stretches[index]) if index < len(scenario.stretches) - 1 else None


def courtesy(scenario: Scenario, index: int) -> Cue:
    """Whether that key only gives the model a name, or ends its pause. A program need not ask for it."""
    if (prompt := model_prompt(scenario, index)) is None:
        return ""
    if (cue := cue_in(prompt)) in ("name", "pause"):
        return cue
    at_that_prompt = [
        key for place, key in enumerate(scenario.keys) if model_prompt(scenario, place) == prompt
    ]
    return "" if any(at_that_prompt) else "pause"


def model_waits(scenario: Scenario) -> bool:
    """Whether the transcript stops at a prompt, because the keys ran out."""
    if not scenario.stretches:
        return False
    *earlier, last = (masked(prompt_in(stretch)) for stretch in scenario.stretches)
    return bool(last) and (last in earlier or bool(re.search(r"[:?>]$", last)))
