"""The keys worth trying at a prompt, likeliest first. Only experiment decides what a key does."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dicegrade.languages.source import Source
from dicegrade.text import word_set
from dicegrade_games.pig import Rules

NAMES = ("Quillon", "Zephyra")  # no program prints these by itself

_GO = word_set("""
    r y roll yes again play start begin continue go throw ready new ok true reroll replay rematch computer
    cpu single random coin sí si tirar lanzar jugar seguir otra ja j würfeln weiter spielen oui o lancer
    jouer rejouer sim
""")
_STOP = word_set("""
    h n q hold no bank stop stay stand pass keep end quit exit save false statistics stats simulation help
    rules instructions plantarse pasar parar salir mantener nein halten beenden non garder quitter não
""")
_OPTION = re.compile(
    r"""[(\[](?P<initial>\w)[)\]](?=[^\W\d])"""
    r"""|(?<!\w)["'“‘«\[<](?P<quoted>\w{1,12})["'”’»\]>]"""
    r"""|["'(\[](?P<symbol>[-+=*!?.#])["')\]]|(?P<truth>\b(?:true|false)\b)"""
    r"""|(?<![\w'’])(?P<single>[^\W_])(?![\w'’])"""
    r"""|(?P<word>[^\W\d]{2,})"""
)
_ENTER = re.compile(
    r"(?:press|hit|pulsa|presiona|push|appuyez sur|drücke)"
    r"\W+(?:the\W+)?(?:enter|return|intro|entr[ée]e|any key)"
    r"|\b(?:enter|return)\W*(?:key|to |for |=|drücken|para |pour )"
    r"|enter nothing|blank|empty|[<\[(]enter[>\])]",
    re.I,
)
_ASKS_NAME = re.compile(r"\b(?:names?|nombre|llamas|nom|prénom|nome|hei(?:ß|ss)t|call you)\b", re.I)
_ASKS_TARGET = re.compile(
    r"play (?:up )?to\b|target|goal|winning score|(?:points|score).*(?:win|\?)|how many points", re.I
)
_OFFERS_ROLL = re.compile(r"\broll (?:again|or)\b|\bor roll\b|\broll\?", re.I)
_ASKS_TO_ROLL = re.compile(
    r"(?:^|[.!:] )(?:(?:do you want|would you like) to )?(?:roll|roll again|keep rolling) ?[?(\[]", re.I
)
_USUAL = ("r", "h", "y", "n", "R", "H", "Y", "N", "", "roll", "hold", "yes", "no", "q")
_MOST_LITERALS = 24
_MOST_CANDIDATES = 48
_LINES_READ = 8


class Candidate(NamedTuple):
    key: str
    intent: int  # above 0 it sounds like going on, and below 0 like stopping
    named: bool  # the prompt offers it


def literals_in(source: Source) -> list[str]:
    """Short texts that the program compares with, or keeps in a constant: its keys are among them."""
    return list(source.literals()[:_MOST_LITERALS])


def candidates(prompt: str, literals: Sequence[str], rules: Rules, name: str) -> list[Candidate]:
    lines = [line[-300:] for line in prompt.split("\n") if line.strip()][-_LINES_READ:]
    last = lines[-1] if lines else ""
    folded = {literal.casefold() for literal in literals}
    offered = [
        option
        for age, line in enumerate(reversed(lines))
        for option in _options(line, folded if age < 3 else set())
    ]
    # A digit or a letter in passing, as in "You rolled a 5", is not on offer.
    offered.sort(key=lambda option: not option.named)
    named = [option for option in offered if option.named]
    found = list(_special_answers(last, rules, any(option.named for option in _options(last, set())), name))
    for option in named:
        spellings = [literal for literal in literals if literal.casefold() == option.key.casefold()]
        found += [
            option._replace(key=key)
            for key in sorted({option.key, *spellings}, key=lambda k: (k not in spellings, k != option.key))
        ]
    if any(_ENTER.search(line) for line in lines[-3:]):
        found.insert(0 if _ENTER.search(last) else len(found), Candidate("", 1, True))
    found += [
        Candidate(key, _intent([key]), False)
        for key in (*literals, *(o.key.swapcase() for o in named), *_USUAL)
    ]
    # The target comes before other numbers: a game played to 1 point would seem to be at fault.
    found += [Candidate(key, 0, False) for key in (str(rules.target), "1", "2", "0")]
    found += [option for option in offered if not option.named]
    unique: dict[str, Candidate] = {}
    for candidate in found:
        unique.setdefault(candidate.key, candidate)
    return list(unique.values())[:_MOST_CANDIDATES]


def going_on(options: Sequence[Candidate]) -> list[Candidate]:
    return sorted(options, key=lambda option: (option.intent < 0, not option.named, option.intent <= 0))


def stopping(options: Sequence[Candidate]) -> list[Candidate]:
    return sorted(options, key=lambda option: (option.intent > 0, not option.named, option.intent >= 0))


def asks_only_to_roll(question: str) -> bool:
    """Whether yes can mean nothing but another roll."""
    words = set(re.findall(r"\w+", question.casefold())) - {"n", "no"}
    return bool(_ASKS_TO_ROLL.search(question)) and not words & _STOP


def _special_answers(question: str, rules: Rules, has_options: bool, name: str) -> Iterator[Candidate]:
    if _ASKS_NAME.search(question):
        yield Candidate(name, 1, True)
    elif re.search(r"\bsides\b", question, re.I):
        yield Candidate("6", 1, True)
    elif re.search(r"how many (?!points)|number of", question, re.I):
        yield Candidate("1", 1, True)
    elif not has_options and re.search(r"computer.*hold|threshold", question, re.I):
        yield Candidate(str(rules.computer_holds_at), 1, True)
    elif not has_options and _ASKS_TARGET.search(question) and not _OFFERS_ROLL.search(question):
        yield Candidate(str(rules.target), 1, True)


def _options(line: str, literals: set[str]) -> Iterator[Candidate]:
    matches = list(_OPTION.finditer(line))
    for index, match in enumerate(matches):
        key, before, after = match[match.lastgroup or 0], line[: match.start()], line[match.end() :]
        if match.lastgroup == "word":
            if key.casefold() in literals:
                yield Candidate(
                    key, _intent([key]), not re.match(r"\s+(?:a |an |\d)", after) or bool(_intent([key]))
                )
            continue
        following = [key + after.split()[0]] if match.lastgroup == "initial" else []
        for other in matches[index + 1 : index + 6]:
            if other.lastgroup != "word" or other[0].casefold() in ("or", "o", "oder", "ou"):
                break
            following.append(other[0])
        preceding = re.findall(r"(\w+)\W*\((?:\w+ )?\W?$", before)
        meaning = _intent(preceding if after.lstrip("'\"").startswith(")") else []) or _intent(following)
        set_apart = bool(
            re.search(r"(?:^\W*|[(\[/|,]\s*|\b(?:or|enter|press|type|o|oder|ou)\s+)$", before, re.I)
        )
        set_apart &= bool(re.match(r"\s*(?:[).:=\]/|,?-]|$|or\b|to\b|for\b)|\s+[A-Z]", after))
        named = (
            match.lastgroup != "single"
            or set_apart
            or bool(re.match(r" (?:to|for|para|pour|für|zum|=) ", after))
        )
        yield Candidate(
            key, meaning or _intent([key]), named or (key.casefold() in literals and key.isalpha())
        )


def _intent(words: Sequence[str]) -> int:
    for word in (re.sub(r"\W", "", word).casefold() for word in words):
        if word in _GO or word in _STOP:
            return 1 if word in _GO else -1
    return 0
