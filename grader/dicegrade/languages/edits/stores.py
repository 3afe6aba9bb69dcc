"""What a program stores in each of its variables."""

import functools
import re
from collections import defaultdict

from dicegrade.languages.edits.idiom import Idiom
from dicegrade.languages.tree import Node

_CONSTANT = re.compile(
    r"""\d|"[\w ]{0,9}"|'[\w ]{0,9}'|[Tt]rue|[Ff]alse|\[[\d, ]*]|\{}|new \w+(?:\[\d]|(?:<\w*>)?\(\))"""
)
_TARGET = re.compile(r"(?:\+\+|--)?([\w.]+(?:\[.*?])?)\s*(?:[-+*!]?=|\+\+|--|$)")


def idle_variables(idiom: Idiom) -> set[str]:
    """Those that are given one constant, and never anything else, and so are waiting for a step."""
    constants, computed = constants_given(idiom)
    idle = (name for name, values in constants.items() if len(values) == 1 and not name.isupper())
    return {name for name in idle if not min(constants[name]).endswith(")")} - computed


def constants_given(idiom: Idiom) -> tuple[dict[str, set[str]], set[str]]:
    """The constants that each variable is given, and the variables that are also computed."""
    constants: dict[str, set[str]] = defaultdict(set)
    computed = set()
    for node in idiom.syntax.all(*idiom.stores, "variable_declarator", "update_expression"):
        names = (node.text_of("left") or node.name or node.children[0].text).split(",")
        given = node.child("right") or node.child("value")
        while given and given.kind in idiom.stores:
            given = given.child("right")
        values = (
            [given] * len(names)
            if not given or len(given.children) != len(names) or not names[1:]
            else given.children
        )
        for name, value in zip(names, values, strict=True):
            if value and node.text_of("operator") in ("", "=") and _CONSTANT.fullmatch(value.text):
                constants[last_name(name.strip())].add(value.text)
            elif value or node.kind == "update_expression":
                computed.add(last_name(name.strip()))
    return constants, computed


def is_stored(idiom: Idiom, name: Node) -> bool:
    owners = (*idiom.stores, "variable_declarator")
    return name.field in ("left", "name") and name.parent is not None and name.parent.kind in owners


def last_name(place: str) -> str:
    return place.partition("[")[0].rpartition(".")[2]


@functools.lru_cache(maxsize=4096)
def target_of(step: str) -> str:
    found = _TARGET.match(step)
    return found[1] if found and found[1] not in ("break", "continue", "return") else ""


def summed_variables(idiom: Idiom) -> set[str]:
    return {
        last_name(store.text_of("left"))
        for store in idiom.syntax.all(*idiom.stores)
        if store.text_of("operator") == "+="
        or store.text_of("right").startswith(store.text_of("left") + " +")
    }
