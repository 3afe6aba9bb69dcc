"""Finds names that break their language's conventions or mean nothing."""

import re
from dataclasses import dataclass

from dicegrade.languages.source import Declared, Source
from dicegrade.text import word_set

_CUSTOMARY = word_set("sc in kb p1 p2 i j k n id ok sb br ch io")
_MEANINGLESS = re.compile(
    r"(?:[a-z]{1,2}|(.)\1+|(?:my)?(?:thing|thingy|stuff|foo|bar|baz|blah|asdf|abc|xyz|var|variable|method|func"
    r"|function|doit|dostuff|dothing|whatever|idk|lol)s?)\d*",
    re.I,
)
_MEANINGFUL_WITH_A_NUMBER = re.compile(r"(?:p|d)\d")
_GENERIC_WORDS = word_set("""
    main test tester testing lab assignment assign asg hw homework project proj program prog java
    application app part exercise ex problem task class my new untitled solution driver runner run hello
    world helloworld demo temp week chapter ch unit final one two three four five six seven eight nine
    ten cs csc csci question code file copy submission example practice start source default practica
    tarea ejercicio aufgabe uebung exercice tp py python script notebook
""")


@dataclass(frozen=True)
class Names:
    count: int
    weak: dict[str, tuple[Declared, str]]  # each with its place and what is wrong


def survey_names(source: Source) -> Names:
    declared = source.declared()
    weak: dict[str, tuple[Declared, str]] = {}
    for found in declared:
        if fault := _fault(found):
            weak.setdefault(found.name, (found, fault))
    return Names(len({found.name for found in declared}), weak)


def words_in(name: str) -> list[str]:
    return [word.casefold() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\dA-Z_]+", name)]


def says_nothing(name: str) -> bool:
    """`Main`, `Lab3` and `JavaApplication4` could be any program."""
    return all(word in _GENERIC_WORDS or len(word) == 1 for word in words_in(name))


def _fault(found: Declared) -> str:
    name = found.name
    is_customary = found.customary or name in _CUSTOMARY or _MEANINGFUL_WITH_A_NUMBER.fullmatch(name)
    if not is_customary and _MEANINGLESS.fullmatch(name.replace("_", "")):
        return "does not say what it is for"
    return found.miscased
