"""Reads whom an ending names as the winner, in the words that the program uses for each side."""

import functools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from dicegrade.games.pig.dialect import skeleton
from dicegrade.games.pig.keys import NAMES
from dicegrade.games.pig.outcome import Outcome
from dicegrade.games.pig.referee import COMPUTER, PLAYER
from dicegrade.text import word_set

_FOR_THE_PLAYER = word_set("""
    you u your you're you've human humanity humans user player person tú tu usted jugador humano usuario
    du spieler mensch vous joueur humain você jogador hai giocatore ganaste perdiste
""")
_FOR_THE_COMPUTER = word_set("""
    computer computers cpu ai bot robot machine comp pc opponent rival enemy house i i'm me ordenador
    computadora computador máquina maquina yo rechner ich ordinateur ordi je j'ai
""")
_SIDES = dict.fromkeys([*_FOR_THE_PLAYER, NAMES[0].lower()], PLAYER) | dict.fromkeys(
    _FOR_THE_COMPUTER, COMPUTER
)
_EVERYDAY = word_set("""
    the a an it its it's that this is has have would do roll rolls rolled rolling hold holds turn total
    score enter press type what current round points game new no yes and or el la der die das le les un
    una
""")
_WORD = re.compile(r"(?:player|jugador|spieler|joueur|\bp) ?#?(?:\d|one|two|[ab])\b|[^\W\d]+(?:'[^\W\ds]+)?")
_WINS = re.compile(
    r"wins?|won|winner|winning|victor\w*|champ\w*|triumph\w*|prevail\w*|beats?|defeats|gana\w*|gan[éó]|gewinn\w*"
    r"|gewonnen|sieg\w*|gagn\w+|vainqueur|victoire|vinto|vinc\w+|venc\w+|ganh\w+|wint"
)
_LOSES = re.compile(
    r"lose|loses|lost|loser|loose|looses|beaten|defeat|perd\w+|pierde\w*|verlor\w+|verlier\w+|perso"
)
_GLAD = re.compile(
    r"congrat|well done|good job|nice job|felici|enhorabuena|glückwunsch|félicit|bravo|parabéns"
)
_SORRY = re.compile(r"sorry|luck next|too bad|maybe next|lo siento|schade|dommage|próxima")
_NOT = ("not", "didn't", "don't", "nicht", "pas")
_TALLY = re.compile(
    r"(?:wins|won|losses)\W*\d+\b(?! ?(?:to|-|p))"
    r"|(?<!player )(?<!\w)\d+ (?:wins|games?|times?)"
    r"|games won|to win\b|\bif\b"
)
_SCORE_WORDS = re.compile(r"score|total|punt|punkt")
_LONGEST_SENTENCE = 300

Claim = Literal["right", "wrong", "none", "unclear"]


@dataclass(frozen=True)
class Announcement:
    outcome: Outcome
    winners: frozenset[int]  # both, where a fault let both reach the target
    lines: Sequence[str]  # those that no game printed before its end
    names: Mapping[str, int]

    @property
    def starter(self) -> int:
        return self.outcome.match.turns[0].side


def announcement_of(outcome: Outcome, usual: set[str], target: int, two_people: bool) -> Announcement:
    match, turn = outcome.match, outcome.turn
    assert turn
    winners = {other.side for other in match.turns if other.after >= target and other.start < outcome.stop}
    lines = [line for line in match.lines(turn.end, outcome.stop) if skeleton(line) not in usual]
    known = {} if two_people else _SIDES
    return Announcement(
        outcome, frozenset(winners or {turn.side}), lines[:30], _names_in_play(outcome) | known
    )


def claim(ending: Announcement, rivals: Sequence[Announcement]) -> Claim:
    """`rivals` are endings that the other side won. Lines that they share cannot name anybody."""
    shared = [set(map(skeleton, rival.lines)) for rival in rivals]
    own = [line for line in ending.lines if not any(skeleton(line) in lines for lines in shared)]
    named = {side for line in own or ending.lines for side in _winners_in(line, ending.names)}
    if named:
        return "right" if named <= ending.winners else "wrong" if len(named) == 1 else "unclear"
    text = " ".join(own).lower()
    mood = {PLAYER} if _GLAD.search(text) else {COMPUTER} if _SORRY.search(text) else set()
    if mood and "you" in ending.names:
        return "right" if mood <= ending.winners else "wrong"
    telling = [line for line in own if not (_SCORE_WORDS.search(line.lower()) and re.search(r"\d", line))]
    mentioned = {ending.names[word] for line in telling for word in _words(line) if word in ending.names}
    if rivals and mentioned and mentioned <= ending.winners:
        return "right"  # in a language that the grader does not know
    return "unclear" if any(re.search(r"[^\W\d]", line) for line in telling) else "none"


