"""Reduces source to what a disguise leaves alone: no names, wording, comments or layout.

It scans and does not parse, so that it reads code that does not compile, in time linear in any text.
"""

import re
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from dicegrade.languages import JAVA, language_of
from dicegrade.languages.lexicon import Lexicon
from dicegrade.model.submission import SourceFile

_MEMORY = 12  # a name that was used within this many tokens is told by how far back that was
_NAME, _TEXT = "a name", "a text"


class CodedToken(NamedTuple):
    code: int
    line: int


class _Word(NamedTuple):
    kind: str  # _NAME, _TEXT, or the word itself
    text: str
    line: int


def tokens(file: SourceFile) -> list[CodedToken]:
    found, syntax = [], (language_of(file.name) or JAVA).files.LEXICON
    last_use: dict[str, int] = {}
    for place, word in enumerate(_without_grouping(_without_messages(_words(file, syntax), syntax))):
        if word.kind == _NAME:
            # Renaming keeps the pattern in which names recur, and strangers seldom share it.
            distance = place - last_use.get(word.text, -_MEMORY - 1)
            code, last_use[word.text] = distance if distance <= _MEMORY else 0, place
        else:
            code = zlib.crc32(word.kind.encode(errors="replace"))
        found.append(CodedToken(code, word.line))
    return found


def _words(file: SourceFile, syntax: Lexicon) -> Iterator[_Word]:
    line, counted_to, last_line, depth = 1, 0, 0, 0
    for match in syntax.pattern.finditer(file.text):
        line += file.text.count("\n", counted_to, match.start())
        counted_to, word = match.start(), match[0]
        if match.lastgroup == "text":
            is_docstring = syntax.has_docstrings and depth <= 0 and line > last_line
            if not is_docstring:
                yield _Word(_TEXT, "", line)
                if re.match("[rR]?[fF]", word):
                    yield from (_Word(_NAME, name, line) for name in re.findall(r"\{(\w+)", word))
        elif match.lastgroup == "name" and word not in syntax.keywords:
            yield _Word(_NAME, word, line)
        elif match.lastgroup != "skipped" and word not in syntax.optional:
            yield _Word(word, word, line)
        depth += (word in "([{") - (word in ")]}")
        last_line = line


def _without_messages(words: Iterator[_Word], syntax: Lexicon) -> list[_Word]:
    """Leaves out each statement that only prints fixed text, since a handout dictates those."""
    kept: list[_Word] = []
    for word in words:
        kept.append(word)
        if word.kind == _TEXT:
            for joined in ([_TEXT, "+", _TEXT], [_TEXT, _TEXT]):
                if [each.kind for each in kept[-len(joined) :]] == joined:
                    del kept[1 - len(joined) :]
        elif word.kind == ")" and len(kept) > 2:
            start = -4 if len(kept) > 3 and kept[-2].kind == _TEXT else -3
            if kept[start + 1].kind == "(" and kept[start].text in syntax.prints:
                del kept[start:]
                while len(kept) > 1 and kept[-1].kind == ".":
                    del kept[-2:]
    return kept


def _without_grouping(words: list[_Word]) -> Iterator[_Word]:
    """Parentheses can be added at will, so only the one that opens a call is kept."""
    last = ""
    for word in words:
        if word.kind != ")" and (word.kind != "(" or last == _NAME):
            yield word
        last = word.kind
