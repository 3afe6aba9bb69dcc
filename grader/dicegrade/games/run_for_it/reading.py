"""Reads one line of output leniently, for what it says and not for how it says it."""

import functools
import re
from typing import Literal, NamedTuple

_PLAYER = re.compile(
    r"\b(?:player|p|jugador|joueur|spieler|giocatore|jogador)[\s_#]*(\d|one|two)(?!\d)\b(?:'s|’s)?"
    r"|\b(first|second) player(?:'s)?",
    re.I,
)
_PLAYER_NUMBERS = {"one": 1, "two": 2, "first": 1, "second": 2}
_NAMES_THE_KEY = re.compile(r"(?<![\w’])(?<!\w')r(?!\w)", re.I)
_ASKS = re.compile(r"\b(?:enter|press|type|hit|input)\b", re.I)
_WINS = re.compile(r"\b(?:wins?|won|winner|victor\w*|champion|congrat\w*|gana\w*|gagn\w+|gewinnt)\b", re.I)
_NO_VICTORY = re.compile(r"\bto win\b|\b(?:wins?|won) \d+ p|\bseq|\bno winner", re.I)
_LOSES = re.compile(r"\b(?:loses|lost|loser)\b", re.I)
_SEQUENCE = re.compile(r"\b(?:seq\w*|secuencias?|runs?(?! for it)|straights?)", re.I)
_NEGATION = re.compile(r"\b(?:no|not|none|nothing|sorry|zero)\b|n't\b", re.I)
_SCORE_WORD = re.compile(r"\b(?:scores?|scoreboard|totals?|points?|pts|puntos)\b", re.I)
_THIS_TURN = re.compile(
    r"\b(?:gets?|got|earn\w*|gain\w*|scored|add\w*|receiv\w+|award\w*|worth|this|needs?|away)\b|\+", re.I
)
_TOTAL = re.compile(r"\b(?:total|now)\b\D*(-?\d+)", re.I)
_POINTS_ASIDE = re.compile(
    r"\+?\d+\s*(?:points?|pts)\b|\b(?:points?|pts|worth|score|length)\b\W*\d+|\(\+\d+\)", re.I
)
_FACES = re.compile(r"-?\d(?:(?:[^\w:\n]|and\b)*\d)*")
_ONE_DIE = re.compile(r"\b(?:die|dice|roll)\b[\s#]*\d\W+(?:is |was |rolled (?:a )?)?(\d)(?!\d)", re.I)
_NUMBERED = re.compile(r"\W*(?:number|no)?\W*(\d+)\s*(?:[:)=]|\.(?!\d)|\b(?:is|found)\b:?)(.*)", re.I)
_ORDINALS = {"first": 1, "1st": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3}
_LONGEST_LINE = 400


class ShownSequence(NamedTuple):
    number: int | None
    digits: str


class Line(NamedTuple):
    text: str
    kind: Literal["prompt", "dice", "sequence", "no_sequence", "score", "winner", "other"]
    player: int | None = None  # whom it names, where that is no score's label
    faces: tuple[int, ...] = ()
    sequences: tuple[ShownSequence, ...] = ()
    scores: tuple[tuple[int | None, int], ...] = ()  # None stands for whoever rolled


@functools.lru_cache(maxsize=16)
def names_the_key(text: str) -> bool:
    return bool(_NAMES_THE_KEY.search(text))


def read_line(text: str) -> Line:
    words = text[:_LONGEST_LINE]
    mentions = list(_PLAYER.finditer(words))
    player = _number_of(mentions[0]) if mentions else None
    rest = _PLAYER.sub(" ", words)
    if _NAMES_THE_KEY.search(rest) or (_ASKS.search(rest) and not _SEQUENCE.search(rest)):
        return Line(text, "prompt", player)
    if _LOSES.search(rest) and player and not _WINS.search(rest):
        return Line(text, "winner", 3 - player)
    if (wins := _WINS.search(words)) and not _NO_VICTORY.search(rest):
        before = [mention for mention in mentions if mention.start() < wins.start()]
        return Line(text, "winner", _number_of(before[-1]) if before else player)
    if _SEQUENCE.search(rest):
        if found := _sequences(rest):
            return Line(text, "sequence", player, sequences=found)
        return Line(text, "no_sequence" if _NEGATION.search(rest) else "other", player)
    faces = _faces(rest)
    if len(faces) >= 4 and not _SCORE_WORD.search(rest) and len(mentions) < 2:
        return Line(text, "dice", player, faces)
    if scores := _scores(words, mentions):
        return Line(text, "score", None, scores=scores)
    return Line(text, "other", player, faces)


def _number_of(mention: re.Match[str]) -> int:
    word = (mention[1] or mention[2]).lower()
    return _PLAYER_NUMBERS.get(word) or int(word)


def _faces(text: str) -> tuple[int, ...]:
    if singles := _ONE_DIE.findall(text):
        longest = max(_FACES.findall(text), key=len)
        if len(singles) > 1 or sum(map(str.isdigit, longest)) <= 2:
            return tuple(map(int, singles))
    run = max(_FACES.findall(text), key=lambda found: sum(map(str.isdigit, found)), default="")
    # A dash is a minus sign only where a space, or nothing, stands before it and none after.
    return tuple(map(int, re.findall(r"(?<!\S)-\d|\d", run)))


def _sequences(text: str) -> tuple[ShownSequence, ...]:
    before, *parts = _SEQUENCE.split(_POINTS_ASIDE.sub("", text))
    if _NEGATION.search(before):
        return ()
    ordinal = next((number for word, number in _ORDINALS.items() if word in before.lower()), None)
    found = []
    for part in parts:
        digits = "".join(re.findall(r"\d", part))
        if numbered := _NUMBERED.match(part):
            found.append(ShownSequence(int(numbered[1]), "".join(re.findall(r"\d", numbered[2]))))
        elif len(digits) > 2 and not is_run(digits) and is_run(digits[1:]):
            found.append(ShownSequence(int(digits[0]), digits[1:]))
        elif len(digits) > 1 or (digits == "1" and not re.search(r"found|count|number|total", text, re.I)):
            runs = re.findall(r"12\d*?(?=1|$)", digits)
            found += [ShownSequence(ordinal, run) for run in (runs if "".join(runs) == digits else [digits])]
    return tuple(found)


def is_run(digits: str) -> bool:
    return len(digits) >= 2 and "123456".startswith(digits)


def _scores(text: str, mentions: list[re.Match[str]]) -> tuple[tuple[int | None, int], ...]:
    found: list[tuple[int | None, int]] = []
    for mention, end in zip(
        mentions, [*(mention.start() for mention in mentions[1:]), len(text)], strict=False
    ):
        part = text[mention.end() : end]
        if (value := _score_in(part)) is not None and not re.search(
            r"\b(?:turn|round|roll\w*)\b", part, re.I
        ):
            found.append((_number_of(mention), value))
    if mentions or not re.search(r"score|total", text, re.I):
        return tuple(found)
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    if len(numbers) == 2 and not _THIS_TURN.search(text):
        return (1, numbers[0]), (2, numbers[1])
    value = None if re.search(r"\b(?:turn|round|roll)\b", text, re.I) else _score_in(text)
    return () if value is None else ((None, value),)


def _score_in(text: str) -> int | None:
    number = _TOTAL.search(text) or (
        None if _THIS_TURN.search(text) else re.search(r"((?<![\w-])-?\d+|\d+)", text)
    )
    return int(number[1]) if number else None
