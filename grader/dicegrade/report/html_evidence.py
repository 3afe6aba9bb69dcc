"""Makes a verdict's proof ready for a page, and small enough for one."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from dicegrade.formats.text import printable, shortened, without_colour
from dicegrade.model.findings import CompileError, Game, Piece, Proof, SourceNote, Status
from dicegrade.model.result import Result, RowResult
from dicegrade.report.difference import LinePair, side_by_side
from dicegrade.report.html_source import Remark

MOST_SCREEN_CHARACTERS = 60_000
MOST_COMPARED_CHARACTERS = 4_000
MOST_DICE_OR_KEYS = 48

T = TypeVar("T")


def standing(row: RowResult) -> str:
    """The row's status, or "part" where a person gave some of its points."""
    return "part" if row.status == "fail" and row.score > min(row.points, 0) else row.status


def faults(result: Result) -> list[list[RowResult]]:
    """The rows that need explaining, failures first. Those lost to one line, or alike, are together."""
    groups: dict[object, list[RowResult]] = {}
    for row in sorted(result.rows, key=lambda row: row.status != "fail"):
        if row.status != "pass":
            same = (row.status, row.proved_line or (row.reason, row.proof), row.decided_by, row.comment)
            groups.setdefault(same, []).append(row)
    return list(groups.values())


def remarks(result: Result, rows: Iterable[RowResult]) -> Iterator[Remark]:
    """What belongs at lines of the source: the compiler's errors, and the notes of these rows."""
    for error in result.compile_errors:
        yield Remark(SourceNote(error.file, error.line, error.message), "fail", "Does not compile")
    titles: dict[tuple[SourceNote, Status], list[str]] = {}
    for row in rows:
        for note in row.proof.notes if row.proof and row.status != "pass" else ():
            titles.setdefault((note, row.status), []).append(row.title)
    yield from (Remark(note, status, "; ".join(each)) for (note, status), each in titles.items())


class ErrorParts(NamedTuple):
    place: str  # "Pig.java:12"
    before: str
    at: str  # the character that the compiler points to
    after: str


def compile_error(error: CompileError) -> ErrorParts:
    """The compiler's text, cut so that a page can link its place and keep its ^ in a line that wraps."""
    text = excerpt(error.text or error.message).rstrip()
    place = f"{error.file}:{error.line}"
    place = place if text.startswith(place) else ""
    lines = (error.text or error.message).rstrip().split("\n")
    if len(lines) < 3 or lines[2].strip() != "^":
        return ErrorParts(place, text.removeprefix(place), "", "")
    source, column = lines[1], len(lines[2]) - 1
    before = f"{lines[0].removeprefix(place)}\n{source[:column].lstrip()}"
    after = "\n".join([source[column + 1 :], *lines[3:]])
    return ErrorParts(place, excerpt(before), printable(source[column : column + 1]) or " ", excerpt(after))


def difference(proof: Proof) -> list[LinePair]:
    return side_by_side(excerpt(proof.expected), excerpt(proof.actual))


def excerpt(text: str) -> str:
    return printable(shortened(_as_seen(text), MOST_COMPARED_CHARACTERS))


def ends(items: Sequence[T]) -> tuple[Sequence[T], int, Sequence[T]]:
    """The first items, how many are left out after them, and the last."""
    half = MOST_DICE_OR_KEYS // 2
    return (items, 0, ()) if len(items) <= 2 * half else (items[:half], len(items) - 2 * half, items[-half:])


def screen(game: Game) -> list[Piece]:
    """The whole game, or the start and the end of a huge one with how much was cut."""
    pieces = [Piece(piece.kind, _as_seen(piece.text)) for piece in game.screen]
    total = sum(len(piece.text) + 1 for piece in pieces)
    if total <= MOST_SCREEN_CHARACTERS:
        return pieces
    head = _first(pieces, MOST_SCREEN_CHARACTERS * 2 // 3)
    tail = _backwards(_first(_backwards(pieces), MOST_SCREEN_CHARACTERS // 3))
    cut = total - len(pieces) - sum(len(piece.text) for piece in (*head, *tail))
    return [*head, Piece("remark", f"... {cut:,} characters cut ..."), *tail]


def _first(pieces: list[Piece], room: int) -> list[Piece]:
    kept = []
    for piece in pieces:
        if room <= 0:
            break
        kept.append(replace(piece, text=piece.text[:room]))
        room -= len(piece.text) + 1
    return kept


def _backwards(pieces: list[Piece]) -> list[Piece]:
    return [Piece(piece.kind, piece.text[::-1]) for piece in reversed(pieces)]


def _as_seen(text: str) -> str:
    return without_colour(text).replace("\r\n", "\n")
