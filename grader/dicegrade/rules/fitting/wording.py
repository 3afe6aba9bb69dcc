"""Reads a stretch of the screen: its numbers, its texts, and the outcomes that it claims."""

import functools
import re
from collections.abc import Iterable, Iterator, Sequence

from dicegrade.formats.text import word_set
from dicegrade.interface.prompts import NUMBER, skeleton
from dicegrade.interface.winners import COMPUTER, PLAYER, TALLY, TIE, Announcement, claim, names_in
from dicegrade.rules.fitting.book import Book

RESULTS = frozenset({"win", "lose", "tie"})  # the outcomes whose words are built in

_SPELLED = {
    word: number
    for number, words in enumerate(
        ["zero no", "one first once", "two second twice", "three third", "four fourth", "five fifth",
         "six sixth", "seven seventh", "eight eighth", "nine ninth", "ten tenth"]
    )
    for word in words.split()
}  # fmt: skip
_SIDES = names_in((), (), two_people=False) | {"#1": PLAYER, "#2": COMPUTER, "shooter": PLAYER}
_SIDES |= dict.fromkeys(("dealer", "banker", "casino", "system", "program", "croupier"), COMPUTER)
# In a game of cards, "draw" is mostly something that one does.
_DRAWING = re.compile(r"\b(?:to|will|must|cards?) drawn?\b|\bdrawn? (?!game|match|round|between|again)\w")
_VERB = re.compile(r"\b(?:w[io]n|los[est]|loos|victor|beat|defeat|gan|perd|pierd|gew|verl|gagn)")
# "Paper beats rock" names no winner, but "you beat the dealer" does.
_THING_BEATS_THING = re.compile(
    r"(?:your )?\b(?!(?:you|i|dealer|computer|player|house|have|has)\b)\w+ "
    r"(?:beats?|defeats|(?:loses?|wins?) (?:to|over|against)) (?:(?:the|your|my) )?(?:\w+'s )?\w+"
)
# "Lost with 7" and "an instant win" name nobody, and so are said of the player.
_BARE_RESULT = re.compile(
    r"(?:^\W*|[,:=-] |\b(?:an?|immediate|instant|automatic|natural) )"
    r"(?:(win|won|winner)|lose|lost|loss|loser)(?:[!.]*$|,| (?:with|on|by|after)\b)"
)
_NEGATED = re.compile(r"(?:\bnot|n't|\bnever)(?: quite| the| a)? $")
_FILLERS = word_set("""
    a again an are guess guessed is it it's its oops please s sorry that that's the this try was you
    you're your
    have has game round dealer computer player
""")
_BLANK = r"[_\-*?.#•]"
_LONGEST_SENTENCE = 200


@functools.lru_cache(maxsize=8192)
def sentences_in(text: str) -> frozenset[str]:
    """In lower case, and with 0 for every number."""
    parts = re.split(r"\n|(?<=[.!?;])\s+|(?<=[.!?])(?=[A-Z])", text.replace("’", "'"))
    return frozenset(
        skeleton(part[:_LONGEST_SENTENCE]).replace("#", "0").lower()
        for part in parts
        if re.search(r"[^\W\d]", part)
    )


@functools.lru_cache(maxsize=8192)
def numbers_in(text: str) -> frozenset[int]:
    written = {int(number) for number in NUMBER.findall(re.sub(r"(?<=\d)\.0+\b", "", text))}
    written |= {int(number.replace(",", "")) for number in re.findall(r"\b\d{1,3}(?:,\d{3}){1,2}\b", text)}
    # A dash before a number may be no minus.
    written |= {-number for number in written if number < 0 and re.search(rf"[-\w] ?-{-number}", text)}
    return frozenset(
        written | {_SPELLED[word] for word in re.findall(r"[a-z]+", text.lower()) if word in _SPELLED}
    )


@functools.lru_cache(maxsize=8192)
def labelled_numbers(text: str) -> dict[object, int]:
    """The first number after each pair of words or colon, and at each place of each kind of line."""
    found: dict[object, int] = {}
    for line in text.split("\n"):
        line = line[:_LONGEST_SENTENCE]
        for place, match in enumerate(NUMBER.finditer(line)):
            found.setdefault((skeleton(line), place), int(match[0]))
            if len(words := skeleton(line[: match.start()]).split()[-2:]) == 2:
                found.setdefault(tuple(words), int(match[0]))
            if words and words[-1].endswith(":"):
                found.setdefault(words[-1], int(match[0]))
    return found


