"""Compares people's names, which each system spells in its own way."""

import re
import unicodedata

_ACCENT = re.compile("[\u0300-\u036f]")
_APOSTROPHE = re.compile("['’`ʼ]")
_WORD_GAP = re.compile(r"[\s,._\-–()\"&<>|:/\\]+")


def folded(text: str) -> str:
    """Without accents or capitals."""
    return _ACCENT.sub("", unicodedata.normalize("NFKD", text.casefold()))


def name_words(name: str) -> list[str]:
    return [word for word in _WORD_GAP.split(_APOSTROPHE.sub("", folded(name))) if word]


def spellings(name: str) -> set[str]:
    """Two names are the same if they share one, as "Example, Ada", "ada_example" and "AdaExample" do."""
    words = name_words(name)
    surname_first = words[-1:] + words[:-1]
    return {" ".join(sorted(words)), "".join(words), "".join(surname_first)} - {""}


def alike(one: str, other: str) -> bool:
    """Whether two names have anything in common, as they do after a marriage or with a middle name."""
    return bool(set(name_words(one)) & set(name_words(other)) or spellings(one) & spellings(other))
