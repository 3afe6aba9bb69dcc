"""What the languages share to propose small repairs. The compiler says which of them are any good."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from dicegrade.model.findings import CompileError
from dicegrade.model.submission import SourceFile

CLOSERS = {"(": ")", "[": "]", "{": "}"}
_OPENERS = {closer: opener for opener, closer in CLOSERS.items()}
_CODE = re.compile(r"[\w$]+|\S")
_PLAIN = str.maketrans("“”„‘’–—−\u00a0；，（）", '"""\'\'--- ;,()', "\u200b\ufeff")
_MOST_PLACES = 6
_SHORTEST_MISSPELT = 3


class Complaints(NamedTuple):
    """What the compiler says of some files."""

    errors: Sequence[CompileError]
    parsed: bool = False  # whether they are only about names and types


Check = Callable[[Sequence[SourceFile]], Complaints]


@dataclass(frozen=True)
class Mend:
    files: tuple[SourceFile, ...]  # those that it changes, as they are afterwards
    line: int  # in the first of them
    told: str  # "added ;"
    guessed: bool = False  # whether another mend might compile too, and mean something else


class Token(NamedTuple):
    text: str
    start: int
    line: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


class Text:
    """A file cut into tokens, without its comments, and the place of an error in it."""

    def __init__(self, file: SourceFile, pattern: re.Pattern[str], error: CompileError | None = None) -> None:
        self.file, self.lines = file, file.text.split("\n")
        self.starts = [0, *(found.end() for found in re.finditer("\n", file.text))]
        spans, done = [], 0
        for found in pattern.finditer(file.text):
            if found.lastgroup in ("comment", "string"):
                spans += [code.span() for code in _CODE.finditer(file.text, done, found.start())]
                spans += [found.span()] * (found.lastgroup == "string")
                done = found.end()
        spans += [code.span() for code in _CODE.finditer(file.text, done)]
        self.tokens = [Token(file.text[a:b], a, bisect_right(self.starts, a)) for a, b in spans]
        self.line = min(max(1, error.line), len(self.lines)) if error else 1
        self.offset = self.starts[self.line - 1] + (max(0, error.column - 1) if error else 0)

    def on(self, line: int) -> list[Token]:
        return [token for token in self.tokens if token.line == line]

    def indent(self, line: int) -> str:
        text = self.lines[line - 1]
        return text[: len(text) - len(text.lstrip(" \t"))]

    def near(self, before: int = 2, after: int = 1) -> list[Token]:
        """The token at the error, then those around it."""
        place = next((n for n, token in enumerate(self.tokens) if token.end > self.offset), len(self.tokens))
        places = range(max(0, place - before), min(len(self.tokens), place + after + 1))
        return [self.tokens[n] for n in sorted(places, key=lambda n: abs(n - place))]

    def suspects(self) -> list[int]:
        """The error's line, and the line of code before it: a compiler often notices one line late."""
        earlier = [token.line for token in self.tokens if token.line < self.line][-1:]
        return [line for line in (self.line, *earlier) if self.on(line)]

    def changed(self, start: int, end: int, new: str, told: str, guessed: bool = False) -> Mend:
        text = self.file.text
        file = replace(self.file, text=text[:start] + new + text[end:])
        return Mend((file,), bisect_right(self.starts, start), told, guessed)

    def added(self, place: int, new: str, guessed: bool = False) -> Mend:
        return self.changed(place, place, new, f"added {new.strip()}", guessed)

    def line_added(self, line: int, new: str, guessed: bool = False) -> Mend:
        """Above that line, or at the end of the file."""
        place = self.starts[line - 1] if line <= len(self.lines) else len(self.file.text)
        start = "\n" if place and self.file.text[place - 1] != "\n" else ""
        return self.changed(place, place, f"{start}{new}\n", f"added the line {new.strip()}", guessed)

    def swapped(self, token: Token, new: str, guessed: bool = False) -> Mend:
        return self.changed(token.start, token.end, new, f"changed {token.text} to {new}", guessed)

    def removed(self, token: Token, guessed: bool = False) -> Mend:
        start, end, text = token.start, token.end, self.lines[token.line - 1]
        if text.strip() == token.text:
            start, end = self.starts[token.line - 1], self.starts[token.line - 1] + len(text) + 1
        elif self.on(token.line)[0] == token:
            end += self.file.text.startswith(" ", end)
        return self.changed(start, end, "", f"removed {token.text}", guessed)

    def renamed(self, old: str, new: str) -> Mend:
        tokens, text = [token for token in self.tokens if token.text == old], self.file.text
        for token in reversed(tokens):
            text = text[: token.start] + new + text[token.end :]
        return Mend((replace(self.file, text=text),), tokens[0].line, f"changed {old} to {new}")


