"""Small tools for text that a student wrote, or that a person will read."""

import os
import re
import shlex
from collections.abc import Iterable, Sequence
from itertools import takewhile

from dicegrade.formats.terminal import shown

_CONTROL = re.compile(r"[\x1b\a\b\f\r]")
# Controls, the marks that reorder text, and what no encoder or XML reader accepts.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_REFUSAL = re.compile(
    r"\b(invalid|not (a )?valid|not recogni[sz]ed|(wrong|incorrect|unknown) (input|choice))", re.I
)


def without_colour(text: str) -> str:
    """The text as a reader sees it: no escape sequences or bells, and nothing that was written over.

    What a cleared screen held was seen, so it stays.
    """
    return shown(text) if _CONTROL.search(text) else text


def printable(text: str) -> str:
    """Text that can only be shown: each control but tab and newline is spelled out, as in \\x1b."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def refuses(output: str) -> bool:
    """Whether a program says here that it does not take the key."""
    return bool(_REFUSAL.search(output))


def command_line(words: Iterable[object]) -> str:
    """A dicegrade command that can be pasted into this system's shell."""
    texts = ["dicegrade", *map(str, words)]
    if os.name != "nt":
        return shlex.join(texts)
    # Windows forbids a quotation mark in a path, and its shells take little else literally without one.
    return " ".join(text if re.fullmatch(r"[\w.:/\\-]+", text) else f'"{text}"' for text in texts)


def lines_in_common(first: Sequence[str], second: Sequence[str]) -> int:
    """How many lines both start with, which is also the place of the first difference."""
    return sum(takewhile(bool, map(str.__eq__, first, second)))


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def listing(items: Iterable[object], last: str = "and") -> str:
    """'6, 6, 4 and 4'."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(count: int, noun: str) -> str:
    """'1 row', '2 rows'."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def shortened(text: str, most: int) -> str:
    """The start and the end of a long text, and how much was cut from between them."""
    if len(text) <= most:
        return text
    head, tail = text[: most * 2 // 3], text[-(most // 3) :]
    head = head[: head.rfind("\n") + 1] or head + "\n"
    tail = tail[tail.find("\n", 0, -1) + 1 :]
    return f"{head}[... {len(text) - len(head) - len(tail):,} characters cut ...]\n{tail}"
