"""Small repairs that may answer a syntax error or a missing import, the likeliest first."""

import keyword
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from dicegrade.formats.text import word_set
from dicegrade.languages import mending
from dicegrade.languages.mending import Complaints, Mend, Text, Token
from dicegrade.languages.python.files import TOKEN, module_name
from dicegrade.model.findings import CompileError
from dicegrade.model.submission import SourceFile

_HEADS = word_set("if elif else while for def class try except finally with match case")
_HOMES = {
    **dict.fromkeys(word_set("randint randrange choice choices shuffle sample seed Random"), "random"),
    "sleep": "time",
}
_MOST_LINES_IN_A_STATEMENT = 12


def missing_imports(files: Sequence[SourceFile]) -> list[CompileError]:
    """Python starts such a program, and stops at the first use of the module."""
    own, errors = {module_name(file.name) for file in files}, []
    for file in files:
        text = Text(file, TOKEN)
        words = [token.text for token in text.tokens]
        if "import *" in " ".join(words):
            continue
        # A name that is only ever followed by a dot, or only ever called, has not been given a value.
        after: dict[str, set[str]] = {}
        for before, word, following in zip(["", *words], words, [*words[1:], ""], strict=False):
            if before != ".":
                is_bound = before in ("def", "class", "import", "as")
                after.setdefault(word, set()).add("" if is_bound else following if before != "from" else ".")
        for before, token, following in zip(["", *words], text.tokens, words[1:], strict=False):
            name = token.text
            is_module = following == "." and (name in sys.stdlib_module_names or name in own)
            is_function = following == "(" and name in _HOMES
            if (
                before not in (".", "from")
                and (is_module or is_function)
                and after.pop(name, None) == {following}
            ):
                errors.append(CompileError(file.name, token.line, 0, name, ""))
    return errors


def mends(files: Sequence[SourceFile], complaints: Complaints) -> Iterator[Mend]:
    error = complaints.errors[0]
    text = Text(next(file for file in files if file.name == error.file), TOKEN, error)
    if complaints.parsed:
        yield _imported(text, error.message)
    elif re.search("Indentation|TabError|indent|outside (function|loop)|not properly in loop", error.message):
        # A letter after a colon passes for the block's whole body.
        ends = (text.on(line)[-2:] for line in text.suspects()[1:])
        yield from (
            text.removed(end[-1]) for end in ends if end[0].text == ":" and len(end[-1].text) == 1 and end[1:]
        )
        yield from _indents(text)
    else:
        yield from mending.plain_signs(text)
        yield from mending.open_quote(text)
        yield from _of_syntax(text, error)
        yield from _indents(text)


def _imported(text: Text, name: str) -> Mend:
    """Below the comment or the docstring at the top."""
    first = next(token for token in text.tokens if token.text[0] not in "\"'")
    futures = [token.line + 1 for token in text.tokens if token.text == "__future__"]
    statement = f"from {_HOMES[name]} import {name}" if name in _HOMES else f"import {name}"
    return text.line_added(max([first.line, *futures]), statement)


def _of_syntax(text: Text, error: CompileError) -> Iterator[Mend]:
    statements = [_statement(text, line) for line in text.suspects()]
    # Python names the bracket that it gave up on, which may be many lines up.
    for line in re.findall(r"on line (\d+)", error.message):
        statements += [_statement(text, int(line))] if text.on(int(line)) else []
    for tokens in statements:
        first, last = tokens[0], tokens[-1]
        if [token.text for token in tokens[:2]] == ["else", "if"]:
            yield text.changed(first.start, tokens[1].end, "elif", "changed else if to elif")
        if first.text in _HEADS and last.text != ":":
            yield text.swapped(last, ":") if last.text in ";,." else text.added(last.end, ":")
        if (
            first.text == "print"
            and tokens[1:]
            and tokens[1].text != "("
            and not any(mending.unbalanced(tokens, "("))
        ):
            inside = text.file.text[tokens[1].start : last.end]
            yield text.changed(first.end, last.end, f"({inside})", "added the brackets of print")
        yield from mending.brackets(text, tokens, "([{")
    for tokens in statements:
        if tokens[0].text in ("if", "elif", "while"):
            lone = (
                t
                for t in tokens
                if t.text == "=" and re.fullmatch(r"[^=!<>:]=[^=]", text.file.text[t.start - 1 : t.end + 1])
            )
            yield from (text.swapped(token, "==") for token in lone)
    for token in dict.fromkeys([*(tokens[0] for tokens in statements), *text.near(), *text.on(text.line)]):
        if not keyword.iskeyword(token.text):
            yield from mending.respelt(text, token.text, keyword.kwlist)
    ends = (tokens[-1] for tokens in statements)
    yield from (text.removed(end) for end in ends if len(end.text) == 1 and _is_stray(text, end))
    yield from mending.strays(text)
    for tokens in statements[:1]:
        for token, following in pairwise(tokens):
            if _ends_a_value(token) and _ends_a_value(following) and following.text not in ")]}":
                yield from (text.added(token.end, sign, guessed=True) for sign in (",", " +"))