def plain_signs(text: Text) -> Iterator[Mend]:
    """A word processor's quotes, dashes and spaces. Inside real quotes they are the student's own."""
    source = text.file.text
    if (sign := source[text.offset : text.offset + 1]) == sign.translate(_PLAIN):
        return
    quoted = {
        place for token in text.tokens if token.text[0] in "\"'" for place in range(token.start, token.end)
    }
    curly = (range(found.start() + 1, found.end() - 1) for found in re.finditer('[“„][^”"\n]*[”"]', source))
    for kept in (quoted.union(*curly), set()):
        plain = "".join(c if place in kept else c.translate(_PLAIN) for place, c in enumerate(source))
        if plain != source:
            told = "typed plain signs for a word processor's, here and wherever else they stood"
            yield Mend((replace(text.file, text=plain),), text.line, told)


def open_quote(text: Text) -> Iterator[Mend]:
    """For a line that ends inside quotes. Any of its quoted texts may be the one that lacks a quote."""
    last = next(reversed(text.on(text.line)), None)
    if not last or last.text[0] not in "\"'" or last.text[1:].endswith(last.text[0]):
        return
    quote, line, start = last.text[0], text.lines[text.line - 1], text.starts[text.line - 1]
    names = {token.text for token in text.tokens if token.line != text.line}
    first = line.index(quote)
    joins = re.finditer(r" ?[+,%] *([\w$]+|[(\"'])", line)
    closing = [join.start() for join in joins if join[1] in names or join[1] in "\"'"]
    closing += [word.start() for word in re.finditer(r" (?:not in|in|and|or|if|else|[=!]=) ", line)][::-1] * (
        "(" not in line
    )
    signs = [sign.start() for sign in re.finditer(r"\)(?=[);:{\s]*$)|\)(?=\s*[.,=!&|])|[\[\]]", line)]
    closing += [*signs, len(line.rstrip().rstrip(";:")), len(line.rstrip())]
    opening = [sign.end() for sign in re.finditer(r"\(|[=+,] *", line)]
    for place in dict.fromkeys([*(end for end in closing if end > first), *opening][: 4 * _MOST_PLACES]):
        yield text.added(start + place, quote, guessed=True)


def unbalanced(tokens: Sequence[Token], kinds: str) -> tuple[list[Token], list[Token]]:
    """The brackets of those kinds that are never closed, and those that close nothing."""
    opened, extra = list[Token](), list[Token]()
    for token in tokens:
        if token.text in CLOSERS and token.text in kinds:
            opened.append(token)
        elif _OPENERS.get(token.text, "?") in kinds:
            if opened and opened[-1].text == _OPENERS[token.text]:
                opened.pop()
            else:
                extra.append(token)
    return opened, extra


