"""Tells a student's own comments from an IDE's, from dead code and from the header."""

import re

from dicegrade.judge.source.tree import COMMENTS, TYPES, Node, Source, Tree

LICENCE_HEADER = re.compile(
    r"To change this (license|template)|nbfs://|and open the template in the editor", re.I
)
_BOILERPLATE = re.compile(
    rf"{LICENCE_HEADER.pattern}|^@(author|since|version)\b"
    r"|^@param args( the command line arguments)?$|^TODO\b"
    r"|Auto-generated|^TIP |^Press (Shift|Alt|Ctrl)|^write your code here"
    r"|^Created by|^<editor-fold|^</editor-fold",
    re.I,
)
_WORDS_OF_A_DESCRIPTION = 4
_CODE = re.compile(
    r"^[\w.\[\]<>, ]+(\(.*\)| ?[-+*/]?= ?.+|\+\+|--| \w+|);$|^(\} ?)?(if|else|for|while|do|try)\b.*[{;]$"
)


def lines_of(comment: Node) -> list[str]:
    """Its lines without the comment marks. Empty ones are kept, so that line numbers hold."""
    text = comment.text
    text = text.lstrip("/") if comment.kind == "line_comment" else text[2:].removesuffix("*/")
    return [line.strip().strip("*/").strip() for line in text.split("\n")]


def top_comments(tree: Tree) -> list[Node]:
    """Those before the first class or method. Imports may come first."""
    code = tree.all(*TYPES, "method_declaration", "field_declaration")
    start = code[0].start if code else len(tree.data)
    return [comment for comment in tree.all(*COMMENTS) if comment.start < start]


def top_lines(tree: Tree) -> list[tuple[int, str]]:
    """The lines of those comments, with their numbers."""
    return [pair for comment in top_comments(tree) for pair in enumerate(lines_of(comment), comment.line)]


def body_comments(source: Source) -> list[Node]:
    """Comments in the student's own words, besides the header. Another file's may describe its class."""
    header = {word for comment in top_comments(source.main_tree) for word in own_words(comment)}
    tops = {
        comment
        for tree in source.trees
        for comment in top_comments(tree)
        if len(set(own_words(comment)) - header) < _WORDS_OF_A_DESCRIPTION
    }
    return [comment for comment in source.all(*COMMENTS) if comment not in tops and own_words(comment)]


def own_words(comment: Node) -> list[str]:
    lines = [line for line in lines_of(comment) if not _BOILERPLATE.search(line[:300])]
    prose = [line for line in lines if not _CODE.match(line[:300])]
    return [word for line in prose for word in re.findall(r"[^\W\d_]{2,}", line)]
