"""Small repairs that may answer one of javac's errors, the likeliest first."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from dicegrade.formats.text import word_set
from dicegrade.languages import mending
from dicegrade.languages.java.files import KEYWORDS, TOKEN
from dicegrade.languages.mending import Complaints, Mend, Text, Token
from dicegrade.model.findings import CompileError
from dicegrade.model.submission import SourceFile

_PACKAGES = (
    "java.util", "java.io", "java.util.concurrent", "java.util.stream", "java.text", "java.time",
    "java.security", "java.util.function", "java.nio.file", "java.math",
)  # fmt: skip
_WELL_KNOWN = word_set(
    "String System Scanner Random Math Integer Character Boolean Double Thread StringBuilder ArrayList "
    "Arrays Collections java util out in print println printf format next nextInt nextLine nextBoolean "
    "random equals equalsIgnoreCase length charAt substring indexOf contains replace replaceFirst trim size "
    "toLowerCase toUpperCase toString isEmpty parseInt valueOf append close sleep exit true false null"
)
_PACKAGE_LINE = re.compile(r"(?m)^[ \t]*package\s+([\w.]+)\s*;[ \t]*\n?")
_MOST_BRACES_TRIED = 8


def missing_imports(files: Sequence[SourceFile]) -> list[CompileError]:
    """None that the compiler has let through."""
    return []


def mends(files: Sequence[SourceFile], complaints: Complaints) -> Iterator[Mend]:
    error = complaints.errors[0]
    texts = [Text(file, TOKEN, error) for file in files]
    text = next(text for text in texts if text.file.name == error.file)
    if complaints.parsed:
        yield from _of_names(text, texts, error)
    else:
        yield from mending.plain_signs(text)
        yield from mending.open_quote(text)
        yield from _misplaced_package(text)
        yield from _braces(text)
        yield from _of_syntax(text, error)


def _of_syntax(text: Text, error: CompileError) -> Iterator[Mend]:
    near, lines = text.near(), text.suspects()
    before = [token for token in text.tokens if token.end <= text.offset + 1][-1:]
    ends = [text.on(line)[-1] for line in lines]
    # A letter after a line's last sign is a stray, and no statement that lacks its semicolon.
    for end in ends:
        if end.text in (":", ",", "."):
            yield text.swapped(end, ";")
        elif end.text not in ";{}":
            yield text.added(end.end, ";")
    for line in lines:
        yield from mending.brackets(text, _statement(text, line), "([")
    for token in dict.fromkeys([*near, *(token for line in lines for token in text.on(line)[:4])]):
        if token.text not in KEYWORDS:
            yield from mending.respelt(text, token.text, KEYWORDS)
    yield from mending.strays(text)
    for token in before:
        named = re.findall(r"'?([;,()\]])'?(?= or|,| expected)", error.message)
        joiner = [" +"] * any(each.text[0] == '"' for each in near)
        yield from (
            text.added(token.end, sign, guessed=sign != ";") for sign in dict.fromkeys([*joiner, *named, ";"])
        )
    for token in near:
        if token.text in (",", ":", ";"):
            yield text.swapped(token, ":" if token.text == ";" else ";")
    if "'else' without" in error.message:  # if (...); { ... } else
        pairs = zip(text.tokens, text.tokens[1:], text.tokens[2:], strict=False)
        early = [b for a, b, c in pairs if a.text + b.text + c.text == ");{" and b.start < text.offset]
        yield from map(text.removed, early[-1:])


def _statement(text: Text, line: int) -> list[Token]:
    """The line, with those that it continues and that continue it."""
    lines = sorted({token.line for token in text.tokens})
    ended = {token.line: token.text in ";{}" for token in text.tokens}
    first = last = lines.index(line)
    while first and not ended[lines[first - 1]]:
        first -= 1
    while last + 1 < len(lines) and not ended[lines[last]] and _runs_on(text, lines[last], lines[last + 1]):
        last += 1
    return [token for token in text.tokens if lines[first] <= token.line <= lines[last]]


def _runs_on(text: Text, line: int, following: int) -> bool:
    return text.on(line)[-1].text in "+,(&|=?:" or text.on(following)[0].text in "+.&|?:)"


def _braces(text: Text) -> Iterator[Mend]:
    """The compiler notices a missing brace far too late. The indentation shows where it belongs."""
    surplus = sum({"{": 1, "}": -1}.get(token.text, 0) for token in text.tokens)
    if not surplus:
        return
    lines: dict[int, list[Token]] = {}
    for token in text.tokens:
        lines.setdefault(token.line, []).append(token)
    found = _unclosed(text, lines) if surplus > 0 else _unopened(text, lines)
    yield from list(found)[:_MOST_BRACES_TRIED]
    # Where the indentation says nothing, the error's own place and the file's end are left.
    if surplus > 0:
        yield from (
            text.added(end.start, "}", guessed=True) for end in text.on(text.line)[-1:] if end.text == ";"
        )
        yield text.line_added(text.line, f"{text.indent(text.line)}}}", guessed=True)
        yield text.line_added(text.tokens[-1].line + 1, "}", guessed=True)
    else:
        closers = [token for token in text.tokens if token.text == "}" and token.start <= text.offset]
        yield from (text.removed(token, guessed=True) for token in closers[::-1][:3])
        yield from (text.added(text.on(line)[-1].end, " {", guessed=True) for line in text.suspects())


def _width(text: Text, line: int) -> int:
    return len(text.indent(line).expandtabs(4))


def _heads(lines: dict[int, list[Token]]) -> dict[int, int]:
    """For each line, the one on which its statement starts."""
    heads, head, depth = {}, 0, 0
    for line, tokens in lines.items():
        heads[line] = head = head if depth > 0 else line
        depth = max(0, depth + sum({"(": 1, ")": -1}.get(token.text, 0) for token in tokens))
    return heads


def _unclosed(text: Text, lines: dict[int, list[Token]]) -> Iterator[Mend]:
    """Each block that the indentation leaves before any brace has closed it."""
    blocks: list[tuple[int, Token]] = []  # the line that heads each, and its brace
    heads, previous = _heads(lines), None
    for line, tokens in lines.items():
        width, closes = _width(text, line), tokens[0].text == "}"
        is_label = tokens[0].text in ("case", "default")
        if previous and blocks and width + closes <= _width(text, blocks[-1][0]) and not is_label:
            head, brace = blocks[-1]
            # A body that was never indented gives no sign of its end.
            if previous is not brace or closes:
                blocks.pop()
                if tokens[0].text in ("else", "catch", "finally", "while") and previous.text != "}":
                    yield text.added(tokens[0].start, "} ", guessed=True)
                yield text.line_added(previous.line + 1, f"{text.indent(head)}}}", guessed=True)
            elif len(text.on(brace.line)) == 1 or text.file.text[: brace.start].rstrip().endswith("{"):
                yield text.removed(blocks.pop()[1], guessed=True)
        for token in tokens:
            if token.text == "{":
                if previous and previous.text == "{":
                    yield text.removed(token, guessed=True)
                blocks.append((heads[line], token))
            elif token.text == "}" and blocks:
                blocks.pop()
            previous = token


def _unopened(text: Text, lines: dict[int, list[Token]]) -> Iterator[Mend]:
    """Each closing brace that does not stand under the head of the block that it would close."""
    blocks: list[int] = []
    heads, previous = _heads(lines), None
    for line, tokens in lines.items():
        for token in tokens:
            is_first = token is tokens[0]
            if token.text == "{":
                blocks.append(_width(text, heads[line]))
            elif token.text == "}" and blocks and (not is_first or blocks[-1] >= _width(text, line)):
                blocks.pop()
                if previous and previous.text == "}" and not is_first:
                    yield text.removed(token, guessed=True)
            elif token.text == "}":
                width = _width(text, line)
                level = [n for n in lines if n < line and _width(text, n) <= width][-1:]
                for head in (n for n in level if lines[n][-1].text not in ";{}"):
                    last = max(n for n in lines if heads[n] == head)
                    yield text.added(lines[last][-1].end, " {", guessed=True)
                yield text.removed(token, guessed=True)
            previous = token


def _misplaced_package(text: Text) -> Iterator[Mend]:
    """The package line comes before the imports, and only once."""
    found = [
        one
        for one in _PACKAGE_LINE.finditer(text.file.text)
        if any(one.start() <= t.start < one.end() for t in text.tokens)
    ]
    late = next((one for one in found if one.start() > text.tokens[0].start), None)
    if late and late is found[0]:
        top, source = text.starts[text.tokens[0].line - 1], text.file.text
        yield text.changed(
            top, late.end(), late[0] + source[top : late.start()], "moved the package line to the top"
        )
    elif late:
        yield text.changed(late.start(), late.end(), "", "removed a second package line")


def _of_names(text: Text, texts: Sequence[Text], error: CompileError) -> Iterator[Mend]:
    unknown = re.search(r"symbol:\s+\w+ ([\w$]+)|package ([\w$.]+) does not exist", error.text)
    if not unknown:
        return
    words = {token.text for each in texts for token in each.tokens if token.text.isidentifier()}
    names, is_import = (unknown[1] or unknown[2]).split("."), text.on(text.line)[0].text == "import"
    declared = re.compile(rf"\b(?:class|interface|enum|record)\s+{re.escape(names[-1])}\b")
    if is_import or any(declared.search(each.file.text) for each in texts):
        yield from _one_package(texts)
    if names[0][0].isupper() and not is_import and names[0] in _WELL_KNOWN:
        yield from _imports(text, names[0], _PACKAGES[:1])
    for name in names:
        yield from mending.respelt(text, name, words | _WELL_KNOWN | KEYWORDS)
    if is_import:
        start = text.starts[text.line - 1]
        told = "removed an import of something that is not there"
        yield text.changed(start, start + len(text.lines[text.line - 1]) + 1, "", told)
    elif names[0][0].isupper():
        yield from _imports(text, names[0], _PACKAGES)
    elif len(names[0]) <= 2:  # A stray letter before a statement passes for the type of a new variable.
        pairs = pairwise(text.tokens)
        yield from (
            text.removed(b) for a, b in pairs if (b.text, b.line) == (names[0], text.line) and a.text in ";{}"
        )


def _imports(text: Text, name: str, packages: Sequence[str]) -> Iterator[Mend]:
    first = text.tokens[0]
    line = first.line + (first.text == "package")
    return (text.line_added(line, f"import {package}.{name};") for package in packages)


def _one_package(texts: Sequence[Text]) -> Iterator[Mend]:
    """No package line is ever taken away, since a rubric may have a row about it."""
    found = {text: _PACKAGE_LINE.search(text.file.text) for text in texts if text.tokens}
    for package in dict.fromkeys(one[1] for one in found.values() if one):
        line = f"package {package};"
        changes = [
            text.changed(*one.span(), f"{line}\n", "") if one else text.line_added(text.tokens[0].line, line)
            for text, one in found.items()
            if not one or one[1] != package
        ]
        if changes:
            files = tuple(change.files[0] for change in changes)
            yield replace(changes[0], files=files, told=f"gave every file the line {line}")
