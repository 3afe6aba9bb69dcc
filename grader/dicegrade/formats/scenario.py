"""A scenario's file: the random values, the keys and, once recorded, the screen."""

import functools
import re
import shlex
from dataclasses import dataclass
from typing import NamedTuple

from dicegrade.errors import UsageError, suggest

FORMAT = 1
_SCREEN_FOLLOWS = "--- transcript"
_NO_RANDOM = "random: none"  # tells a scenario that needs nothing from a file that was left blank
_FIELDS = ("format", "random", "keys", "typed_at")
_VALUE = re.compile(r"(-?\d+)(?:@(-?\d+)\.\.(-?\d+))?")
_WORDS_IN_A_LINE = 30
_PAUSE = re.compile(r"\b(enter|return|any key)\b", re.I)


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
    typed_at: tuple[int, ...] = ()  # the transcript's line for each key, where it could be mistaken

    @functools.cached_property
    def key_lines(self) -> tuple[int, ...]:
        """The transcript's line, from 1, at whose end each key was typed, up to one that is missing."""
        lines, found = (self.screen or "").split("\n"), [0]
        for place, key in enumerate(self.keys):
            fitting = [
                n for n in range(found[-1] + 1, len(lines)) if lines[n - 1].rstrip().endswith(key.rstrip())
            ]
            told = [n for n in self.typed_at[place : place + 1] if n in fitting]
            prompted = (n for n in fitting if _is_prompt(_before(key, lines[n - 1]), key))
            if not fitting:
                break
            found.append(told[0] if told else next(prompted, fitting[0]))
        return tuple(found[1:])

    @functools.cached_property
    def stretches(self) -> tuple[str, ...]:
        """What the model printed before each key and after the last, if a transcript fits the keys."""
        if self.screen is None or len(self.key_lines) < len(self.keys):
            return ()
        lines, starts = self.screen.split("\n"), (0, *self.key_lines)
        before = [
            _before(key, "\n".join(lines[start:end])) + "\n"
            for start, end, key in zip(starts, self.key_lines, self.keys, strict=False)
        ]
        return (*before, "\n".join(lines[starts[-1] :]))

    def __str__(self) -> str:
        lines = [f"# {line}" for line in self.about.splitlines()] + [f"format: {FORMAT}"]
        for field, words in (
            ("random", list(map(str, self.random))),
            ("keys", list(map(_quoted, self.keys))),
            ("typed_at", list(map(str, self.typed_at))),
        ):
            starts = range(0, len(words), _WORDS_IN_A_LINE)
            lines += [f"{field}: {' '.join(words[start : start + _WORDS_IN_A_LINE])}" for start in starts]
        if not (self.random or self.keys) and self.screen is None:
            lines.append(_NO_RANDOM)
        return "\n".join(lines) + "\n" + ("" if self.screen is None else f"{_SCREEN_FOLLOWS}\n{self.screen}")


def parse_scenario(text: str, file: str) -> Scenario:
    head, *screen = re.split(rf"^{_SCREEN_FOLLOWS}[ \t]*(?:\n|\Z)", text, maxsplit=1, flags=re.MULTILINE)
    about: list[str] = []
    random: list[Pick] = []
    keys: list[str] = []
    typed_at: list[int] = []
    needs_nothing = False
    for number, line in enumerate(map(str.strip, head.split("\n")), 1):
        field, _, rest = (part.strip() for part in line.partition(":"))
        try:
            if line.startswith("#"):
                about.append(line[1:].strip())
            elif f"{field}: {rest}".lower() == _NO_RANDOM:
                needs_nothing = True
            elif field.lower() == "random":
                random += picks_in(rest)
            elif field.lower() == "keys":
                keys += keys_in(rest)
            elif field.lower() == "typed_at":
                typed_at += (int(word) for word in rest.split() if word.isdecimal())
            elif field.lower() == "format":
                if rest != str(FORMAT):
                    raise ValueError(
                        f"this dicegrade reads scenarios of format {FORMAT}, not '{rest}'. Upgrade it."
                    )
            elif line:
                raise ValueError(f"'{field}' is not a field of a scenario. {suggest(field, _FIELDS)}")
        except ValueError as error:
            raise UsageError(f"{file}:{number}: {error}") from None
    if not (random or keys or screen or needs_nothing):
        raise UsageError(
            f"{file}: this scenario is empty. Give it a line such as `keys: 50 25` or `random: 42`, "
            f"or delete it. For a program that takes neither, write the line `{_NO_RANDOM}`."
        )
    return Scenario(
        "\n".join(about), tuple(random), tuple(keys), screen[0] if screen else None, tuple(typed_at)
    )


def picks_in(text: str) -> list[Pick]:
    return [_pick(word) for word in text.replace(",", " ").split()]


def _before(key: str, text: str) -> str:
    return text[: text.rindex(key.rstrip())]


def _is_prompt(text: str, key: str) -> bool:
    return bool(re.search(r"(^|[^\w\s])\s*$", text) if key else _PAUSE.search(text))


def _pick(word: str) -> Pick:
    if not (match := _VALUE.fullmatch(word)):
        raise ValueError(
            f"'{word}' is no random value. Write a whole number, or one with its range, as in 2@1..6."
        )
    return Pick(int(match[1]), (int(match[2]), int(match[3])) if match[2] else None)


def keys_in(text: str) -> list[str]:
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
