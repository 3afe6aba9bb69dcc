"""Joins uploads that make one program, as when a student sends the file that they forgot."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from dicegrade.formats.text import listing
from dicegrade.languages import language_of
from dicegrade.languages.interface import Links
from dicegrade.model.submission import SourceFile, Submission

_RENAMED = re.compile(r"(?:-\d+|-[0-9a-f-]{36}| ?\(\d+\))$")  # by Canvas, or a browser


def joined(upload: Submission, before: Submission) -> Submission:
    """The upload, with the earlier files that it needs, or that need it and have the program's start."""
    names = {_name(file) for file in upload.files}
    earlier = [file for file in before.files if _name(file) not in names]
    taken = _needed(upload.files, earlier)
    if not _starts(upload.files):
        everything = [*earlier, *upload.files]
        users = [file for file in earlier if set(upload.files) & set(_needed([file], everything))]
        taken = list(dict.fromkeys([*taken, *users, *_needed(users, earlier)]))
    if not taken:
        return upload
    notice = (
        f"Two uploads were joined: {listing(file.name for file in upload.files)} from this one, "
        f"and {listing(file.name for file in taken)} from an earlier one."
    )
    files = tuple(sorted((*upload.files, *taken), key=lambda file: file.name))
    data = tuple({file.name: file for file in (*before.data, *upload.data)}.values())
    return replace(upload, files=files, data=data, notices=(*upload.notices, notice))


def is_only_a_part(upload: Submission, before: Submission) -> bool:
    """Whether the earlier upload had a program's start in a file that this one lacks, and this has none."""
    names = {_name(file) for file in upload.files}
    return not _starts(upload.files) and _starts(file for file in before.files if _name(file) not in names)


def _needed(files: Sequence[SourceFile], others: Sequence[SourceFile]) -> list[SourceFile]:
    """Those of `others` that `files` use, directly or through each other."""
    replaced = {name for file in files for name in _links(file).replaces}
    left = [file for file in others if file not in files and _name(file) not in replaced]
    waiting, needed = list(files), list[SourceFile]()
    while waiting:
        words = _links(waiting.pop()).uses
        found = [file for file in left if _name(file) in words]
        left = [file for file in left if file not in found]
        waiting, needed = waiting + found, needed + found
    return needed


def _starts(files: Iterable[SourceFile]) -> bool:
    return any(_links(file).starts for file in files)


def _links(file: SourceFile) -> Links:
    language = language_of(file.name)
    return language.files.links(file.text) if language else Links(starts=False, uses=frozenset())


def _name(file: SourceFile) -> str:
    return _RENAMED.sub("", file.name.rpartition("/")[2].rpartition(".")[0])
