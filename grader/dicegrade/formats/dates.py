"""Reads the dates that an LMS writes as prose, such as "tiistai, 3. marraskuuta 2026, 09:00".

Babel supplies each language's words. A date is read only if every language that fits agrees on it.
dateparser guesses at 02/03/2026, and cannot read Brightspace's "115 PM".
"""

import contextlib
import functools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from dicegrade.formats.names import folded

# Each language takes time to load, so English is tried alone first.
_LANGUAGES = (
    "af ar bg bs ca cs cy da de el es et eu fi fr ga gl he hi hr hu hy id is it ja ka kk ko lt lv mk ms "
    "nb nl nn pl pt ro ru sk sl sq sr sr_Latn sv sw tr uk vi zh zh_Hant"
)
_YEAR = r"(?<!\d)(?:199\d|20\d\d)(?!\d)"
_CLOCKS = (
    r"(?<![\d:])(?P<hour>\d\d?) ?[:h時时시] ?(?P<minute>\d\d)(?::(?P<second>\d\d))?(?!\d)",
    # At the very end: 13.15, and Brightspace's "115 PM".
    r"(?<=[\s,t])(?P<hour>\d\d?)[._ ]?(?P<minute>\d\d)(?P<second>)(?=\D*$)",
)
_TOKEN = re.compile(r"\d+|[^\s\d,.:;/()\-]+")
_BETWEEN = ("de", "del", "of", "st", "nd", "rd", "th", "er", "d", "m", "g", "gada")
_OF_24_HOURS = ("", "h", "uhr", "uur", "hrs", "ч", "分", "분")
_HALVES = {"am": 0, "pm": 12}


@dataclass(frozen=True)
class _Calendar:
    months: dict[str, int]
    weekdays: dict[str, int]
    halves: dict[str, int]  # the hour at which each half of the day starts


def prose_time(text: str) -> datetime | None:
    """None if the text holds no date and time that can be read without a guess."""
    plain = " ".join(folded(text[:200]).split())
    for form in _CLOCKS:
        clock = re.search(form, plain)
        rest = f"{plain[: clock.start()]} {plain[clock.end() :]}" if clock else ""
        if clock and re.search(_YEAR, rest):
            rest = re.sub(r"(?<![^\W\d])([ap])\. ?m\b", r"\1m", rest)
            times = set(_readings(rest, clock, "en")) if _is_english(rest) else set()
            times = times or _agreed(rest, clock)
            return times.pop() if len(times) == 1 else None
    return None


def _is_english(text: str) -> bool:
    words = _words("en")
    known = {*words.months, *words.weekdays, *words.halves, *_BETWEEN, "at", "t"}
    return all(token.isdecimal() or token in known for token in _TOKEN.findall(text))


def _agreed(text: str, clock: re.Match[str]) -> set[datetime]:
    """What the best fitting languages make of it. Only the weekday tells Polish "listopada" from Croatian."""
    tokens, ranked = set(_TOKEN.findall(text)), dict[int, set[datetime]]()
    for language in ("en", *_LANGUAGES.split()):
        words = _words(language)
        for time in _readings(text, clock, language):
            weekday_fits = any(words.weekdays.get(token) == time.weekday() for token in tokens)
            ranked.setdefault(2 * weekday_fits + (time.hour != int(clock["hour"])), set()).add(time)
    return ranked[max(ranked)] if ranked else set()


def _readings(text: str, clock: re.Match[str], language: str) -> Iterator[datetime]:
    words, tokens = _words(language), [token for token in _TOKEN.findall(text) if token not in _BETWEEN]
    hour = int(clock["hour"])
    if 0 < hour <= 12:
        before, after = (
            re.sub(r"[\s.]", "", side)
            for side in (clock.string[: clock.start()], clock.string[clock.end() :])
        )
        starts = [
            start
            for half, start in words.halves.items()
            if after == half or (before.endswith(half) and not half.isascii())
        ]
        if not starts and after not in _OF_24_HOURS:
            return  # the word may mean the afternoon
        hour = hour % 12 + starts[0] if starts else hour
    for year, month, day in _days(text, tokens, words):
        with contextlib.suppress(ValueError):
            yield datetime(year, month, day, hour, int(clock["minute"]), int(clock["second"] or 0))


def _days(text: str, tokens: Sequence[str], words: _Calendar) -> Iterator[tuple[int, int, int]]:
    """Each year, month and day that the text could mean."""
    numbers = [token for token in tokens if token.isdecimal()]
    years = [token for token in numbers if re.fullmatch(_YEAR, token)]
    others = [token for token in numbers if token not in years]
    if len(years) != 1:
        return
    year = int(years[0])
    if len(others) == 1:
        # The word after the day comes first: in "mar. 3 nov.", "mar." is Tuesday.
        place = tokens.index(others[0])
        after, before = tokens[place + 1 : place + 2], tokens[max(place - 1, 0) : place]
        leads_with_year = tokens.index(years[0]) < place
        for word in after if after and after != years and not leads_with_year else before or after:
            month = words.months.get(word) or (leads_with_year and after and words.months.get(after[0]))
            if month:
                yield year, month, int(others[0])
    elif len(others) == 2:
        first, second = map(int, others)
        if numbers[0] == years[0] or not re.search(r"\d\. ?\d", text):
            yield year, first, second
        if numbers[0] != years[0]:
            yield year, second, first


@functools.cache
def _words(language: str) -> _Calendar:
    from babel import Locale

    locale = Locale.parse(language)

    def named(names: Sequence[dict[int, str]]) -> dict[str, int]:
        spelt = ((_TOKEN.findall(folded(name)), number) for each in names for number, name in each.items())
        return {
            tokens[-1].removeprefix("d’"): number
            for tokens, number in spelt
            if tokens and not tokens[-1].isdecimal()
        }

    forms = [(context, width) for context in ("format", "stand-alone") for width in ("wide", "abbreviated")]
    months = named([locale.months[context][width] for context, width in forms])
    months |= {f"d’{name}": number for name, number in months.items()}  # Catalan
    periods = [locale.day_periods[context][width] for context, width in forms]
    halves = {
        re.sub(r"[\s.]", "", folded(names.get(half, half))): start
        for half, start in _HALVES.items()
        for names in periods
    }
    weekdays = named([locale.days[context][width] for context, width in forms])
    return _Calendar(months | ({"sept": 9} if language == "en" else {}), weekdays, _HALVES | halves)
