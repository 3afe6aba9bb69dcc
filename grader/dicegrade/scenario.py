"""A scenario's file: the random values, the keys and, once recorded, the screen."""

import re
import shlex
from dataclasses import dataclass
from typing import NamedTuple

from dicegrade.errors import UsageError, suggest

FORMAT = 1
_SCREEN_FOLLOWS = "--- transcript"
_FIELDS = ("format", "random", "keys")
_VALUE = re.compile(r"(-?\d+)(?:@(-?\d+)\.\.(-?\d+))?")
_WORDS_IN_A_LINE = 30


class Pick(NamedTuple):
    """A random value, and its own range where that is not the rubric's."""

    value: int
    span: tuple[int, int] | None = None

    def __str__(self) -> str:
        return f"{self.value}@{self.span[0]}..{self.span[1]}" if self.span else str(self.value)


@dataclass(frozen=True)
class Scenario:
    about: str
    random: tuple[Pick, ...]
    keys: tuple[str, ...]
    screen: str | None = None

    def __str__(self) -> str:
        lines = [f"# {line}" for line in self.about.splitlines()] + [f"format: {FORMAT}"]
        for field, words in (
            ("random", list(map(str, self.random))),
            ("keys", list(map(_quoted, self.keys))),
        ):
            starts = range(0, len(words), _WORDS_IN_A_LINE)
            lines += [f"{field}: {' '.join(words[start : start + _WORDS_IN_A_LINE])}" for start in starts]
        return "\n".join(lines) + "\n" + ("" if self.screen is None else f"{_SCREEN_FOLLOWS}\n{self.screen}")


def parse_scenario(text: str, file: str) -> Scenario:
    head, *screen = re.split(rf"^{_SCREEN_FOLLOWS}[ \t]*(?:\n|\Z)", text, maxsplit=1, flags=re.MULTILINE)
    about: list[str] = []
    random: list[Pick] = []
    keys: list[str] = []
    for number, line in enumerate(map(str.strip, head.split("\n")), 1):
        field, _, rest = (part.strip() for part in line.partition(":"))
        try:
            if line.startswith("#"):
                about.append(line[1:].strip())
            elif field.lower() == "random":
                random += map(_pick, rest.replace(",", " ").split())
            elif field.lower() == "keys":
                keys += _words(rest)
            elif field.lower() == "format":
                if rest != str(FORMAT):
                    raise ValueError(
                        f"this dicegrade reads scenarios of format {FORMAT}, not '{rest}'. Upgrade it."
                    )
            elif line:
                raise ValueError(f"'{field}' is not a field of a scenario. {suggest(field, _FIELDS)}")
        except ValueError as error:
            raise UsageError(f"{file}:{number}: {error}") from None
    return Scenario("\n".join(about), tuple(random), tuple(keys), screen[0] if screen else None)


def _pick(word: str) -> Pick:
    if not (match := _VALUE.fullmatch(word)):
        raise ValueError(
            f"'{word}' is no random value. Write a whole number, or one with its range, as in 2@1..6."
        )
    return Pick(int(match[1]), (int(match[2]), int(match[3])) if match[2] else None)


def _words(text: str) -> list[str]:
    lexer = shlex.shlex(text.replace("“", '"').replace("”", '"'), posix=True)
    lexer.whitespace_split, lexer.commenters, lexer.quotes = True, "", '"'
    try:
        return list(lexer)
    except ValueError:
        raise ValueError(
            'a quotation mark is not closed. Write keys as in: keys: 50 "two words" ""'
        ) from None


def _quoted(key: str) -> str:
    plain = key and not re.search(r'[\s"\\]', key)
    return key if plain else '"' + key.replace("\\", "\\\\").replace('"', '\\"') + '"'
