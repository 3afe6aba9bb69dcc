"""The names that a Python program declares. They may be in snake case or in camel case, but not in both."""

import re
from collections import Counter
from collections.abc import Iterator

from dicegrade.languages.python.syntax import CLASS, FUNCTION, Syntax, parameters, targets
from dicegrade.languages.source import Declared
from dicegrade.languages.tree import Node

_SNAKE, _CAMEL = "like_this", "likeThis"
_GIVEN = re.compile(r"self|cls|main|args|kwargs|_+|__\w+__")


def declared_in(syntax: Syntax) -> Iterator[Declared]:
    for node in syntax.all(CLASS):
        if (name := node.child("name")) and name.text:
            is_right = name.text[0].isupper() and "_" not in name.text
            yield Declared(*name.at, name.text, True, "" if is_right else "should be written LikeThis")
    names = [name for name in _names(syntax) if name.text and not _GIVEN.fullmatch(name.text)]
    styles = Counter(_style(text) for text in {name.text for name in names})
    usual = _CAMEL if styles[_CAMEL] > styles[_SNAKE] else _SNAKE
    for name in names:
        is_constant = name.text.isupper() and name.field != "name"
        is_right = is_constant or _style(name.text) in ("", usual)
        yield Declared(*name.at, name.text, False, "" if is_right else f"should be written {usual}")


def _names(syntax: Syntax) -> Iterator[Node]:
    for node in syntax.all(FUNCTION, "assignment"):
        found = [node.child("name"), *parameters(node)] if node.kind == FUNCTION else targets(node)
        for name in filter(None, found):
            if name.kind == "identifier":
                yield name
            elif name.kind == "attribute" and name.text_of("object") == "self":
                yield name.children[-1]


def _style(name: str) -> str:
    """Nothing for a single word, which suits both."""
    word = name.strip("_")
    if word == word.lower():
        return _SNAKE if "_" in word else ""
    return _CAMEL if word[0].islower() and "_" not in word else "neither"
