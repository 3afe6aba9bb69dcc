"""Blackboard's download: Lab 1_aexample_attempt_2026-03-02-14-05-09_DiceGame.java, and a receipt each."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from dicegrade.formats.decoding import decode_lines
from dicegrade.intake.download import PathLabel
from dicegrade.intake.files import MB, SentFile, Unreadable, clean_name

# "attempt" may be translated, and both the title and the user name may hold underscores.
_PATH = re.compile(
    r"(?P<owner>[^/]+?_[^/]+?)_[^_/]+_(?P<time>[0-9]{4}(?:-[0-9]{2}){5})(?:\.txt|_(?P<path>.+))"
)
_PERSON = re.compile(r"[^:\n]+: *(?P<name>.*?)(?: *\((?P<user>[^()\n]+)\))? *$", re.MULTILINE)
_RENAMED = re.compile(r"^\t[^:\n]+: (?P<original>.+)\n\t[^:\n]+: (?P<stored>.+)$", re.MULTILINE)


def label(path: str) -> PathLabel | None:
    """The name and id are provisional, until `with_receipts`. A receipt's label has no path."""
    match = _PATH.fullmatch(path)
    if not match:
        return None
    try:
        time = datetime(*map(int, match["time"].split("-")))  # type: ignore[arg-type]
    except ValueError:
        return None
    return PathLabel(match["owner"], match["owner"], None, match["path"] or "", match["time"], time)


def with_receipts(labelled: list[tuple[PathLabel, SentFile]]) -> Iterator[tuple[PathLabel, SentFile]]:
    """Takes names, user names and the files' own names from the receipts."""
    people: dict[str, tuple[str, str | None]] = {}
    originals: dict[tuple[str, str], str] = {}
    for found, file in labelled:
        if not found.path and not file.is_folder:
            receipt = _text(file)
            # Only the first line is trusted: a student can type look-alike lines into a comment.
            if person := _PERSON.match(receipt):
                people[found.identity] = clean_name(person["name"]), person["user"]
            for renamed in _RENAMED.finditer(receipt):
                original = re.split(r"[/\\]", clean_name(renamed["original"]))[-1]
                originals[found.identity, clean_name(renamed["stored"])] = original
    title = _title({found.identity for found, _ in labelled}, people)
    for found, file in labelled:
        owner = found.identity
        name, user = people.get(owner, ("", None))
        user = clean_name(user or "") or owner.removeprefix(title)
        path = found.path and (originals.get((owner, file.base)) or found.path)
        yield replace(found, identity=user, name=name or user, id=user, path=path), file


def _text(receipt: SentFile) -> str:
    try:
        return decode_lines(receipt.read(MB))
    except Unreadable:
        return ""


def _title(owners: set[str], people: dict[str, tuple[str, str | None]]) -> str:
    """What comes before the user name in each file's name."""
    told = Counter(
        owner.removesuffix(user) for owner, (_, user) in people.items() if user and owner.endswith(f"_{user}")
    )
    if told:
        return told.most_common(1)[0][0]
    first, last = min(owners), max(owners)
    ends = [end for end, letter in enumerate(first, 1) if letter == "_" and last.startswith(first[:end])]
    return first[: max(ends, default=0)]
