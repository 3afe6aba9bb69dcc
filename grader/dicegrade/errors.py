"""The two ways in which dicegrade gives up. Each message names the cause and the cure."""

from collections.abc import Iterable


class UsageError(Exception):
    """The command line, the rubric or the source given is unusable (exit status 2)."""


class GraderError(Exception):
    """The grader or the machine failed. It is never the student's fault (exit status 3)."""


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is most likely a slip for."""
    import difflib

    by_folded = {choice.casefold(): choice for choice in choices}
    matches = difflib.get_close_matches(word.casefold(), by_folded, n=1, cutoff=0.5)
    return by_folded[matches[0]] if matches else None


def suggest(word: str, choices: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest choice, then all of them."""
    known = list(choices)
    match = nearest(word, known)
    guess = f"Did you mean '{match}'? " if match else ""
    return f"{guess}The choices are: {', '.join(known) or 'none'}."