@functools.lru_cache(maxsize=4096)
def _words(text: str) -> tuple[str, ...]:
    """In lower case, with `Player Two` and `P2` both as `#2`."""
    words = _WORD.findall(text.lower().replace("’", "'"))
    numbered = (re.sub(r" one$", " 1", re.sub(r" two$", " 2", word)) for word in words)
    return tuple(re.sub(r"^\D*?[ #]*(\d)$", r"#\1", word) for word in numbered)


def _winners_in(line: str, names: Mapping[str, int]) -> Iterator[int]:
    for sentence in re.split(r"(?i)[.!?;](?:\s|$)|,(?!\s*you\b)", line[:_LONGEST_SENTENCE]):
        words = _words(sentence)
        if _TALLY.search(sentence.lower()):
            continue
        sides = [
            (index, names[word])
            for index, word in enumerate(words)
            if word in names and not _is_title(words, index, names)
        ]
        for index, word in enumerate(words):
            passive = word == "defeated" and ("been" in words or "were" in words or "by" in words)
            wins = bool(_WINS.fullmatch(word)) or (word == "defeated" and not passive)
            if not (wins or passive or _LOSES.fullmatch(word)):
                continue
            wins ^= any(other in _NOT for other in words[max(0, index - 2) : index])
            before = [side for at, side in sides if at <= index]
            after = [side for at, side in sides if at > index]
            introduces = (
                words[index + 1 : index + 2] in (("is",), ("es",), ("ist",), ("est",))
                or f"{word}:" in sentence.lower()
            )
            subject = after[:1] if after and (introduces or not before) else before[-1:]
            if (
                not subject
                and "you" in names
                and (
                    words[index - 1 : index] in (("has",), ("hast",))
                    or word in ("victory", "victoria", "defeat")
                )
            ):
                subject = [PLAYER]
            yield from (side if wins else 1 - side for side in subject)


def _is_title(words: Sequence[str], index: int, names: Mapping[str, int]) -> bool:
    """In "the computer player", "your opponent" and "Player 2, you win", only one of the words says who."""
    word, before, after = words[index], words[index - 1] if index else "", words[index + 1 : index + 2]
    addressed = word == "you" and before in names and (index == 1 or before not in _SIDES)
    return (
        addressed
        or (word == "player" and before in names)
        or (word == "your" and not any(map(_WINS.fullmatch, after)))
    )


def _names_in_play(outcome: Outcome) -> dict[str, int]:
    """Nicknames and numbers: the words that this game printed in one side's turns alone."""
    match = outcome.match
    inside: tuple[set[str], set[str]] = (set(), set())
    headings: tuple[set[str], set[str]] = (set(), set())
    labels: tuple[set[str], set[str]] = (set(), set())
    previous_end = 0
    for turn in (turn for turn in match.turns if turn.start < outcome.stop):
        text = match.text(turn.start, turn.end)
        capitals = {word.lower() for word in re.findall(r"\b[A-Z][\w']*", text)}
        inside[turn.side].update(
            w
            for line in text.split("\n")
            for w in _words(line[:_LONGEST_SENTENCE])[:3]
            if w in capitals or not w.isalpha()
        )
        before = [
            line
            for line in match.lines(previous_end, turn.start)
            if re.search(r"\b(?:turno?|up|go|zug|tour)\b(?! (?:total|score|points))", line, re.I)
        ]
        headings[turn.side].update(
            word
            for line in before[-1:]
            for word in _words(line)
            if not word.isalpha() or word.title() in line
        )
        for line in match.lines(
            turn.end, next((other.start for other in match.following(turn)), outcome.stop)
        ):
            if turn.points and re.findall(r"\d{2,}", line) == [str(turn.after)]:
                labels[turn.side].update(word for word in _words(line) if not word.isalpha())
        previous_end = turn.end
    names: dict[str, int] = {}
    for words in (headings, labels, inside):
        names |= {word: side for side in (PLAYER, COMPUTER) for word in words[side] - words[1 - side]}
    return {word: side for word, side in names.items() if word not in _EVERYDAY and not _WINS.fullmatch(word)}
