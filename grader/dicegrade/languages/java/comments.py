"""Tells a student's own comments from an IDE's and from dead code."""

import re
from collections.abc import Iterator

from dicegrade.languages.java.syntax import COMMENTS, TYPES
from dicegrade.languages.source import AUTHOR_TAG, TODO_LINE, Comment, Named
from dicegrade.languages.tree import Tree

_LICENCE_HEADER = re.compile(
    r"To change this (license|template)|nbfs://|and open the template in the editor", re.I
)
_IDE_MARKS = {
    "a licence header": _LICENCE_HEADER,
    TODO_LINE: re.compile(r"\bTODO\b"),
    AUTHOR_TAG: re.compile(r"@author\b", re.I),
}
_BOILERPLATE = re.compile(
    rf"{_LICENCE_HEADER.pattern}|^@(author|since|version)\b"
    r"|^@param args( the command line arguments)?$|^TODO\b"
    r"|Auto-generated|^TIP |^Press (Shift|Alt|Ctrl)|^write your code here"
    r"|^Created by|^<editor-fold|^</editor-fold",
    re.I,
)
_CODE = re.compile(
    r"^[\w.\[\]<>, ]+(\(.*\)| ?[-+*/]?= ?.+|\+\+|--| \w+|);$|^(\} ?)?(if|else|for|while|do|try)\b.*[{;]$"
)


def comments_in(tree: Tree) -> Iterator[Comment]:
    code = tree.all(*TYPES, "method_declaration", "field_declaration")
    start = code[0].start if code else len(tree.data)
    for node in tree.all(*COMMENTS):
        text = node.text.lstrip("/") if node.kind == "line_comment" else node.text[2:].removesuffix("*/")
        lines = tuple(line.strip().strip("*/").strip() for line in text.split("\n"))
        prose = (line for line in lines if not (_BOILERPLATE.search(line[:300]) or _CODE.match(line[:300])))
        yield Comment(tree.name, node.line, lines, tuple(prose), node.start < start)


def ide_marks_in(comment: Comment) -> Iterator[Named]:
    for number, line in enumerate(comment.lines, comment.line):
        yield from (
            Named(comment.file, number, kind) for kind, mark in _IDE_MARKS.items() if mark.search(line)
        )
