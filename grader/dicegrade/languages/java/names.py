"""The names that a Java program declares, held against Java's conventions."""

from collections.abc import Iterator

from dicegrade.languages.java.syntax import TYPES, Syntax, has_modifier
from dicegrade.languages.source import Declared

# A single letter is customary for an object of these types.
_CUSTOMARY_FOR_TYPE = {"Scanner": ("s", "k"), "Random": ("r", "g"), "char": ("c",)}


def declared_in(syntax: Syntax) -> Iterator[Declared]:
    for node in syntax.all(*TYPES, "method_declaration", "variable_declarator", "formal_parameter"):
        found, declaration = node.child("name"), node.parent if node.kind == "variable_declarator" else node
        if found is None or declaration is None or found.text in ("main", "args", ""):
            continue
        name = found.text
        if node.kind in TYPES:
            is_right = name[0].isupper() and "_" not in name
            yield Declared(*found.at, name, True, "" if is_right else "should be written LikeThis")
        elif declaration.field != "init":
            # A static field in capitals is meant as a constant, even where `final` was forgotten.
            is_constant = node.kind != "method_declaration" and (
                has_modifier(declaration, "final")
                or declaration.kind in ("constant_declaration", "field_declaration")
            )
            is_right = (is_constant and name.isupper()) or not (name[0].isupper() or "_" in name)
            customary = name in _CUSTOMARY_FOR_TYPE.get(declaration.text_of("type"), ())
            yield Declared(*found.at, name, customary, "" if is_right else "should be written likeThis")
