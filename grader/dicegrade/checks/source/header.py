"""Checks a header block of labelled fields, such as `Name:` and `Date Due:`."""

import re
from collections.abc import Sequence

from dicegrade.checks.source.comments import top_lines
from dicegrade.formats.text import listing
from dicegrade.languages.source import Source
from dicegrade.model.findings import Proof, SourceNote, Verdict, failed, passed, undecided


def judge_header(source: Source, labels: Sequence[str], placeholders: Sequence[str]) -> Verdict:
    file = source.start.file
    fields = _fields(top_lines(source), labels)
    missing = [label for label in labels if label not in fields]
    top = Proof(notes=(SourceNote(file, 1, "The header block belongs here."),))
    if not fields:
        return failed("no header block", "The file does not start with the header block.", top)
    imports = [place for place in source.imports() if place.file == file]
    if imports and imports[0].line < min(line for line, _ in fields.values()):
        return failed(
            "header not at the start", "The header block is not at the very start of the file.", top
        )
    blank = {_plain(placeholder) for placeholder in ("", *placeholders)}
    unfilled = {label: line for label, (line, value) in fields.items() if _plain(value) in blank}
    if unfilled:
        notes = tuple(
            SourceNote(file, line, f"{label} is not filled in.") for label, line in unfilled.items()
        )
        return failed(
            "header not filled in", f"The header is not filled in: {listing(unfilled)}.", Proof(notes=notes)
        )
    if missing:
        reason = f"The header has no field for {listing(missing, 'or')}."
        return (failed if len(missing) > 1 else undecided)("header lacks fields", reason, top)
    return passed("The header block is there, and filled in.")


def _fields(lines: Sequence[tuple[int, str]], labels: Sequence[str]) -> dict[str, tuple[int, str]]:
    """Each label's line and value. A value runs to the next label, over several lines if need be."""
    # Longest first, so that "File name" is not read as "Name".
    ordered = sorted(labels, key=len, reverse=True)
    pattern = re.compile("|".join(f"({_spellings(label)})" for label in ordered), re.I)
    text = "\n".join(line for _, line in lines)
    matches = list(pattern.finditer(text))
    fields: dict[str, tuple[int, str]] = {}
    for match, end in zip(matches, [*(match.start() for match in matches[1:]), len(text)], strict=False):
        line = lines[text.count("\n", 0, match.start())][0]
        fields.setdefault(ordered[(match.lastindex or 1) - 1], (line, text[match.end() : end]))
    return fields


def _spellings(label: str) -> str:
    """`Date Due` may be `Due date`, and `File name` may be `Filename`."""
    words = list(map(re.escape, label.split()))
    return r"\b(?:{}|{})[ \t]*(?::|[-=]\s)".format(r"[ \t]*".join(words), r"[ \t]+".join(reversed(words)))


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))
