"""Tells the header from the other comments."""

import re

from dicegrade.languages.source import Comment, Source

_WORDS_OF_A_DESCRIPTION = 4


def top_lines(source: Source) -> list[tuple[int, str]]:
    """The lines of the header, with their numbers."""
    return [pair for comment in _header(source) for pair in enumerate(comment.lines, comment.line)]


def body_comments(source: Source) -> list[Comment]:
    """Comments in the student's own words, besides the header. One atop another file may describe it."""
    header = {word for comment in _header(source) for word in _words(comment)}
    return [
        comment
        for comment in source.comments()
        if (words := _words(comment))
        and not (comment.at_top and len(words - header) < _WORDS_OF_A_DESCRIPTION)
    ]


def _header(source: Source) -> list[Comment]:
    return [comment for comment in source.comments() if comment.at_top and comment.file == source.start.file]


def _words(comment: Comment) -> set[str]:
    return {word for line in comment.prose for word in re.findall(r"[^\W\d_]{2,}", line)}
