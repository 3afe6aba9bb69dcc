"""Puts a beginner's slips of the finger into a sound program, at seeded places."""

import re
from dataclasses import replace

from dicegrade.languages.mending import Text


def _tokens(choose, new=lambda token: ""):
    def slip(text, chance):
        found = [token for token in text.tokens if choose(text, token)]
        if not found:
            return None
        token = chance.choice(found)
        return text.file.text[: token.start] + new(token) + text.file.text[token.end :]

    return slip


def _signs(*signs, new=lambda token: ""):
    return _tokens(lambda text, token: token.text in signs, new)


def _lines(pattern, new):
    def slip(text, chance):
        found = [
            one
            for one in re.finditer(pattern, text.file.text, re.M)
            if any(t.start == one.end(1) for t in text.tokens)
        ]
        if not found:
            return None
        one = chance.choice(found)
        return text.file.text[: one.start()] + new(one) + text.file.text[one.end() :]

    return slip


def _ends_a_line(text, token):
    return text.on(token.line)[-1] == token


def _is_quoted(text, token):
    return token.text[0] == '"' and not token.text.startswith('"""')


_SHARED = {
    "no closing bracket": _signs(")"),
    "no opening bracket": _signs("("),
    "a bracket too many": _signs(")", new=lambda token: "))"),
    "no closing quote": _tokens(_is_quoted, lambda token: token.text[:-1]),
    "curly quotes": _tokens(_is_quoted, lambda token: f"“{token.text[1:-1]}”"),
    "a stray letter": _tokens(
        lambda text, token: _ends_a_line(text, token) and token.text in ";){}:",
        lambda token: token.text + "s",
    ),
    "a misspelt keyword": _signs(
        "while", "return", "else", "public", "import", new=lambda token: token.text.title()
    ),
}
SLIPS = {
    "java": _SHARED
    | {
        "no semicolon": _signs(";"),
        "no closing brace": _signs("}"),
        "no opening brace": _signs("{"),
        "a brace too many": _signs("}", new=lambda token: "}}"),
        "no import": _lines(r"^()import .*\n", lambda line: ""),
        "a letter in a name": _signs(
            "System", "println", "String", "int", new=lambda token: token.text + "x"
        ),
    },
    "python": _SHARED
    | {
        "no colon": _tokens(lambda text, token: token.text == ":" and _ends_a_line(text, token)),
        "a space too many": _lines(r"^( *)(?=\w)", lambda line: line[1] + " "),
        "a space too few": _lines(r"^( +)(?=\w)", lambda line: line[1][1:]),
        "a body not indented": _lines(r"(?<=:\n)( {4,})(?=\w)", lambda line: line[1][4:]),
        "no import": _lines(r"^()(?:import \w+|from random import \w+)\n", lambda line: ""),
    },
}


def with_slip(language, files, kind, chance):
    """None if the program has no place for it."""
    file = chance.choice(files)
    text = SLIPS[language.name][kind](Text(file, language.files.TOKEN), chance)
    return text and tuple(replace(each, text=text) if each is file else each for each in files)