@functools.lru_cache(maxsize=8192)
def holds_text(book: Book, text: str, wanted: str, boilerplate: frozenset[str]) -> bool:
    """In a text with blanks, such as `c_t`, any mark will do for a blank, and the letters may be spaced."""
    gap = r"[ ,'|]{0,4}"
    letters = gap.join(_BLANK if letter == "_" else re.escape(letter) for letter in wanted.replace(" ", ""))
    if "_" in wanted:
        return bool(re.search(rf"(?<![^\W\d]|[_*\-])(?<![_*\-] ){letters}(?![^\W\d]| ?[_*\-])", text, re.I))
    patterns = [letters, *(_pattern(phrase.removesuffix("s")) for phrase in book.phrases(wanted))]
    pattern = re.compile(rf"(?<![^\W\d])(?:{'|'.join(patterns)})", re.I)
    own = [text] if re.search(r"\d", wanted) else sentences_in(text) - boilerplate
    return any(map(pattern.search, own))


def mask_like(text: str, wanted: object) -> str:
    """The first text with blanks that is as long as the one wanted, if that has blanks too."""
    if type(wanted) is not str or "_" not in wanted:
        return ""
    masks = (
        match[0] for match in re.finditer(r"(?<!\S)(?:[a-z_*-](?: [a-z_*-])+|[a-z_*-]{2,})(?!\S)", text, re.I)
    )
    length = len(wanted.replace(" ", ""))
    return next(
        (mask for mask in masks if len(mask.replace(" ", "")) == length and re.search("[_*-]", mask)), ""
    )


@functools.lru_cache(maxsize=8192)
def claims_of(book: Book, sentence: str, outcomes: frozenset[str]) -> frozenset[str]:
    """Where two phrases overlap, the longer one counts."""
    found = list(_phrases_in(book, sentence, outcomes))
    claims = {
        outcome
        for outcome, match in found
        if not any(len(other[0]) > len(match[0]) and _overlap(match, other) for _, other in found)
    }
    return frozenset(claims if claims & RESULTS or not outcomes & RESULTS else claims | _results_in(sentence))


def is_plain(book: Book, sentence: str, outcome: str) -> bool:
    """Whether it says that outcome and little else, so that it cannot be meant the other way round."""
    words = [word for word in re.findall(r"[^\W\d]+(?:'\w+)?", sentence) if word not in _FILLERS]
    if outcome in RESULTS:
        return len(words) <= 2 and "0" not in sentence
    return " ".join(words) in [
        phrase for phrase in book.phrases(outcome) if " " in phrase and "*" not in phrase
    ]


def mentions(text: str, phrases: Iterable[str]) -> list[re.Match[str]]:
    pattern = "|".join(
        _pattern(phrase.removesuffix("s")) for phrase in sorted(phrases, key=len, reverse=True)
    )
    return list(re.finditer(rf"(?<![^\W\d])(?:{pattern})s?(?![^\W\d])", text, re.I))


def _phrases_in(book: Book, sentence: str, outcomes: frozenset[str]) -> Iterator[tuple[str, re.Match[str]]]:
    for outcome in outcomes:
        phrases: Sequence[str] = book.phrases(outcome)[outcome in RESULTS :]
        for phrase in phrases:
            for match in re.finditer(rf"(?<!\w){_pattern(phrase)}(?!\w)", sentence, re.I):
                if not _NEGATED.search(sentence[: match.start()]):
                    yield outcome, match


def _results_in(sentence: str) -> set[str]:
    if TIE.search(_DRAWING.sub("", sentence)):
        return set() if TALLY.search(sentence) else {"tie"}
    rest = _THING_BEATS_THING.sub("", sentence)
    if not _VERB.search(rest) or rest.endswith("?"):
        return set()
    said = claim(
        Announcement(frozenset({PLAYER}), [rest.replace(": ", " ") if rest != sentence else rest], _SIDES), []
    )
    if said in ("right", "wrong"):
        return {"win" if said == "right" else "lose"}
    bare = _BARE_RESULT.search(rest)
    return {"win" if bare[1] else "lose"} if bare and not TALLY.search(rest) else set()


def _pattern(phrase: str) -> str:
    return r"\b.*?\b".join(r"\W+".join(map(re.escape, part.split())) for part in phrase.split("*"))


def _overlap(one: re.Match[str], other: re.Match[str]) -> bool:
    return one.start() < other.end() and other.start() < one.end()