def brackets(text: Text, statement: Sequence[Token], kinds: str) -> Iterator[Mend]:
    """For one statement whose brackets do not pair up."""
    opened, extra = unbalanced(statement, kinds)
    if opened and extra:
        yield text.swapped(extra[0], CLOSERS[opened[-1].text])
    for opener in opened[::-1][:2]:
        closer, later = CLOSERS[opener.text], [token for token in statement if token.start > opener.start]
        body = later[:-1] if later and later[-1].text in (";", ":", "{") else later
        # The end of the statement is the likeliest place. Any end of a value inside it could be meant.
        inside = [
            a
            for a, b in zip([opener, *body], body, strict=False)
            if not b.text[0].isalnum() or b.text.isalpha()
        ]
        inside = [token for token in inside if token is opener or re.match(r"[\w\"')\]]", token.text[-1])]
        for token in dict.fromkeys([(body or [opener])[-1], *inside[: 2 * _MOST_PLACES]]):
            yield text.added(token.end, closer, guessed=True)
        yield text.removed(opener, guessed=True)
    for closer_token in extra[:1]:
        opener_sign = _OPENERS[closer_token.text]
        twice = [b for a, b in pairwise(statement) if a.text == b.text == closer_token.text]
        yield from (text.removed(token, guessed=True) for token in twice)
        before = [token for token in statement if token.start < closer_token.start]
        yield from (text.added(place, opener_sign, guessed=True) for place in _seams(text, before))
        for token, following in list(pairwise([*before, closer_token]))[: 3 * _MOST_PLACES]:
            if re.match(r"[\w$]", token.text) and re.match(r"[\w$\"'!()]", following.text):
                yield text.added(following.start, opener_sign, guessed=True)
        yield text.removed(closer_token, guessed=True)


def _seams(text: Text, tokens: Sequence[Token]) -> list[int]:
    """Where a word that stands nowhere else may be two, as in printscore. Two known halves come first."""
    counts, found = Counter(token.text for token in text.tokens), []
    for word in (token for token in tokens if counts[token.text] == 1 and token.text.isidentifier()):
        for cut in range(2, len(word.text)):
            start, rest = word.text[:cut], word.text[cut:]
            known = [start in counts, rest in counts or rest.isdigit()]
            if any(known):
                found.append(
                    (not all(known), -max(len(start) * known[0], len(rest) * known[1]), word.start + cut)
                )
    return [place for *_, place in sorted(found)[:_MOST_PLACES]]


def strays(text: Text) -> Iterator[Mend]:
    """A letter or a sign that was typed by accident. Brackets are left to those who count them."""
    found = [
        token
        for token in text.near()
        if len(token.text) == 1 or (token.text.isalpha() and len(token.text) == 2)
    ]
    counts = Counter(token.text for token in text.tokens)
    # What stands nowhere else in the file is the likeliest accident.
    for token in sorted(found, key=lambda token: counts[token.text] > 1):
        if token.text not in "()[]{}" and token.text not in ("if", "do", "or", "in", "is", "as"):
            yield text.removed(token, guessed=counts[token.text] > 1)


def respelt(text: Text, word: str, known: Collection[str]) -> Iterator[Mend]:
    """A known word that differs only in its capitals, or by one letter from a word that is used once."""
    uses = sum(token.text == word for token in text.tokens)
    if not uses or len(word) < _SHORTEST_MISSPELT:
        return
    others = sorted(other for other in known if other != word)
    alike = [other for other in others if other.casefold() == word.casefold()]
    alike = alike or [other for other in others if uses == 1 and _one_slip_apart(word, other)]
    for other in alike[:3]:
        yield replace(text.renamed(word, other), guessed=len(alike) > 1)


def _one_slip_apart(word: str, other: str) -> bool:
    """A letter too many, too few or wrong, or two swapped. Another digit makes another name."""
    if re.sub(r"\D", "", word) != re.sub(r"\D", "", other) or len(other) < 2:
        return False
    place = next(
        (n for n, (a, b) in enumerate(zip(word, other, strict=False)) if a != b), min(len(word), len(other))
    )
    ours, theirs = word[place:], other[place:]
    return theirs in (ours[1:], ours[1::-1] + ours[2:]) or theirs[1:] in (ours, ours[1:])
