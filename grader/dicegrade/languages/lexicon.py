"""How a language's source falls into words, for comparing programs. It takes linear time on any text."""

import re
from collections.abc import Iterable
from typing import NamedTuple

_TEXT = r"""\"\"\".*?(?:\"\"\"|\Z)|'''.*?(?:'''|\Z)|"(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?"""


class Lexicon(NamedTuple):
    pattern: re.Pattern[str]  # with the groups `skipped`, `text` and `name`
    keywords: frozenset[str]
    optional: frozenset[str]  # what can be added or dropped without a change to what a program does
    prints: frozenset[str]  # the names of the calls that print
    has_docstrings: bool


def lexicon(
    skipped: str,
    prefix: str,
    keywords: Iterable[str],
    optional: str,
    prints: str,
    has_docstrings: bool = False,
) -> Lexicon:
    """`skipped` matches comments and imports, and `prefix` what may stand before a quote."""
    pattern = rf"(?P<skipped>{skipped})|(?P<text>{prefix}(?:{_TEXT}))|(?P<name>[^\W\d]\w*)|\d[\w.]*|\S"
    words = frozenset(keywords), frozenset(f"{{ }} ; : \\ {optional}".split()), frozenset(prints.split())
    return Lexicon(re.compile(pattern, re.DOTALL), *words, has_docstrings)
