"""Finds names that break Java's conventions or mean nothing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from dicegrade.judge.source.tree import TYPES, Node, Source
from dicegrade.text import word_set

_CUSTOMARY = word_set("sc in kb p1 p2 i j k n id ok sb br ch io")
# A single letter is customary for an object of these types.
_CUSTOMARY_FOR_TYPE = {"Scanner": "sk", "Random": "rg", "char": "c"}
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
    tarea ejercicio aufgabe uebung exercice tp
""")


@dataclass(frozen=True)
class Names:
    count: int
    weak: dict[str, tuple[Node, str]]  # each with its place and what is wrong


def survey_names(source: Source) -> Names:
    names: set[str] = set()
    weak: dict[str, tuple[Node, str]] = {}
    for node, role, kind in _declarations(source):
        names.add(node.text)
        if fault := _fault(node.text, role, kind):
            weak.setdefault(node.text, (node, fault))
    return Names(len(names), weak)


def words_in(name: str) -> list[str]:
    return [word.casefold() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\dA-Z_]+", name)]


def says_nothing(name: str) -> bool:
    """`Main`, `Lab3` and `JavaApplication4` could be any program."""
    return all(word in _GENERIC_WORDS or len(word) == 1 for word in words_in(name))


def _declarations(source: Source) -> Iterator[tuple[Node, str, str]]:
    """Each declared name, its role, and its type. Loop counters are left out."""
    for node in source.all(*TYPES, "method_declaration", "variable_declarator", "formal_parameter"):
        name, declaration = node.child("name"), node.parent if node.kind == "variable_declarator" else node
        if name is None or declaration is None or name.text in ("main", "args"):
            continue
        if node.kind in TYPES:
            yield name, "class", ""
        elif declaration.field != "init":
            is_constant = declaration.has_modifier("final") or declaration.kind == "constant_declaration"
            # A static field in capitals is meant as a constant, even where `final` was forgotten.
            is_constant |= declaration.kind == "field_declaration" and name.text.isupper()
            role = (
                "method" if node.kind == "method_declaration" else "constant" if is_constant else "variable"
            )
            yield name, role, declaration.text_of("type")


def _fault(name: str, role: str, kind: str) -> str:
    if role == "class":
        return "" if name[0].isupper() and "_" not in name else "should be written LikeThis"
    if name in _CUSTOMARY or (len(name) == 1 and name in _CUSTOMARY_FOR_TYPE.get(kind, "")):
        return ""
    if _MEANINGLESS.fullmatch(name.replace("_", "")) and not _MEANINGFUL_WITH_A_NUMBER.fullmatch(name):
        return "does not say what it is for"
    if role == "constant" and name.isupper():
        return ""
    return "should be written likeThis" if name[0].isupper() or "_" in name else ""