def _is_stray(text: Text, token: Token) -> bool:
    return (
        token.text not in "()[]{}"
        and not token.text.isdigit()
        and sum(t.text == token.text for t in text.tokens) == 1
    )


def _ends_a_value(token: Token) -> bool:
    return bool(re.match(r"[\w\"')\]]", token.text[-1])) and not keyword.iskeyword(token.text)


def _statement(text: Text, line: int) -> list[Token]:
    """The line, with those that it plainly continues and that continue it."""
    lines = sorted(
        {token.line for token in text.tokens if abs(token.line - line) < _MOST_LINES_IN_A_STATEMENT}
    )

    def runs_on(place: int) -> bool:
        last, following = text.on(lines[place])[-1].text, text.on(lines[place + 1])[0].text
        is_deeper = len(text.indent(lines[place + 1])) > len(text.indent(lines[place]))
        is_quoted = bool(re.match(r"\s*[rf]?[\"']", text.lines[lines[place + 1] - 1]))
        return (
            last in ",([{+\\"
            or following in (*")]}+.", "and", "or")
            or (last[-1] in "\"'" and is_quoted)
            or (is_deeper and is_quoted and last != ":")
        )

    first = last = lines.index(line)
    while first and runs_on(first - 1):
        first -= 1
    while last + 1 < len(lines) and runs_on(last):
        last += 1
    return [token for token in text.tokens if lines[first] <= token.line <= lines[last]]


def _indents(text: Text) -> Iterator[Mend]:
    """Moves the line, or the one before it, to where a line nearby starts. The shortest move is first."""
    if "\t" in text.file.text:
        for size in (4, 8):
            starts = ((text.indent(number), line) for number, line in enumerate(text.lines, 1))
            spaced = "\n".join(indent.expandtabs(size) + line.removeprefix(indent) for indent, line in starts)
            yield Mend((replace(text.file, text=spaced),), text.line, "indented the file with spaces only")
    lines = sorted({token.line for token in text.tokens})
    widths = {line: len(text.indent(line)) for line in lines}
    steps = [widths[b] - widths[a] for a, b in pairwise(lines) if widths[b] > widths[a]]
    step = max(sorted(set(steps)), key=steps.count, default=4)
    sign = "\t" if step == 1 and "\t" in text.file.text else " "
    # The block's own head may be the line that has slipped.
    here = text.suspects()[:1]
    heads = [line for line in lines if here and line < here[0] and widths[line] % step][-1:]
    moves = []
    for rank, line in enumerate(dict.fromkeys([*text.suspects(), *heads])):
        place = lines.index(line)
        above = widths[lines[place - 1]] if place else 0
        below = widths[lines[place + 1]] if place + 1 < len(lines) else 0
        for width in {*range(0, above + step + 1, step), above, below, max(0, below - step)} - {widths[line]}:
            # A line that starts between two levels is surely the one at fault.
            moves.append(
                (
                    widths[line] % step == 0,
                    abs(width - widths[line]) > step,
                    rank,
                    abs(width - widths[line]),
                    -width,
                    line,
                )
            )
    for *_, negated, line in sorted(moves):
        start = text.starts[line - 1]
        told = f"moved the line {'in' if -negated > widths[line] else 'out'}"
        yield text.changed(start, start + widths[line], sign * -negated, told, guessed=True)
